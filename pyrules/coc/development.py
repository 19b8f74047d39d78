"""The development phase, between one story and the next."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.rolls.attempts import improvement
from pyrules.coc.sanity import recovery
from pyrules.coc.sheet.character import Character
from pyrules.coc.time import spend_time
from pyrules.dice import Dice
from pyrules.duration import Duration
from pyrules.events import Event, EventList, Outcome
from pyrules.wording import differences

MASTERY = 90


@dataclass(frozen=True)
class Downtime:
    """What the table has agreed for this phase. `reward` is Sanity, as dice."""

    recover_luck: bool = False
    reward: str = ""
    self_help: Literal["none", "backstory", "key"] = "none"
    cured: bool = False
    weeks: int = 4


def improvement_chance(skill: int) -> Fraction:
    return Fraction(100 - min(skill, 95), 100)


def develop(
    dice: Dice, who: Character, downtime: Downtime, options: Options = DEFAULTS
) -> Outcome[Character]:
    report, before = EventList(), _numbers(who)
    who = report.follow(spend_time(dice, who, Duration(downtime.weeks, "weeks"), options))
    who = report.follow(_improve_each(dice, who))
    if downtime.recover_luck:
        who = report.follow(recover_luck(dice, who))
    if downtime.reward:
        who = report.follow(recovery.gain_sanity(dice, who, downtime.reward))
    if downtime.self_help != "none":
        who = report.follow(recovery.self_help(dice, who, downtime.self_help == "key"))
    if downtime.cured:
        who = report.follow(recovery.cure(who))
    if horrors := who.mind.horrors:
        who = who.with_mind(horrors={name: lost - 1 for name, lost in horrors.items() if lost > 1})
        report.append(
            Event(
                "Memories fade",
                "What you have lost to each horror counts as 1 less.",
                "coc/sanity#habituation",
                weight="working",
            )
        )
    # The headline gives every gain, so only a turn for the worse or the much better stands beside it.
    report[:] = [each.weighing("working") if each.tone == "good" else each for each in report]
    changes = differences(before, _numbers(who)) or "Nothing improves"
    report.headline(Event("The development phase", f"{changes}.", "coc/development#phase"))
    return report.end(who)


def improve_marked(dice: Dice, who: Character) -> Outcome[Character]:
    """The phase's skill rolls alone, for a table that lets its weeks pass by the calendar."""
    who.require_alive()
    after, events = _improve_each(dice, who)
    changes = differences(_numbers(who), _numbers(after)) or "Nothing improves"
    headline = Event("Marked skills", f"{changes}.", "coc/development#phase", weight="headline")
    return Outcome(after, [headline, *(each.weighing("working") for each in events)])


def recover_luck(dice: Dice, who: Character) -> Outcome[Character]:
    who.require_alive()
    luck = who.value("Luck")
    gain, events = improvement(dice, "Luck", luck, "coc/development#luck", sure_from=101)
    return Outcome(replace(who, luck=max(luck, min(99, luck + gain))), events)


def _numbers(who: Character) -> dict[str, int | None]:
    return {**who.all_skills, "Luck": who.luck, "Sanity": who.sanity}


def _improve_each(dice: Dice, who: Character) -> Outcome[Character]:
    report = EventList()
    for name in sorted(who.marks):
        who = report.follow(_improve(dice, who, name))
    return report.end(replace(who, marks=()))


def _improve(dice: Dice, who: Character, name: str) -> Outcome[Character]:
    rule, report, before = "coc/development#phase", EventList(), who.skill(name)
    after = before + report.follow(improvement(dice, name, before, rule))
    if after > before:
        who = who.with_value(name, after)
    if before < MASTERY <= after and who.sanity:
        report.append(
            Event(
                f"{name} is mastered", f"Reaching {MASTERY} earns you Sanity.", rule, tone="great"
            )
        )
        who = report.follow(recovery.gain_sanity(dice, who, "2D6"))
    return report.end(who)
