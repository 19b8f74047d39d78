from dataclasses import dataclass, replace

from lantern.widgets.coc.amending import Amending
from lantern.widgets.coc.board import Newcomers
from lantern.widgets.coc.planning import Planning
from lantern.widgets.coc.records import CHASES, FIGHTS, SAMPLE
from lantern.widgets.coc.shooting import Shooting
from lantern.widgets.core.store import CURRENT, new_id
from lantern.widgets.core.widget import action
from pyrules.coc import fight
from pyrules.coc.character import Character
from pyrules.coc.chase.state import Chase, Runner
from pyrules.coc.melee import Blow
from pyrules.coc.ready_made import CULTIST, GUARD_DOG
from pyrules.coc.scene import ROUND_END, Fight, carry_over, is_up
from pyrules.events import Event


@dataclass
class FightTracker(Planning[Fight], Amending[Fight]):
    """Runs a fight: the order, every attack and defence, wounds, and dying rolls."""

    kind = FIGHTS
    numbers = ("DEX", "HP", "Fighting", "Dodge", "CON", "Build", "Armour", "MOV")

    @property
    def chase_is_on(self) -> bool:
        chase = self.store.all(CHASES).get(CURRENT)
        return bool(chase and chase.people.keys() & self.scene.people.keys())

    def delays(self, scene: Fight, id: str) -> dict[str, str]:
        others = {each: scene.people[each].name for each in fight.waiting_for(scene, id)}
        return others | {ROUND_END: "everybody"} if others else {}

    def patients(self, scene: Fight) -> dict[str, str]:
        """The hurt, with the dying first."""
        hurt = [(id, who) for id, who in scene.people.items() if who.hp < who.max_hp]
        hurt.sort(key=lambda each: not each[1].body.dying)
        return {id: who.name for id, who in hurt if not who.body.dead}

    def helpless(self, scene: Fight) -> dict[str, str]:
        return {
            id: who.name for id, who in scene.people.items() if not (is_up(who) or who.body.dead)
        }

    @action
    def add(self, new: Newcomers) -> None:
        self._join(self.arrivals(new))

    @action
    def try_one(self) -> None:
        self._join({new_id(): who for who in (SAMPLE, CULTIST, GUARD_DOG)})

    @action
    def remove(self, id: str) -> None:
        self.step(fight.leave, id)

    @action
    def next_round(self) -> None:
        self.step(fight.next_round)

    @action
    def ready(self, id: str, readied: bool) -> None:
        self.step(fight.ready, id, readied)

    @action
    def strike(self, id: str, blow: Blow) -> None:
        self.step(fight.strike, id, blow)

    @action
    def shoot(self, id: str, shooting: Shooting) -> None:
        self.step(fight.shoot, id, shooting.fire)

    @action
    def move(self, id: str, far: bool) -> None:
        self.step(fight.move, id, far)

    @action
    def delay(self, id: str, after: str) -> None:
        self.step(fight.delay, id, after)

    @action
    def aim(self, id: str) -> None:
        self.step(fight.aim, id)

    @action
    def tend(self, id: str, name: str) -> None:
        self.step(fight.tend_weapon, id, name)

    @action
    def first_aid(self, id: str, patient: str) -> None:
        self.step(fight.first_aid, id, patient)

    @action
    def finish_off(self, id: str, victim: str) -> None:
        self.step(fight.finish_off, id, victim)

    @action
    def end_turn(self, id: str) -> None:
        self.step(fight.end_turn, id)

    @action
    def cling(self, id: str) -> None:
        self.step(fight.dying_roll, id)

    @action
    def to_chase(self) -> None:
        """Back to the chase that this fight came from, or else into a new one."""
        chase: Chase = self.load(CHASES)
        if not self.chase_is_on:
            up = {id: who for id, who in self.scene.people.items() if is_up(who)}
            runners = {
                id: Runner("quarry" if who.role == "investigator" else "pursuer")
                for id, who in up.items()
            }
            chase = replace(
                chase, people={**chase.people, **up}, runners={**chase.runners, **runners}
            )
            chase = Chase(up, runners=runners) if chase.round else chase
        self.save(CHASES, carry_over(self.scene, chase))
        self.store.delete(FIGHTS, CURRENT)
        self.play.tell(Event("The fight turns into a chase", rule="coc/chases#end"))
        self.play.effects["go"] = "coc/chase/"

    def _join(self, arrivals: dict[str, Character]) -> None:
        def rule(ref: fight.Ref) -> None:
            for id, who in arrivals.items():
                fight.join(ref, id, who)

        self.step(rule)


WIDGET = FightTracker
