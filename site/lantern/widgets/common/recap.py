"""A day's play as plain text, for the whole table to read."""

import re
from collections.abc import Iterable

from lantern.widgets.core.journal import Entry
from lantern.widgets.core.results import arranged
from pyrules.events import Event

# A secret roll in a log of format 1 has no audience, and is known by its rule.
_SECRET_RULE = "#secret"


def recap(entries: Iterable[Entry]) -> list[str]:
    """A paragraph for each step and a line for each event, but nothing secret or taken back."""
    return ["\n".join(lines) for entry in entries if _stands(entry) and (lines := _lines(entry))]


def is_bare_roll(entry: Entry) -> bool:
    """Whether this is a roll from the tray, whose titles are only totals."""
    titles = [each.title for each in entry.events]
    return bool(titles) and all(re.fullmatch(r"[−\d,· ]+", title) for title in titles)


def _stands(entry: Entry) -> bool:
    is_an_undo = entry.undoes or (entry.events and entry.events[0].title == "Undone")
    return not (entry.undone or is_an_undo)


def _lines(entry: Entry) -> list[str]:
    told = [each for each in entry.events if each.audience == "table"]
    if not told or told[0].rule.endswith(_SECRET_RULE):
        return []
    headline, clock = arranged(told).headline, entry.time[11:16]
    if is_bare_roll(entry):
        return [f"{clock} Rolled {headline.text}, for {headline.title}{_faces(headline)}"]
    who = f"{entry.who}: " if entry.who else ""
    rest = (_words(each) for each in told if each is not headline)
    return [f"{clock} {who}{_words(headline)}", *rest]


def _words(event: Event) -> str:
    stop = "" if event.title.endswith((".", "!", "?")) else "."
    return f"{event.title}{stop} {event.text}".strip() + _faces(event)


def _faces(event: Event) -> str:
    faces = [die.printed if die.kept else f"({die.printed})" for die in event.dice]
    return f" [{' '.join(faces)}]" if faces else ""
