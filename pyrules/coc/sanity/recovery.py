"""Winning Sanity back: care, therapy, self-help and rewards."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.rolls.checks import Level, check_for
from pyrules.coc.sanity.insanity import sanity_check, tally_loss
from pyrules.coc.sheet.character import Character
from pyrules.coc.time import MONTH, WEEK, spend_time
from pyrules.dice import Dice
from pyrules.dice.questions import ANY_AMOUNT
from pyrules.dice.replay import roll_for
from pyrules.duration import Duration
from pyrules.errors import RulesError, within
from pyrules.events import Event, EventList, Outcome
from pyrules.tables import Origin, Span, Table


class Month(NamedTuple):
    roll: Span
    private: str
    institution: str


CARE = Table(
    "coc/care",
    "A month of care",
    Origin.BASE_GAME,
    {"D100": "roll", "Private care": "private", "An institution": "institution"},
    (
        Month(Span(1, 50), "progress", "progress"),
        Month(Span(51, 95), "progress", "no change"),
        Month(Span(96, 100), "lose 1D6 Sanity", "lose 1D6 Sanity"),
    ),
)
INSTITUTION, PRIVATE_CARE = (month.roll.high for month in CARE.rows[:2])


def gain_sanity(
    dice: Dice, who: Character, amount: str, rule: str = "coc/recovery#rewards"
) -> Outcome[Character]:
    """Gain dice or a number, up to maximum Sanity."""
    _require_curable(who)
    rolled, before = roll_for(dice, "Sanity regained", amount), who.value("Sanity")
    after = max(before, min(who.max_sanity, before + rolled.total))
    text = f"Now {after}{', the most you can have' if after == who.max_sanity else ''}."
    event = Event(f"{after - before} Sanity regained", text, rule, rolled.dice, "good")
    return Outcome(replace(who, sanity=after), [event])


def cure(who: Character) -> Outcome[Character]:
    event = Event("Cured", "The indefinite insanity is over.", "coc/recovery#care", tone="great")
    cured = who.with_mind(indefinite=False, bout="", lost_today=0, sanity_at_dawn=None)
    return Outcome(cured, [event]) if who.mind.indefinite else Outcome(who, ())


def month_of_care(
    dice: Dice, who: Character, quality: int = PRIVATE_CARE, options: Options = DEFAULTS
) -> Outcome[Character]:
    """A roll up to `quality` is progress: 95 in private care, and usually 50 in an institution."""
    within(quality, 1, PRIVATE_CARE, "The quality of care", "quality")
    if not who.mind.indefinite:
        raise RulesError("Monthly care is for indefinite insanity. Try therapy or self-help.")
    return _after(dice, who, MONTH, options, lambda rested: _care(dice, rested, quality))


def therapy(
    dice: Dice, who: Character, psychoanalysis: int, options: Options = DEFAULTS
) -> Outcome[Character]:
    """A month with a therapist of that skill."""
    return _after(dice, who, MONTH, options, lambda rested: _analyse(dice, rested, psychoanalysis))


def self_help(dice: Dice, who: Character, key_connection: bool = False) -> Outcome[Character]:
    """Time spent on something from the backstory. The key connection gives a bonus die, and can cure."""
    rule = "coc/recovery#self-help"
    _require_curable(who)
    if key_connection and not who.key_connection:
        raise RulesError(f"{who.name} has no key connection. Choose one in the backstory.")
    report = EventList()
    if report.follow(sanity_check(dice, who, bonus=int(key_connection))).passed:
        who = report.follow(gain_sanity(dice, who, "1D6", rule))
        return report.end(report.follow(cure(who)) if key_connection else who)
    who = report.follow(_relapse(dice, who, "1", rule))
    text = "Rewrite that entry of your backstory."
    if key_connection:
        who, text = replace(who, key_connection=""), f"{text} It is your key connection no longer."
    return report.end(who, Event("Something is spoiled", text, rule, tone="bad"))


def week_of_self_help(
    dice: Dice, who: Character, key_connection: bool = False, options: Options = DEFAULTS
) -> Outcome[Character]:
    """Self-help outside a development phase, which would have given it the time."""
    return _after(dice, who, WEEK, options, lambda rested: self_help(dice, rested, key_connection))


def _after(
    dice: Dice,
    who: Character,
    duration: Duration,
    options: Options,
    treatment: Callable[[Character], Outcome[Character]],
) -> Outcome[Character]:
    """A treatment is judged on its last day, and is told first."""
    _require_curable(who)
    who, waiting = spend_time(dice, who, duration, options)
    who, events = treatment(who)
    return Outcome(who, [*events, *waiting])


def _care(dice: Dice, who: Character, quality: int) -> Outcome[Character]:
    rule = "coc/recovery#care"
    if who.mind.setback:
        event = Event("No progress", "You spend it getting over last month's setback.", rule)
        return Outcome(who.with_mind(setback=False), [event])
    month = roll_for(dice, "a month of care", "1D100")
    rolled = f"Rolled {month.total}; progress comes on {quality} or less."
    if month.total > PRIVATE_CARE:
        report = EventList(
            [Event("A setback", f"{rolled} Next month is lost too.", rule, month.dice, "dire")]
        )
        return report.end(report.follow(_relapse(dice, who.with_mind(setback=True), "1D6", rule)))
    if month.total > quality:
        return Outcome(who, [Event("No change", rolled, rule, month.dice)])
    report = EventList([Event("Progress", rolled, rule, month.dice, "good")])
    who = report.follow(gain_sanity(dice, who, "1D3", rule))
    return report.end(
        report.follow(cure(who)) if report.follow(sanity_check(dice, who)).passed else who
    )


def _analyse(dice: Dice, who: Character, psychoanalysis: int) -> Outcome[Character]:
    rule = "coc/recovery#therapy"
    result = check_for(dice, "the therapist's Psychoanalysis", psychoanalysis)
    report = EventList([result.event("Psychoanalysis", rule)])
    if result.level is Level.FUMBLE:
        report.append(
            Event("It goes badly wrong", "This therapist can help you no more.", rule, tone="dire")
        )
        return report.end(report.follow(_relapse(dice, who, "1D6", rule)))
    return report.end(report.follow(gain_sanity(dice, who, "1D3", rule)) if result.passed else who)


def _relapse(dice: Dice, who: Character, amount: str, rule: str) -> Outcome[Character]:
    rolled = roll_for(dice, "Sanity lost", amount, span=ANY_AMOUNT)
    who, tally = tally_loss(who, rolled.total)
    lost = Event(f"{rolled.total} Sanity lost", f"{who.sanity} left.", rule, rolled.dice, "bad")
    return Outcome(who, [lost, *tally])


def _require_curable(who: Character) -> None:
    who.require_alive()
    if who.value("Sanity") == 0:
        raise RulesError("Permanent insanity is beyond help.")
