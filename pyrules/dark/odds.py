"""Exact odds. Ways are counted in whole numbers and divided once, so nothing needs a cache."""

from fractions import Fraction

from pyrules.dark.investigator import FACES
from pyrules.errors import RulesError, within

# How many dice the pursuer throws on each roll before the last dash.
PURSUER_DICE = (1, 1, 1, 2, 2, 2, 3, 3, 3)
LAST_ROLL = len(PURSUER_DICE) + 1

_MOST_DICE = 100
_MOST_SPACES = 99


def best_die_odds(pool: int) -> dict[int, Fraction]:
    """The chance that each face is the highest of `pool` dice.

    >>> best_die_odds(2)[6]
    Fraction(11, 36)
    """
    within(pool, 1, _MOST_DICE, "The number of dice", "pool")
    return {face: Fraction(ways, 6**pool) for face, ways in _best_ways(pool)}


def success_chance(pool: int) -> Fraction:
    """The chance of matching or beating a Failure die."""
    return Fraction(sum(face * ways for face, ways in _best_ways(pool)), 6 ** (pool + 1))


def insanity_chance(green: int, others: int) -> Fraction:
    """The chance that the best of `green` Insanity dice beats all the `others`."""
    ways = sum(ways * (face - 1) ** others for face, ways in _best_ways(green))
    return Fraction(ways, 6 ** (green + others))


def exhaustion_chance(others: int) -> Fraction:
    """The chance that the Exhaustion die matches one of the `others`."""
    return 1 - Fraction(5, 6) ** others


def drawback_chance(pool: int, trigger: str) -> Fraction:
    if trigger == "any":
        return 1 - Fraction(5, 6) ** pool
    best = best_die_odds(pool)
    return best[1] + best[4]


def track_end(spaces: int) -> int:
    """How far each star lies from the middle of a track."""
    if within(spaces, 3, _MOST_SPACES, "The number of spaces", "spaces") % 2 == 0:
        raise RulesError(f"A track needs a middle, so {spaces} spaces will not do.", "spaces")
    return spaces // 2


def escape_chance(pool: int, spaces: int = 11, *, position: int = 0, roll: int = 1) -> Fraction:
    """The chance of reaching safety with `pool` dice on every roll, and no rerolls.

    `position` counts from the middle towards safety, and `roll` is the next to be made.

    >>> escape_chance(1, position=-1, roll=10)
    Fraction(1, 6)
    """
    within(pool, 1, _MOST_DICE, "The number of dice", "pool")
    within(roll, 1, LAST_ROLL, "The roll", "roll")
    end = track_end(spaces)
    if abs(position) >= end:
        return Fraction(position > 0)
    best = _best_ways(pool)
    moves = {count: _move_ways(best, count) for count in set(PURSUER_DICE[roll - 1 :])}
    running, safe, total = {position: 1}, 0, 1
    for count in PURSUER_DICE[roll - 1 :]:
        throws = 6 ** (pool + count)
        safe, total = safe * throws, total * throws
        after = dict.fromkeys(range(1 - end, end), 0)
        for place, ways in running.items():
            for move, weight in moves[count]:
                if place + move >= end:
                    safe += ways * weight
                elif place + move > -end:
                    after[place + move] += ways * weight
        running = after
    dash = sum(
        ways * weight
        for place, ways in running.items()
        for face, weight in best
        if place + face >= end
    )
    return Fraction(safe * 6**pool + dash, total * 6**pool)


def _best_ways(pool: int) -> list[tuple[int, int]]:
    return [(face, face**pool - (face - 1) ** pool) for face in FACES]


def _move_ways(best: list[tuple[int, int]], pursuer_dice: int) -> list[tuple[int, int]]:
    moves = dict.fromkeys(range(-5, 6), 0)
    for theirs, their_ways in _best_ways(pursuer_dice):
        for own, own_ways in best:
            moves[own - theirs] += own_ways * their_ways
    return list(moves.items())
