"""Bouts of madness."""

import re
from dataclasses import replace
from typing import NamedTuple

from pyrules.coc.sheet.character import Character
from pyrules.dice import Dice
from pyrules.dice.replay import roll_for
from pyrules.events import Event, Outcome
from pyrules.tables import Origin, Span, Table
from pyrules.wording import counted


class Bout(NamedTuple):
    roll: Span
    name: str
    meaning: str


def _table(id: str, title: str, *bouts: tuple[str, str]) -> Table[Bout]:
    rows = tuple(Bout(Span(face, face), *bout) for face, bout in enumerate(bouts, 1))
    return Table(
        id,
        title,
        Origin.BASE_GAME,
        {"D10": "roll", "Bout": "name", "What happens": "meaning"},
        rows,
    )


# A sheet holds its bout in words, as `begin_bout` writes them.
_HOURS_LONG = re.compile(r"(.*), for (\d{1,4}) hours?")
_PHOBIA = ("New phobia", "Something here will always frighten you. Write it in your backstory.")
_MANIA = ("New mania", "Something here will always obsess you. Write it in your backstory.")

REAL_TIME = _table(
    "coc/bouts-real-time",
    "Bouts among other people",
    ("Memory gap", "You remember nothing since you were last safe."),
    ("A sense or limb fails", "You go blind or deaf, or an arm hangs useless."),
    ("Violence", "You lash out at whoever is near, friend or not."),
    ("Paranoia", "They are all in on it."),
    ("Mistaken identity", "You take somebody here for somebody from your past."),
    ("Fainting", "You drop where you stand."),
    ("Panicked flight", "You run, by any means, and leave the others."),
    ("Hysterics", "You can only laugh, or weep, or scream."),
    _PHOBIA,
    _MANIA,
)

SUMMARY = _table(
    "coc/bouts-summary",
    "Bouts alone",
    ("Memory gap", "You come to in a strange place, unsure who you are."),
    ("Robbed", "Your valuables are gone. Roll Luck to have kept the one that you treasure."),
    ("Beaten up", "You wake bruised, with half the HP that you had."),
    ("Violence", "You have broken something, or somebody."),
    ("A belief taken to extremes", "You have acted on what you believe, far too thoroughly."),
    ("Seeking someone important", "You are on your way to somebody from your backstory."),
    ("Locked up", "You wake in a cell or on a ward."),
    ("Panicked flight", "You are a long way off, and still going."),
    _PHOBIA,
    _MANIA,
)


def begin_bout(dice: Dice, who: Character, alone: bool = False) -> Outcome[Character]:
    """Among others a bout is played out, for 1D10 rounds. Alone it is summed up, and takes 1D10 hours."""
    kind = roll_for(dice, "which bout of madness", "1D10")
    unit = "hour" if alone else "round"
    length = roll_for(dice, f"{unit}s that the bout lasts", "1D10")
    bout = (SUMMARY if alone else REAL_TIME).row(kind.total)
    if bout.name == "Beaten up":
        who = replace(who, hp=max(min(who.hp, 1), who.hp // 2))
    lasts = counted(length.total, unit)
    text = f"{bout.meaning} The Keeper plays you, and changes something in your backstory."
    event = Event(
        f"Bout of madness: {bout.name.lower()}, for {lasts}",
        text,
        "coc/sanity#bouts",
        kind.dice + length.dice,
        "dire",
    )
    return Outcome(who.with_mind(bout=f"{bout.name}, for {lasts}"), [event])


def end_bout(who: Character) -> Outcome[Character]:
    text = "You are your own again, but any further loss brings another."
    return Outcome(who.with_mind(bout=""), [Event("The bout is over", text, "coc/sanity#bouts")])


def wear_off(who: Character, hours: int) -> Outcome[Character]:
    """A bout of rounds is over within the hour. One of hours counts down."""
    bout = _HOURS_LONG.fullmatch(who.mind.bout)
    if bout is None or int(bout[2]) <= hours:
        return end_bout(who)
    return Outcome(
        who.with_mind(bout=f"{bout[1]}, for {counted(int(bout[2]) - hours, 'hour')}"), ()
    )
