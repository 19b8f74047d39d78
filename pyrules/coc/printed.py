"""The tables that a page can show, by their ids."""

from typing import Any

from pyrules.coc import reminders
from pyrules.coc.chase import route, vehicles
from pyrules.coc.combat import firearms, melee
from pyrules.coc.creation import occupations
from pyrules.coc.health import harm
from pyrules.coc.magic import spells
from pyrules.coc.rolls import checks, contests
from pyrules.coc.sanity import bouts, recovery
from pyrules.coc.sheet import armoury, characteristics, money, skill_lines, skills
from pyrules.tables import Table

TABLES: tuple[Table[Any], ...] = (
    route.TERRAIN,
    route.BARRIERS,
    vehicles.VEHICLES,
    vehicles.COLLISIONS,
    firearms.MODIFIERS,
    melee.DEFENCES,
    melee.MISMATCHES,
    occupations.OCCUPATIONS,
    harm.OTHER_DAMAGE,
    harm.POISONS,
    spells.TEACHERS,
    reminders.RANGES,
    reminders.WOUNDS,
    reminders.MADNESS,
    reminders.SPEED,
    checks.LEVELS,
    contests.OPPOSITION,
    bouts.REAL_TIME,
    bouts.SUMMARY,
    recovery.CARE,
    armoury.MELEE_WEAPONS,
    armoury.RANGED_WEAPONS,
    armoury.ARMOUR,
    characteristics.AGES,
    characteristics.DAMAGE_BONUSES,
    money.MONEY,
    money.MODERN_MONEY,
    skills.COMMON,
    skills.UNCOMMON,
    skill_lines.COMMON_LINES,
    skill_lines.SPECIAL_LINES,
)
