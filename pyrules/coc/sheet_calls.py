"""What the Keeper's device may ask a player's own sheet to roll. `answers.py` rolls each one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated

from pyrules.coc.rolls.checks import LEVEL_CHOICES, MAX_EXTRA_DICE, Difficulty, Level, extra_dice
from pyrules.dice import Dice
from pyrules.dice.questions import Question, SheetCall
from pyrules.tables import Span

# The answer of a gun that fails.
MALFUNCTION = "malfunction"
# It starts an answer that a sheet has sent, where a rule must tell that from one called out.
SENT = "sent:"
ANY_LOSS = Span(0, 999)


@dataclass(frozen=True)
class RollCheck(SheetCall):
    """A roll that reaches `needs` wins, and is marked. With None there is nothing to win.

    Luck is offered to reach it, unless that would be `wasted`. `purpose` follows the name: "for speed".
    """

    name: str
    difficulty: Difficulty = Difficulty.REGULAR
    bonus: Annotated[int, Span(-MAX_EXTRA_DICE, MAX_EXTRA_DICE)] = 0
    needs: Level | None = Level.REGULAR
    wasted: bool = False
    malfunction: int | None = None
    purpose: str = ""

    @property
    def terms(self) -> str:
        """
        >>> RollCheck("CON", Difficulty.HARD, -1, purpose="to stay conscious").terms
        'Hard CON to stay conscious with 1 penalty die'
        """
        level = self.difficulty.label if self.difficulty > Difficulty.REGULAR else ""
        dice = f"with {extra_dice(self.bonus)}" if self.bonus else ""
        return " ".join(filter(None, (level, self.name, self.purpose, dice)))

    def accepts(self, answer: str) -> bool:
        said = answer.removeprefix(SENT)
        return said in LEVEL_CHOICES or (said == MALFUNCTION and bool(self.malfunction))


@dataclass(frozen=True)
class RollDamage(SheetCall):
    """`damage` is that of the player's own weapon. Their sheet adds its damage bonus."""

    damage: str
    extreme: bool = False
    impales: bool = False


@dataclass(frozen=True)
class RollJam(SheetCall):
    """The rounds that a jam will take to clear."""


@dataclass(frozen=True)
class RollSanity(SheetCall):
    """The roll and its loss. The loss itself comes back as an order."""

    loss: str

    def accepts(self, answer: str) -> bool:
        return Question("", "", ANY_LOSS).accepts(answer.removeprefix(SENT))


@dataclass(frozen=True)
class SayLuck(SheetCall):
    """How much Luck they have."""


@dataclass(frozen=True)
class ChooseDefence(SheetCall):
    """`attack` says what is coming, and `notes` go under the question's own choices."""

    attack: str
    notes: Mapping[str, str]


def ask_sheet(dice: Dice, question: Question) -> tuple[str, bool]:
    """The answer, and whether the player's own sheet sent it."""
    answer = dice.ask(question)
    return answer.removeprefix(SENT), answer.startswith(SENT)


def unopposed(name: str, difficulty: Difficulty = Difficulty.REGULAR, bonus: int = 0) -> RollCheck:
    return RollCheck(name, difficulty, bonus, Level(difficulty))


def least(wins: Callable[[Level], bool]) -> Level | None:
    """The worst level that `wins`, if any does.

    >>> least(lambda level: level > Level.HARD).label
    'Extreme'
    """
    return next(filter(wins, Level), None)
