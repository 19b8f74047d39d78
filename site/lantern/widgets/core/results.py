"""A step's events, arranged so that what matters is in sight on a phone."""

from collections.abc import Sequence
from typing import NamedTuple

from pyrules.events import Event

# More consequences than this are cut to their titles, and more titles than this are folded away.
MOST_IN_FULL = 2
MOST_TITLES = 5


class Arranged(NamedTuple):
    """`titles` are shown without their text. `working` is folded: all that is not shown in full."""

    headline: Event
    in_full: list[Event]
    titles: list[Event]
    working: list[Event]


def arranged(events: Sequence[Event]) -> Arranged:
    at = next((at for at, each in enumerate(events) if each.weight == "headline"), 0)
    rest = [*events[:at], *events[at + 1 :]]
    consequences = [each for each in rest if each.weight != "working"]
    if len(consequences) <= MOST_IN_FULL:
        return Arranged(
            events[at], consequences, [], [each for each in rest if each.weight == "working"]
        )
    gravest = sorted(consequences, key=lambda each: each.tone not in ("dire", "great"))[
        :MOST_TITLES
    ]
    return Arranged(
        events[at], [], [each for each in consequences if any(each is it for it in gravest)], rest
    )
