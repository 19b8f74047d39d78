from dataclasses import dataclass
from typing import Annotated, Literal

from lantern.widgets.coc.boards import track
from lantern.widgets.coc.boards.board import SceneWidget
from lantern.widgets.coc.boards.by_hand import RunnerByHand
from lantern.widgets.coc.boards.casting import Spells
from lantern.widgets.coc.boards.chase_attacking import ChaseAttacking
from lantern.widgets.coc.boards.route import RouteEditor
from lantern.widgets.coc.boards.runners import Runners
from lantern.widgets.coc.boards.shelves import CHASE_SHELF
from lantern.widgets.coc.records import CHASE_BOARD, FIGHT_BOARD, FIGHTS, SAMPLE
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import action, part
from pyrules.coc.chase import conflict, moves, route, runners, switching
from pyrules.coc.chase.route import Ref
from pyrules.coc.chase.state import Chase, Runner
from pyrules.coc.chase.vehicles import VEHICLES
from pyrules.coc.sheet.ready_made import CULTIST, GUARD_DOG
from pyrules.tables import Span

Caution = Annotated[int, Span(0, 2)]


@dataclass
class ChaseBoard(SceneWidget[Chase]):
    """Runs a chase on a drawn track, on foot or in vehicles."""

    board = CHASE_BOARD
    shelf = CHASE_SHELF
    # The templates draw with these, and label each button from the rule that will judge it.
    track = track
    moves = moves
    can_resume = staticmethod(runners.can_resume)
    reaches = range(2, runners.HORIZON + 1)

    @part
    def arrivals(self) -> Runners:
        return Runners(
            self, ("DEX", "MOV", "CON", "HP", "Drive Auto", "Fighting", "Dodge", "Build")
        )

    @part
    def route(self) -> RouteEditor:
        return RouteEditor(self)

    @part
    def attack(self) -> ChaseAttacking:
        return ChaseAttacking(self)

    @part
    def spells(self) -> Spells:
        return Spells(self, conflict)

    @part
    def by_hand(self) -> RunnerByHand:
        return RunnerByHand(self)

    def has_fight(self, chase: Chase) -> bool:
        """Whether this chase is waiting for the fight on the tracker."""
        fight = self.store.readable(FIGHTS, CURRENT)
        return bool(fight and switching.came_from(fight, chase))

    @action
    def load_example(self, driving: bool) -> None:
        self.route.confirm_loss()
        car = VEHICLES.row("Standard car").vintage if driving else None
        quarry = {self.store.new_id(): SAMPLE.with_value("Drive Auto", 50)}
        pursuers = {
            self.store.new_id(): who for who in ([CULTIST] if car else [CULTIST, GUARD_DOG])
        }

        def rule(ref: Ref) -> None:
            route.lay_route(ref, "Coast road" if driving else "Back streets")
            runners.join_together(ref, quarry, Runner("quarry", car))
            runners.join_together(ref, pursuers, Runner("pursuer", car))

        self.step(rule)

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
    def tend(self, id: str, name: str) -> None:
        self.step(moves.tend_weapon, id, name)

    @action
    def end_turn(self, id: str) -> None:
        self.step(moves.end_turn, id)

    @action
    def dying_roll(self, id: str) -> None:
        self.step(moves.dying_roll, id)

    @action
    def resume(self) -> None:
        self.step(runners.bolt)

    @action
    def clear(self) -> None:
        if self.scene.people:
            self.confirm_loss(CHASE_BOARD, "chase", "Clear it")
        else:
            self.route.confirm_loss("Clear it")
        if self.has_fight(self.scene):
            self.store.put(FIGHTS, CURRENT, switching.parted(self.store.need(FIGHTS, CURRENT)))
        self.wipe()

    @action
    def to_fight(self) -> None:
        if not self.has_fight(self.scene):
            self.confirm_loss(FIGHT_BOARD, "fight", "Start a new fight")
        fight = self.context.apply(switching.to_fight(self.scene, self.load(FIGHT_BOARD)))
        if not self.has_fight(self.scene):
            FIGHT_BOARD.clear(self.store)
        self.save(FIGHT_BOARD, fight)
        self.cancel()
        self.context.effects.go = f"{FIGHT_BOARD.page}/"
