"""Reading and studying Mythos tomes and occult books."""

from dataclasses import replace

from pyrules.coc.attempts import Attempt, Tried, attempt, can_improve
from pyrules.coc.character import Character, Tome, named, swapped
from pyrules.coc.checks import Difficulty
from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.sanity import Horror, gain_mythos, lose_sanity
from pyrules.coc.skills import MYTHOS
from pyrules.dice import Dice, roll
from pyrules.errors import RulesError
from pyrules.events import Event, Outcome, Story
from pyrules.wording import counted


def first_reading(
    dice: Dice,
    who: Character,
    name: str,
    difficulty: Difficulty | None,
    options: Options = DEFAULTS,
) -> Tried:
    """`difficulty` is that of the language roll, or None if the Keeper asks for none."""
    tome = named(who.tomes, name)
    if tome.read:
        raise RulesError("You have read it once. To learn more, study it.")
    if difficulty is None:
        return Tried(*_read(dice, who, tome, options))
    who, events, made = attempt(dice, who, tome.language or "Language (Own)", difficulty)
    assert made is not None
    made, story = replace(made, purpose="reading", subject=name), Story(events)
    return Tried(
        story.follow(_read(dice, who, tome, options)) if made.check.passed else who, story, made
    )


def understood(dice: Dice, who: Character, made: Attempt, options: Options) -> Outcome[Character]:
    tome = named(who.tomes, made.subject)
    return Outcome(who, ()) if tome.read else _read(dice, who, tome, options)


def study_weeks(tome: Tome) -> int:
    """Each study takes twice as long as the one before."""
    return tome.weeks << tome.studies


def full_study(
    dice: Dice, who: Character, name: str, options: Options = DEFAULTS
) -> Outcome[Character]:
    rule = "coc/tomes#study"
    tome = named(who.tomes, name)
    if not tome.read:
        raise RulesError("A first reading must come before a full study.")
    outgrown = not tome.occult and who.skill(MYTHOS) >= tome.rating
    text = f"It takes {counted(study_weeks(tome), 'week')}."
    text += " You already know as much as its author, so it teaches less." * outgrown
    story = Story([Event(f"You study {name}", text, rule)])
    who = replace(who, tomes=swapped(who.tomes, replace(tome, studies=tome.studies + 1)))
    if tome.language and can_improve(tome.language) and tome.language not in who.marks:
        who = replace(who, marks=(*who.marks, tome.language))
        story.append(Event(f"{tome.language} is marked", "It may improve.", rule))
    gain = tome.first_gain if outgrown else tome.full_gain
    return story.end(story.follow(_absorb(dice, who, tome, gain, options)))


def look_up(dice: Dice, who: Character, name: str) -> Outcome[bool]:
    tome = named(who.tomes, name)
    if not tome.studies:
        raise RulesError("You can look things up only in a tome that you have studied in full.")
    hours, found = (
        roll(dice, "1D4", label="hours of searching"),
        roll(dice, "1D100", label="Mythos Rating"),
    )
    there = found.total <= tome.rating
    text = f"Rolled {found.total} against a rating of {tome.rating}, after {counted(hours.total, 'hour')}."
    title = "It is there" if there else "The book is silent"
    return Outcome(
        there,
        [
            Event(
                title, text, "coc/tomes#study", hours.dice + found.dice, "good" if there else "bad"
            )
        ],
    )


def come_to_believe(dice: Dice, who: Character, options: Options = DEFAULTS) -> Outcome[Character]:
    """A disbeliever pays for all their reading at once."""
    story = Story([Event("It is all true", rule="coc/tomes#belief", tone="dire")])
    who = who.with_mind(disbeliever=False)
    return story.end(
        story.follow(lose_sanity(dice, who, who.skill(MYTHOS), Horror(mythos=True), options))
    )


def _read(dice: Dice, who: Character, tome: Tome, options: Options) -> Outcome[Character]:
    text = f"It holds these spells: {tome.spells}." if tome.spells else ""
    story = Story([Event(f"You read {tome.name}", text, "coc/tomes#reading")])
    who = replace(who, tomes=swapped(who.tomes, replace(tome, read=True)))
    return story.end(story.follow(_absorb(dice, who, tome, tome.first_gain, options)))


def _absorb(
    dice: Dice, who: Character, tome: Tome, gain: int, options: Options
) -> Outcome[Character]:
    who.require_alive()
    story = Story()
    if tome.occult:
        who = who.with_value("Occult", who.skill("Occult") + gain)
        story.append(Event(f"Occult rises to {who.skill('Occult')}", rule="coc/tomes#occult"))
    else:
        who = story.follow(gain_mythos(who, gain))
        if who.mind.disbeliever:
            return story.end(
                who, Event("You believe none of it", "No Sanity is lost, yet.", "coc/tomes#belief")
            )
    cost = roll(dice, tome.sanity or "0", label="Sanity lost to the book")
    horror = Horror(mythos=not tome.occult, alone=True)
    return story.end(story.follow(lose_sanity(dice, who, cost.total, horror, options, cost.dice)))
