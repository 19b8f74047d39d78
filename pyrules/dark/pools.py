"""The dice that a player picks up, and how they fell."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pyrules.dark.investigator import FACES, Investigator
from pyrules.dark.options import Options
from pyrules.dark.skills import OCCUPATION_DICE, STRONG_DICE, sanity_rating
from pyrules.events import Die
from pyrules.plain import Malformed
from pyrules.tables import Span

# A "clue" is an investigation that the story cannot do without.
Task = Literal["act", "investigate", "clue", "flee"]
AIMS = {"act": "act", "investigate": "investigate", "clue": "find the clue", "flee": "get away"}
INVESTIGATIONS = ("investigate", "clue")
# An occupation's dice, the most green dice that the Sanity skill gives, and the black die.
_MOST_DICE = OCCUPATION_DICE + STRONG_DICE + 1


@dataclass(frozen=True)
class Pool:
    """With the Skills rule, a number of `skill` dice takes the place of the first two."""

    human: bool = True
    occupation: bool = False
    skill: Annotated[int, Span(0, OCCUPATION_DICE)] | None = None
    insanity: bool = False
    exhaustion: bool = False

    def __post_init__(self) -> None:
        if not 0 <= (self.skill or 0) <= OCCUPATION_DICE:
            raise Malformed(f"A skill gives at most {OCCUPATION_DICE} dice.")

    @property
    def plain(self) -> tuple[str, ...]:
        """The kind of each die that carries no risk."""
        if self.skill is not None:
            return ("skill",) * self.skill
        held = {"human": self.human, "occupation": self.occupation}
        return tuple(filter(held.get, held))

    @property
    def can_be_thrown(self) -> bool:
        """The Exhaustion die needs another beside it."""
        return bool(self.plain) or self.insanity

    def under(self, rules: Options) -> "Pool":
        """The nearest pool that these rules allow, since a rule can be switched at any time."""
        pool = replace(self, exhaustion=self.exhaustion and rules.exhaustion)
        if rules.skills and self.skill is None:
            return replace(pool, skill=OCCUPATION_DICE if self.occupation else int(self.human))
        if not rules.skills and self.skill is not None:
            expert = self.skill == OCCUPATION_DICE
            return replace(pool, human=self.skill > 0, occupation=expert, skill=None)
        return pool

    def green(self, who: Investigator, rules: Options) -> int:
        """How many Insanity dice it holds: more than one with the Sanity skill."""
        if not self.insanity:
            return 0
        return 1 if rules.sanity_skill == "lowest" else sanity_rating(who, rules)

    def size(self, who: Investigator, rules: Options) -> int:
        return len(self.plain) + self.green(who, rules) + self.exhaustion


@dataclass(frozen=True)
class Throw:
    """A pool as it fell. `against` is the face to match: a Failure die's, or a pursuer's.

    Once `strained` by a late Exhaustion roll, it cannot be rerolled. A throw that was `heard`
    holds only the faces that were called out.
    """

    pool: Pool
    plain: tuple[int, ...]
    green: tuple[int, ...] = ()
    black: tuple[int, ...] = ()
    task: Task = "act"
    against: int | None = None
    strained: bool = False
    heard: bool = False

    def __post_init__(self) -> None:
        failure = () if self.task == "flee" or self.against is None else (self.against,)
        if not self.faces or not all(face in FACES for face in self.faces + failure):
            raise Malformed("A throw holds faces from 1 to 6.")
        if len(self.faces) > _MOST_DICE:
            raise Malformed(f"A throw holds at most {_MOST_DICE} dice.")

    @property
    def faces(self) -> tuple[int, ...]:
        return self.plain + self.green + self.black

    @property
    def best(self) -> int:
        return max(self.faces)

    @property
    def failed(self) -> bool:
        return self.against is not None and self.against > self.best

    @property
    def insanity_on_top(self) -> bool:
        """Whether the Insanity die beat all its owner's other dice. Alone, it always does."""
        return max(self.green, default=0) > max(self.plain + self.black, default=0)

    @property
    def exhaustion_ties(self) -> bool:
        return any(face in self.plain + self.green for face in self.black)

    @property
    def dice(self) -> tuple[Die, ...]:
        if self.heard:
            return (Die(6, self.best, kind="heard"),)
        kinds = self.pool.plain + ("insanity",) * len(self.green) + ("exhaustion",)
        shown = zip(self.faces, kinds, strict=False)
        return tuple(Die(6, face, face == self.best, kind) for face, kind in shown)
