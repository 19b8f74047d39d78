"""Planning a turn's shooting: range, modifiers, several shots, bursts and volleys."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from pyrules.coc.combat.attacks import RangeBand, range_bands, require_in_hand
from pyrules.coc.combat.in_hand import as_thrown, can_throw
from pyrules.coc.combat.melee import Modifiers
from pyrules.coc.combat.scene import Scene
from pyrules.coc.options import Options
from pyrules.coc.rolls.checks import MAX_EXTRA_DICE, Difficulty, Level, net_dice, reach_chance
from pyrules.coc.sheet.armoury import Weapon
from pyrules.coc.sheet.character import Character, named
from pyrules.errors import RulesError, within
from pyrules.tables import Origin, Table
from pyrules.wording import counted, signed

Mode = Literal["single", "burst", "auto"]
Response = Literal["none", "dive", "dodge", "fight back"]

SUBMACHINE_GUN = "Firearms (Submachine Gun)"
MOST_BULLETS = 200
MOST_SHOTS = 9


class Modifier(NamedTuple):
    name: str
    dice: int
    when: str

    @property
    def shown(self) -> str:
        return signed(self.dice)


MODIFIERS = Table(
    "coc/firearm-modifiers",
    "Shooting modifiers",
    Origin.BASE_GAME,
    {"Modifier": "name", "Dice": "shown", "When": "when"},
    (
        Modifier("Point-blank", 1, "within a fifth of your DEX, in feet"),
        Modifier("Aimed", 1, "since last round; first shot or volley only"),
        Modifier("Large target", 1, "Build 4 or more"),
        Modifier("Lying prone", 1, "you are shooting from the ground"),
        Modifier("Dived for cover", -1, "the target has thrown themselves flat"),
        Modifier("Half hidden", -1, "half or more of the target is covered"),
        Modifier("Fast target", -1, "at full speed, with MOV 8 or more"),
        Modifier("Small target", -1, "Build −2 or less"),
        Modifier("Prone target", -1, "beyond point-blank"),
        Modifier("Into a melee", -1, "a fumble hits a friend"),
        Modifier("On the move", -1, "you move this round"),
        Modifier("Load and fire", -1, "one round, in the same turn"),
    ),
)


class Spray(NamedTuple):
    """`bullets` at one target, who stands `gap` yards from the one before."""

    target: str
    bullets: int = 1
    gap: int = 0


@dataclass(frozen=True)
class Fire:
    """A turn's shooting, declared before any dice. A target of "" is somebody who is on no board.

    Only full auto has more than one spray. `modifiers` are those that the scene cannot see.
    """

    weapon: str
    sprays: tuple[Spray, ...]
    mode: Mode = "single"
    band: int = 0
    modifiers: tuple[str, ...] = ()
    bonus: int = 0
    response: Response = "none"


class Shot(NamedTuple):
    """One roll: a bullet, or a volley. `wasted` bullets go into the gap on the way to it."""

    target: str
    bullets: int
    wasted: int
    needed: Level
    bonus: int
    modifiers: Modifiers
    malfunction: int | None = None

    @property
    def difficulty(self) -> Difficulty:
        return Difficulty(min(self.needed, Level.EXTREME))

    def chance(self, skill: int) -> Fraction:
        return reach_chance(skill, self.difficulty, self.bonus, self.needed, self.malfunction)


def missiles(who: Character) -> tuple[Weapon, ...]:
    """All that they could attack with from afar: ranged weapons, and hand weapons as thrown."""
    usable = (each for each in who.weapons if each.is_ranged or can_throw(who, each))
    return tuple(each if each.is_ranged else as_thrown(each) for each in usable)


def ranged_weapon(who: Character, name: str) -> Weapon:
    return named(missiles(who), name)


def most_shots(weapon: Weapon) -> int:
    """The single shots that it can fire in a turn."""
    return max(1, min(weapon.shots, MOST_SHOTS))


def skill_for(weapon: Weapon, mode: Mode) -> str:
    """A rifle that fires bursts is handled as a submachine gun."""
    is_rifle = weapon.skill == "Firearms (Rifle/Shotgun)"
    return SUBMACHINE_GUN if is_rifle and mode != "single" else weapon.skill


def band_of(who: Character, fire: Fire) -> RangeBand:
    bands = range_bands(ranged_weapon(who, fire.weapon), who)
    return bands[within(fire.band, 0, len(bands) - 1, "The range band", "band")]


def close_range(who: Character) -> int:
    """The feet within which somebody can fight back against a shot: a fifth of their DEX."""
    return who.characteristics.get("DEX", 0) // 5


def volley_size(skill: int) -> int:
    """
    >>> volley_size(25), volley_size(47)
    (3, 4)
    """
    return max(3, skill // 10)


def needs_no_loading(weapon: Weapon) -> bool:
    """A stone, or a bow, whose next arrow comes with the turn."""
    return weapon.capacity is None or (weapon.skill == "Firearms (Bow)" and not weapon.slow)


def plan(scene: Scene, id: str, fire: Fire, options: Options) -> list[Shot]:
    """Every roll that `fire` calls for, or a refusal that says why it cannot be done."""
    who = scene.people[id]
    weapon, band = ranged_weapon(who, fire.weapon), band_of(who, fire)
    volleys = _volleys(weapon, who.skill(skill_for(weapon, fire.mode)), fire)
    _require_ammunition(who, weapon, fire, sum(each.bullets + each.gap for each in volleys))
    if "Point-blank" in fire.modifiers and fire.band:
        raise RulesError("Point-blank is within the nearest range.", "band")
    shots = []
    for index, (target, bullets, gap) in enumerate(volleys):
        names = {*fire.modifiers, *_seen(scene, id, target, options)}
        names -= {"Aimed"} if index else set()
        names -= {"Prone target"} if "Point-blank" in names else set()
        dice = {each.name: each.dice for each in MODIFIERS if each.name in names}
        dice |= _haste(weapon, fire.mode, index, len(volleys), options)
        dice = {name: count for name, count in {**dice, "Other": fire.bonus}.items() if count}
        net = sum(dice.values())
        # Only a volley turns penalty dice past the second into steps of difficulty.
        needed = band.difficulty + (0 if fire.mode == "single" else max(0, -net - MAX_EXTRA_DICE))
        if needed > Level.CRITICAL:
            raise RulesError(f"Volley {index + 1} could not possibly hit. Fire fewer bullets.")
        shots.append(
            Shot(target, bullets, gap, Level(needed), net_dice(net), dice, weapon.malfunction)
        )
    return shots


def _volleys(weapon: Weapon, skill: int, fire: Fire) -> list[Spray]:
    if not fire.sprays or (len(fire.sprays) > 1 and fire.mode != "auto"):
        raise RulesError("Choose a target. Only full auto can sweep across several.")
    first = fire.sprays[0]
    if fire.mode == "single":
        count = within(
            first.bullets, 1, most_shots(weapon), f"Shots from the {weapon.name}", "shots"
        )
        return [Spray(first.target)] * count
    if not (weapon.burst if fire.mode == "burst" else weapon.automatic):
        raise RulesError(f"The {weapon.name} cannot fire that way.", "mode")
    if fire.mode == "burst":
        return [Spray(first.target, within(weapon.burst, 1, MOST_BULLETS, "A burst", "mode"))]
    size = volley_size(skill)
    return [
        Spray(target, min(size, bullets - fired), gap if index and not fired else 0)
        for index, (target, bullets, gap) in enumerate(fire.sprays)
        for fired in range(0, within(bullets, 1, MOST_BULLETS, "Bullets", "bullets"), size)
    ]


def _require_ammunition(who: Character, weapon: Weapon, fire: Fire, bullets: int) -> None:
    loading = "Load and fire" in fire.modifiers
    if loading and (weapon.feed != "loose" or weapon.capacity is None or bullets > 1):
        raise RulesError("Only one loose round can be loaded and fired in a turn.")
    require_in_hand(weapon)
    if weapon.jammed:
        raise RulesError(f"The {weapon.name} is jammed. Clear it first.")
    # A stand-in's own sheet keeps the true count.
    if who.stand_in:
        return
    if not (loading or needs_no_loading(weapon)) and bullets > weapon.loaded:
        held = f"has only {counted(weapon.loaded, 'round')}" if weapon.loaded else "is empty"
        raise RulesError(f"The {weapon.name} {held}, and that takes {bullets}. Reload it first.")


def _seen(scene: Scene, id: str, target: str, options: Options) -> list[str]:
    """The modifiers that follow from how the two of them stand."""
    stance = scene.stance(id)
    holds = {
        "Aimed": stance.aiming,
        "Lying prone": scene.people[id].body.prone,
        "On the move": stance.moved == "far" or (stance.moved, options.moving) == ("short", "any"),
    }
    if victim := scene.people.get(target):
        holds |= {
            "Large target": victim.build >= 4,
            "Small target": victim.build <= -2,
            "Prone target": victim.body.prone,
            "Dived for cover": scene.stance(target).covered,
        }
    return [name for name, held in holds.items() if held]


def _haste(weapon: Weapon, mode: Mode, index: int, count: int, options: Options) -> Modifiers:
    if mode != "single":
        return {"Later volley": -index}
    both_barrels = weapon.capacity == weapon.shots == 2
    if both_barrels or count == 1:
        return {}
    return {"Several shots": -index if options.handgun_shots == "rising" else -1}
