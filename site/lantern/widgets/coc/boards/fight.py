from dataclasses import dataclass

from lantern.widgets.coc.boards.arrivals import Arrivals, Newcomers
from lantern.widgets.coc.boards.attacking import FightAttacking
from lantern.widgets.coc.boards.board import SceneWidget
from lantern.widgets.coc.boards.by_hand import ByHand
from lantern.widgets.coc.boards.casting import Spells
from lantern.widgets.coc.boards.shelves import FIGHT_SHELF
from lantern.widgets.coc.records import CHASE_BOARD, CHASES, FIGHT_BOARD, SAMPLE
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import action, part
from pyrules.coc.chase import switching
from pyrules.coc.chase.state import Chase
from pyrules.coc.combat import fight
from pyrules.coc.combat.referee import Referee
from pyrules.coc.combat.scene import ROUND_END, Fight, is_up
from pyrules.coc.sheet.ready_made import CULTIST, GUARD_DOG
from pyrules.events import Outcome


class Fighters(Arrivals):
    @action
    def add(self, new: Newcomers) -> None:
        self.widget.step(fight.join_together, self.people(new))

    @action
    def remove(self, id: str) -> None:
        self.widget.step(fight.leave, id)


@dataclass
class FightTracker(SceneWidget[Fight]):
    """Runs a fight: the order, every attack and defence, wounds, and dying rolls."""

    board = FIGHT_BOARD
    shelf = FIGHT_SHELF
    yards = staticmethod(fight.yards)
    came_from = staticmethod(switching.came_from)
    can_rejoin = staticmethod(switching.can_rejoin)

    @part
    def arrivals(self) -> Fighters:
        return Fighters(self, ("DEX", "HP", "Fighting", "Dodge", "CON", "Build", "Armour", "MOV"))

    @part
    def attack(self) -> FightAttacking:
        return FightAttacking(self)

    @part
    def spells(self) -> Spells:
        return Spells(self, fight)

    @part
    def by_hand(self) -> ByHand[Fight]:
        return ByHand(self)

    @property
    def chase(self) -> Chase:
        return self.store.readable(CHASES, CURRENT) or Chase()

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
    def load_example(self) -> None:
        people = {self.store.new_id(): who for who in (SAMPLE, CULTIST, GUARD_DOG)}
        self.step(fight.join_together, people)

    @action
    def next_round(self) -> None:
        self.step(fight.next_round)

    @action
    def ready(self, id: str, readied: bool) -> None:
        self.step(fight.ready, id, readied)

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
    def dying_roll(self, id: str) -> None:
        self.step(fight.dying_roll, id)

    @action
    def to_chase(self) -> None:
        self.confirm_loss(CHASE_BOARD, "chase", "Start a new chase")
        self._hand_over(switching.new_chase(self.scene, self.load(CHASE_BOARD)))
        self.store.delete(CHASE_BOARD.title, CURRENT)

    @action
    def back_to_chase(self) -> None:
        ref = Referee(self.dice, self.load(CHASE_BOARD), self.rules)
        switching.rejoin(ref, self.scene)
        self._hand_over(ref.outcome)

    @action
    def clear(self) -> None:
        self.confirm_loss(FIGHT_BOARD, "fight", "End it")
        self.wipe()

    def _hand_over(self, outcome: Outcome[Chase]) -> None:
        self.save(CHASE_BOARD, self.context.apply(outcome))
        self.board.clear(self.store)
        self.cancel()
        self.context.effects.go = f"{CHASE_BOARD.page}/"
