"""The tables that a page can show, by their ids."""

from typing import Any

from pyrules.dark import discovery, grades, mind, skill_lines, skills
from pyrules.tables import Table

TABLES: tuple[Table[Any], ...] = (
    discovery.LADDER,
    discovery.HUMAN_EXTRAS,
    discovery.COSMIC_EXTRAS,
    discovery.DRAWBACKS,
    grades.GRADES,
    mind.STATES,
    skills.OCCUPATIONS,
    skills.SKILLS,
    skill_lines.LINES,
)
