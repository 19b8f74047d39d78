"""The GM's note of somebody who is played on another phone."""

from collections.abc import Mapping
from dataclasses import replace

from pyrules.house.sheet.character import Character
from pyrules.stand_ins import only

# A field that is not named here never leaves its sheet.
_PERMITTED = (
    *("name", "occupation", "characteristics", "skills", "experiences", "weapons", "armour"),
    *("hp", "stated_hp", "mp", "hope", "luck", "body", "herbs", "elixirs", "short_rests"),
    *("stress", "rested_stress", "stress_limit", "broken"),
)


def stand_in(who: Character, as_of: str) -> Character:
    """What the boards need, and nothing private."""
    return replace(only(who, _PERMITTED), stand_in=True, as_of=as_of)


def typed_in(name: str, skills: Mapping[str, int | None], hp: int | None = None) -> Character:
    """A stand-in who is only a name and whichever numbers were given."""
    known = {skill: value for skill, value in skills.items() if value is not None}
    return Character(name, skills=known, hp=hp or 1, stated_hp=hp, stand_in=True)
