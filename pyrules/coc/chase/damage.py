"""What goes wrong in a chase: lost actions, falls, collisions and wrecks."""

from dataclasses import replace

from pyrules.coc.chase.route import Ref
from pyrules.coc.chase.runners import change_runner
from pyrules.coc.chase.state import Obstacle
from pyrules.coc.chase.vehicles import COLLISIONS, Vehicle
from pyrules.errors import RulesError
from pyrules.events import Event
from pyrules.wording import counted


def vehicle_of(ref: Ref, id: str) -> Vehicle:
    """What somebody is driving or riding in."""
    name = ref.name(id)
    vehicle = ref.scene.lead(id).vehicle
    if vehicle is None:
        raise RulesError(f"{name} is on foot.")
    return vehicle


def delay(ref: Ref, id: str) -> None:
    """Lose 1D3 actions. What this round cannot pay is owed."""
    id = ref.scene.driver(id)
    lost = ref.amount(
        "1D3", "delay", f"Actions that {ref.name(id)} loses", "coc/chases#hazards", id
    )
    runner = ref.scene.runners[id]
    owed = runner.owed + max(0, lost - runner.actions)
    change_runner(ref, id, actions=max(0, runner.actions - lost), owed=owed)
    price = f"owes {counted(owed, 'action')}" if owed else f"loses {counted(lost, 'action')}"
    text = "What is owed comes off the next round's actions." if owed else ""
    ref.tell(Event(f"{ref.name(id)} {price}", text, "coc/chases#actions", tone="bad", concerns=id))


def come_to_grief(ref: Ref, id: str, obstacle: Obstacle) -> None:
    """The damage of a failed obstacle."""
    if ref.scene.runners[id].vehicle:
        collide(ref, id, obstacle.collision or COLLISIONS.rows[obstacle.difficulty - 1].grade)
    elif obstacle.damage:
        fall(ref, id, obstacle.damage)


def fall(ref: Ref, id: str, damage: str) -> None:
    total = ref.amount(damage, "fall", f"Damage to {ref.name(id)}", "coc/chases#hazards", id)
    ref.hurt(id, total, armour=False)


def collide(ref: Ref, id: str, grade: str) -> None:
    """The dice are Build lost. Everybody aboard rolls them again, as damage."""
    dice = COLLISIONS.row(grade).dice
    label = f"Build lost in a {grade.lower()} collision"
    lost = ref.amount(dice, "collision", label, "coc/chases#collisions", id)
    if not lose_build(ref, id, lost):
        _shake(ref, id, dice)


def dent(ref: Ref, id: str, damage: int) -> None:
    """Each full 10 damage takes 1 Build."""
    if damage < 10:
        name = vehicle_of(ref, id).name.lower()
        text = f"{damage} damage is short of the 10 that would cost it Build."
        ref.tell(Event(f"The {name} is only scratched", text, "coc/chases#vehicles"))
    lose_build(ref, id, damage // 10)


def lose_build(ref: Ref, id: str, lost: int) -> bool:
    """Says whether it was a total wreck, which has then hurt everybody aboard."""
    before, id = vehicle_of(ref, id), ref.scene.driver(id)
    if not lost or not before.build_left:
        return False
    vehicle = replace(before, lost=min(before.build, before.lost + lost))
    change_runner(ref, id, vehicle=vehicle)
    name, rule = f"{ref.name(id)}'s {vehicle.name.lower()}", "coc/chases#vehicles"
    if vehicle.build_left:
        text = f"{vehicle.build_left} of {vehicle.build} left."
        if vehicle.impaired:
            text += " Driving it takes a penalty die."
        ref.tell(Event(f"{name} loses {lost} Build", text, rule, tone="bad", concerns=id))
        return False
    total = lost >= vehicle.build
    title = f"{name} {'is a total wreck' if total else 'grinds to a halt'}"
    ref.tell(Event(title, "It goes no further.", rule, tone="dire", concerns=id))
    if total:
        _shake(ref, id, "2D10")
    return total


def _shake(ref: Ref, id: str, dice: str) -> None:
    for each in ref.scene.aboard(ref.scene.driver(id)):
        if not ref.who(each).body.dead:
            fall(ref, each, dice)
