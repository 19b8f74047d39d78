from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Literal

from lantern.widgets.coc import track
from lantern.widgets.coc.amending import Amending
from lantern.widgets.coc.board import Newcomers, Opened
from lantern.widgets.coc.chase_forms import LocationForm, Transport, transports
from lantern.widgets.coc.planning import Planning
from lantern.widgets.coc.records import CHASES, FIGHTS, SAMPLE
from lantern.widgets.coc.shooting import Shooting, Sights, sights
from lantern.widgets.core.forms import Count, DiceText
from lantern.widgets.core.store import new_id
from lantern.widgets.core.widget import action
from pyrules import RulesError
from pyrules.coc.characteristics import CHARACTERISTICS
from pyrules.coc.chase import conflict, moves, route, runners
from pyrules.coc.chase.route import Ref
from pyrules.coc.chase.state import Aptitude, Chase, Fate, Obstacle, Runner, Side
from pyrules.coc.chase.vehicles import COLLISIONS, VEHICLES
from pyrules.coc.checks import Difficulty, pass_chance
from pyrules.coc.melee import Blow, Defence
from pyrules.coc.ready_made import CULTIST, GUARD_DOG
from pyrules.coc.scene import MOST_PEOPLE, Fight, carry_over
from pyrules.coc.skills import common_skills
from pyrules.coc.stand_ins import known
from pyrules.events import Event
from pyrules.tables import Span

Caution = Annotated[int, Span(0, 2)]
Positive = Annotated[int, Span(1, 999)]


@dataclass(frozen=True)
class Firing:
    """What a chase adds to a shot."""

    halt: bool
    mark: conflict.Mark = "person"


