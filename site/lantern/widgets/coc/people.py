"""Everybody that this device knows, and people typed in as a name and a few numbers."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any

from lantern.widgets.coc.records import INVESTIGATORS, NPCS, STAND_INS
from lantern.widgets.core.forms import Skill
from lantern.widgets.core.store import Kind, Store
from lantern.widgets.core.widget import Widget
from pyrules.coc.armoury import UNARMED, Weapon
from pyrules.coc.character import Character
from pyrules.coc.characteristics import CHARACTERISTICS, DAMAGE_BONUSES
from pyrules.coc.skills import BRAWL
from pyrules.tables import Span

Build = Annotated[int, Span(-2, 99)]

# A stand-in gives way to the sheet itself, if that is here too.
_HOMES = (STAND_INS, NPCS, INVESTIGATORS)
_SHAPES: dict[str, Any] = {"Build": Build, "Max HP": Annotated[int, Span(1, 999)]}

# What is taken for granted about somebody who is typed in.
ORDINARY = {"DEX": 50, "HP": 12, "MOV": 8, "Build": 0}


def everybody(store: Store, kinds: Sequence[Kind[Character]] = _HOMES) -> dict[str, Character]:
    """By id: the investigators first, and then in order of name."""
    found = {id: who for kind in kinds for id, who in store.all(kind).items()}
    return dict(
        sorted(
            found.items(),
            key=lambda each: (each[1].role != "investigator", each[1].name.casefold()),
        )
    )


def party(store: Store) -> dict[str, Character]:
    """The living investigators, whether their sheets are here or not."""
    found = everybody(store, (STAND_INS, INVESTIGATORS))
    return {id: who for id, who in found.items() if not who.body.dead}


def home_of(store: Store, id: str) -> Kind[Character] | None:
    return next((kind for kind in reversed(_HOMES) if id in store.all(kind)), None)


def write_back(store: Store, people: Mapping[str, Character]) -> None:
    """Store each person wherever they came from."""
    for id, who in people.items():
        if (kind := home_of(store, id)) and store.get(kind, id) != who:
            store.put(kind, id, who)


def typed_numbers(widget: Widget, names: Sequence[str]) -> dict[str, int]:
    """Those of the form's numbers that were filled in."""
    typed = {name: widget.typed(_SHAPES.get(name, Skill) | None, name) for name in names}
    return {name: value for name, value in typed.items() if value is not None}


def sketch(name: str, numbers: Mapping[str, int], stand_in: bool, as_of: str = "") -> Character:
    """A stand-in knows only what was typed. One of the Keeper's is average in everything else."""
    numbers = {**ORDINARY, **numbers}
    if stand_in:
        who = Character(name, stand_in=True, as_of=as_of)
    else:
        who = Character(name, dict.fromkeys(CHARACTERISTICS, 50), role="npc")
    for each, value in {**numbers, "Max HP": max(1, numbers["HP"])}.items():
        who = who.with_value(BRAWL if each == "Fighting" else each, value)
    bonuses = {row.build: row.dice for row in DAMAGE_BONUSES}
    return replace(who, stated_db=bonuses.get(who.build, f"+{who.build - 1}D6"))


def armed(who: Character, weapon: Weapon, skill: int | None) -> Character:
    """With this weapon, loaded, in place of any other of its name."""
    others = (each for each in who.weapons or (UNARMED,) if each.name != weapon.name)
    who = replace(who, weapons=(*others, replace(weapon, loaded=weapon.capacity or 0)))
    return who if skill is None else who.with_value(weapon.skill, skill)


def kind_of(who: Character) -> str:
    """A name without its number: "Cultist 3" is a Cultist."""
    return re.sub(r" \d+$", "", who.name)
