"""Violence in a chase: blows, manoeuvres, shots, spells and ramming."""

from dataclasses import replace
from functools import partial
from typing import Literal

from pyrules.coc.chase import damage, moves
from pyrules.coc.chase.route import Ref
from pyrules.coc.chase.runners import value_of
from pyrules.coc.chase.state import Chase
from pyrules.coc.combat import casting, gunfire, melee, turns
from pyrules.coc.combat.firearms import Fire, Response, ranged_weapon
from pyrules.coc.combat.scene import is_up
from pyrules.coc.rolls.checks import Level
from pyrules.errors import RulesError
from pyrules.events import Event
from pyrules.wording import counted

Mark = Literal["person", "tyres", "vehicle"]

TYRE_ARMOUR = 3
TYRE_HP = 2


def strike(ref: Ref, id: str, blow: melee.Blow, harm: str = "") -> None:
    """A manoeuvre that works costs its victim 1D3 actions, and any `harm` that the Keeper names."""
    turns.spend_attack(ref, id)
    ref.who(blow.target)
    require_reach(ref.scene, id, blow.target)
    if not ref.scene.runners[id].rides:
        moves.spend(ref, id)
    if victim := melee.exchange(ref, id, blow):
        if harm:
            damage.fall(ref, victim, harm)
        if not ref.scene.runners[victim].rides:
            damage.delay(ref, victim)
    moves.carry_on(ref, id)


def cast(ref: Ref, id: str, name: str, target: str = "", opposed: bool = False) -> None:
    """The caster stops to cast, which takes at least one action and ends their turn."""
    ref.who(id)
    if not ref.scene.runners[id].rides:
        moves.spend(ref, id)
    casting.begin(ref, id, name, target, opposed)
    moves.finish(ref, id)


def keep_casting(ref: Ref, id: str) -> None:
    casting.carry_on(ref, id)
    moves.finish(ref, id)


def require_reach(chase: Chase, id: str, target: str) -> None:
    stance = chase.stance(id)
    # A hold that was won on the fight tracker may join two who are drawn apart on the track.
    if not (stance.held and stance.holder == target):
        _require_together(chase, id, target)


def on_the_run(chase: Chase, id: str, fire: Fire, halt: bool, mark: Mark = "person") -> Fire:
    """`fire`, with what the chase adds to it. A shot at a vehicle has no person for its target."""
    modifiers = fire.modifiers if halt else (*fire.modifiers, "On the move")
    if mark == "person":
        return replace(fire, modifiers=modifiers)
    vehicle = chase.lead(fire.sprays[0].target).vehicle
    if vehicle is None:
        raise RulesError(f"{chase.people[fire.sprays[0].target].name} is on foot.", "mark")
    if len(fire.sprays) > 1:
        raise RulesError("Fire at a vehicle cannot sweep on to anybody else.", "mark")
    if mark == "tyres":
        modifiers += ("Small target",)
    elif vehicle.build >= 4:
        modifiers += ("Large target",)
    return replace(fire, modifiers=modifiers, sprays=(fire.sprays[0]._replace(target=""),))


def within_reach(chase: Chase, id: str, other: str) -> bool:
    """Whether `id` could strike `other`: they are in one place but not one vehicle, or one is held."""
    holds = chase.stance(id).held and chase.stance(id).holder == other
    together = chase.lead(other).at == chase.lead(id).at
    return (together or holds) and other not in chase.aboard(chase.driver(id))


def can_answer(chase: Chase, id: str, target: str, response: Response) -> bool:
    """Somebody in a vehicle can only sit there, and fighting back needs the shooter at hand."""
    near = chase.lead(id).at == chase.lead(target).at
    on_foot = not chase.lead(target).vehicle
    return response == "none" or (on_foot and (near or response != "fight back"))


def shoot(ref: Ref, id: str, fire: Fire, halt: bool = False, mark: Mark = "person") -> None:
    """On the move it takes a penalty die. To `halt` for it takes an action instead."""
    turns.spend_attack(ref, id)
    target = fire.sprays[0].target
    ref.who(target)
    if halt:
        moves.spend(ref, id)
    if fire.response == "fight back":
        _require_together(ref.scene, id, target)
    impales = ranged_weapon(ref.who(id), fire.weapon).impales
    land = None if mark == "person" else partial(_hit_vehicle, ref, target, mark, impales)
    gunfire.shoot(ref, id, on_the_run(ref.scene, id, fire, halt, mark), land)
    moves.carry_on(ref, id)


