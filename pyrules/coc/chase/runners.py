"""Who is in a chase: joining, speed rolls, the start, rounds, and leaving."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pyrules.coc.chase import route
from pyrules.coc.chase.route import Ref
from pyrules.coc.chase.state import Chase, Fate, Location, Runner, Side
from pyrules.coc.chase.vehicles import Vehicle
from pyrules.coc.combat import turns
from pyrules.coc.combat.scene import is_up
from pyrules.coc.rolls.checks import Level
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.errors import RulesError, within
from pyrules.events import Event
from pyrules.wording import counted, listed, signed

# Clear ground is laid this far ahead of the leader, which is as far as one action can go.
HORIZON = 5


def change_runner(ref: Ref, id: str, **changes: Any) -> None:
    ref.change(runners={**ref.scene.runners, id: replace(ref.scene.runners[id], **changes)})


def value_of(chase: Chase, id: str, skill: str) -> int | None:
    """What one of the Keeper's characters rolls for a skill that they lack: all or part of their DEX."""
    who = chase.people[id]
    lacks = skill not in (*who.skills, *CHARACTERISTICS, "Dodge", "Luck")
    if lacks and who.role != "investigator" and "DEX" in who.characteristics:
        share = {"good": 1, "middling": 2, "poor": 5}[chase.runners[id].aptitude]
        return who.value("DEX") // share
    return None


def join(ref: Ref, id: str, who: Character, runner: Runner) -> None:
    join_all(ref, {id: (who, runner)})


def join_all(ref: Ref, newcomers: Mapping[str, tuple[Character, Runner]]) -> None:
    """Add runners. Once the chase is on they roll for speed, and each starts at its own `at`."""
    for id, (who, runner) in newcomers.items():
        chase = ref.scene
        turns.require_room(chase, id, who)
        _require_seat(ref, id, runner.rides)
        at = within(runner.at, 0, len(chase.track) - 1, "The location", "at") if chase.round else 0
        seated = {**chase.runners, id: replace(runner, at=at)}
        ref.change(people={**chase.people, id: who}, runners=seated)
    if newcomers:
        ref.tell(turns.arrival([who for who, _ in newcomers.values()], "chase"))
    if ref.scene.round:
        for id in newcomers:
            _get_going(ref, id)
        _break_ties(ref, list(newcomers))
        for id in newcomers:
            change_runner(ref, id, actions=ref.scene.allowance(id))


def join_together(ref: Ref, people: Mapping[str, Character], runner: Runner) -> None:
    """Add several alike. If they share a vehicle, the best driver drives and the others ride."""
    vehicle = runner.vehicle
    driver, *others = sorted(
        people, key=lambda id: -people[id].skill(vehicle.skill) if vehicle else 0
    )
    beside = replace(runner, vehicle=None, rides=driver) if vehicle else runner
    join_all(ref, {driver: (people[driver], runner)} | {id: (people[id], beside) for id in others})


def change_sides(ref: Ref, id: str) -> None:
    """Any passengers go with them."""
    name = ref.name(id)
    side = "pursuer" if ref.scene.runners[id].side == "quarry" else "quarry"
    for each in ref.scene.aboard(id) or [id]:
        change_runner(ref, each, side=side)
    ref.tell(Event(f"{name} is now {'a pursuer' if side == 'pursuer' else 'the quarry'}"))


def leave(ref: Ref, id: str) -> None:
    ref.tell(Event(f"{ref.name(id)} leaves the chase"))
    ref.release(id)
    chase = ref.scene
    if chase.aboard(id)[1:]:
        raise RulesError(f"{ref.name(id)} has passengers. Give them another seat first.")
    ref.change(
        people={each: who for each, who in chase.people.items() if each != id},
        runners={each: runner for each, runner in chase.runners.items() if each != id},
        stances={each: stance for each, stance in chase.stances.items() if each != id},
        done=tuple(each for each in chase.done if each != id),
    )


def change_transport(ref: Ref, id: str, vehicle: Vehicle | None = None, rides: str = "") -> None:
    """Take a vehicle, a passenger's seat, or to one's heels. It calls for a new speed roll."""
    chase, name = ref.scene, ref.name(id)
    _require_seat(ref, id, rides)
    at = chase.lead(id).at
    if rides and chase.round and chase.runners[rides].at != at:
        raise RulesError(f"{name} is not where {ref.name(rides)} is.", "transport")
    stranded = [] if vehicle else [each for each in chase.aboard(id) if each != id]
    for each in stranded:
        change_runner(ref, each, rides="", at=at, speed=None)
    change_runner(ref, id, vehicle=vehicle, rides=rides, speed=None, at=at)
    how = f"rides with {ref.name(rides)}" if rides else "is on foot"
    ref.tell(Event(f"{name} {f'takes the {vehicle.name.lower()}' if vehicle else how}"))
    for each in (id, *stranded) if chase.round else ():
        _get_going(ref, each)
        change_runner(
            ref, each, actions=min(chase.runners[each].actions, ref.scene.allowance(each))
        )


