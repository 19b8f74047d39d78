"""Counting each Fear once, though it reaches the GM twice: called out, and sent by the phone.

Whichever comes first is banked. The other is known by who rolled what, and when.
"""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from lantern.widgets.core import journal
from lantern.widgets.core.context import TapContext
from lantern.widgets.core.store import CURRENT, LIVE, RecordType, Store
from lantern.widgets.house.records import GM_BOARD, SEATS
from lantern.widgets.live.rules import Origin
from pyrules.events import Event
from pyrules.house.gm import fear
from pyrules.house.gm.board import MOST_FEAR, GmBoard
from pyrules.house.orders import GiveFear

# How long after a roll the GM may still be entering it, and how far two clocks may differ.
_TO_ENTER, _SKEW = timedelta(minutes=5), timedelta(minutes=1)
_MOST_REPORTS = 100


@dataclass(frozen=True)
class Report:
    """One Fear, as it first came, at the `time` on the GM's clock. One banked by hand has no `who`.

    `rolled` is the time on the player's clock, once their phone has sent it. `heard` is the log
    entry of the GM's step that took it as called out. `was_sent_first` says which of them banked it.
    """

    who: str
    skill: str
    time: str
    rolled: str = ""
    heard: int | None = None
    was_sent_first: bool = False


@dataclass(frozen=True)
class Reports:
    recent: tuple[Report, ...] = ()


REPORTS = RecordType(f"{LIVE}house-fear", Reports, "tally of Fear", expendable=True)


def just_sent(context: TapContext, who: str = "", skill: str = "") -> Report | None:
    """A Fear that a phone has banked, and that the GM may be about to enter again."""
    for each in reversed(_reports(context.store)):
        is_it = (each.who, each.skill) == (who, skill) if who else True
        is_fresh = _between(each.time, context.now) <= (_TO_ENTER if who else _SKEW)
        if each.was_sent_first and is_it and is_fresh and not _stands(context.store, each.heard):
            return each
    return None


def hear(context: TapContext, who: str = "", skill: str = "") -> bool:
    """Note a Fear that this step takes as called out. Gives whether its phone has banked it already."""
    sent = just_sent(context, who, skill)
    if sent:
        _amend(context.store, sent, replace(sent, heard=journal.count(context.store) + 1))
    else:
        expect(context, who, skill)
    return sent is not None


def expect(context: TapContext, who: str = "", skill: str = "") -> None:
    """Note a Fear that this step banks, and that a phone may yet send."""
    _add(context.store, Report(who, skill, context.now, heard=journal.count(context.store) + 1))


def receive(context: TapContext, order: GiveFear, origin: Origin) -> None:
    store = context.store
    who = SEATS.find(store, origin.who)
    context.who = who.name if who else ""
    board = GM_BOARD.load(store) or GmBoard()
    if origin.taken_back:
        _take_back(context, board, order, origin)
    elif heard := _heard_already(context, order, origin):
        _amend(store, heard, replace(heard, who=origin.who, skill=order.skill, rolled=origin.time))
    else:
        GM_BOARD.save(context, context.apply(fear.bank(board)))
        if board.fear < MOST_FEAR:
            _add(store, Report(origin.who, order.skill, context.now, origin.time, None, True))


def _heard_already(context: TapContext, order: GiveFear, origin: Origin) -> Report | None:
    """One that a board heard is a surer match than one banked by hand, and so goes first."""
    waiting = [each for each in _reports(context.store) if not each.rolled]
    for each in sorted(waiting, key=lambda each: not each.who):
        delay = _between(origin.time, each.time)
        if each.who:
            # One that comes straight after it was heard is that one, whatever its phone's clock says.
            in_time = -_SKEW <= delay <= _TO_ENTER or _between(each.time, context.now) <= _SKEW
            is_it = in_time and (each.who, each.skill) == (origin.who, order.skill)
        else:
            is_it = timedelta() <= delay <= _TO_ENTER
        if is_it and _stands(context.store, each.heard):
            return each
    return None


def _take_back(context: TapContext, board: GmBoard, order: GiveFear, origin: Origin) -> None:
    roll = (origin.who, order.skill, origin.time)
    reports = reversed(_reports(context.store))
    report = next((each for each in reports if (each.who, each.skill, each.rolled) == roll), None)
    if report is None:
        return
    _amend(context.store, report, None)
    reason = f"The roll of {order.skill} no longer stands."
    if report.was_sent_first:
        GM_BOARD.save(context, context.apply(fear.take_back(board, reason)))
    elif _stands(context.store, report.heard):
        text = f"{reason} You banked its Fear yourself, so undo that if you agree."
        context.tell(Event("A roll of Fear is taken back", text, "house/hope#fear"))


def _stands(store: Store, number: int | None) -> bool:
    """Whether that step has not been undone. The one under way is not in the log yet."""
    if number is None:
        return False
    entry = journal.find(store, number)
    return not entry.undone if entry else number > journal.count(store)


def _between(earlier: str, later: str) -> timedelta:
    try:
        return datetime.fromisoformat(later) - datetime.fromisoformat(earlier)
    except (ValueError, TypeError):
        return timedelta.max


def _reports(store: Store) -> tuple[Report, ...]:
    return (store.get(REPORTS, CURRENT) or Reports()).recent


def _add(store: Store, report: Report) -> None:
    store.put(REPORTS, CURRENT, Reports((*_reports(store), report)[-_MOST_REPORTS:]))


def _amend(store: Store, old: Report, new: Report | None) -> None:
    reports = list(_reports(store))
    at = reports.index(old)
    reports[at : at + 1] = [new] if new else []
    store.put(REPORTS, CURRENT, Reports(tuple(reports)))
