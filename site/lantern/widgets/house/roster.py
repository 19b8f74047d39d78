from dataclasses import dataclass

from lantern.widgets.core.characters import Cast
from lantern.widgets.core.roster import Roster
from lantern.widgets.core.widget import action
from lantern.widgets.house.records import CAST
from pyrules.dice import Fair
from pyrules.house.character import Character
from pyrules.house.creation import finish, random_draft


@dataclass
class Characters(Roster[Character]):
    """The house game characters on this device, and the ways to make another."""

    @property
    def cast(self) -> Cast[Character]:
        return CAST

    def describe(self, who: Character) -> str:
        return ", ".join(filter(None, [who.occupation, f"HP {who.hp}", *who.conditions]))

    @action
    def make_one(self) -> None:
        # These are choices, not rolls, so real dice are never asked for.
        who = finish(random_draft(Fair()))
        CAST.meet(self.play, who, f"{who.occupation}.")


WIDGET = Characters
