"""The eight characteristics, what age does to them, and the values derived from them."""

from typing import NamedTuple

from pyrules.tables import Origin, Span, Table
from pyrules.wording import listed, signed

CHARACTERISTICS = ("STR", "CON", "SIZ", "DEX", "APP", "INT", "POW", "EDU")


class Age(NamedTuple):
    years: Span
    edu_checks: int
    physical_loss: int
    lost_from: tuple[str, ...]
    app_loss: int = 0
    mov_loss: int = 0
    edu_loss: int = 0
    luck_rolls: int = 1

    @property
    def changes(self) -> str:
        losses = {"APP": self.app_loss, "MOV": self.mov_loss, "EDU": self.edu_loss}
        parts = [f"{name} {signed(-loss)}" for name, loss in losses.items() if loss]
        if self.physical_loss:
            parts.insert(0, f"{signed(-self.physical_loss)} among {listed(self.lost_from)}")
        if self.luck_rolls > 1:
            parts.append("the better of two Luck rolls")
        return "; ".join(parts) or "none"


_BODY = ("STR", "CON", "DEX")
AGES = Table(
    "coc/age",
    "Age",
    Origin.BASE_GAME,
    {"Age": "years", "EDU checks": "edu_checks", "Changes": "changes"},
    (
        Age(Span(15, 19), 0, 5, ("STR", "SIZ"), edu_loss=5, luck_rolls=2),
        Age(Span(20, 39), 1, 0, ()),
        Age(Span(40, 49), 2, 5, _BODY, 5, 1),
        Age(Span(50, 59), 3, 10, _BODY, 10, 2),
        Age(Span(60, 69), 4, 20, _BODY, 15, 3),
        Age(Span(70, 79), 4, 40, _BODY, 20, 4),
        Age(Span(80, 89), 4, 80, _BODY, 25, 5),
    ),
)


class DamageBonus(NamedTuple):
    total: Span
    dice: str
    build: int


def _large(dice: int) -> DamageBonus:
    return DamageBonus(Span(45 + 80 * dice, 124 + 80 * dice), f"+{dice}D6", dice + 1)


DAMAGE_BONUSES = Table(
    "coc/damage-bonus",
    "Damage bonus and Build",
    Origin.BASE_GAME,
    {"STR + SIZ": "total", "Damage bonus": "dice", "Build": "build"},
    (
        DamageBonus(Span(0, 64), "-2", -2),
        DamageBonus(Span(65, 84), "-1", -1),
        DamageBonus(Span(85, 124), "0", 0),
        DamageBonus(Span(125, 164), "+1D4", 1),
        DamageBonus(Span(165, 204), "+1D6", 2),
        *map(_large, range(2, 6)),
    ),
)


def damage_bonus(strength: int, size: int) -> DamageBonus:
    """
    >>> bonus = damage_bonus(70, 60)
    >>> bonus.dice, bonus.build
    ('+1D4', 1)
    """
    total = strength + size
    if total > DAMAGE_BONUSES.rows[-1].total.high:
        return _large((total - 45) // 80)
    return DAMAGE_BONUSES.row(total)


def move_rate(strength: int, dexterity: int, size: int, age: int) -> int:
    """MOV. Ages beyond the table take its nearest row.

    >>> move_rate(70, 60, 60, age=52)
    6
    """
    rate = 9 if min(strength, dexterity) > size else 7 if max(strength, dexterity) < size else 8
    return rate - AGES.row(max(15, min(age, 89))).mov_loss


def hit_points(constitution: int, size: int) -> int:
    return (constitution + size) // 10


def magic_points(power: int) -> int:
    return power // 5


def from_old_edition(name: str, score: int) -> int:
    """A score on the 3–18 scale, on today's. EDU flattens out, to stay under 100.

    >>> from_old_edition("CON", 12), from_old_edition("EDU", 19), from_old_edition("EDU", 30)
    (60, 91, 99)
    """
    return min(99, 72 + score) if name == "EDU" and score > 18 else score * 5