def _hit_vehicle(ref: Ref, target: str, mark: Mark, impales: bool, bullets: list[int]) -> None:
    """Each bullet counts alone. Several are summed up in one line."""
    before, rule = damage.vehicle_of(ref, target), "coc/chases#conflict"
    with ref.as_working(len(bullets) > 1):
        for total in bullets:
            if mark == "vehicle":
                damage.dent(ref, target, total)
            elif impales and total - TYRE_ARMOUR >= TYRE_HP:
                ref.tell(Event("A tyre bursts", rule=rule, tone="good"))
                damage.lose_build(ref, target, 1)
            else:
                ref.tell(Event("The tyre holds", rule=rule))
    if len(bullets) > 1:
        driver, left = ref.scene.driver(target), damage.vehicle_of(ref, target).build_left
        lost = before.build_left - left
        harm = f"loses {lost} Build" if lost else "is only scratched"
        text = f"{left} of {before.build} left." if left else "It goes no further."
        title = f"{ref.name(driver)}'s {before.name.lower()} {harm}"
        ref.tell(Event(title, text, rule, tone="bad" if left else "dire", concerns=driver))


def ram_defences(chase: Chase, target: str) -> list[melee.Defence]:
    """What the target's driver can do about being rammed."""
    vehicle, driver = chase.lead(target).vehicle, chase.driver(target)
    if not is_up(chase.people[driver]) or (vehicle and not vehicle.build_left):
        return ["none"]
    return ["dodge", "fight back", "none"] if vehicle else ["dodge", "none"]


def ram(ref: Ref, id: str, target: str, defence: melee.Defence, force: bool = False) -> None:
    """Drive into somebody. To `force` them off the road is a manoeuvre, and goes by Build."""
    turns.spend_attack(ref, id)
    moves.spend(ref, id)
    moves.require_mobile(ref, id)
    vehicle = damage.vehicle_of(ref, id)
    ref.who(target)
    _require_together(ref.scene, id, target)
    target = ref.scene.driver(target)
    theirs = ref.scene.runners[target].vehicle
    if target == id:
        raise RulesError("Choose somebody who is not aboard.", "target")
    if theirs is None and (force or defence not in ("dodge", "none")):
        raise RulesError(f"{ref.name(target)} is on foot, and can only be run down, or dodge.")
    if theirs and not theirs.build_left and defence != "none":
        raise RulesError(f"The {theirs.name.lower()} is wrecked, and cannot get out of the way.")
    melee.require_defence(ref.scene, target, defence, ref.options)
    mismatch = melee.build_penalty(vehicle.build_left, _build(ref, target), "It") if force else 0
    strike = _drive(ref, id, mismatch)
    if defence == "none":
        verdict = int(ref.settle(strike(), lambda level: level >= Level.REGULAR))
    else:
        attack, reply = melee.roll_both(ref, id, strike, target, _drive(ref, target), defence)
        verdict = melee.oppose(ref, attack, defence, reply)
    title = f"{ref.name(id)} misses {ref.name(target)}"
    if verdict > 0 and force:
        title = f"{ref.name(id)} forces {ref.name(target)} off the road"
        damage.collide(ref, target, "Moderate")
        damage.delay(ref, target)
    elif verdict > 0 or (verdict < 0 and defence != "dodge"):
        rammer, victim = (id, target) if verdict > 0 else (target, id)
        title = f"{ref.name(rammer)} rams {ref.name(victim)}"
        _crash(ref, rammer, victim)
    ref.headline(Event(title, rule="coc/chases#ramming"))
    moves.carry_on(ref, id)


def _drive(ref: Ref, id: str, bonus: int = 0) -> melee.Roller:
    vehicle = ref.scene.runners[id].vehicle
    skill = vehicle.skill if vehicle else "Dodge"
    bonus += moves.handling(ref.scene, id)
    return partial(ref.roll, id, skill, bonus=bonus, value=value_of(ref.scene, id, skill))


def _crash(ref: Ref, id: str, victim: str) -> None:
    """The rammer takes half of what it deals, but loses no more Build than the victim had."""
    most = max(0, _build(ref, victim))
    dealt = ref.amount(
        damage.vehicle_of(ref, id).impact, "ramming", "Ramming damage", "coc/chases#ramming", id
    )
    if ref.scene.runners[victim].vehicle:
        damage.dent(ref, victim, dealt)
    else:
        ref.hurt(victim, dealt)
    damage.lose_build(ref, id, min(most, dealt // 2 // 10))


def _build(ref: Ref, id: str) -> int:
    vehicle = ref.scene.runners[id].vehicle
    return vehicle.build_left if vehicle else ref.who(id).build


def _require_together(chase: Chase, id: str, target: str) -> None:
    name = chase.people[target].name
    if apart := abs(chase.lead(id).at - chase.lead(target).at):
        raise RulesError(
            f"{name} is {counted(apart, 'location')} away. Only a shot reaches that far.", "target"
        )
