"""The game's own tables are lost. These are our defaults, and every one can be edited."""

from functools import lru_cache
from typing import Annotated, Any, NamedTuple

from pyrules.editable import Column, Editable, notation, number, one_of, words
from pyrules.errors import RulesError
from pyrules.house.checks import TASKS, Difficulty, Edge, Need
from pyrules.house.sheet.skills import skill_names
from pyrules.names import matching
from pyrules.tables import Span

TOP_TIER = 4
TierNumber = Annotated[int, Span(0, TOP_TIER)]
ArmourTier = Annotated[int, Span(1, TOP_TIER)]
MOST_HULL, MOST_SPEED, WIDEST_TURN = 200, 12, 12
PLAIN, UP, DOWN = Edge.NONE, Edge.ADVANTAGE, Edge.DISADVANTAGE
_NEEDS = [Need(difficulty, edge) for difficulty in TASKS for edge in (UP, PLAIN, DOWN)]
_REGULAR, _HARD, _EXTREME = map(Need, TASKS)
_DESPERATE = Need(Difficulty.EXTREME, DOWN)


class Tier(NamedTuple):
    name: str
    kind: str
    needs: Need
    attack: int
    dodge: int
    mark: Edge
    hp: int
    dr: int
    damage: str


TIERS = Editable(
    "tiers",
    "Enemies by Tier",
    "Tier",
    (
        words("kind", "Kind"),
        one_of("needs", "You need", *_NEEDS),
        number("attack", "Attack", 0, 200),
        number("dodge", "Dodge", 0, 200),
        one_of("mark", "Mark", *Edge),
        number("hp", "HP", 1, 999),
        number("dr", "DR", 0, 99),
        notation("damage", "Damage"),
    ),
    (
        Tier("Tier 0", "Rabble", Need(Difficulty.REGULAR, UP), 30, 15, DOWN, 4, 0, "1D4"),
        Tier("Tier 1", "Common", _REGULAR, 40, 20, PLAIN, 8, 1, "1D6"),
        Tier("Tier 2", "Trained", _HARD, 50, 25, PLAIN, 12, 2, "1D8"),
        Tier("Tier 3", "Elite", _EXTREME, 60, 30, UP, 16, 4, "1D10"),
        Tier("Tier 4", "Terror", _DESPERATE, 70, 35, UP, 24, 6, "1D12"),
    ),
)


class Modifier(NamedTuple):
    name: str
    shift: int


EXPERIENCE, FEAR = "Experience", "Fear"
MODIFIERS = Editable(
    "modifiers",
    "Tier modifiers",
    "Modifier",
    (number("shift", "Tiers", -TOP_TIER, TOP_TIER),),
    (
        Modifier("Target surprised", -1),
        Modifier("Target flanked", -1),
        Modifier("Target down or held", -1),
        Modifier("Better ground", -1),
        Modifier("Target in cover", 1),
        Modifier("Darkness or smoke", 1),
        Modifier("Bad footing", 1),
        Modifier(EXPERIENCE, -1),
        Modifier(FEAR, 1),
    ),
)


class Price(NamedTuple):
    name: str
    pool: str
    cost: int

    @property
    def note(self) -> str:
        return f"in {self.pool}"

    @property
    def label(self) -> str:
        return f"{self.cost} {self.pool}"


INVOKE, HELP, JOINT = "Invoke an Experience", "Help an ally", "Act together"
REROLL, AVOID = "Reroll", "Avoid a hit or hazard"
INTERRUPT, DODGE, RAISE = "An enemy acts out of turn", "An enemy dodges", "Raise a Tier"
COMPLICATE = "A complication"
PRICES = Editable(
    "prices",
    "What Hope, Luck and Fear buy",
    "To buy",
    (number("cost", "Cost", 0, 99),),
    (
        Price(INVOKE, "Hope", 1),
        Price(HELP, "Hope", 1),
        Price(JOINT, "Hope", 3),
        Price(REROLL, "Luck", 10),
        Price(AVOID, "Luck", 25),
        Price(INTERRUPT, "Fear", 1),
        Price(DODGE, "Fear", 1),
        Price(RAISE, "Fear", 1),
        Price(COMPLICATE, "Fear", 1),
    ),
)

BONUSES = ("full", "half", "none")
MELEE, THROWN = "melee", "STR/5"


class Weapon(NamedTuple):
    """`range` is `MELEE`, `THROWN`, or the yards to which a shot is short."""

    name: str
    skill: str
    damage: str
    db: str = "full"
    range: str = MELEE
    reload: str = "no"


def _range(text: str) -> str:
    plain = text.replace(" ", "")
    for word in (MELEE, THROWN):
        if plain.casefold() == word.casefold():
            return word
    if not (plain.isdecimal() and len(plain) < 5 and int(plain)):
        wanted = f"{MELEE}, {THROWN} or a number of yards from 1 to 9999"
        raise RulesError(f"Range must be {wanted}, not “{text:.30}”.", "range")
    return str(int(plain))


def _skill(text: str) -> str:
    typed: str = words("skill", "Skill").read(text)
    return matching(typed, skill_names()) or typed


