"""The percentile check: levels of success, difficulty, bonus and penalty dice, and their odds."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import IntEnum
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from pyrules.dice.replay import OpenRoll, open_roll
from pyrules.dice.sources import TENS_DICE, Dice
from pyrules.errors import within
from pyrules.events import Die, Event, Tone
from pyrules.tables import Origin, Table
from pyrules.wording import counted

MAX_EXTRA_DICE = 2
MAX_VALUE = 9_999


class Level(IntEnum):
    """How well a roll went. A better level compares greater."""

    FUMBLE = -1
    FAILURE = 0
    REGULAR = 1
    HARD = 2
    EXTREME = 3
    CRITICAL = 4

    @property
    def label(self) -> str:
        return self.name.title()


# As the answers to a question, best first.
LEVEL_CHOICES = {level.name: level.label for level in reversed(Level)}


class Difficulty(IntEnum):
    """The level that a check must reach."""

    REGULAR = 1
    HARD = 2
    EXTREME = 3

    @property
    def label(self) -> str:
        return self.name.title()

    def target(self, skill: int) -> int:
        """The highest roll that passes: the skill, its half or its fifth."""
        return skill // (1, 2, 5)[self - 1]


class LevelRow(NamedTuple):
    level: str
    roll: str


LEVELS = Table(
    "coc/levels",
    "Levels of success",
    Origin.BASE_GAME,
    {"Level": "level", "The roll is": "roll"},
    (
        LevelRow("Critical", "01"),
        LevelRow("Extreme", "a fifth of the skill or less"),
        LevelRow("Hard", "half the skill or less"),
        LevelRow("Regular", "the skill or less"),
        LevelRow("Failure", "more than the skill"),
        LevelRow("Fumble", "100, or 96 and up when you needed less than 50"),
    ),
)


@dataclass(frozen=True)
class Check:
    """A check as it was rolled. `roll` is the result that counts, after any Luck spent on it.

    A `ruling` is the Keeper's, and stands whatever the dice say.
    """

    skill: int
    difficulty: Difficulty
    bonus: int
    roll: int
    dice: tuple[Die, ...]
    luck_spent: int = 0
    ruling: Level | None = None

    @property
    def target(self) -> int:
        return self.difficulty.target(self.skill)

    @property
    def level(self) -> Level:
        if self.ruling is not None:
            return self.ruling
        level = level_of(self.roll, self.skill, self.difficulty)
        # Luck can bring a roll down to 01, but only the dice can give a Critical.
        return min(level, Level.EXTREME) if self.luck_spent else level

    @property
    def passed(self) -> bool:
        return self.level >= self.difficulty

    def luck_cost(self, level: Difficulty | None = None) -> int | None:
        """The Luck that would lift this roll to `level`, by default to a pass. None if none can."""
        needed = (level or self.difficulty).target(self.skill)
        if self.level is Level.FUMBLE or needed < 1 or self.roll <= needed:
            return None
        return self.roll - needed

    def event(self, name: str, rule: str = "coc/checks#levels") -> Event:
        """This check in words. `name` is what was rolled, such as "Spot Hidden"."""
        terms = [f"{name} {self.skill}"]
        if self.difficulty is not Difficulty.REGULAR:
            terms.append(self.difficulty.label)
        if self.bonus:
            terms.append(extra_dice(self.bonus))
        rolled = f"rolled {self.roll + self.luck_spent}"
        if self.luck_spent:
            rolled += f", less {self.luck_spent} Luck"
        text = f"{', '.join(terms)}: {rolled}, needing {max(self.target, 1)} or less."
        title, tone = self._verdict()
        if self.ruling is not None:
            text += " Overruled."
        return Event(title, text, rule, self.dice, tone, self.roll, "working")

    def _verdict(self) -> tuple[str, Tone]:
        if self.level is Level.FUMBLE:
            return "Fumble", "dire"
        if self.passed:
            return f"{self.level.label} success", "great" if self.level >= Level.EXTREME else "good"
        if self.level is Level.FAILURE:
            return "Failure", "bad"
        return f"Failure: {self.level.label} is not enough", "bad"


def check(
    dice: Dice,
    skill: int,
    difficulty: Difficulty = Difficulty.REGULAR,
    bonus: int = 0,
    *,
    label: str = "percentile dice",
) -> Check:
    """Roll against `skill` with `bonus` extra tens dice; a negative number means penalty dice.

    >>> from pyrules.dice import Scripted
    >>> result = check(Scripted([74, 2]), 60, Difficulty.HARD, bonus=1)
    >>> result.roll, result.level.label, result.passed
    (24, 'Hard', True)
    """
    _validate(skill, bonus)
    (first,) = dice.throw(1, 100, label)
    units = first % 10
    tens = [first // 10 % 10, *(face % 10 for face in dice.throw(abs(bonus), 10, TENS_DICE))]
    # Compare whole results, not tens dice: 00 with 0 reads as 100, the worst roll.
    totals = [ten * 10 + units or 100 for ten in tens]
    roll = min(totals) if bonus > 0 else max(totals)
    kept = totals.index(roll)
    faces = [Die(10, ten or 10, index == kept, "tens") for index, ten in enumerate(tens)]
    return Check(skill, difficulty, bonus, roll, (*faces, Die(10, units or 10, kind="units")))


def check_for(
    dice: Dice,
    purpose: str,
    skill: int,
    difficulty: Difficulty = Difficulty.REGULAR,
    bonus: int = 0,
    *,
    label: str = "",
) -> Check:
    """A check that the Keeper may overrule, and that no Luck can change."""
    this = open_roll(dice, purpose, label)
    return as_ruled(this, check(this, skill, difficulty, bonus, label=this.label))


def as_ruled(this: OpenRoll, result: Check) -> Check:
    level = Level[this.stands_as(result.level.name, LEVEL_CHOICES)]
    return replace(result, ruling=level) if this.ruling else result


def level_of(roll: int, skill: int, difficulty: Difficulty = Difficulty.REGULAR) -> Level:
    """The level of `roll`. The difficulty matters only to the range of a fumble."""
    if roll == 1:
        return Level.CRITICAL
    if roll == 100 or (roll >= 96 and difficulty.target(skill) < 50):
        return Level.FUMBLE
    if roll <= skill // 5:
        return Level.EXTREME
    if roll <= skill // 2:
        return Level.HARD
    return Level.REGULAR if roll <= skill else Level.FAILURE


def level_odds(
    skill: int, difficulty: Difficulty = Difficulty.REGULAR, bonus: int = 0
) -> dict[Level, Fraction]:
    """The exact chance of each level, best first."""
    _validate(skill, bonus)
    ways: Counter[Level] = Counter()
    for roll, count in _ways_to_roll(bonus).items():
        ways[level_of(roll, skill, difficulty)] += count
    return {level: Fraction(ways[level], ways.total()) for level in reversed(Level)}


def pass_chance(
    skill: int, difficulty: Difficulty = Difficulty.REGULAR, bonus: int = 0
) -> Fraction:
    """
    >>> float(pass_chance(55, bonus=1))
    0.795
    """
    odds = level_odds(skill, difficulty, bonus)
    return sum((chance for level, chance in odds.items() if level >= difficulty), Fraction())


def reach_chance(
    skill: int, difficulty: Difficulty, bonus: int, needed: Level, malfunction: int | None = None
) -> Fraction:
    """Of `needed` or better. However good a shot is, a roll that the gun fails on is no hit."""
    odds = level_odds(skill, difficulty, bonus)
    chance = sum((each for level, each in odds.items() if level >= needed), Fraction())
    if not malfunction:
        return chance
    return min(chance, pass_chance(max(0, min(malfunction - 1, 100)), bonus=bonus))


def net_dice(bonus: int) -> int:
    """What is thrown once bonus and penalty dice have cancelled: at most two either way."""
    return max(-MAX_EXTRA_DICE, min(MAX_EXTRA_DICE, bonus))


def extra_dice(bonus: int) -> str:
    """
    >>> extra_dice(-2)
    '2 penalty dice'
    """
    kind = "bonus" if bonus > 0 else "penalty"
    return counted(abs(bonus), f"{kind} die", f"{kind} dice")


def _validate(skill: int, bonus: int) -> None:
    within(skill, 0, MAX_VALUE, "A skill", "skill")
    within(bonus, -MAX_EXTRA_DICE, MAX_EXTRA_DICE, "The number of bonus dice", "bonus")


@cache
def _ways_to_roll(bonus: int) -> dict[int, int]:
    count = abs(bonus) + 1
    ways: dict[int, int] = {}
    for units in range(10):
        totals = sorted((ten * 10 + units or 100 for ten in range(10)), reverse=bonus > 0)
        # A total is kept when no tens die outranks it and at least one shows it.
        ways |= {total: (rank + 1) ** count - rank**count for rank, total in enumerate(totals)}
    return ways
