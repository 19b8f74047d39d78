"""The tables that a page can show, by their ids."""

from typing import Any

from pyrules.house import checks
from pyrules.house.rolls import terms
from pyrules.house.sheet import character, skill_lines, skills
from pyrules.tables import Table

TABLES: tuple[Table[Any], ...] = (
    checks.READINGS,
    terms.RANGES,
    character.DAMAGE_BONUSES,
    skills.COMMON,
    skills.SPECIAL,
    skill_lines.LINES,
)
