"""Rules that are procedures in the code, summed up as tables for the Keeper's eye."""

from typing import NamedTuple

from pyrules.tables import Origin, Table


class Reminder(NamedTuple):
    when: str
    then: str


def _table(id: str, title: str, when: str, then: str, rows: dict[str, str]) -> Table[Reminder]:
    columns = {when: "when", then: "then"}
    return Table(id, title, Origin.HANDBOOK, columns, tuple(map(Reminder._make, rows.items())))


RANGES = _table(
    "coc/ranges",
    "Range",
    "Out to",
    "You need",
    {
        "the base range": "Regular",
        "twice that": "Hard",
        "four times that": "Extreme, and only 01 impales",
    },
)

WOUNDS = _table(
    "coc/wounds",
    "Wounds",
    "When",
    "Then",
    {
        "A blow is half of maximum HP": "major wound: fall, and roll CON",
        "A blow exceeds maximum HP": "dead",
        "0 HP": "unconscious",
        "0 HP and a major wound": "dying: roll CON each round",
    },
)

MADNESS = _table(
    "coc/madness",
    "Insanity",
    "Sanity lost",
    "Then",
    {
        "5 at once": "roll INT; if it passes, 1D10 hours of insanity",
        "A fifth in a day": "indefinite",
        "Any, while insane": "another bout",
        "All of it": "permanent",
    },
)

SPEED = _table(
    "coc/speed",
    "The speed roll",
    "Result",
    "MOV",
    {"Extreme or Critical": "+1", "Regular or Hard": "no change", "Failure or Fumble": "−1"},
)
