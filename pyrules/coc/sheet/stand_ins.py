"""The Keeper's note of somebody who is played on another phone."""

from dataclasses import replace

from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.coc.sheet.skills import BRAWL
from pyrules.stand_ins import only

# Written out even at their base, so that a skill that is missing is one that nobody has said.
_ALWAYS = (
    *("Spot Hidden", "Listen", "Psychology", "Stealth", "Dodge", BRAWL, "First Aid"),
    *("Climb", "Jump", "Swim", "Drive Auto", "Ride", "Navigate"),
)


# A field that is not named here never leaves its sheet.
_PERMITTED = (
    *("name", "role", "era", "age", "occupation", "characteristics", "stated", "stated_db"),
    *("hp", "mp", "sanity", "luck", "armour", "body", "mind", "attacks_per_round"),
)


def stand_in(who: Character, as_of: str) -> Character:
    """Their numbers and weapons, with none of their story, notes, books or belongings."""
    implied = () if who.stand_in else (*_ALWAYS, *(weapon.skill for weapon in who.weapons))
    return replace(
        only(who, _PERMITTED).with_mind(horrors={}),
        skills={name: who.skill(name) for name in (*implied, *who.skills)},
        weapons=tuple(replace(weapon, notes="") for weapon in who.weapons),
        stand_in=True,
        as_of=as_of,
    )


def known(who: Character, name: str) -> int | None:
    """A number that can be rolled against, or None if nobody has said what it is."""
    stated = {**who.characteristics, **who.skills, "Luck": who.luck, "Sanity": who.sanity}
    if who.stand_in or name in stated or name in CHARACTERISTICS:
        return None if stated.get(name) is None else who.value(name)
    return who.skill(name)
