from dataclasses import dataclass, replace
from typing import Annotated

from lantern.widgets.core.forms import DiceText
from lantern.widgets.core.widget import action
from lantern.widgets.house.base import SheetWidget
from pyrules.events import Event
from pyrules.house import powers
from pyrules.house.sheet.character import Ability, Spell
from pyrules.sheets.lists import saved, without
from pyrules.tables import Origin, Span

Name = Annotated[str, 60]
Notes = Annotated[str, 2_000]
Uses = Annotated[int, Span(1, 99)]
Points = Annotated[int, Span(0, 99)]


@dataclass
class Powers(SheetWidget):
    """A house game character's spells, which cost MP, and daily abilities. A long rest refills both."""

    origin = Origin.DEFAULT
    blank_spell = Spell("")
    blank_ability = Ability("")

    @action
    def cast(self, name: str) -> None:
        self.change(powers.cast(self.dice, self.who, name))

    @action
    def use(self, name: str) -> None:
        self.change(powers.use(self.dice, self.who, name))

    @action
    def save_spell(
        self, name: Name, mp: Points, dice: DiceText = "", notes: Notes = "", was: str = ""
    ) -> None:
        spells = saved(self.who.spells, Spell(name, mp, dice, notes), was)
        self.keep(replace(self.who, spells=spells))
        self.context.tell(Event(f"{'Changed' if was else 'Added'} {name}"))

    @action
    def save_ability(
        self,
        name: Name,
        uses: Uses,
        dice: DiceText = "",
        notes: Notes = "",
        spent: Points | None = None,
        was: str = "",
    ) -> None:
        ability = Ability(name, uses, dice, notes, min(spent or 0, uses))
        self.keep(replace(self.who, abilities=saved(self.who.abilities, ability, was)))
        self.context.tell(Event(f"{'Changed' if was else 'Added'} {name}"))

    @action
    def remove_spell(self, name: str) -> None:
        self.keep(replace(self.who, spells=without(self.who.spells, name)))
        self.context.tell(Event(f"Removed {name}"))

    @action
    def remove_ability(self, name: str) -> None:
        self.keep(replace(self.who, abilities=without(self.who.abilities, name)))
        self.context.tell(Event(f"Removed {name}"))
