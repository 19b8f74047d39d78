"""The action roll, the Failure die, rerolls and the Insanity roll."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from pyrules.dice import Dice
from pyrules.errors import RulesError, within
from pyrules.events import Die, Event, Outcome, Tone
from pyrules.tables import Origin, Table

FACES = range(1, 7)
LOST = 6


class Grade(NamedTuple):
    best: int
    name: str
    meaning: str


GRADES = Table(
    "dark/grades",
    "Reading the best die",
    Origin.BASE_GAME,
    {"Best": "best", "You do it": "name", "When investigating": "meaning"},
    (
        Grade(1, "Barely", "You learn only what the story needs to go on."),
        Grade(2, "Roughly", "You learn a little more than that."),
        Grade(3, "Adequately", "You learn the gist."),
        Grade(4, "Competently", "You learn what a capable person would."),
        Grade(5, "Very well", "You learn all that a human could."),
        Grade(6, "Superbly", "You learn it all, and may glimpse something beyond."),
    ),
)


@dataclass(frozen=True)
class Pool:
    """The dice that a player picks up."""

    human: bool = True
    occupation: bool = False
    insanity: bool = False

    @property
    def kinds(self) -> tuple[str, ...]:
        held = {"human": self.human, "occupation": self.occupation, "insanity": self.insanity}
        kinds = tuple(kind for kind, is_held in held.items() if is_held)
        if not kinds:
            raise RulesError("There is nothing to roll. Add your Insanity die to try it anyway.")
        return kinds


@dataclass(frozen=True)
class Throw:
    """A pool as it fell, and the face of any Failure die rolled against it."""

    pool: Pool
    faces: tuple[int, ...]
    failure: int | None = None

    @property
    def best(self) -> int:
        return max(self.faces)

    @property
    def failed(self) -> bool:
        return self.failure is not None and self.failure > self.best

    @property
    def insanity_on_top(self) -> bool:
        """Whether the Insanity die beat all its owner's other dice. Alone, it always does."""
        return self.pool.insanity and self.faces[-1] > max(self.faces[:-1], default=0)

    def event(self) -> Event:
        dice = [
            Die(6, face, face == self.best, kind)
            for kind, face in zip(self.pool.kinds, self.faces, strict=True)
        ]
        text = f"Your best die is {self.best}."
        if self.failure is not None:
            dice.append(Die(6, self.failure, self.failed, "failure"))
            text += f" The Failure die shows {self.failure}."
        if self.failed:
            return Event("You fail", text, "dark/rolls#failure", tuple(dice), "bad", self.best)
        title = f"You do it {GRADES.row(self.best).name.lower()}"
        tone: Tone = "great" if self.best == 6 else "good"
        return Event(title, text, "dark/rolls#reading", tuple(dice), tone, self.best)


def throw(dice: Dice, pool: Pool, failure_die: bool = False) -> Throw:
    """Throw the pool one die at a time, the Insanity die last, then any Failure die."""
    faces = tuple(dice.throw(1, 6, f"{kind} die")[0] for kind in pool.kinds)
    return Throw(pool, faces, dice.throw(1, 6, "Failure die")[0] if failure_die else None)


def reroll(dice: Dice, last: Throw) -> Throw:
    """Throw the pool again, with the Insanity die in it. The Failure die keeps its face."""
    return replace(throw(dice, replace(last.pool, insanity=True)), failure=last.failure)


def insanity_roll(dice: Dice, insanity: int) -> Outcome[int]:
    """A face above your Insanity raises it by one."""
    within(insanity, 1, LOST - 1, "Insanity", "insanity")
    (face,) = dice.throw(1, 6, "Insanity roll")
    shown = (Die(6, face, kind="insanity"),)
    rule = "dark/rolls#insanity"
    if face <= insanity:
        text = f"Insanity roll: {face} is not above {insanity}."
        return Outcome(insanity, [Event("You hold together", text, rule, shown)])
    after = "Your mind is gone for good." if insanity + 1 == LOST else "Show the table your fear."
    text = f"Insanity roll: {face} is above {insanity}. {after}"
    return Outcome(
        insanity + 1, [Event(f"Insanity rises to {insanity + 1}", text, rule, shown, "dire")]
    )


class PoolOdds(NamedTuple):
    best: dict[int, Fraction]
    beats_failure_die: Fraction
    insanity_roll: Fraction


def pool_odds(pool: Pool) -> PoolOdds:
    """The chance of each best die, of standing up to a Failure die, and of an Insanity roll."""
    throws = [Throw(pool, faces) for faces in product(FACES, repeat=len(pool.kinds))]
    ways = Counter(each.best for each in throws)
    return PoolOdds(
        {face: Fraction(ways[face], len(throws)) for face in FACES},
        Fraction(sum(each.best for each in throws), 6 * len(throws)),
        Fraction(sum(each.insanity_on_top for each in throws), len(throws)),
    )
