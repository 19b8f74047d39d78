"""A player's character, and the numbers that are worked out from the characteristics."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, NamedTuple, get_args

from pyrules.errors import RulesError
from pyrules.house.sheet.skills import MYTHOS, base_value, skill_names
from pyrules.house.tables import WEAPONS, ArmourTier, Weapon, require_possible
from pyrules.names import matching
from pyrules.tables import Origin, Span, Table

CHARACTERISTICS = ("STR", "CON", "SIZ", "DEX", "APP", "INT", "POW", "EDU")
# The numbers that go up and down in play. Each is held by the attribute of the same name.
Pool = Literal["HP", "Hope", "Luck", "Stress", "MP", "Herbs", "Elixirs"]
POOLS: tuple[str, ...] = get_args(Pool)
MOST_HOPE = 6
MOST_LUCK = 99
MOST_STRESS = 99

# Wider than any rule allows, since a sheet may be set by hand.
Number = Annotated[int, Span(0, 9_999)]
Harm = Literal["physical", "energy"]
Flaw = Literal["metal", "damage", "bonus"]


class DamageBonus(NamedTuple):
    total: Span
    dice: str
    build: int


DAMAGE_BONUSES = Table(
    "house/damage-bonus",
    "Damage bonus and Build",
    Origin.BASE_GAME,
    {"STR + SIZ": "total", "Damage bonus": "dice", "Build": "build"},
    (
        DamageBonus(Span(2, 64), "-2", -2),
        DamageBonus(Span(65, 84), "-1", -1),
        DamageBonus(Span(85, 124), "0", 0),
        DamageBonus(Span(125, 164), "+1D4", 1),
        DamageBonus(Span(165, 204), "+1D6", 2),
        DamageBonus(Span(205, 284), "+2D6", 3),
    ),
)


@dataclass(frozen=True)
class Body:
    """Somebody who has been dying `needs_medicine` before their weekly healing rolls begin."""

    major_wound: bool = False
    unconscious: bool = False
    dying: bool = False
    needs_medicine: bool = False
    dead: bool = False


@dataclass(frozen=True)
class Carried:
    """A weapon in hand. It follows the table's row of the same name, unless it is one's `own`."""

    name: str
    flaws: tuple[Flaw, ...] = ()
    own: Weapon | None = None
    empty: bool = False

    def __post_init__(self) -> None:
        if self.own:
            require_possible(WEAPONS.id, self.own)


@dataclass(frozen=True)
class Piece:
    """A piece of armour. `eased` comes off its DEX penalty; `soaked` is the soak used since a rest."""

    id: int
    tier: ArmourTier
    against: Harm = "physical"
    eased: int = 0
    soaked: int = 0
    worn: bool = True


@dataclass(frozen=True)
class Spell:
    """It costs `mp` to cast. `dice` are any that it throws, such as for what it heals."""

    name: str
    mp: Number = 1
    dice: str = ""
    notes: str = ""


@dataclass(frozen=True)
class Ability:
    """A daily ability: it has so many `uses` between one long rest and the next."""

    name: str
    uses: Number = 1
    dice: str = ""
    notes: str = ""
    spent: Number = 0

    @property
    def left(self) -> int:
        return max(0, self.uses - self.spent)


@dataclass(frozen=True)
class Character:
    """`skills` holds final values; one that is not listed stands at its base.

    `used` lists the skills rolled tonight, and `today` the once-a-day things already had.
    A stand-in is the GM's note of somebody played on another phone: nothing is rolled for one unasked.
    """

    name: str
    occupation: str = ""
    characteristics: Mapping[str, Number] = field(default_factory=dict)
    skills: Mapping[str, Number] = field(default_factory=dict)
    starred: tuple[str, ...] = ()
    experiences: tuple[str, ...] = ()
    hp: Number = 1
    mp: Number = 0
    hope: Number = 2
    luck: Number = 50
    stress: Number = 0
    rested_stress: Number = 0
    stress_limit: int | None = None
    broken: bool = False
    body: Body = Body()
    weapons: tuple[Carried, ...] = (Carried("Unarmed"),)
    armour: tuple[Piece, ...] = ()
    herbs: int = 0
    elixirs: int = 0
    used: tuple[str, ...] = ()
    today: tuple[str, ...] = ()
    short_rests: int = 0
    gear: str = ""
    notes: str = ""
    stand_in: bool = False
    as_of: str = ""
    # The maximum HP of a stand-in who was typed in, and so has no CON or SIZ.
    stated_hp: Number | None = None
    hours_today: Annotated[int, Span(0, 23)] = 0
    # Towards a major wound's next weekly roll.
    days_mending: Annotated[int, Span(0, 6)] = 0
    money: str = ""
    spells: tuple[Spell, ...] = ()
    abilities: tuple[Ability, ...] = ()

    @property
    def max_hp(self) -> int:
        return self.stated_hp or max(1, (self.value("CON") + self.value("SIZ")) // 10)

    @property
    def hp_is_known(self) -> bool:
        return bool(self.characteristics or self.stated_hp)

    @property
    def major_wound_at(self) -> int:
        """The least damage in one blow that is a major wound: half of maximum HP."""
        return (self.max_hp + 1) // 2

    @property
    def max_mp(self) -> int:
        return self.value("POW") // 5

    @property
    def max_stress(self) -> int:
        return max(0, MOST_STRESS - self.value(MYTHOS))

    @property
    def threshold(self) -> int:
        """The Stress at which this character breaks."""
        if self.stress_limit is not None:
            return self.stress_limit
        return self.rested_stress - self.rested_stress // 5

    @property
    def mov(self) -> int:
        """A score that equals SIZ is not under it, so three equal scores give 9."""
        return 9 - sum(self.value(name) < self.value("SIZ") for name in ("STR", "DEX"))

    @property
    def damage_bonus(self) -> DamageBonus:
        total = max(2, self.value("STR") + self.value("SIZ"))
        last = DAMAGE_BONUSES.rows[-1]
        if total <= last.total.high:
            return DAMAGE_BONUSES.row(total)
        build = last.build + (total - last.total.low) // 80
        return DamageBonus(Span(total, total), f"+{build - 1}D6", build)

    @property
    def all_skills(self) -> dict[str, int]:
        return {name: self.value(name) for name in skill_names(self.skills)}

    @property
    def conditions(self) -> list[str]:
        if self.body.dead:
            return ["Dead"]
        holds = {
            "Dying": self.body.dying,
            "Unconscious": self.body.unconscious,
            "Major wound": self.body.major_wound,
        }
        return [name for name, held in holds.items() if held]

    @property
    def is_awake(self) -> bool:
        return not (self.body.unconscious or self.body.dead)

    @property
    def is_dying(self) -> bool:
        return self.body.dying and not self.body.dead

    def is_trained(self, skill: str) -> bool:
        return skill in self.starred or self.value(skill) > base_value(skill, self.characteristics)

    def knows(self, name: str) -> bool:
        """Whether `value` can be trusted. A stand-in may be only a name and a few numbers."""
        return bool(self.characteristics) or name in self.skills

    def spelling(self, typed: str) -> str:
        """The sheet's own spelling of a name, so that "sword" does not become a second skill."""
        names = (*CHARACTERISTICS, *POOLS, *skill_names(self.skills))
        return matching(typed, names) or typed

    def value(self, name: str) -> int:
        """Any number on the sheet, by the name printed beside it."""
        if name in CHARACTERISTICS:
            return self.characteristics.get(name, 0)
        if name in POOLS:
            return int(getattr(self, name.lower()))
        return self.skills.get(name, base_value(name, self.characteristics))

    def most(self, pool: str) -> int:
        limits = {"HP": self.max_hp, "MP": self.max_mp, "Stress": self.max_stress}
        return {"Hope": MOST_HOPE, "Luck": MOST_LUCK, **limits}.get(pool, 999)

    def with_value(self, name: str, value: int) -> "Character":
        changes: dict[str, Any]
        if name in CHARACTERISTICS:
            changes = {"characteristics": {**self.characteristics, name: value}}
        elif name in POOLS:
            changes = {name.lower(): value}
        else:
            changes = {"skills": {**self.skills, name: value}}
        if name == MYTHOS:
            changes["stress"] = min(self.stress, max(0, MOST_STRESS - value))
        return replace(self, **changes)

    def gaining(self, pool: str, amount: int) -> "Character":
        """Whatever would pass the pool's limit is lost."""
        now = self.value(pool)
        return self.with_value(pool, max(now, min(now + amount, self.most(pool))))

    def with_body(self, **changes: bool) -> "Character":
        return replace(self, body=replace(self.body, **changes))

    def require_alive(self) -> None:
        if self.body.dead:
            raise RulesError(f"{self.name} is dead. Undo that, or edit the sheet, to play on.")

    def require_awake(self) -> None:
        self.require_alive()
        if self.body.unconscious:
            raise RulesError(f"{self.name} is unconscious. First Aid or any healing wakes them.")
