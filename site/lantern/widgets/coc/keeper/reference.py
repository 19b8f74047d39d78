from dataclasses import dataclass
from typing import Any

from lantern.widgets.core.widget import Widget
from pyrules.coc import reminders
from pyrules.coc.chase import route, vehicles
from pyrules.coc.combat import firearms, melee
from pyrules.coc.health import harm
from pyrules.coc.rolls import checks, contests
from pyrules.tables import Table


@dataclass
class Reference(Widget):
    """The tables that a Keeper looks up most, cut down to fit one printed page."""

    # Each table, how many of its columns to show, and where it is explained.
    cards = (
        (checks.LEVELS, 2, "coc/checks#levels"),
        (contests.OPPOSITION, 2, "coc/contests#opposition"),
        (melee.DEFENCES, 3, "coc/combat#exchange"),
        (melee.MISMATCHES, 2, "coc/combat#manoeuvres"),
        (reminders.RANGES, 2, "coc/firearms#range"),
        (firearms.MODIFIERS, 2, "coc/firearms#modifiers"),
        (reminders.WOUNDS, 2, "coc/wounds#damage"),
        (harm.OTHER_DAMAGE, 2, "coc/wounds#other"),
        (harm.POISONS, 2, "coc/wounds#poison"),
        (reminders.MADNESS, 2, "coc/sanity#roll"),
        (reminders.SPEED, 2, "coc/chases#speed"),
        (route.BARRIERS, 2, "coc/chases#barriers"),
        (vehicles.COLLISIONS, 2, "coc/chases#collisions"),
    )

    def cells(self, table: Table[Any], columns: int) -> list[list[str]]:
        names = list(table.columns.values())[:columns]
        values = ([getattr(row, name) for name in names] for row in table)
        return [[str(getattr(each, "label", each)) for each in row] for row in values]
