from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated

from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.house.previews import terms_for
from lantern.widgets.house.records import PLAYERS, SEATS
from lantern.widgets.house.ships.chart import Chart, chart
from lantern.widgets.house.ships.space import SpaceWidget
from lantern.widgets.table.characters import SAMPLE_ID
from pyrules import RulesError
from pyrules.events import Outcome
from pyrules.house.rolls.terms import Terms
from pyrules.house.sheet.skills import PILOT, REPAIRS
from pyrules.house.ships import crew, firing, fleet, moving, power
from pyrules.house.ships.battle import Allotment, Battle, Hand, Ship
from pyrules.house.ships.grid import Cell, Coordinate
from pyrules.tables import Span

Step = Annotated[int, Span(-3, 3)]

_ABLE_PILOT = 25


@memo("view")
@dataclass(frozen=True)
class View:
    """How far the map has been slid, and the ship, if any, that is being placed by hand."""

    pan: Cell = Cell(0, 0)
    placing: str = ""
    facing: int = 0


@memo("picked")
@dataclass(frozen=True)
class Picked:
    """A cell that the active ship can reach facing more than one way."""

    cell: Cell


@memo("sharing out")
@dataclass(frozen=True)
class SharingOut:
    plan: Allotment


@memo("flight")
@dataclass(frozen=True)
class Flight:
    """The piloting roll that is being set up."""

    terms: Terms
    hand: Hand = "pilot"


@memo("shot")
@dataclass(frozen=True)
class Shot:
    terms: Terms
    target: str = ""
    hand: Hand = "pilot"


