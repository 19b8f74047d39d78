"""Spending movement actions: clear ground, hazards, barriers, and the end of a turn."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from pyrules.coc.chase import damage, route, runners
from pyrules.coc.chase.route import Ref
from pyrules.coc.chase.runners import change_runner, value_of
from pyrules.coc.chase.state import Chase, Obstacle
from pyrules.coc.combat import turns
from pyrules.coc.combat.melee import hand_weapon
from pyrules.coc.rolls.checks import MAX_EXTRA_DICE, net_dice, pass_chance
from pyrules.coc.sheet.stand_ins import known
from pyrules.dice.questions import Question
from pyrules.errors import RulesError, within
from pyrules.events import Event
from pyrules.wording import counted

_COSTS = {"nothing": "Only that action", "delay": "1D3 more actions"}
# Rounds in which nobody can do anything are passed over, but not without end.
_MOST_IDLE_ROUNDS = 10


def skill_for(chase: Chase, id: str, obstacle: Obstacle) -> str:
    """The obstacle's skill on foot, and the vehicle's in one."""
    vehicle = chase.runners[id].vehicle
    return vehicle.skill if vehicle else obstacle.skill


def handling(chase: Chase, id: str, caution: int = 0, reach: int = 1) -> int:
    """The net dice on an obstacle, from care taken, speed, a passenger's help and damage."""
    runner = chase.runners[id]
    speed = max(0, reach // 2 - runner.guided)
    return net_dice(caution - speed - bool(runner.vehicle and runner.vehicle.impaired))


class Terms(NamedTuple):
    """What is rolled at an obstacle. `value` is None if nobody has said what it is."""

    skill: str
    value: int | None
    bonus: int


def terms(
    chase: Chase, id: str, obstacle: Obstacle, caution: int = 0, reach: int = 1, skill: str = ""
) -> Terms:
    """Both the roll and its odds go by these. `skill` is one that the Keeper allows instead."""
    skill = skill or skill_for(chase, id, obstacle)
    value = value_of(chase, id, skill)
    value = known(chase.people[id], skill) if value is None else value
    return Terms(skill, value, handling(chase, id, caution, reach))


def chance(chase: Chase, id: str, obstacle: Obstacle, caution: int) -> Fraction | None:
    """Of getting past an obstacle at an ordinary pace, if the skill is known."""
    _, value, bonus = terms(chase, id, obstacle, caution)
    return None if value is None else pass_chance(value, obstacle.difficulty, bonus)


def cautions(chase: Chase, id: str) -> range:
    """The bonus dice that somebody has actions enough to buy."""
    return range(min(chase.runners[id].actions, MAX_EXTRA_DICE + 1))


def can_advance(chase: Chase, id: str) -> bool:
    runner = chase.runners[id]
    wrecked = runner.vehicle and not runner.vehicle.build_left
    return bool(runner.actions and chase.ahead(id) and not (chase.stance(id).held or wrecked))


def spend(ref: Ref, id: str, actions: int = 1) -> None:
    turns.require_free(ref, id)
    runner, name = ref.scene.runners[id], ref.name(id)
    if runner.rides:
        raise RulesError(f"{name} is a passenger, and has no movement actions.")
    if actions > runner.actions:
        raise RulesError(
            f"That takes {counted(actions, 'action')}, and {name} has {runner.actions}."
        )
    change_runner(ref, id, actions=runner.actions - actions)


def advance(ref: Ref, id: str, caution: int = 0, reach: int = 1, skill: str = "") -> None:
    """Go on for one action, and one more for each die of `caution`. A vehicle may `reach` up to 5."""
    spend(ref, id, 1 + within(caution, 0, MAX_EXTRA_DICE, "Caution", "caution"))
    require_mobile(ref, id)
    runner = ref.scene.runners[id]
    if within(reach, 1, runners.HORIZON, "The distance", "reach") > 1 and not runner.vehicle:
        raise RulesError("Only a vehicle can cover several locations in one action.", "reach")
    route.extend(ref, runner.at + 1 + reach)
    way = ref.scene.track[runner.at + 1 : runner.at + 1 + reach]
    if not way:
        raise RulesError("The track ends here.")
    if caution and not any(each.obstacle for each in way):
        raise RulesError("The way is clear, and needs no caution.", "caution")
    for location in way:
        obstacle = location.obstacle
        passed = obstacle is None or _tackle(ref, id, obstacle, caution, reach, skill)
        if passed or (obstacle and not obstacle.barrier):
            _step(ref, id)
        if not passed or ref.scene.runners[id].fate != "running":
            break
    change_runner(ref, id, guided=runner.guided and reach == 1)
    _arrive(ref, id, moved=ref.scene.runners[id].at > runner.at)


def smash(ref: Ref, id: str, debris: bool = False) -> None:
    """Break the barrier ahead, with no attack roll. It may leave `debris`, as a hazard."""
    spend(ref, id)
    require_mobile(ref, id)
    location, vehicle = ref.scene.ahead(id), ref.scene.runners[id].vehicle
    barrier = location.obstacle if location else None
    if not (location and barrier and barrier.barrier and barrier.hp):
        raise RulesError("There is nothing ahead that can be broken.")
    who, rule = ref.who(id), "coc/chases#barriers"
    if vehicle:
        dealt = ref.amount(
            vehicle.impact, "impact", f"Damage to the {barrier.name.lower()}", rule, id
        )
    else:
        with ref.as_working():
            dealt = ref.damage(id, hand_weapon(who), extreme=False, heard=who.stand_in)
    if broken := dealt >= barrier.hp:
        left = Obstacle("Wreckage") if debris else None
        ref.tell(Event(f"{barrier.name}: broken", "It stops nobody now.", rule, tone="good"))
        _step(ref, id)
    else:
        left = replace(barrier, hp=barrier.hp - dealt)
        ref.tell(
            Event(
                f"{barrier.name}: it holds",
                f"{dealt} damage, and {left.hp} HP left.",
                rule,
                tone="bad",
            )
        )
        if ref.options.barriers == "halt":
            change_runner(ref, id, actions=0)
    route.alter(ref, replace(location, obstacle=left))
    if vehicle and broken:
        damage.dent(ref, id, barrier.hp // 2)
    elif vehicle:
        damage.lose_build(ref, id, vehicle.build_left)
    _arrive(ref, id, moved=broken)


def navigate(ref: Ref, id: str) -> None:
    """A passenger calls the road, and takes a penalty die off the driver's next burst of speed."""
    turns.require_unspent(ref, id)
    driver = ref.scene.runners[id].rides
    if not driver:
        raise RulesError("Only a passenger is free to watch the road.")
    if ref.passes(id, max("Navigate", "Spot Hidden", key=ref.who(id).skill)):
        change_runner(ref, driver, guided=True)
        text = f"One penalty die fewer when {ref.name(driver)} next accelerates."
        ref.tell(
            Event("The driver knows what is coming", text, "coc/chases#acceleration", tone="good")
        )
    finish(ref, id)


def tend_weapon(ref: Ref, id: str, name: str) -> None:
    """Reloading takes the round's attack, and can be done on the move."""
    turns.spend_attack(ref, id)
    turns.tend_weapon(ref, id, name)
    carry_on(ref, id)


def end_turn(ref: Ref, id: str) -> None:
    turns.require_turn(ref, id)
    ref.tell(Event(f"{ref.name(id)}'s turn is over"))
    finish(ref, id)


def dying_roll(ref: Ref, id: str) -> None:
    turns.dying_roll(ref, id)
    _roll_on(ref)


def carry_on(ref: Ref, id: str) -> None:
    """End the turn, if there is nothing more that it could be used for."""
    if _is_spent(ref.scene, id):
        finish(ref, id)
    else:
        runners.announce(ref)


def finish(ref: Ref, id: str) -> None:
    change_runner(ref, id, actions=0)
    turns.finish_turn(ref, id)
    runners.announce(ref)
    _roll_on(ref)


def require_mobile(ref: Ref, id: str) -> None:
    vehicle = ref.scene.runners[id].vehicle
    if vehicle and not vehicle.build_left:
        raise RulesError(f"The {vehicle.name.lower()} is wrecked. Go on foot, or find another.")
    if ref.scene.stance(id).held:
        raise RulesError(f"{ref.name(id)} is held, and must break free first.")


def _is_spent(chase: Chase, id: str) -> bool:
    armed = any(each.is_ranged for each in chase.people[id].weapons)
    able = chase.runners[id].actions or (armed and chase.attacks_left(id))
    return not (chase.can_act(id) and able)


def _roll_on(ref: Ref) -> None:
    """Pass over those whose actions have all been lost, and on into the next round."""
    last = ref.scene.round + _MOST_IDLE_ROUNDS
    while not ref.scene.verdict and ref.scene.round < last:
        id = ref.scene.turn
        if not id and ref.scene.dying_rolls:
            return
        if not id:
            runners.next_round(ref)
        elif _is_spent(ref.scene, id) and not ref.scene.runners[id].rides:
            turns.finish_turn(ref, id)
        else:
            return


def _tackle(ref: Ref, id: str, obstacle: Obstacle, caution: int, reach: int, skill: str) -> bool:
    skill, value, bonus = terms(ref.scene, id, obstacle, caution, reach, skill)
    if ref.passes(id, skill, obstacle.difficulty, bonus, value=value, note=f"({obstacle.name})"):
        return True
    rule = "coc/chases#barriers" if obstacle.barrier else "coc/chases#hazards"
    title = f"{obstacle.name}: {'it bars the way' if obstacle.barrier else 'past it, at a price'}"
    ref.tell(Event(title, rule=rule, tone="bad", concerns=id))
    damage.come_to_grief(ref, id, obstacle)
    text = f"{ref.name(id)} is stopped. What does it cost them, Keeper?"
    question = Question("stopped", text, _COSTS, "game master")
    if obstacle.barrier and ref.options.barriers == "halt":
        change_runner(ref, id, actions=0)
    elif not obstacle.barrier or ref.dice.ask(question) == "delay":
        damage.delay(ref, id)
    return False


def _step(ref: Ref, id: str) -> None:
    runner = ref.scene.runners[id]
    safe = runner.side == "quarry" and ref.scene.track[runner.at + 1].refuge
    change_runner(ref, id, at=runner.at + 1, fate="escaped" if safe else runner.fate)


def _arrive(ref: Ref, id: str, moved: bool) -> None:
    runner, who = ref.scene.runners[id], ref.who(id)
    if moved:
        route.extend(ref, runner.at + 1 + runners.HORIZON)
        ref.stand(id, aiming=False)
        ref.release(id)
        if ref.scene.can_act(id):
            ref.set_prone(id, False)
    verb = "escapes to" if runner.fate == "escaped" else "reaches" if moved else "is stuck at"
    text = f"{counted(runner.actions, 'action')} left." if runner.actions else ""
    title = f"{who.name} {verb} {ref.scene.place(runner.at)}"
    ref.headline(Event(title, text, "coc/chases#actions"))
    carry_on(ref, id)
