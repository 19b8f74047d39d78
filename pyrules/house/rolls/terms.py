"""Everything that bears on a player's roll, and the chance that it leaves."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from pyrules.errors import within
from pyrules.house.checks import Difficulty, Edge, level_of, net, pass_chance
from pyrules.house.rolls import tiers
from pyrules.house.rules import Rules
from pyrules.house.sheet.armour import dex_penalty
from pyrules.house.sheet.character import Character
from pyrules.house.sheet.skills import NIMBLE
from pyrules.tables import Origin, Table
from pyrules.wording import signed

Band = Literal["short", "medium", "long"]
AIM_BONUS = 10
LINK_CAP = 60


class Range(NamedTuple):
    """A band reaches `times` a weapon's listed range, or so many `hexes` between ships."""

    band: Band
    modifier: int
    times: int
    hexes: int


RANGES = Table(
    "house/ranges",
    "Range",
    Origin.HANDBOOK,
    {"Range": "band", "To skill": "modifier"},
    (
        Range("short", 0, 1, 3),
        Range("medium", -10, 2, 6),
        Range("long", -20, 4, 9),
    ),
)


@dataclass(frozen=True)
class Terms:
    """A `tier` sets the difficulty in place of `difficulty`. `linked` is over a droid's link."""

    difficulty: Difficulty = Difficulty.REGULAR
    edge: Edge = Edge.NONE
    modifier: int = 0
    experience: str = ""
    tier: int | None = None
    situations: tuple[str, ...] = ()
    fear: bool = False
    band: Band = "short"
    aim: Literal["no", "advantage", "bonus"] = "no"
    linked: bool = False


class Prospect(NamedTuple):
    """A roll that has not been made yet. `changes` says in words what became of the skill."""

    skill: int
    difficulty: Difficulty
    edge: Edge
    changes: tuple[str, ...]
    steps: tuple[tiers.Step, ...]

    @property
    def chance(self) -> Fraction:
        return pass_chance(self.skill, self.difficulty, self.edge)

    @property
    def needed(self) -> int:
        """The highest roll that succeeds."""
        return max(face for face in range(1, 101) if level_of(face, self.skill) >= self.difficulty)


def prospect(who: Character, name: str, terms: Terms, rules: Rules) -> Prospect:
    """Cap the skill, add the modifiers, walk the Tier, and net the edges, in that order."""
    modifiers = {
        f"{terms.band} range": RANGES.row(terms.band).modifier,
        "aim": AIM_BONUS if terms.aim == "bonus" else 0,
        "armour": -dex_penalty(who, rules) if name in NIMBLE else 0,
        "modifier": within(terms.modifier, -100, 100, "A modifier", "modifier"),
    }
    changes = [f"droid link, {LINK_CAP} at most"] if terms.linked else []
    changes += [f"{reason} {signed(points)}" for reason, points in modifiers.items() if points]
    skill = min(who.value(name), LINK_CAP) if terms.linked else who.value(name)
    skill = max(0, min(skill + sum(modifiers.values()), 999))
    edges = [terms.edge, Edge.ADVANTAGE if terms.aim == "advantage" else Edge.NONE]
    if terms.tier is None:
        edges.append(Edge.ADVANTAGE if terms.experience else Edge.NONE)
        return Prospect(skill, terms.difficulty, net(*edges), tuple(changes), ())
    steps = tiers.walk(
        terms.tier,
        terms.situations,
        fear=terms.fear,
        experience=bool(terms.experience),
        rules=rules,
    )
    need = rules.tier(steps[-1].tier).needs
    return Prospect(skill, need.difficulty, net(need.edge, *edges), tuple(changes), tuple(steps))
