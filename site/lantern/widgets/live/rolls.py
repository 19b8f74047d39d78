"""The shared log: which of this device's steps the table may read, and logging everybody else's."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from lantern.widgets.common.dice import DiceTray
from lantern.widgets.core import journal
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import Widget
from lantern.widgets.live.letter import LONGEST_NAME, Roll, Rolls
from lantern.widgets.live.records import LOGGED, ROLLS, Logged
from lantern.widgets.live.table import OpenTable
from lantern.widgets.table.characters import CharacterWidget
from lantern.widgets.table.retakes import GameWidget
from pyrules import RulesError
from pyrules.events import Die, Event

T = TypeVar("T")

MOST_ROLLS = 20
_MOST_STRUCK = 50
_MOST_EVENTS = 12
_MOST_DICE = 40
_LONGEST_TEXT = 400
# It becomes a link, which must stay within the handbook.
_RULE = re.compile(r"([a-z][a-z0-9/-]{0,60}(#[a-z0-9-]{1,60})?)?")
_KIND = re.compile(r"[a-z]{0,20}")


def public_events(live: OpenTable, widget: Widget) -> Sequence[Event]:
    """What the table may read of the step that `widget` has just taken. Nothing, unless listed here."""
    events: Sequence[Event] = live.context.events
    if isinstance(widget, DiceTray):
        # The game master's pages hold the dice of their creatures.
        is_from_a_page = "game" in live.context.form or bool(widget.sides)
        is_open = live.table.shows_tray and not (live.is_host and is_from_a_page)
    elif not (isinstance(widget, GameWidget) and widget.game is live.game):
        is_open = False
    elif isinstance(widget, CharacterWidget) and _is_a_players(live, widget):
        is_open = any(each.dice for each in events)
    elif live.is_host and live.rules.overheard:
        is_open, events = True, live.rules.overheard(live.context)
    else:
        is_open = False
    return [each for each in events if is_open and each.audience == "table"]


def publish(
    live: OpenTable, roll: Roll | None, struck: Sequence[int], restored: Sequence[int]
) -> None:
    if not (roll or struck or restored):
        return
    rolls = live.store.get(ROLLS, CURRENT) or Rolls()
    latest = (*rolls.latest, _trimmed(roll)) if roll else rolls.latest
    changes = {str(number): number in struck for number in (*struck, *restored)}
    earlier = {number: each for number, each in rolls.struck.items() if number not in changes}
    marks = _last(_MOST_STRUCK, earlier | changes)
    live.store.put(ROLLS, CURRENT, Rolls(latest[-MOST_ROLLS:], marks))


def check(rolls: Rolls) -> None:
    if len(rolls.latest) > MOST_ROLLS or len(rolls.struck) > _MOST_STRUCK:
        raise RulesError("It holds too many rolls.")
    for roll in rolls.latest:
        events = roll.events
        if not (events and roll == _trimmed(roll) and all(map(_is_sound, events))):
            raise RulesError("It holds a roll that cannot be.")


def log(live: OpenTable, key: str, rolls: Rolls) -> None:
    """Log those of somebody's rolls that are new here, and strike out those that they have."""
    was = live.store.get(LOGGED, key) or Logged()
    last, entries = was.last, dict(was.entries)
    for roll in rolls.latest:
        if roll.number > last:
            who = " as ".join(dict.fromkeys(filter(None, (live.name_of(key), roll.who))))
            entries[str(roll.number)] = journal.add(live.context, who, roll.events, roll.typed)
            last = roll.number
    for number, is_struck in rolls.struck.items():
        entry = entries.get(number) if was.struck.get(number) != is_struck else None
        if entry and journal.find(live.store, entry):
            journal.strike_out(live.store, entry, is_struck)
    if (now := Logged(last, _last(journal.UNDO_DEPTH, entries), rolls.struck)) != was:
        live.store.put(LOGGED, key, now)


def _last(count: int, items: dict[str, T]) -> dict[str, T]:
    return dict(list(items.items())[-count:])


def _is_a_players(live: OpenTable, widget: CharacterWidget[Any, Any]) -> bool:
    """Away from a sheet, the game master may be rolling for a creature, or trying a thing out."""
    if widget.character_kind is not live.seats.players:
        return False
    if live.is_host:
        return widget.on_sheet and bool(widget.who_id)
    return widget.who_id == live.table.character


def _trimmed(roll: Roll) -> Roll:
    events = tuple(
        replace(
            each,
            title=each.title[:_LONGEST_TEXT],
            text=each.text[:_LONGEST_TEXT],
            dice=each.dice[:_MOST_DICE],
            concerns="",
        )
        for each in roll.events[:_MOST_EVENTS]
    )
    return replace(roll, who=roll.who[:LONGEST_NAME], events=events)


def _is_sound(event: Event) -> bool:
    is_public = event.audience == "table" and _RULE.fullmatch(event.rule) is not None
    return is_public and abs(event.total or 0) < 10**15 and all(map(_can_be_drawn, event.dice))


def _can_be_drawn(die: Die) -> bool:
    least = 1 if die.sides == 6 else -1
    return least <= die.face <= die.sides < 10**9 and _KIND.fullmatch(die.kind) is not None