@dataclass
class ChaseBoard(Planning[Chase], Amending[Chase]):
    """Runs a chase on a drawn track, on foot or in vehicles."""

    kind = CHASES
    numbers = ("DEX", "MOV", "CON", "HP", "Drive Auto", "Fighting", "Dodge", "Build")
    difficulties = tuple(Difficulty)
    skills = (*CHARACTERISTICS, "Luck", *sorted(common_skills("1920s")))
    collisions = tuple(COLLISIONS.keys())
    routes = tuple(route.ROUTES)

    drawing = staticmethod(track.draw)
    initials = staticmethod(track.initials)
    transports = staticmethod(transports)
    skill_for = staticmethod(moves.skill_for)

    @property
    def firing(self) -> Firing:
        return self.play.memo(Firing) or Firing(False)

    def places(self, chase: Chase) -> dict[int, str]:
        return {each.id: f"{at} {each.name}".strip() for at, each in enumerate(chase.track, 1)}

    def within_reach(self, chase: Chase, id: str) -> dict[str, str]:
        holder = chase.stance(id).held and chase.stance(id).holder
        return {
            each: name
            for each, name in self.targets(chase, id).items()
            if (chase.lead(each).at == chase.lead(id).at or each == holder)
            and each not in chase.aboard(chase.driver(id))
        }

    def chance(self, chase: Chase, id: str, obstacle: Obstacle, caution: int) -> Fraction | None:
        skill = moves.skill_for(chase, id, obstacle)
        value = runners.value_of(chase, id, skill) or known(chase.people[id], skill)
        bonus = moves.handling(chase, id, caution)
        return None if value is None else pass_chance(value, obstacle.difficulty, bonus)

    def targets(self, scene: Chase, id: str) -> dict[str, str]:
        others = super().targets(scene, id).items()
        return {each: name for each, name in others if scene.lead(each).fate == "running"}

    def remoteness(self, scene: Chase, id: str, other: str) -> tuple[int, ...]:
        same_side = scene.runners[id].side == scene.runners[other].side
        return same_side, not scene.can_act(other), abs(scene.lead(id).at - scene.lead(other).at)

    def sights(self, scene: Chase, id: str, shooting: Shooting) -> Sights:
        try:
            fire = conflict.on_the_run(scene, id, shooting.fire, self.firing.halt, self.firing.mark)
        except RulesError as refusal:
            return super().sights(scene, id, shooting)._replace(shots=[], fault=str(refusal))
        return sights(scene, id, fire, self.rules)

    def responses(self, scene: Chase, id: str, shooting: Shooting) -> list[str]:
        near = scene.lead(id).at == scene.lead(shooting.target).at
        allowed = super().responses(scene, id, shooting)
        on_foot = not scene.lead(shooting.target).vehicle
        return [
            each
            for each in allowed
            if each == "none" or (on_foot and (near or each != "fight back"))
        ]

    @action
    def choose(self, id: str, name: str) -> None:
        self.play.forget(Firing)
        super().choose(id, name)

    @action
    def plan_shots(self, id: str, shooting: Shooting, firing: Firing = Firing(False)) -> None:
        super().plan_shots(id, shooting)
        self.play.remember(firing)

    @action
    def add(self, new: Newcomers, side: Side, transport: Transport, at: int | None) -> None:
        """Several people and one vehicle: the best driver drives, and the others ride."""
        arrivals, vehicle = self.arrivals(new), transport.vehicle

        def rule(ref: Ref) -> None:
            first = Runner(
                side, vehicle, transport.rides, at=route.index_of(ref.scene, at) if at else 0
            )
            ids = sorted(
                arrivals, key=lambda id: -arrivals[id].skill(vehicle.skill) if vehicle else 0
            )
            for id in ids:
                rides = vehicle and id != ids[0]
                runner = replace(first, vehicle=None, rides=ids[0]) if rides else first
                runners.join(ref, id, arrivals[id], runner)

        self.step(rule)

    @action
    def try_one(self, driving: bool) -> None:
        def rule(ref: Ref) -> None:
            route.lay_route(ref, self.routes[driving])
            car = VEHICLES.row("Standard car").vintage if driving else None
            runners.join(ref, new_id(), SAMPLE.with_value("Drive Auto", 50), Runner("quarry", car))
            runners.join(ref, new_id(), CULTIST, Runner("pursuer", car))
            if not driving:
                runners.join(ref, new_id(), GUARD_DOG, Runner("pursuer"))

        self.step(rule)

    @action
    def remove(self, id: str) -> None:
        self.step(runners.leave, id)

    @action
    def swap_side(self, id: str) -> None:
        def rule(ref: Ref) -> None:
            name = ref.name(id)
            side = "pursuer" if ref.scene.runners[id].side == "quarry" else "quarry"
            for each in ref.scene.aboard(id) or [id]:
                runners.amend(ref, each, side=side)
            ref.tell(Event(f"{name} is now {'a pursuer' if side == 'pursuer' else 'the quarry'}"))

        self.step(rule)

    @action
    def change_transport(self, id: str, transport: Transport) -> None:
        self.step(runners.change_transport, id, transport.vehicle, transport.rides)

    @action
    def retire(self, id: str, fate: Fate) -> None:
        self.step(runners.retire, id, fate)

    @action
    def start(self, gap: Literal[1, 2], stay: bool) -> None:
        self.step(runners.start, gap, stay)

    @action
    def next_round(self) -> None:
        self.step(runners.next_round)

    @action
    def advance(self, id: str, caution: Caution = 0, reach: int = 1, test: str = "") -> None:
        self.step(moves.advance, id, caution, reach, test)

    @action
    def smash(self, id: str, debris: bool) -> None:
        self.step(moves.smash, id, debris)

    @action
    def navigate(self, id: str) -> None:
        self.step(moves.navigate, id)

    @action
    def strike(self, id: str, blow: Blow, harm: DiceText = "") -> None:
        self.step(conflict.strike, id, blow, harm)

    @action
    def shoot(self, id: str, shooting: Shooting, firing: Firing) -> None:
        self.step(conflict.shoot, id, shooting.fire, firing.halt, firing.mark)

    @action
    def ram(self, id: str, target: str, defence: Defence, force: bool) -> None:
        self.step(conflict.ram, id, target, defence, force)

    @action
    def tend(self, id: str, name: str) -> None:
        self.step(moves.tend_weapon, id, name)

    @action
    def end_turn(self, id: str) -> None:
        self.step(moves.end_turn, id)

    @action
    def cling(self, id: str) -> None:
        self.step(moves.dying_roll, id)

    @action
    def lay_route(self, name: str) -> None:
        self.step(route.lay_route, name)

    @action
    def add_location(self, form: LocationForm, before: int | None) -> None:
        self.step(route.add, form.location(), before)

    @action
    def alter_location(self, at: int, form: LocationForm) -> None:
        def rule(ref: Ref) -> None:
            route.alter(ref, form.location(at))
            ref.tell(Event(f"Changed {ref.scene.place(route.index_of(ref.scene, at))}"))

        self.step(rule)

    @action
    def remove_location(self, at: int) -> None:
        self.step(route.remove, at)

    @action
    def open_location(self, at: int) -> None:
        self.open(f"location {at}")

    @action
    def add_random(self) -> None:
        self.step(route.add_random)

    @action
    def sudden_hazard(self) -> None:
        self.step(route.sudden_hazard)

    @action
    def place_hazard(self, at: int, test: str, obstacle: Annotated[str, 60] = "") -> None:
        self.step(route.place_hazard, at, Obstacle(obstacle or "Sudden hazard", test))

    @action
    def to_fight(self) -> None:
        """Everybody who is still on the track joins the fight. The chase waits as it is."""
        chase = self.scene
        fight: Fight = self.load(FIGHTS)
        gone = ("escaped", "left behind")
        there = {id: who for id, who in chase.people.items() if chase.lead(id).fate not in gone}
        if len(people := {**fight.people, **there}) > MOST_PEOPLE:
            raise RulesError("The fight tracker is too full. End the fight that is on it first.")
        self.save(FIGHTS, carry_over(chase, replace(fight, people=people)))
        self.play.forget(Opened)
        self.play.tell(Event("The chase turns into a fight", rule="coc/chases#end"))
        self.play.effects["go"] = "coc/fight/"

    def amend_more(self, ref: Ref, id: str) -> None:
        runner = ref.scene.runners[id]
        runners.amend(ref, id, aptitude=self.typed(Aptitude | None, "aptitude") or runner.aptitude)
        if vehicle := runner.vehicle:
            build, left = self.typed(Positive, "build"), self.typed(Count, "build_left")
            mov, armour = self.typed(Count, "mov"), self.typed(Count, "shelter")
            vehicle = replace(
                vehicle, mov=mov, build=build, armour=armour, lost=max(0, build - left)
            )
            runners.amend(ref, id, vehicle=vehicle)
        if ref.scene.round and not runner.rides:
            at = route.index_of(ref.scene, self.typed(int, "at"))
            actions, owed = self.typed(Count, "actions"), self.typed(Count, "owed")
            speed = self.typed(Literal[-1, 0, 1], "speed")
            runners.amend(ref, id, at=at, actions=actions, owed=owed, speed=speed)
            route.extend(ref, at + 2)

    def describe(self, scene: Chase, id: str) -> dict[str, object]:
        runner = scene.lead(id)
        more = {"Location": runner.at + 1, "Actions": runner.actions, "Owed": runner.owed}
        more |= {"MOV": scene.mov(id)} | (
            {"Build": runner.vehicle.build_left} if runner.vehicle else {}
        )
        return {**super().describe(scene, id), **more}


WIDGET = ChaseBoard
