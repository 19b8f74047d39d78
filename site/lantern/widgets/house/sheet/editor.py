from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from lantern.widgets.core.forms import Prose, Skill
from lantern.widgets.core.widget import action, part
from lantern.widgets.house.base import SheetWidget
from lantern.widgets.sheets.belongings import Belongings, Changing
from pyrules import RulesError
from pyrules.events import Event
from pyrules.house.health import by_hand
from pyrules.house.sheet.character import CHARACTERISTICS, POOLS, Body
from pyrules.house.sheet.skills import skill_names


@dataclass
class Editor(SheetWidget):
    """Notes, and a way to set anything on a house game sheet by hand. `gear` adds money and gear."""

    gear: bool = True

    numbers = (*CHARACTERISTICS, *POOLS)
    panels = (Changing,)

    @part
    def belongings(self) -> Belongings:
        return Belongings(self)

    @action
    def write(self, text: Prose = "") -> None:
        self.keep(replace(self.who, notes=text))

    @action
    def rename(self, name: str, occupation: str = "") -> None:
        self.keep(replace(self.who, name=name, occupation=occupation))
        self.context.tell(Event(f"Now {name}", occupation))

    @action
    def set_numbers(self) -> None:
        self._set(self.numbers)

    @action
    def set_skills(self) -> None:
        self._set(self.who.all_skills)

    @action
    def add_skill(self, name: Annotated[str, 40], value: Skill) -> None:
        who = self.who
        if who.spelling(name) in (*who.all_skills, *self.numbers):
            raise RulesError(f"{who.spelling(name)} is on the sheet already.", "name")
        self.keep(who.with_value(name, value))
        self.context.tell(Event(f"{name} {value}", "A new skill."))

    @action
    def remove_skill(self, name: str) -> None:
        who = self.who
        skills = {each: value for each, value in who.skills.items() if each != name}
        self.keep(replace(who, skills=skills, used=tuple(n for n in who.used if n != name)))
        self.context.tell(Event(f"{name} removed"))

    @action
    def set_body(self, body: Body) -> None:
        self.change(by_hand.set_body(self.who, body))

    @property
    def own_skills(self) -> list[str]:
        return sorted(set(self.who.skills) - set(skill_names()))

    def _set(self, names: Iterable[str]) -> None:
        self.change(by_hand.set_values(self.who, {name: self.typed(Skill, name) for name in names}))