WEAPONS = Editable(
    "weapons",
    "Weapons",
    "Weapon",
    (
        Column("skill", "Skill", _skill),
        notation("damage", "Damage"),
        one_of("db", "DB", *BONUSES),
        Column("range", "Range", _range),
        one_of("reload", "Reload", "no", "yes"),
    ),
    (
        Weapon("Unarmed", "Brawl", "1D3"),
        Weapon("Knife", "Brawl", "1D4"),
        Weapon("Club or staff", "Brawl", "1D6"),
        Weapon("Short sword", "Sword", "1D6+1"),
        Weapon("Long sword", "Sword", "1D8+1"),
        Weapon("Axe", "Axe", "1D8"),
        Weapon("Spear", "Spear", "1D8"),
        Weapon("Thrown weapon", "Throw", "1D4", "half", THROWN),
        Weapon("Bow", "Bow", "1D6", "half", "30"),
        Weapon("Crossbow", "Bow", "1D8+2", "none", "50", "yes"),
        Weapon("Pistol", "Handgun", "1D10", "none", "15"),
        Weapon("Rifle", "Rifle/Shotgun", "2D6+2", "none", "100"),
    ),
)


class Armour(NamedTuple):
    name: str
    tier: int
    dr: int
    soak: int
    penalty: int
    craft: Need

    @property
    def note(self) -> str:
        return f"Tier {self.tier}"


ARMOUR = Editable(
    "armour",
    "Armour",
    "Armour",
    (
        number("dr", "DR", 0, 6),
        number("soak", "Soak", 0, 999),
        number("penalty", "DEX penalty", 0, 100),
        one_of("craft", "Craft roll", *_NEEDS),
    ),
    (
        Armour("Leather", 1, 1, 5, 5, _REGULAR),
        Armour("Studded leather", 2, 2, 10, 10, _HARD),
        Armour("Plate", 3, 4, 20, 20, _EXTREME),
        Armour("Relic plate", 4, 6, 30, 30, _DESPERATE),
    ),
)


class Pick(NamedTuple):
    name: str
    gives: str
    short: str
    long: str

    @property
    def note(self) -> str:
        return self.gives


ALL = "all"
TEND, TEND_HARDCORE = "Tend wounds", "Tend wounds (hardcore)"
SETTLE, PREPARE, TOGETHER, WORK = "Settle nerves", "Prepare", "Prepare together", "Work"
RESTS = Editable(
    "rests",
    "Rest options",
    "Pick",
    (notation("short", "Short rest", ALL), notation("long", "Long rest", ALL)),
    (
        Pick(TEND, "HP", "1D4", ALL),
        Pick(TEND_HARDCORE, "HP", "0", "1"),
        Pick(SETTLE, "Stress", "1D10", "2D10"),
        Pick(PREPARE, "Hope", "1", "1"),
        Pick(TOGETHER, "Hope", "2", "2"),
        Pick(WORK, "Rolls", "0", "1"),
    ),
)


class Profile(NamedTuple):
    """`ratio` is the hexes that a ship must fly between turns; `speed` and `shields` are limits."""

    name: str
    ratio: int
    hp: int
    speed: int
    shields: int
    cannons: int
    mount: str
    damage: str
    tier: int

    @property
    def note(self) -> str:
        return "Capital" if self.ratio >= 5 else "Freighter" if self.ratio else "Starfighter"


SHIPS = Editable(
    "ships",
    "Ship profiles",
    "Ship",
    (
        number("ratio", "Turn ratio", 0, WIDEST_TURN),
        number("hp", "HP", 1, MOST_HULL),
        number("speed", "Speed", 0, MOST_SPEED),
        number("shields", "Shields", 0, 99),
        number("cannons", "Cannons", 0, 12),
        one_of("mount", "Mount", "forward", "turret"),
        notation("damage", "Damage"),
        number("tier", "Tier", 0, TOP_TIER),
    ),
    (
        Profile("Interceptor", 0, 6, 7, 1, 1, "forward", "1D6", 1),
        Profile("Light fighter", 0, 8, 5, 3, 1, "forward", "1D6", 1),
        Profile("Heavy fighter", 0, 10, 5, 4, 2, "forward", "1D8", 2),
        Profile("Freighter", 1, 12, 4, 6, 2, "turret", "1D6", 1),
        Profile("Gunship", 1, 14, 4, 7, 3, "turret", "1D8", 2),
        Profile("Cruiser", 5, 30, 3, 10, 4, "turret", "1D10", 3),
    ),
)

_ALL: tuple[Editable[Any], ...] = (TIERS, MODIFIERS, PRICES, WEAPONS, ARMOUR, RESTS, SHIPS)
EDITABLE = {table.id: table for table in _ALL}


@lru_cache(maxsize=64)
def require_possible(table_id: str, row: Weapon | Profile) -> None:
    """Refuse a row of somebody's own making that could not have been typed into its table."""
    for column in EDITABLE[table_id].columns:
        cell = getattr(row, column.key)
        if column.read(str(cell)) != cell and column.key not in ("skill", "damage"):
            raise RulesError(f"{column.heading} cannot be “{cell!s:.30}”.", column.key)