@dataclass
class ShipBattle(SpaceWidget):
    """The map of a ship battle: piloting, Power, moves, arcs, shields and repairs."""

    panels = (Picked,)
    repairs = REPAIRS
    budget = staticmethod(power.budget)
    free_hands = staticmethod(crew.free_hands)

    @cached_property
    def shown(self) -> Battle:
        """The battle, read once for a drawing. Actions read it afresh."""
        return self.battle

    @property
    def view(self) -> View:
        view = self.context.memo(View) or View()
        return view if view.placing in self.shown.ships else replace(view, placing="")

    @property
    def focus_id(self) -> str:
        battle = self.shown
        return battle.active or next(iter(battle.unready or battle.ships), "")

    @property
    def chart(self) -> Chart:
        return chart(
            self.shown, self.shown.ships.get(self.view.placing or self.focus_id), self.view.pan
        )

    @cached_property
    def courses(self) -> dict[Cell, dict[int, moving.Course]]:
        return moving.courses(self.shown, self.shown.active) if self.shown.active else {}

    @property
    def picked(self) -> Cell | None:
        picked = self.context.memo(Picked)
        return picked.cell if picked and picked.cell in self.courses else None

    def sights(self, ship: Ship, cell: Cell, facing: int) -> dict[str, str]:
        """What `ship` could shoot from there, by id, with the range."""
        return dict(firing.targets(self.shown, replace(ship, at=cell, facing=facing)))

    def lines_up(self, ship: Ship, cell: Cell) -> bool:
        return any(self.sights(ship, cell, facing) for facing in self.courses.get(cell, {}))

    def in_arc(self, ship: Ship, cell: Cell) -> bool:
        return ship.profile.mount == "forward" and bool(
            firing.band(self.shown.grid, ship, replace(ship, at=cell))
        )

    def allotment(self, ship: Ship) -> Allotment:
        return (
            sharing.plan
            if (sharing := self.context.memo(SharingOut))
            else power.budget(ship).suggestion()
        )

    def shot(self, ship: Ship) -> Shot | None:
        """The shot being set up, brought back to one that can be taken."""
        targets, hands = (
            firing.targets(self.shown, ship),
            crew.free_hands(self.shown, ship, "firing"),
        )
        if not (targets and hands and ship.turn.left and ship.turn.left.cannons):
            return None
        shot = self.context.memo(Shot) or Shot(Terms(), hand=hands[0])
        target = shot.target if shot.target in targets else next(iter(targets))
        hand = shot.hand if shot.hand in hands else hands[0]
        terms = firing.shot_terms(self.shown, self.shown.active, target, shot.terms)
        return Shot(self._terms(ship, hand, terms), target, hand)

    def flight(self, ship: Ship) -> Flight:
        flight = self.context.memo(Flight) or Flight(Terms())
        hand = flight.hand if flight.hand in ship.hands else "pilot"
        return Flight(self._terms(ship, hand, flight.terms), hand)

    def _terms(self, ship: Ship, hand: Hand, terms: Terms) -> Terms:
        """What the form will send, once it has been drawn for this hand."""
        return crew.terms_of(hand, terms_for(self.shown.roller(ship, hand)[1], terms))

    def change(self, outcome: Outcome[Battle]) -> None:
        super().change(outcome)
        self.context.forget(View, Picked, Flight, Shot, SharingOut)
        self.context.effects.focus = ".orders"

    @action
    def skirmish(self) -> None:
        """It is for learning on, so the sample flies it if nobody here could hold their own."""
        self.confirm_clearing("Start the skirmish")
        awake = {id: who for id, who in self.available.items() if who.is_awake}
        able = [id for id, who in awake.items() if who.value(PILOT) >= _ABLE_PILOT]
        id = PLAYERS.chosen_id(self.store)
        id = id if id in able else next(iter(able), SAMPLE_ID)
        fresh = Battle(self.rules.options.ship_grid)
        self.change(fleet.skirmish(fresh, id, SEATS.need(self.store, id), self.rules))

    @action
    def preview_flight(self, flight: Flight) -> None:
        self.context.remember(flight)

    @action
    def pilot(self, id: str, flight: Flight) -> None:
        self.change(power.pilot(self.dice, self.battle, id, self.rules, flight.hand, flight.terms))

    @action
    def coast(self, id: str) -> None:
        self.change(power.coast(self.battle, id))

    @action
    def take_helm(self, id: str) -> None:
        """The gunner and the pilot change places."""
        battle = self.battle
        ship = battle.ship(id)
        self.change(crew.assign(battle, id, ship.gunner, ship.pilot, droid=ship.droid))

    @action
    def ready_enemies(self) -> None:
        self.change(power.ready_enemies(self.dice, self.battle, self.rules))

    @action
    def preview_power(self, plan: Allotment) -> None:
        self.context.remember(SharingOut(plan))

    @action
    def allot(self, id: str, plan: Allotment) -> None:
        self.change(power.allot(self.battle, id, plan))

    @action
    def pick(self, id: str, q: Coordinate, r: Coordinate) -> None:
        facings = list(moving.courses(self.battle, id).get(Cell(q, r), {}))
        if len(facings) <= 1:
            self.move(id, q, r, facings[0] if facings else 0)
            return
        self.dismiss()
        self.context.remember(Picked(Cell(q, r)))
        self.context.effects.focus = ".dock button"

    @action
    def move(self, id: str, q: Coordinate, r: Coordinate, facing: int) -> None:
        self.change(moving.move(self.battle, id, Cell(q, r), facing))

    @action
    def preview_shot(self, shot: Shot) -> None:
        self.context.remember(shot)

    @action
    def fire(self, id: str, shot: Shot) -> None:
        (battle, board), events = firing.fire_and_pay(
            self.dice, self.battle, self.board, id, shot.target, self.rules, shot.hand, shot.terms
        )
        if board != self.board:
            self.keep_board(board)
        self.change(Outcome(battle, events))

    @action
    def repair(self, id: str, hand: Hand = "pilot", skill: str = REPAIRS[0]) -> None:
        self.change(firing.repair(self.dice, self.battle, id, self.rules, hand, skill))

    @action
    def end_turn(self, id: str) -> None:
        self.change(power.end_turn(self.battle, id))

    @action
    def new_round(self) -> None:
        if self.battle.active:
            raise RulesError("This round is not over yet.")
        self.change(power.new_round(self.battle))

    @action
    def slide(self, q: Step = 0, r: Step = 0) -> None:
        view = self.view
        self.context.remember(
            replace(view, pan=view.pan.plus(Cell(q, r)) if q or r else Cell(0, 0))
        )

    @action
    def lift(self, id: str = "", facing: int = 0) -> None:
        self.dismiss()
        self.context.remember(View(placing=id, facing=facing))
        self.context.effects.focus = ".chart button"

    @action
    def place(self, id: str, q: Coordinate, r: Coordinate, facing: int) -> None:
        self.change(fleet.place(self.battle, id, Cell(q, r), facing))
