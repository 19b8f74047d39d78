from dataclasses import dataclass

from lantern.widgets.coc.records import CAST
from lantern.widgets.core.characters import Cast
from lantern.widgets.core.options import table_options
from lantern.widgets.core.roster import Roster
from lantern.widgets.core.widget import action
from pyrules.coc import ready_made
from pyrules.coc.character import Character, named
from pyrules.coc.creation.finish import finish, random_draft
from pyrules.coc.options import Options
from pyrules.dice import Fair


@dataclass
class Investigators(Roster[Character]):
    """The investigators on this device, and the ways to make another."""

    ready_made = ready_made.INVESTIGATORS

    @property
    def cast(self) -> Cast[Character]:
        return CAST

    def describe(self, who: Character) -> str:
        return ", ".join(filter(None, [who.occupation, f"HP {who.hp}", *who.conditions]))

    @action
    def make_one(self) -> None:
        # A hundred throws and choices: nobody wants to be asked for these, even with real dice on.
        self._meet(finish(random_draft(Fair()), table_options(self.play, Options)))

    @action
    def take_one(self, name: str) -> None:
        self._meet(named(self.ready_made, name))

    def _meet(self, who: Character) -> None:
        CAST.meet(self.play, who, f"{who.occupation}, aged {who.age}.")


WIDGET = Investigators
