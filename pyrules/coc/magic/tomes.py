"""Reading and studying Mythos tomes and occult books."""

from dataclasses import replace

from pyrules.coc.health.healing import require_recovering
from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.rolls.attempts import Tried, attempt, can_improve
from pyrules.coc.rolls.checks import Difficulty
from pyrules.coc.rolls.fitness import require_fit
from pyrules.coc.sanity.insanity import Horror, gain_mythos, lose_sanity
from pyrules.coc.sheet.character import Character, Tome, named, swapped
from pyrules.coc.sheet.skills import MYTHOS
from pyrules.coc.time import spend_time
from pyrules.dice import Dice
from pyrules.dice.questions import ANY_AMOUNT
from pyrules.dice.replay import roll_for
from pyrules.duration import MOST_UNITS, Duration
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome
from pyrules.wording import counted


def first_reading(
    dice: Dice,
    who: Character,
    name: str,
    difficulty: Difficulty | None,
    options: Options = DEFAULTS,
) -> Tried | Outcome[Character]:
    """`difficulty` is that of the language roll, or None if the Keeper asks for none."""
    tome = named(who.tomes, name)
    if tome.read:
        raise RulesError("You have read it once. To learn more, study it.")
    if who.mind.bout:
        raise RulesError("Nobody reads during a bout of madness. Let time pass first.")
    if difficulty is None:
        require_fit(dice, who)
        return understand(dice, who, name, options)
    who, events, made = attempt(
        dice, who, tome.language or "Language (Own)", difficulty, options=options
    )
    made, report = replace(made, purpose="reading", subjects=(name,)), EventList(events)
    return Tried(
        report.follow(understand(dice, who, name, options)) if made.check.passed else who,
        report,
        made,
    )


def study_weeks(tome: Tome) -> int:
    """Each study takes twice as long as the one before, up to the longest time that can pass."""
    doublings = max(0, min(tome.studies, MOST_UNITS.bit_length()))
    return max(1, min(tome.weeks << doublings, MOST_UNITS))


def full_study(
    dice: Dice, who: Character, name: str, options: Options = DEFAULTS
) -> Outcome[Character]:
    rule = "coc/tomes#study"
    tome = named(who.tomes, name)
    if not tome.read:
        raise RulesError("A first reading must come before a full study.")
    require_recovering(who)
    require_fit(dice, who)
    outgrown = not tome.occult and who.skill(MYTHOS) >= tome.rating
    text = f"It takes {counted(study_weeks(tome), 'week')}."
    if outgrown:
        text += " You already know as much as its author, so it teaches less."
    report = EventList([Event(f"You study {name}", text, rule)])
    who = report.follow(spend_time(dice, who, Duration(study_weeks(tome), "weeks"), options))
    who = replace(who, tomes=swapped(who.tomes, replace(tome, studies=tome.studies + 1)))
    if tome.language and can_improve(tome.language) and tome.language not in who.marks:
        who = replace(who, marks=(*who.marks, tome.language))
        report.append(
            Event(f"{tome.language} is marked", "It may improve.", rule, weight="working")
        )
    gain = tome.first_gain if outgrown else tome.full_gain
    return report.end(report.follow(_absorb(dice, who, tome, gain, options)))


def look_up(
    dice: Dice, who: Character, name: str, options: Options = DEFAULTS
) -> Outcome[Character]:
    tome = named(who.tomes, name)
    if not tome.studies:
        raise RulesError("You can look things up only in a tome that you have studied in full.")
    require_recovering(who)
    require_fit(dice, who)
    hours = roll_for(dice, "hours of searching", "1D4")
    found = roll_for(dice, "Mythos Rating", "1D100")
    duration, there = Duration(hours.total, "hours"), found.total <= tome.rating
    verdict = Event(
        "It is there" if there else "The book is silent",
        f"Rolled {found.total} against a rating of {tome.rating}, after {duration}.",
        "coc/tomes#study",
        hours.dice + found.dice,
        "good" if there else "bad",
    )
    who, events = spend_time(dice, who, duration, options)
    return Outcome(who, [verdict, *events])


def come_to_believe(dice: Dice, who: Character, options: Options = DEFAULTS) -> Outcome[Character]:
    """A disbeliever pays for all their reading at once."""
    report = EventList([Event("It is all true", rule="coc/tomes#belief", tone="dire")])
    who = who.with_mind(disbeliever=False)
    return report.end(
        report.follow(lose_sanity(dice, who, who.skill(MYTHOS), Horror(mythos=True), options))
    )


def understand(dice: Dice, who: Character, name: str, options: Options) -> Outcome[Character]:
    """What a first reading brings, once its language is no obstacle."""
    tome = named(who.tomes, name)
    text = f"It holds these spells: {tome.spells}." if tome.spells else ""
    report = EventList([Event(f"You read {tome.name}", text, "coc/tomes#reading")])
    who = replace(who, tomes=swapped(who.tomes, replace(tome, read=True)))
    return report.end(report.follow(_absorb(dice, who, tome, tome.first_gain, options)))


def _absorb(
    dice: Dice, who: Character, tome: Tome, gain: int, options: Options
) -> Outcome[Character]:
    who.require_alive()
    report = EventList()
    if tome.occult:
        who = who.with_value("Occult", who.skill("Occult") + gain)
        report.append(Event(f"Occult rises to {who.skill('Occult')}", rule="coc/tomes#occult"))
    else:
        who = report.follow(gain_mythos(who, gain))
        if who.mind.disbeliever:
            return report.end(
                who, Event("You believe none of it", "No Sanity is lost, yet.", "coc/tomes#belief")
            )
    cost = roll_for(dice, "Sanity lost to the book", tome.sanity or "0", span=ANY_AMOUNT)
    horror = Horror(mythos=not tome.occult, alone=True)
    return report.end(report.follow(lose_sanity(dice, who, cost.total, horror, options, cost.dice)))
