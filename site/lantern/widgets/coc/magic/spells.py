from dataclasses import dataclass, replace
from typing import Annotated

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.core.forms import DiceText
from lantern.widgets.core.widget import action
from pyrules.coc.magic import spells
from pyrules.coc.rolls.attempts import grow_power
from pyrules.coc.sheet.character import STAGES, Spell, Stage
from pyrules.events import Event
from pyrules.sheets.lists import saved, without
from pyrules.tables import Span


@dataclass(frozen=True)
class SpellForm:
    name: str
    stage: Stage
    rounds: Annotated[int, Span(0, 999)]
    mp: DiceText = "0"
    sanity: DiceText = "0"
    pow: DiceText = "0"
    notes: Annotated[str, 2_000] = ""


@dataclass
class Magic(InvestigatorWidget):
    """An investigator's spells: learning, casting and paying for them."""

    numbers = ("POW", "MP", "HP", "Sanity", "INT")
    blank = Spell("")
    stages = STAGES
    teachers = tuple(spells.TEACHERS.keys())

    @action
    def learn(self, name: str, teacher: str, waived: bool) -> None:
        self.tried(spells.learn(self.dice, self.who, name, teacher, not waived, self.rules))

    @action
    def cast_spell(self, name: str) -> None:
        self.change(spells.cast(self.dice, self.who, name, self.rules))

    @action
    def interrupt(self, name: str, backlash: bool) -> None:
        self.change(spells.interrupted(self.dice, self.who, name, backlash, self.rules))

    @action
    def grow(self) -> None:
        self.change(grow_power(self.dice, self.who))

    @action
    def save(self, form: SpellForm, was: str = "") -> None:
        self.keep(replace(self.who, spells=saved(self.who.spells, Spell(**vars(form)), was)))
        self.context.tell(Event(f"{'Changed' if was else 'Added'} {form.name}"))

    @action
    def remove(self, name: str) -> None:
        self.keep(replace(self.who, spells=without(self.who.spells, name)))
        self.context.tell(Event(f"Removed {name}"))
