"""What goes on somebody's card, and whose card was last asked for."""

import re

from lantern.widgets.core.store import Store
from lantern.widgets.table.characters import CHOSEN, Choice
from pyrules.coc.sheet.character import Character, Spell
from pyrules.coc.sheet.stand_ins import known
from pyrules.wording import counted, signed

# In the id of a fresh copy of an NPC, this follows the id of the NPC.
COPY = "-copy-"
_CARD = "coc-card"


def original(id: str) -> str:
    """The id of the NPC whom this is a fresh copy of, or else the same id."""
    return id.partition(COPY)[0]


def choose(store: Store, id: str) -> None:
    store.put(CHOSEN, _CARD, Choice(id))


def chosen(store: Store) -> str:
    choice = store.get(CHOSEN, _CARD)
    return choice.id if choice else ""


def about(who: Character) -> list[str]:
    role = {"npc": "NPC", "creature": "Creature", "investigator": "Investigator"}[who.role]
    age = f"aged {who.age}" if who.age else ""
    return [who.occupation or role, age, who.pronouns, "stand-in" if who.stand_in else ""]


def figures(who: Character) -> dict[str, object]:
    """Only what is known: a creature may have no Sanity, and nobody may have said a stand-in's Dodge."""
    every = {
        "HP": f"{who.hp}/{who.max_hp}",
        "MP": f"{who.mp}/{who.max_mp}" if who.max_mp else None,
        "Sanity": who.sanity,
        "Luck": who.luck,
        "Dodge": known(who, "Dodge"),
        "Armour": who.armour or None,
        "DB": who.db.replace("-", "−"),
        "Build": signed(who.build),
        "MOV": who.mov,
    }
    return {name: value for name, value in every.items() if value is not None}


def attacks(who: Character) -> list[tuple[str, str]]:
    found = []
    for weapon in who.weapons:
        skill, terms = known(who, weapon.skill), [weapon.damage, weapon.is_ranged and weapon.reach]
        detail = ", ".join(each for each in terms if each)
        found.append((weapon.name, f"{skill or ''} {detail and f'({detail})'}".strip()))
    return found


def spell_terms(spell: Spell) -> str:
    """What it costs and how long it takes, or "" if nobody has said."""
    return " · ".join(_terms(spell))


def spells(who: Character) -> list[tuple[Spell, str]]:
    """Each with those of its terms that its notes do not give, as an imported spell's often do."""
    return [
        (each, " · ".join(term for term in _terms(each) if not _says(each.notes, term)))
        for each in who.spells
    ]


def _says(text: str, term: str) -> bool:
    return bool(re.search(rf"(?<![\w+]){re.escape(term)}\b", text, re.IGNORECASE))


def _terms(spell: Spell) -> list[str]:
    costs = {"MP": spell.mp, "Sanity": spell.sanity, "POW": spell.pow}
    words = [f"{cost} {pool}" for pool, cost in costs.items() if cost not in ("", "0")]
    if words or spell.rounds:
        words.append(counted(spell.rounds, "round") if spell.rounds else "instant")
    return words
