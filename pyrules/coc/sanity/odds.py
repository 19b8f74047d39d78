"""The exact chance that a Sanity roll ends in madness."""

from fractions import Fraction

from pyrules.coc.rolls.checks import Level, level_odds, pass_chance
from pyrules.coc.sanity.insanity import read_loss
from pyrules.dice import distribution

OUTCOMES = ("Sane", "Temporary", "Indefinite", "Permanent")


def insanity_odds(
    sanity: int, intelligence: int, loss: str, lost_today: int = 0
) -> dict[str, Fraction]:
    """For somebody sane, who has `sanity` left after losing `lost_today`.

    >>> insanity_odds(60, 50, "0/5")["Temporary"]
    Fraction(1, 5)
    """
    sides, levels = read_loss(loss), level_odds(sanity)
    branches = (
        (pass_chance(sanity), distribution(sides.passed)),
        (levels[Level.FAILURE], distribution(sides.failed)),
        (levels[Level.FUMBLE], {sides.most: Fraction(1)}),
    )
    understands = pass_chance(intelligence)
    odds = dict.fromkeys(OUTCOMES, Fraction())
    for branch, losses in branches:
        for lost, chance in losses.items():
            if lost >= sanity:
                odds["Permanent"] += branch * chance
            elif lost > 0 and 5 * (lost_today + lost) >= sanity + lost_today:
                odds["Indefinite"] += branch * chance
            elif lost >= 5:
                odds["Temporary"] += branch * chance * understands
    return odds | {"Sane": 1 - sum(odds.values(), Fraction())}
