from dataclasses import dataclass, replace
from typing import Annotated

from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.house.base import SheetWidget
from pyrules import RulesError
from pyrules.events import Event
from pyrules.house.checks import Difficulty
from pyrules.house.rolls import attacks
from pyrules.house.rolls.terms import Terms
from pyrules.house.sheet.character import Carried, Flaw
from pyrules.house.tables import WEAPONS, Weapon


@memo("aim")
@dataclass(frozen=True)
class Aim:
    """An attack with the weapon `name` that is being set up. With no name, a dodge."""

    terms: Terms
    name: str = ""


@dataclass
class Weapons(SheetWidget):
    """A character's attacks against a spoken Tier, their dodge, and the weapons that they carry."""

    panels = (Aim,)
    blows = tuple(Difficulty)
    flaws = attacks.FLAWS
    table = WEAPONS
    must_reload = staticmethod(attacks.must_reload)
    damage_dice = staticmethod(attacks.damage_dice)

    @property
    def aim(self) -> Aim | None:
        aim = self.context.memo(Aim)
        return aim if aim and aim.name in ("", *(item.name for item in self.who.weapons)) else None

    def weapon(self, name: str) -> Weapon:
        return attacks.wielded(self.who, name, self.rules)

    def reaches(self, name: str) -> dict[str, int]:
        return attacks.reaches(self.who, self.weapon(name))

    @action
    def choose(self, name: str = "") -> None:
        self.dismiss()
        self.preview(Aim(Terms(tier=1 if name else None), name))
        self.context.effects.focus = ".dock .primary"

    @action
    def preview(self, aim: Aim) -> None:
        self.context.remember(aim)

    @action
    def attack(self, aim: Aim) -> None:
        self.change(attacks.attack(self.dice, self.who, aim.name, aim.terms, self.rules))

    @action
    def dodge(self, terms: Terms) -> None:
        self.keep(
            self.context.apply(
                attacks.dodge(self.dice, self.who, terms.difficulty, terms, self.rules)
            ).who
        )

    @action
    def reload(self, name: str) -> None:
        self.change(attacks.reload(self.who, name))

    @action
    def take(self, name: str, flaws: tuple[Flaw, ...]) -> None:
        self._carry(Carried(self.rules.row(WEAPONS, name).name, flaws))

    @action
    def invent(self, name: Annotated[str, 40]) -> None:
        cells = {column.key: column.read(self.typed(str, column.key)) for column in WEAPONS.columns}
        cells["skill"] = self.who.spelling(cells["skill"])
        self._carry(Carried(name, own=Weapon(name, **cells)))

    @action
    def drop(self, name: str) -> None:
        who = self.who
        item = attacks.carried(who, name)
        self.keep(replace(who, weapons=tuple(each for each in who.weapons if each != item)))
        self.context.tell(Event(f"{name} dropped"))

    def _carry(self, item: Carried) -> None:
        who = self.who
        if any(each.name == item.name for each in who.weapons):
            raise RulesError(
                f"“{item.name}” is on this sheet already. Drop that one first.", "name"
            )
        self.keep(replace(who, weapons=(*who.weapons, item)))
        self.context.tell(Event(f"{item.name} added", rule="house/combat#weapons"))