def take_wheel(ref: Ref, id: str) -> None:
    """A passenger changes places with the driver, and rolls for speed. The vehicle gains no actions."""
    chase, who = ref.scene, ref.who(id)
    driver, seat = chase.driver(id), chase.lead(id)
    if driver == id or seat.vehicle is None:
        raise RulesError(f"{who.name} is not a passenger.")
    if not is_up(who):
        raise RulesError(f"{who.name} is in no state to drive.")
    aboard = {
        each: replace(chase.runners[each], vehicle=None, rides=id, actions=0, owed=0, guided=False)
        for each in chase.aboard(driver)
    }
    own = chase.runners[id]
    aboard[id] = replace(seat, side=own.side, aptitude=own.aptitude, edge=own.edge, speed=None)
    ref.change(runners={**chase.runners, **aboard})
    text = f"{ref.name(driver)} is now a passenger."
    ref.tell(Event(f"{who.name} takes the wheel", text, "coc/chases#vehicles", concerns=id))
    if chase.round:
        _get_going(ref, id)
        change_runner(ref, id, actions=min(seat.actions, ref.scene.allowance(id)))


def roll_speed(ref: Ref, id: str) -> None:
    vehicle = ref.scene.runners[id].vehicle
    skill = vehicle.speed_roll if vehicle else "CON"
    rolled = ref.roll(id, skill, value=value_of(ref.scene, id, skill), purpose="for speed")
    passed = ref.settle(rolled, lambda level: level >= Level.REGULAR)
    speed = 1 if rolled.level >= Level.EXTREME else 0 if passed else -1
    change_runner(ref, id, speed=speed)
    text = f"{signed(speed)} for the whole chase." if speed else "As usual."
    title = f"{ref.name(id)} has MOV {ref.scene.mov(id)}"
    ref.tell(Event(title, text, "coc/chases#speed", weight="working", concerns=id))


def start(ref: Ref, gap: int = 2, keep_all: bool = False) -> None:
    """Roll for speed, see who is left, and place them. With `keep_all`, speed puts nobody out."""
    if ref.scene.round:
        raise RulesError("The chase has already begun.")
    if not (_movers(ref.scene, "quarry") and _movers(ref.scene, "pursuer")):
        raise RulesError("A chase needs a quarry and a pursuer, both on their feet.")
    for id in (*_movers(ref.scene, "quarry"), *_movers(ref.scene, "pursuer")):
        roll_speed(ref, id)
    first = len(ref.events)
    mov = ref.scene.mov
    fastest = max(map(mov, _movers(ref.scene, "pursuer")))
    for id in _movers(ref.scene, "quarry"):
        if mov(id) > fastest and not (keep_all or ref.scene.stance(id).held):
            _retire(ref, id, "escaped", "Faster than every pursuer.")
    least = min(map(mov, _movers(ref.scene, "quarry")), default=0)
    for id in _movers(ref.scene, "pursuer"):
        holding = any(each.held and each.holder == id for each in ref.scene.stances.values())
        if mov(id) < least and not (keep_all or holding):
            _retire(ref, id, "left behind", "Slower than the slowest quarry.")
    ref.events[:] = [*ref.events[first:], *ref.events[:first]]
    _place(ref, within(gap, 1, 10, "The gap", "gap"))
    if ref.scene.verdict:
        announce(ref)
    else:
        movers = (*_movers(ref.scene, "quarry"), *_movers(ref.scene, "pursuer"))
        speeds = listed(f"{mov(id)} for {ref.name(id)}" for id in movers)
        ref.headline(Event("The chase is on", f"MOV is {speeds}.", "coc/chases#start"))
        _break_ties(ref, list(ref.scene.people))
        _deal_actions(ref)


def next_round(ref: Ref) -> None:
    if not ref.scene.round:
        raise RulesError("Start the chase first.")
    turns.begin_round(ref, "coc/chases#actions")
    _deal_actions(ref)


