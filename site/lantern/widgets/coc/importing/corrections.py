"""Read the form in which an imported character is corrected."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from lantern.widgets.core import forms
from lantern.widgets.core.forms import Count, Prose
from lantern.widgets.core.widget import Actor
from pyrules import RulesError
from pyrules.coc.sanity.insanity import read_loss
from pyrules.coc.sheet.armoury import Weapon
from pyrules.coc.sheet.character import DERIVED, Character
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.coc.sheet.skill_names import skill_name
from pyrules.dice.notation import parse, parse_roll
from pyrules.importers.sheet import whole
from pyrules.importers.weapons import with_reach
from pyrules.tables import Span

Signed = Annotated[int, Span(-9_999, 9_999)]
Name = Annotated[str, 500]
Damage = Annotated[str, 500, lambda text: text and parse(text)]


@dataclass(frozen=True)
class Typed:
    name: Name
    role: Literal["investigator", "npc", "creature"]
    age: Count | None
    occupation: str = ""
    stated_db: Annotated[str, 200, lambda text: text and parse_roll("DB", text)] = ""
    sanity_loss: Annotated[str, 200, lambda text: text and read_loss(text)] = ""
    notes: Prose = ""


def corrected(who: Character, form: Actor) -> Character:
    def given(shape: object, *names: str) -> dict[str, int]:
        values = {name: form.typed(shape, name) for name in names}
        return {name: value for name, value in values.items() if value is not None}

    skills = _skills(form.typed(Prose, "skills"), who)
    who = replace(
        who,
        **forms.arguments(Typed, form.context.form),
        characteristics=given(Count | None, *CHARACTERISTICS),
        stated=given(Signed | None, *DERIVED),
        skills=skills,
        marks=tuple(name for name in who.marks if name in skills),
        occupation_skills=tuple(name for name in who.occupation_skills if name in skills),
        weapons=_weapons(who, form),
    )
    plays = who.role == "investigator"
    pools = given(Count | None, "HP", "MP", "Sanity", "Luck", "Armour")
    return replace(
        who,
        hp=pools.get("HP", who.max_hp),
        mp=pools.get("MP", who.max_mp),
        sanity=pools.get("Sanity", who.characteristics.get("POW") if plays else None),
        luck=pools.get("Luck"),
        armour=pools.get("Armour", 0),
    )


def _skills(text: str, who: Character) -> dict[str, int]:
    skills = {}
    for line in filter(None, map(str.strip, text.splitlines())):
        name, _, number = line.rpartition(" ")
        value = whole(number)
        if not name or value is None or value < 0:
            raise RulesError(f"Write a skill as “Listen 50”, not “{line:.40}”.", "skills")
        skills[name if name in who.skills else skill_name(name)] = value
    return skills


def _weapons(who: Character, form: Actor) -> tuple[Weapon, ...]:
    weapons: dict[str, Weapon] = {}
    for number, old in enumerate(who.weapons):
        name = form.typed(Name, f"weapon-{number}") or old.name
        if name in weapons:
            raise RulesError("Another weapon has that name.", f"weapon-{number}")
        skill = form.typed(Name, f"skill-{number}") or old.skill
        weapon = replace(
            old,
            name=name,
            skill=skill if skill == old.skill or skill in who.skills else skill_name(skill),
            damage=form.typed(Damage, f"damage-{number}"),
            impales=f"impales-{number}" in form.context.form,
        )
        weapons[name] = with_reach(weapon)[0]
    return tuple(weapons.values())
