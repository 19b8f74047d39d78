"""The action roll and what it costs: the Failure die, rerolls, and the Exhaustion die."""

from dataclasses import replace
from typing import Literal, NamedTuple

from pyrules.dark.grades import verdict
from pyrules.dark.handfuls import throw_handful
from pyrules.dark.investigator import Investigator
from pyrules.dark.mind import insanity_roll
from pyrules.dark.options import DEFAULTS, Options
from pyrules.dark.pools import Pool, Task, Throw
from pyrules.dice import Dice
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome
from pyrules.wording import counted, listed

Retry = Literal["reroll", "strain"]


class Rolled(NamedTuple):
    who: Investigator
    throw: Throw


def failure_barred(task: Task, rules: Options) -> str:
    """Why no Failure die may be thrown against this task, or nothing if one may."""
    if task == "flee":
        return "There is no Failure die in a chase."
    if task == "clue":
        return "There is no Failure die against a clue that the story needs."
    if task == "investigate" and rules.edition == 2017:
        return "In the 2017 edition there is no Failure die against any investigation."
    return ""


def throw_failure_die(dice: Dice) -> int:
    return throw_handful(dice, "Failure die", 1)[0]


def attempt(
    dice: Dice,
    who: Investigator,
    pool: Pool,
    task: Task = "act",
    failure_die: bool = False,
    rules: Options = DEFAULTS,
) -> Outcome[Rolled]:
    """Throw the plain dice, the green, the black and any Failure die, in that order."""
    if failure_die and (reason := failure_barred(task, rules)):
        raise RulesError(reason)
    throw = throw_pool(dice, who, pool, task, rules)
    if failure_die:
        throw = replace(throw, against=throw_failure_die(dice))
    return settle(dice, who, throw, rules)


def throw_pool(dice: Dice, who: Investigator, pool: Pool, task: Task, rules: Options) -> Throw:
    who.need_active()
    pool = pool.under(rules)
    if not pool.can_be_thrown:
        raise RulesError(
            f"The Exhaustion die needs another beside it. Add your {rules.track} die."
            if pool.exhaustion
            else f"{who.name} has nothing to roll. Add the {rules.track} die to try it anyway."
        )
    return Throw(
        pool,
        _handful(dice, who, "plain", len(pool.plain), listed(dict.fromkeys(pool.plain))),
        _handful(dice, who, "green", pool.green(who, rules), rules.track),
        _handful(dice, who, "black", int(pool.exhaustion), "Exhaustion"),
        task,
    )


def settle(dice: Dice, who: Investigator, throw: Throw, rules: Options) -> Outcome[Rolled]:
    """Read a throw, and pay for it. The throw's own event always comes first."""
    return _pay(dice, who, throw, throw.exhaustion_ties, throw.insanity_on_top, rules)


def retries(who: Investigator, throw: Throw, rules: Options) -> list[Retry]:
    """The second chances that a throw leaves open."""
    # A runner on their own phone has no pursuer's die, and judges for themselves.
    unopposed = throw.task == "flee" and throw.against is None and throw.best < 6
    physical = throw.task in ("act", "flee")
    allowed: dict[Retry, bool] = {
        "reroll": not throw.strained,
        "strain": rules.exhaustion and physical and (throw.failed or unopposed),
    }
    return [how for how, is_open in allowed.items() if is_open and who.active]


def reroll_pool(last: Throw, held: Pool | None, rules: Options) -> Pool:
    """The dice that are now `held`, or else those of the last throw, and the green die."""
    return replace(held or last.pool, insanity=True).under(rules)


def adds_die_only(last: Throw, pool: Pool, rules: Options) -> bool:
    """Whether a reroll would leave the other dice lying, as a table may rule for chases."""
    same_dice = pool.plain == last.pool.plain and pool.exhaustion == last.pool.exhaustion
    return last.task == "flee" and rules.late_insanity == "added" and same_dice and not last.green


def reroll_words(who: Investigator, last: Throw, held: Pool, rules: Options) -> str:
    """What a reroll would throw."""
    pool = reroll_pool(last, held, rules)
    if adds_die_only(last, pool, rules):
        return f"only the {rules.track} die"
    return f"{counted(pool.size(who, rules), 'die', 'dice')}, with green"


def retry(
    dice: Dice,
    who: Investigator,
    last: Throw,
    how: Retry,
    rules: Options = DEFAULTS,
    held: Pool | None = None,
) -> Outcome[Rolled]:
    """Reroll with the Insanity die, or strain with the Exhaustion die. What opposes you stays."""
    who.need_active()
    if how not in retries(who, last, rules):
        raise RulesError(
            "After a late Exhaustion roll there are no more rerolls."
            if how == "reroll"
            else "You can strain only after failing a physical task, with the Exhaustion rule on."
        )
    if how == "strain":
        throw = replace(last, black=_handful(dice, who, "black", 1, "Exhaustion"), strained=True)
        return _pay(dice, who, throw, throw.exhaustion_ties, False, rules)
    pool = reroll_pool(last, held, rules)
    if adds_die_only(last, pool, rules):
        green = _handful(dice, who, "green", pool.green(who, rules), rules.track)
        throw = replace(last, pool=pool, green=green)
        ties = any(face in green for face in throw.black)
        return _pay(dice, who, throw, ties, throw.insanity_on_top, rules)
    throw = replace(throw_pool(dice, who, pool, last.task, rules), against=last.against)
    return settle(dice, who, throw, rules)


def tire(who: Investigator) -> Outcome[Investigator]:
    """Raise Exhaustion by one. At 6 it kills."""
    rule, text = "dark/exhaustion#die", "The black die matches another."
    if not who.can_tire:
        text += " Exhaustion stays at 5, because the story has settled that you survive."
        return Outcome(who, [Event("Spared by the story", text, "dark/stories#settled")])
    who = replace(who, exhaustion=who.exhaustion + 1)
    title = f"Exhaustion rises to {who.exhaustion}"
    if who.dead:
        return Outcome(who, [Event(title, f"{text} You are dead.", rule, tone="dire")])
    return Outcome(who, [Event(title, text, rule, tone="bad")])


def _pay(
    dice: Dice, who: Investigator, throw: Throw, tires: bool, shakes: bool, rules: Options
) -> Outcome[Rolled]:
    report = EventList()
    report.headline(verdict(throw.best, throw.task, throw.against, rules, throw.dice))
    # Both costs fall at once: neither is escaped because the other was fatal.
    tired = report.follow(tire(who)) if tires else who
    shaken = report.follow(insanity_roll(dice, who, rules)) if shakes else who
    return report.end(Rolled(replace(shaken, exhaustion=tired.exhaustion), throw))


def _handful(dice: Dice, who: Investigator, colour: str, count: int, kind: str) -> tuple[int, ...]:
    label = f"{who.name}'s {kind} {'die' if count == 1 else 'dice'}"
    return throw_handful(dice, colour, count, label)
