from dataclasses import dataclass

from lantern.widgets.coc import people
from lantern.widgets.coc.group import Group
from lantern.widgets.coc.rolling import Setup
from lantern.widgets.core.widget import Widget, action
from pyrules.coc import party
from pyrules.coc.character import Character


@dataclass
class Secret(Widget):
    """Rolls for the party without asking them, and leaves no mark on any sheet."""

    difficulties = Group.difficulties
    skills = (*Group.skills, "Luck")

    @property
    def party(self) -> dict[str, Character]:
        return people.party(self.store)

    @action
    def roll(self, members: tuple[str, ...], setup: Setup) -> None:
        present = {id: who for id, who in self.party.items() if id in members}
        self.play.apply(
            party.roll_in_secret(self.dice, present, setup.name, setup.difficulty, setup.bonus)
        )


WIDGET = Secret
