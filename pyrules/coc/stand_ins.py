"""The Keeper's note of somebody who is played on another phone."""

from dataclasses import replace

from pyrules.coc.character import Character
from pyrules.coc.characteristics import CHARACTERISTICS
from pyrules.coc.skills import BRAWL

# Written out even at their base, so that a skill that is missing is one that nobody has said.
_ALWAYS = (
    *("Spot Hidden", "Listen", "Psychology", "Stealth", "Dodge", BRAWL, "First Aid"),
    *("Climb", "Jump", "Swim", "Drive Auto", "Ride", "Navigate"),
)


def stand_in(who: Character, as_of: str) -> Character:
    """Their numbers and weapons, with none of their story, notes, books or belongings."""
    implied = () if who.stand_in else (*_ALWAYS, *(weapon.skill for weapon in who.weapons))
    return Character(
        who.name,
        who.characteristics,
        {name: who.skill(name) for name in (*implied, *who.skills)},
        who.hp,
        who.mp,
        who.sanity,
        who.luck,
        who.armour,
        who.stated,
        who.stated_db,
        who.role,
        who.era,
        who.age,
        who.occupation,
        body=who.body,
        mind=replace(who.mind, horrors={}),
        weapons=tuple(replace(weapon, notes="") for weapon in who.weapons),
        attacks_per_round=who.attacks_per_round,
        stand_in=True,
        as_of=as_of,
    )


def known(who: Character, name: str) -> int | None:
    """A number that can be rolled against, or None if nobody has said what it is."""
    stated = {**who.characteristics, **who.skills, "Luck": who.luck, "Sanity": who.sanity}
    if who.stand_in or name in stated or name in CHARACTERISTICS:
        return stated.get(name)
    return who.skill(name)
