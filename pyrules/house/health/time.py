"""Time passing. Rests, treatment and downtime all move this one clock."""

from dataclasses import replace
from itertools import count

from pyrules.dice import Dice
from pyrules.dice.questions import Question
from pyrules.dice.replay import on_occasion, roll_for
from pyrules.duration import Duration
from pyrules.events import Event, EventList, Outcome
from pyrules.house.checks import Level
from pyrules.house.health import wounds
from pyrules.house.orders import Become
from pyrules.house.rolls.attempts import attempt
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character
from pyrules.stand_ins import ordered

HOUR = Duration(1, "hours")
DAY_HOURS, WEEK_DAYS = 24, 7

_WEEKLY = "house/healing#weekly"


def pass_time(dice: Dice, who: Character, duration: Duration, rules: Rules) -> Outcome[Character]:
    """Somebody who is dying is asked about first. A day turns at a night's sleep, or in 24 hours.

    >>> from pyrules.dice import Scripted
    >>> dosed = Character("Ann", today=("potion",))
    >>> [pass_time(Scripted([]), dosed, Duration(n, "hours"), Rules()).state.today for n in (23, 24)]
    [('potion',), ()]
    """
    who.require_alive()
    report = EventList()
    who = report.follow(attend(dice, who))
    if who.body.dead:
        return report.end(who)
    who = report.follow(wounds.come_round(who))
    if who.stand_in:
        return report.end(who)
    days = days_turned(who, duration)
    hours = 0 if duration.unit == "night" else (who.hours_today + duration.hours) % DAY_HOURS
    who = replace(who, hours_today=hours, today=() if days else who.today)
    weeks = (on_occasion(dice, f"week {number}") for number in count(1))
    while is_mending(who) and days >= days_to_roll(who):
        days -= days_to_roll(who)
        who = report.follow(_weekly_roll(next(weeks), replace(who, days_mending=0), rules))
    return report.end(replace(who, days_mending=who.days_mending + days if is_mending(who) else 0))


def attend(dice: Dice, who: Character, *, may_wait: bool = False) -> Outcome[Character]:
    """Dying takes rounds, so it is settled before any hour passes, unless they `may_wait` apart."""
    if not who.is_dying:
        return Outcome(who, ())
    choices = {"aid": "First Aid succeeds", "death": "No help comes: they die"}
    choices |= {"wait": "Leave them out for now"} if may_wait else {}
    text = f"{who.name} is dying, and will not last an hour. What happens first?"
    answer = dice.ask(Question("dying", text, choices, "game master"))
    if answer == "wait":
        text = "No time has passed for them."
        event = Event(f"{who.name} is still dying", text, "house/wounds#dying", tone="dire")
        return Outcome(who, [event])
    if answer == "aid":
        return ordered(wounds.rouse(who), Become("stable"))
    return ordered(wounds.die(who, "No help came."), Become("dead"))


def days_turned(who: Character, duration: Duration) -> int:
    return 1 if duration.unit == "night" else (who.hours_today + duration.hours) // DAY_HOURS


def is_mending(who: Character) -> bool:
    """Whether the days count towards a weekly roll."""
    return who.body.major_wound and not who.body.needs_medicine


def days_to_roll(who: Character) -> int:
    return WEEK_DAYS - who.days_mending


def _weekly_roll(dice: Dice, who: Character, rules: Rules) -> Outcome[Character]:
    report = EventList()
    who, result = report.follow(attempt(dice, who, "CON", rules))
    if not result.passed:
        return report.end(who, Event("No better this week", rule=_WEEKLY, weight="working"))
    extreme = result.level >= Level.EXTREME
    gain = roll_for(dice, "HP healed", "2D3" if extreme else "1D3")
    who = report.follow(wounds.regain(who, gain, _WEEKLY))
    if extreme and who.body.major_wound:
        who = report.follow(wounds.close_wound(who))
    return report.end(who)
