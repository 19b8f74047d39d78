"""Spending time at rest: a short rest, a long one, or a long one every night of some downtime."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from pyrules.dice import Dice
from pyrules.duration import Duration
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome
from pyrules.house import powers
from pyrules.house.health import picks, time
from pyrules.house.health.picks import PICKS, TEND_ALLY, TENDED, Length
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character
from pyrules.house.tables import TEND, WORK
from pyrules.wording import counted

MOST_SHORT_RESTS = 3
LONG_REST_HOURS = 6
LONG_REST = "long rest"

_DAY = Duration(1, "days")
_RULE = "house/rests#rests"


@dataclass(frozen=True)
class Rest:
    """What one character does with a rest.

    Each of `patients` is the id of an ally whom they tend, and costs a pick.
    They are `tended` if somebody whose sheet is elsewhere spends a pick on them.
    """

    picks: tuple[str, ...] = ()
    patients: tuple[str, ...] = ()
    tended: bool = False


def length_of(duration: Duration) -> Length:
    return "long" if duration.hours >= LONG_REST_HOURS else "short"


def is_downtime(duration: Duration) -> bool:
    return duration.hours >= time.DAY_HOURS


def name_of(duration: Duration) -> str:
    return "Rest each night" if is_downtime(duration) else f"A {length_of(duration)} rest"


def hindrance(who: Character, duration: Duration) -> str:
    """Why this time cannot be a rest for them, if there is a reason."""
    if length_of(duration) == "short":
        if who.short_rests >= MOST_SHORT_RESTS:
            return f"{who.name} has had three short rests in a row. The next must be long."
    elif LONG_REST in who.today and not time.days_turned(who, duration):
        return f"{who.name} has had today's long rest."
    return ""


def menu(who: Character, duration: Duration, rules: Rules) -> dict[str, str]:
    """The picks that are open to them. In downtime a major wound may close, and then be tended."""
    offered = picks.menu(length_of(duration), rules)
    if who.body.major_wound and not is_downtime(duration):
        offered.pop(TEND, None)
    return offered


def require_allowed(who: Character, duration: Duration, plan: Rest, rules: Rules) -> None:
    length = length_of(duration)
    if reason := hindrance(who, duration):
        raise RulesError(reason)
    if len(plan.picks) + len(plan.patients) > PICKS[length]:
        raise RulesError(f"A {length} rest allows {counted(PICKS[length], 'pick')}.")
    for name in (*_received(plan), *(TEND_ALLY for _ in plan.patients)):
        if name not in picks.menu(length, rules):
            raise RulesError(f"“{name}” gives nothing on a {length} rest at your table.")
        if name not in menu(who, duration, rules):
            raise RulesError(f"{picks.untendable(who, rules)} Pick something else.")
    if rules.hardcore and _received(plan).count(TEND) > 1:
        raise RulesError("In hardcore play, wounds are tended once a rest.")


def rest(
    dice: Dice, who: Character, duration: Duration, plan: Rest, rules: Rules
) -> Outcome[Character]:
    """The time passes, and then the picks are taken. One may be taken twice."""
    require_allowed(who, duration, plan, rules)
    if is_downtime(duration):
        return _downtime(dice, who, duration, plan, rules)
    return _one_rest(dice, who, duration, _received(plan), rules)


def _received(plan: Rest) -> list[str]:
    return [*plan.picks, TEND] if plan.tended else list(plan.picks)


def _one_rest(
    dice: Dice, who: Character, duration: Duration, names: Iterable[str], rules: Rules
) -> Outcome[Character]:
    report, length = EventList(), length_of(duration)
    who = report.follow(time.pass_time(dice, who, duration, rules))
    if who.body.dead:
        return report.end(who)
    who = replace(who, today=tuple(each for each in who.today if each != TENDED))
    for name in names:
        who = report.follow(picks.take(dice, who, name, length, rules))
    text = "Armour is repaired."
    text += " MP and daily abilities are refilled." if length == "long" else ""
    rested = Event(name_of(duration), text, _RULE, weight="working")
    return report.end(_refreshed(who, length), rested)


def _refreshed(who: Character, length: Length) -> Character:
    who = replace(who, armour=tuple(replace(piece, soaked=0) for piece in who.armour))
    if length == "short":
        return replace(who, short_rests=who.short_rests + 1)
    who = replace(powers.refilled(who), short_rests=0, today=(*who.today, LONG_REST))
    return replace(who, rested_stress=who.stress, broken=False)


def _downtime(
    dice: Dice, who: Character, duration: Duration, plan: Rest, rules: Rules
) -> Outcome[Character]:
    """A long rest each night. No die is thrown for a pick that has nothing left to give."""
    report, (nights, hours) = EventList(), divmod(duration.hours, time.DAY_HOURS)
    for _ in range(nights):
        yesterday, who = who, report.follow(time.pass_time(dice, who, _DAY, rules))
        if who.body.dead:
            return report.end(who)
        useful = [name for name in _received(plan) if picks.would_help(who, name, rules)]
        for name in useful:
            who, events = picks.take(dice, who, name, "long", rules)
            report.extend(event.weighing("working") for event in events)
        who = _refreshed(who, "long")
        if who == yesterday and not useful:
            break  # Every later day would be the same.
    if hours:
        who = report.follow(time.pass_time(dice, who, Duration(hours, "hours"), rules))
    if shifts := plan.picks.count(WORK) * nights:
        text = f"Each is {picks.menu('long', rules)[WORK]} to craft, refit, brew or search."
        report.append(Event(f"{counted(shifts, 'pick')} of Work", text, "house/rests#picks"))
    return report.end(who, Event(counted(nights, "long rest"), rule=_RULE, weight="working"))
