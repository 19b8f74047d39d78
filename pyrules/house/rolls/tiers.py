"""Tier walking: from an enemy's own Tier to the one that sets a player's difficulty."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from pyrules.errors import RulesError
from pyrules.house.checks import pass_chance
from pyrules.house.rules import DEFAULTS, Rules
from pyrules.house.tables import EXPERIENCE, FEAR, MODIFIERS, TOP_TIER
from pyrules.wording import signed

MOST_SITUATION = 2


class Step(NamedTuple):
    """`tier` is where the walk stands after this step, kept on the table."""

    reason: str
    tier: int


def situations(rules: Rules) -> dict[str, int]:
    """The modifiers that cost nothing."""
    rows = rules.rows(MODIFIERS).items()
    return {name: row.shift for name, row in rows if name not in (EXPERIENCE, FEAR)}


def walk(
    tier: int,
    applying: Sequence[str] = (),
    *,
    fear: bool = False,
    experience: bool = False,
    rules: Rules = DEFAULTS,
) -> list[Step]:
    """Every step of the walk. The situations count for two Tiers at most, either way.

    >>> walk(3, ["Target flanked"], experience=True)[-1]
    Step(reason='Experience −1', tier=1)
    """
    steps = [Step(rules.tier(tier).kind, tier)]
    total = 0
    for name in dict.fromkeys(applying):
        shift = rules.row(MODIFIERS, name).shift
        total += shift
        beyond = f" ({MOST_SITUATION} at most)" if abs(total) > MOST_SITUATION else ""
        steps.append(Step(f"{name} {signed(shift)}{beyond}", _clamp(tier + _limited(total))))
    reached = tier + _limited(total)
    paid = {FEAR: fear, EXPERIENCE: experience}
    for name in filter(paid.get, paid):
        if name == EXPERIENCE and reached <= 0:
            raise RulesError(
                "The Tier is already 0, so an Experience cannot lower it. Keep your Hope.",
                "experience",
            )
        shift = rules.row(MODIFIERS, name).shift
        reached += shift
        steps.append(Step(f"{name} {signed(shift)}", _clamp(reached)))
    return steps


def hit_chance(skill: int, tier: int, *, rules: Rules = DEFAULTS) -> Fraction:
    """The chance that `skill` hits an enemy of `tier`, before any dodge.

    >>> hit_chance(60, 2)
    Fraction(3, 10)
    """
    return pass_chance(skill, *rules.tier(tier).needs)


def enemy_hit_chance(tier: int, rules: Rules = DEFAULTS) -> Fraction:
    row = rules.tier(tier)
    return pass_chance(row.attack, edge=row.mark)


def _limited(total: int) -> int:
    return max(-MOST_SITUATION, min(total, MOST_SITUATION))


def _clamp(tier: int) -> int:
    return max(0, min(tier, TOP_TIER))
