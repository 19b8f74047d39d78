"""Weapons and armour, as listed."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pyrules.coc.sheet.skills import BRAWL
from pyrules.dice.notation import parse
from pyrules.errors import RulesError
from pyrules.tables import Origin, Table

Feed = Literal["loose", "magazine", "belt"]


@dataclass(frozen=True)
class Weapon:
    """`ranges` is the base range in yards, or one distance for each band of a shotgun's damage.

    `shots` is the most that it fires singly in a round. One that does not jam has duds instead.
    """

    name: str
    skill: str
    damage: str
    impales: bool = False
    ranges: tuple[int, ...] = ()
    capacity: int | None = None
    malfunction: int | None = None
    shots: int = 1
    feed: Feed = "loose"
    jams: bool = False
    burst: int = 0
    automatic: bool = False
    slow: bool = False
    thrown: bool = False
    loaded: int = 0
    jammed: bool = False
    notes: str = ""
    dropped: bool = False

    @property
    def bands(self) -> tuple[str, ...]:
        """Its damage at each range. A weapon that does no damage, such as a net, has none.

        Nor has one whose damage, brought by a link, is not dice: the Keeper says what it does.
        """
        try:
            return tuple(part.text for part in parse(self.damage).parts) if self.damage else ()
        except RulesError:
            return ()

    @property
    def is_ranged(self) -> bool:
        return self.thrown or bool(self.ranges) or self.capacity is not None

    @property
    def reach(self) -> str:
        if self.ranges:
            return "/".join(map(str, self.ranges)) + " yd"
        return "STR/5 yd" if self.thrown else "" if self.is_ranged else "touch"

    @property
    def uses(self) -> str:
        single = "1/2" if self.slow else f"1 ({self.shots})" if self.shots > 1 else "1"
        burst = f" or burst {self.burst}" if self.burst else ""
        return single + burst + (" or auto" if self.automatic else "")


UNARMED = Weapon("Unarmed", BRAWL, "1D3+DB")

_AXE, _SWORD, _BOW = "Fighting (Axe)", "Fighting (Sword)", "Firearms (Bow)"
_HANDGUN, _LONG_GUN = "Firearms (Handgun)", "Firearms (Rifle/Shotgun)"


def _revolver(name: str, damage: str) -> Weapon:
    return Weapon(name, _HANDGUN, damage, True, (15,), 6, 100, shots=3)


def _automatic(name: str, damage: str, yards: int, capacity: int, malfunction: int) -> Weapon:
    return Weapon(
        name, _HANDGUN, damage, True, (yards,), capacity, malfunction, 3, "magazine", jams=True
    )


def _shotgun(name: str, damage: str, *ranges: int) -> Weapon:
    return Weapon(name, _LONG_GUN, damage, False, ranges, 2, 100, shots=2)


MELEE_WEAPONS = Table(
    "coc/melee-weapons",
    "Hand weapons",
    Origin.BASE_GAME,
    {"Weapon": "name", "Skill": "skill", "Damage": "damage", "Impales": "impales"},
    (
        UNARMED,
        Weapon("Brass knuckles", BRAWL, "1D3+1+DB"),
        Weapon("Small club", BRAWL, "1D6+DB"),
        Weapon("Large club", BRAWL, "1D8+DB"),
        Weapon("Small knife", BRAWL, "1D4+DB", True),
        Weapon("Medium knife", BRAWL, "1D4+2+DB", True),
        Weapon("Large knife", BRAWL, "1D8+DB", True),
        Weapon("Hatchet", _AXE, "1D6+1+DB", True),
        Weapon("Wood axe", _AXE, "1D8+2+DB", True),
        Weapon("Rapier", _SWORD, "1D6+1+DB", True),
        Weapon("Sabre", _SWORD, "1D8+1+DB"),
    ),
)

RANGED_WEAPONS = Table(
    "coc/ranged-weapons",
    "Guns, bows and stones",
    Origin.BASE_GAME,
    {
        "Weapon": "name",
        "Damage": "damage",
        "Range": "reach",
        "Uses": "uses",
        "Holds": "capacity",
        "Fails on": "malfunction",
        "Impales": "impales",
    },
    (
        Weapon("Thrown rock", "Throw", "1D4+½DB", thrown=True),
        Weapon("Bow", _BOW, "1D6+½DB", False, (30,), 1, 97),
        Weapon("Crossbow", _BOW, "1D8+2", True, (50,), 1, 96, slow=True),
        _automatic(".22 automatic", "1D6", 10, 6, 100),
        Weapon(".25 derringer", _HANDGUN, "1D6", True, (3,), 1, 100),
        _revolver(".32 revolver", "1D8"),
        _automatic(".32 automatic", "1D8", 15, 8, 99),
        _revolver(".38 revolver", "1D10"),
        _automatic("Luger P08", "1D10", 15, 8, 99),
        _revolver(".45 revolver", "1D10+2"),
        _automatic(".45 automatic", "1D10+2", 15, 7, 100),
        _automatic("Glock 17 (modern)", "1D10", 15, 17, 98),
        Weapon(".22 bolt-action rifle", _LONG_GUN, "1D6+1", True, (30,), 6, 99),
        Weapon(".30-06 bolt-action rifle", _LONG_GUN, "2D6+4", True, (110,), 5, 100),
        Weapon("Elephant gun", _LONG_GUN, "3D6+4", True, (100,), 2, 100, shots=2),
        _shotgun("20-gauge shotgun", "2D6/1D6/1D3", 10, 20, 50),
        _shotgun("12-gauge shotgun", "4D6/2D6/1D6", 10, 20, 50),
        _shotgun("12-gauge, sawn off", "4D6/1D6", 5, 10),
        Weapon(
            "Thompson",
            "Firearms (Submachine Gun)",
            "1D10+2",
            True,
            (20,),
            20,
            96,
            feed="magazine",
            jams=True,
            automatic=True,
        ),
        Weapon(
            "M16A2 (modern)", _LONG_GUN, "2D6", True, (110,), 30, 97, 2, "magazine", True, burst=3
        ),
    ),
)

WEAPONS: dict[str, Weapon] = {weapon.name: weapon for weapon in (*MELEE_WEAPONS, *RANGED_WEAPONS)}


def listed_weapon(name: str) -> Weapon:
    if name not in WEAPONS:
        raise RulesError(f"No weapon called “{name}” is listed. Add it as one of your own.")
    return WEAPONS[name]


class Armour(NamedTuple):
    name: str
    points: int


ARMOUR = Table(
    "coc/armour",
    "Armour",
    Origin.BASE_GAME,
    {"Protection": "name", "Points": "points"},
    (
        Armour("Thick leather jacket", 1),
        Armour("Great War helmet", 2),
        Armour("An inch of hardwood", 3),
        Armour("Modern helmet", 5),
        Armour("Heavy Kevlar vest", 8),
        Armour("Military body armour", 12),
        Armour("Bulletproof glass", 15),
        Armour("An inch of steel", 19),
        Armour("Large sandbag", 20),
    ),
)
