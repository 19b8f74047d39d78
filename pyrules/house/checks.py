"""The d100 roll, which settles success, Hope and Fear at once."""

from collections import Counter
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from pyrules.dice import Dice
from pyrules.errors import within
from pyrules.events import Die, Event, Tone, Weight
from pyrules.tables import Origin, Span, Table

CRITICAL_BAND = Span(1, 5)
FEAR_BAND = Span(90, 100)


class Level(IntEnum):
    FEAR = -1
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
    """No task is Critical. Only the dodge of a Critical hit is."""

    REGULAR = 1
    HARD = 2
    EXTREME = 3
    CRITICAL = 4

    @property
    def label(self) -> str:
        return self.name.title()


class Edge(IntEnum):
    """Advantage keeps the better of two whole rolls, Disadvantage the worse."""

    DISADVANTAGE = -1
    NONE = 0
    ADVANTAGE = 1

    @property
    def label(self) -> str:
        return self.name.title()


def net(*edges: Edge) -> Edge:
    """Edges do not stack, and any Advantage cancels any Disadvantage."""
    return Edge(sum(set(edges)))


class Need(NamedTuple):
    """What a Tier, or a piece of armour, asks of a roll."""

    difficulty: Difficulty
    edge: Edge = Edge.NONE

    @property
    def label(self) -> str:
        return self.difficulty.label + (f" with {self.edge.label}" if self.edge else "")


TASKS = (Difficulty.REGULAR, Difficulty.HARD, Difficulty.EXTREME)


class Reading(NamedTuple):
    roll: str
    result: str


READINGS = Table(
    "house/results",
    "Reading the roll, from the top",
    Origin.HANDBOOK,
    {"The roll is": "roll", "Result": "result"},
    (
        Reading(str(CRITICAL_BAND), "Critical: you succeed, gain 1 Hope and regain 1D10 Stress"),
        Reading(str(FEAR_BAND), "Fear: you fail, and the GM gains 1 Fear"),
        Reading("a fifth of the skill or less", "Extreme success"),
        Reading("half the skill or less", "Hard success"),
        Reading("the skill or less", "Regular success"),
        Reading("anything else", "Failure"),
    ),
)


@dataclass(frozen=True)
class Check:
    """A `stated` level stands whatever the dice say: it was overruled, or heard with no dice here.

    `sent` is the roll, if it was made on the player's own sheet and came from their phone.
    """

    skill: int
    difficulty: Difficulty
    edge: Edge
    faces: tuple[int, ...]
    stated: Level | None = None
    sent: int | None = None

    @property
    def roll(self) -> int:
        return min(self.faces) if self.edge is Edge.ADVANTAGE else max(self.faces)

    @property
    def heard(self) -> bool:
        return not self.faces

    @property
    def level(self) -> Level:
        return level_of(self.roll, self.skill) if self.stated is None else self.stated

    @property
    def passed(self) -> bool:
        return self.level >= self.difficulty

    def event(self, name: str, *, player: bool = True) -> Event:
        """This check in words. `name` is what was rolled. Only a `player` brings the GM Fear."""
        terms = [name if self.heard else f"{name} {self.skill}"]
        terms += [self.difficulty.label] if self.difficulty is not Difficulty.REGULAR else []
        terms += [self.edge.label] if self.edge else []
        title, rule, tone = self._verdict(player)
        if self.heard:
            how = f"rolled {self.sent} on their own sheet" if self.sent else "as heard"
            return Event(title, f"{', '.join(terms)}: {how}.", rule, tone=tone, weight="working")
        text = f"{', '.join(terms)}: rolled {self.roll}."
        text += "" if self.stated is None else " Overruled."
        text += " Call out “Fear” to the GM." if player and self.level is Level.FEAR else ""
        kept = self.faces.index(self.roll)
        dice = tuple(Die(100, face, index == kept) for index, face in enumerate(self.faces))
        weight: Weight = "consequence" if player and self.level is Level.FEAR else "working"
        return Event(title, text, rule, dice, tone, self.roll, weight)

    def _verdict(self, player: bool) -> tuple[str, str, Tone]:
        if self.level is Level.CRITICAL:
            return "Critical success", "house/rolls#critical", "great"
        if self.level is Level.FEAR and player:
            return "Failure with Fear", "house/rolls#fear", "dire"
        if self.passed:
            return f"{self.level.label} success", "house/rolls#reading", "good"
        short = f": {self.level.label} is not enough" if self.level > 0 else ""
        return f"Failure{short}", "house/rolls#reading", "bad"


def level_of(roll: int, skill: int) -> Level:
    """The two bands come first: they overrule both the skill and the difficulty."""
    if CRITICAL_BAND.holds(roll):
        return Level.CRITICAL
    if FEAR_BAND.holds(roll):
        return Level.FEAR
    if roll <= skill // 5:
        return Level.EXTREME
    if roll <= skill // 2:
        return Level.HARD
    return Level.REGULAR if roll <= skill else Level.FAILURE


def check(
    dice: Dice,
    skill: int,
    difficulty: Difficulty = Difficulty.REGULAR,
    edge: Edge = Edge.NONE,
    *,
    label: str = "percentile dice",
) -> Check:
    """
    >>> from pyrules.dice import Scripted
    >>> check(Scripted([92, 4]), 60, edge=Edge.ADVANTAGE).level.label
    'Critical'
    """
    within(skill, 0, 999, "A skill", "skill")
    return Check(skill, difficulty, edge, dice.throw(2 if edge else 1, 100, label))


def level_odds(skill: int, edge: Edge = Edge.NONE) -> dict[Level, Fraction]:
    """The exact chance of each level, best first."""
    within(skill, 0, 999, "A skill", "skill")
    ways: Counter[Level] = Counter()
    for roll in range(1, 101):
        # Of two rolls, one is this and the other is this or any that it would be kept over.
        kept_over = 100 - roll if edge is Edge.ADVANTAGE else roll - 1
        ways[level_of(roll, skill)] += 2 * kept_over + 1 if edge else 1
    return {level: Fraction(ways[level], ways.total()) for level in reversed(Level)}


def pass_chance(
    skill: int, difficulty: Difficulty = Difficulty.REGULAR, edge: Edge = Edge.NONE
) -> Fraction:
    odds = level_odds(skill, edge)
    return sum((chance for level, chance in odds.items() if level >= difficulty), Fraction())
