"""What a roll may come to, worked out from the same pool and rules that will judge it."""

from fractions import Fraction
from typing import NamedTuple

from pyrules.dark import odds
from pyrules.dark.investigator import Investigator
from pyrules.dark.options import Options
from pyrules.dark.pools import INVESTIGATIONS, Pool, Task
from pyrules.dark.rolls import failure_barred


class Prospect(NamedTuple):
    """The chance of each `best` die, of `success`, and of each cost that the roll risks."""

    best: dict[int, Fraction]
    success: Fraction
    risks: dict[str, Fraction]


def prospect(
    who: Investigator, pool: Pool, task: Task, failure_die: bool, rules: Options
) -> Prospect | None:
    """None if these dice cannot be thrown."""
    pool = pool.under(rules)
    if not pool.can_be_thrown:
        return None
    size, green, risks = pool.size(who, rules), pool.green(who, rules), {}
    if green:
        risks[f"an {rules.track} roll"] = odds.insanity_chance(green, size - green)
    if pool.exhaustion and who.can_tire:
        risks["more Exhaustion"] = odds.exhaustion_chance(size - 1)
    if rules.drawbacks and task in INVESTIGATIONS:
        risks["a drawback"] = odds.drawback_chance(size, rules.drawback_trigger)
    opposed = failure_die and not failure_barred(task, rules)
    success = odds.success_chance(size) if opposed else Fraction(1)
    return Prospect(odds.best_die_odds(size), success, risks)
