from dataclasses import dataclass

from lantern.widgets.coc.base import KeeperWidget
from lantern.widgets.coc.checks.rolling import COMMON_ROLLS, Setup
from lantern.widgets.core.widget import action
from pyrules.coc.rolls import secret


@dataclass
class Secret(KeeperWidget):
    """Rolls for the party without asking them, and leaves no mark on any sheet."""

    skills = (*COMMON_ROLLS, "Luck")

    @property
    def last(self) -> Setup:
        return self.context.memo(Setup) or Setup("Spot Hidden")

    @action
    def roll(self, members: tuple[str, ...], setup: Setup) -> None:
        self.context.remember(setup)
        present = self.take_part(members)
        self.context.apply(
            secret.roll_in_secret(self.dice, present, setup.name, setup.difficulty, setup.bonus)
        )
