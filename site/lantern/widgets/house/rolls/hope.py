from dataclasses import dataclass
from typing import Annotated

from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.house.base import SheetWidget
from pyrules.house.checks import Difficulty
from pyrules.house.rolls import hope


@memo("joint roll")
@dataclass(frozen=True)
class JointRoll:
    name: str = ""
    difficulty: Difficulty = Difficulty.REGULAR


@dataclass
class Hope(SheetWidget):
    """A character's Experiences, and what Hope and Luck buy besides."""

    @property
    def joint(self) -> JointRoll:
        return self.context.memo(JointRoll) or JointRoll()

    @action
    def help_ally(self) -> None:
        self.change(hope.help_ally(self.who, self.rules))

    @action
    def avoid(self) -> None:
        self.change(hope.avoid(self.who, self.rules))

    @action
    def act_together(self, name: str, difficulty: Difficulty) -> None:
        self.change(hope.act_together(self.dice, self.who, name, difficulty, self.rules))
        self.context.remember(JointRoll(name, difficulty))

    @action
    def learn(self, text: Annotated[str, 80], replacing: str = "") -> None:
        self.change(hope.learn(self.who, text, replacing))
