"""A turn's shooting as somebody sets it up, on a board or on a sheet."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, NamedTuple

from lantern.widgets.coc.base import Bonus
from lantern.widgets.core.memos import memo
from pyrules import RulesError
from pyrules.coc.combat import attacks, firearms
from pyrules.coc.combat.firearms import MOST_BULLETS, MOST_SHOTS, Fire, Mode, Response, Shot, Spray
from pyrules.coc.combat.scene import Scene
from pyrules.coc.options import Options
from pyrules.coc.sheet.armoury import Weapon
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.stand_ins import known
from pyrules.tables import Span

Bullets = Annotated[int, Span(1, MOST_BULLETS)]
Gap = Annotated[int, Span(0, 99)]


@memo("shooting")
@dataclass(frozen=True)
class Shooting:
    """Full auto may sweep on to a second target and a third."""

    name: str
    target: str = ""
    mode: Mode = "single"
    shots: Annotated[int, Span(1, MOST_SHOTS)] = 1
    band: Annotated[int, Span(0, 9)] = 0
    modifiers: tuple[str, ...] = ()
    bonus: Bonus = 0
    response: Response = "none"
    bullets: Bullets = 3
    target_2: str = ""
    bullets_2: Bullets | None = None
    gap_2: Gap | None = None
    target_3: str = ""
    bullets_3: Bullets | None = None
    gap_3: Gap | None = None

    @property
    def fire(self) -> Fire:
        sprays = [Spray(self.target, self.bullets if self.mode == "auto" else self.shots)]
        later = (
            (self.target_2, self.bullets_2, self.gap_2),
            (self.target_3, self.bullets_3, self.gap_3),
        )
        if self.mode == "auto":
            sprays += [Spray(target, count, gap or 0) for target, count, gap in later if count]
        terms = (self.mode, self.band, self.modifiers, self.bonus, self.response)
        return Fire(self.name, tuple(sprays), *terms)


class Sights(NamedTuple):
    """What the shooter sees before firing: each roll with its chance, or else what is wrong.

    `skill` is what these shots roll, which for a burst may not be the weapon's own.
    """

    who: Character
    weapon: Weapon
    skill: str
    value: int | None
    shots: list[tuple[Shot, Fraction | None]]
    fault: str = ""

    @property
    def bands(self) -> dict[int, str]:
        labels = ("Near", "Long", "Very long")
        return {
            index: f"To {band.yards} yd" if band.yards else labels[min(index, 2)]
            for index, band in enumerate(attacks.range_bands(self.weapon, self.who))
        }

    @property
    def modes(self) -> dict[str, str]:
        modes = {"single": "Single shots"}
        modes |= {"burst": f"Burst of {self.weapon.burst}"} if self.weapon.burst else {}
        return modes | ({"auto": "Full auto"} if self.weapon.automatic else {})

    @property
    def most_shots(self) -> int:
        return firearms.most_shots(self.weapon)

    @property
    def volley(self) -> int:
        return firearms.volley_size(self.who.skill(firearms.skill_for(self.weapon, "auto")))


def sights(scene: Scene, id: str, fire: Fire, options: Options) -> Sights:
    who = scene.people[id]
    weapon = firearms.ranged_weapon(who, fire.weapon)
    skill = firearms.skill_for(weapon, fire.mode)
    value = known(who, skill)
    try:
        shots = firearms.plan(scene, id, fire, options)
    except RulesError as refusal:
        return Sights(who, weapon, skill, value, [], str(refusal))
    chances = [(each, None if value is None else each.chance(value)) for each in shots]
    return Sights(who, weapon, skill, value, chances)