def retire(ref: Ref, id: str, fate: Fate) -> None:
    """The Keeper says that somebody is caught, clear away or left behind, or is running after all."""
    ref.who(id)
    was_over = bool(ref.scene.verdict)
    _retire(ref, id, fate)
    if was_over:
        _start_again(ref)
    announce(ref)


def can_resume(chase: Chase) -> bool:
    return bool(chase.verdict and _caught(chase))


def resume(ref: Ref) -> None:
    """Those who were caught, and are still on their feet, bolt."""
    was_over = bool(ref.scene.verdict)
    for id in _caught(ref.scene):
        _retire(ref, id, "running")
    if was_over:
        _start_again(ref)


def bolt(ref: Ref) -> None:
    if not can_resume(ref.scene):
        raise RulesError("Nobody who was caught can run.")
    resume(ref)


def announce(ref: Ref) -> None:
    if verdict := ref.scene.verdict:
        ref.headline(Event(verdict, rule="coc/chases#end", tone="great"))


def _caught(chase: Chase) -> list[str]:
    caught = (id for id, each in chase.runners.items() if each.fate == "caught")
    return [id for id in caught if is_up(chase.people[id])]


def _start_again(ref: Ref) -> None:
    """A chase that was over goes on with a fresh round, once any dying have rolled."""
    if not ref.scene.verdict:
        ref.change(done=tuple(ref.scene.people))
        if not ref.scene.dying_rolls:
            next_round(ref)


def _retire(ref: Ref, id: str, fate: Fate, why: str = "") -> None:
    change_runner(ref, id, fate=fate, actions=0)
    words = "escapes" if fate == "escaped" else f"is {fate}"
    ref.tell(Event(f"{ref.name(id)} {words}", why, "coc/chases#end", concerns=id))
    if fate in ("escaped", "left behind"):
        ref.release(id)


def _movers(chase: Chase, side: Side) -> list[str]:
    return [id for id in chase.running(side) if not chase.runners[id].rides]


def _place(ref: Ref, gap: int) -> None:
    chase = ref.scene
    places: dict[str, int] = {}
    for side in (_movers(chase, "pursuer"), _movers(chase, "quarry")):
        rear = max(places.values()) + gap if places else 0
        places |= {id: rear + chase.mov(id) - min(map(chase.mov, side)) for id in side}
    lead = max(places.values(), default=0)
    route.add_run_up(ref, lead)
    route.extend(ref, lead + 1 + HORIZON)
    while len(ref.scene.track) < lead + 2:
        route.insert(ref, Location(0))
    ref.change(round=1, slowest=min(map(chase.mov, places), default=0))
    for id, at in places.items():
        stance = chase.stance(id)
        change_runner(ref, id, at=places.get(stance.holder, at) if stance.held else at)


def _get_going(ref: Ref, id: str) -> None:
    """Somebody slower than the rest gives everybody else more actions, from the next round."""
    if is_up(ref.who(id)) and not ref.scene.runners[id].rides:
        roll_speed(ref, id)
        ref.change(slowest=min(ref.scene.slowest, ref.scene.mov(id)))


def _break_ties(ref: Ref, among: list[str]) -> None:
    """Everybody rolls who shares their DEX with one of `among`, or is one who shares it."""
    chase = ref.scene
    running = (*chase.running("quarry"), *chase.running("pursuer"))
    dexterity = {id: chase.people[id].characteristics.get("DEX", 0) for id in running}
    counts = Counter(dexterity.values())
    tied = {score for id, score in dexterity.items() if id in among and score and counts[score] > 1}
    for id, score in dexterity.items():
        if score in tied:
            rolled = ref.roll(id, "DEX", purpose="to go first", needs=None)
            change_runner(ref, id, edge=max(0, int(rolled.level)))


def _deal_actions(ref: Ref) -> None:
    """Unused actions are gone. Those owed come off the new ones."""
    for id, runner in ref.scene.runners.items():
        allowance = ref.scene.allowance(id)
        paid = min(runner.owed, allowance)
        change_runner(ref, id, actions=allowance - paid, owed=runner.owed - paid)
        if paid and ref.scene.can_act(id):
            text = f"{allowance - paid} left for this round."
            title = f"{ref.name(id)} pays {counted(paid, 'owed action')}"
            ref.tell(Event(title, text, "coc/chases#actions", concerns=id))


def _require_seat(ref: Ref, id: str, driver: str) -> None:
    runner = ref.scene.runners.get(driver)
    if driver and (driver == id or runner is None or runner.vehicle is None):
        raise RulesError("A passenger needs somebody else to drive.", "transport")
