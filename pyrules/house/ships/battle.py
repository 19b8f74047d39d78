"""The state of a ship battle."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from pyrules.errors import RulesError, within
from pyrules.house.checks import Level
from pyrules.house.gm.board import Party
from pyrules.house.sheet.character import Character
from pyrules.house.ships.grid import GRIDS, Cell, Grid, Shape
from pyrules.house.tables import (
    MOST_HULL,
    MOST_SPEED,
    SHIPS,
    WIDEST_TURN,
    Profile,
    TierNumber,
    require_possible,
)
from pyrules.tables import Span

MOST_SHIPS = 12
MOST_BONUS = 4

Hull = Annotated[int, Span(0, MOST_HULL)]
Power = Annotated[int, Span(0, 999)]
Hand = Literal["pilot", "gunner", "droid"]
Job = Literal["piloting", "firing", "repairing"]


@dataclass(frozen=True)
class Allotment:
    speed: Power = 0
    front: Power = 0
    rear: Power = 0
    cannons: Power = 0

    @property
    def total(self) -> int:
        return self.speed + self.front + self.rear + self.cannons


@dataclass(frozen=True)
class Turn:
    """One ship's round. `hull` is its HP when it rolled; `left` runs down as Power is used.

    A ship is `pilotless` if nobody aboard could make the roll.
    """

    level: Level | None = None
    hull: Hull = 0
    left: Allotment | None = None
    moved: bool = False
    fired: bool = False
    done: bool = False
    jobs: Mapping[str, Job] = field(default_factory=dict)
    pilotless: bool = False

    def __post_init__(self) -> None:
        if self.left:
            within(self.left.speed, 0, MOST_SPEED + MOST_BONUS, "Speed", "speed")


@dataclass(frozen=True)
class Ship:
    """A players' ship has a `pilot`, and perhaps a `gunner`: ids in the crew. An enemy has a `tier`.

    `owed` is the hexes that it must still fly before it may turn. Unless its profile is its `own`,
    it follows the table's row of that name.
    """

    name: str
    profile: Profile
    hp: Hull
    at: Cell = Cell(0, 0)
    facing: int = 0
    owed: Annotated[int, Span(0, WIDEST_TURN)] = 0
    tier: TierNumber = 1
    pilot: str = ""
    gunner: str = ""
    droid: bool = False
    own: bool = False
    turn: Turn = Turn()

    def __post_init__(self) -> None:
        require_possible(SHIPS.id, self.profile)

    @property
    def enemy(self) -> bool:
        return not self.pilot

    @property
    def hands(self) -> list[Hand]:
        aboard: dict[Hand, object] = {"gunner": self.gunner, "pilot": True, "droid": self.droid}
        return [hand for hand, there in aboard.items() if there]

    def with_turn(self, **changes: Any) -> "Ship":
        return replace(self, turn=replace(self.turn, **changes))


@dataclass(frozen=True)
class Battle:
    shape: Shape = "hexes"
    ships: Mapping[str, Ship] = field(default_factory=dict)
    crew: Party = field(default_factory=dict)
    round: int = 1

    def __post_init__(self) -> None:
        within(len(self.ships), 0, MOST_SHIPS, "The number of ships")
        for ship in self.ships.values():
            within(ship.facing, 0, len(self.grid.steps) - 1, f"A ship's facing on {self.shape}")

    @property
    def grid(self) -> Grid:
        return GRIDS[self.shape]

    @property
    def flying(self) -> dict[str, Ship]:
        return {id: ship for id, ship in self.ships.items() if ship.hp}

    @property
    def joined(self) -> bool:
        """Whether both sides still have a ship in the fight."""
        return len({ship.enemy for ship in self.flying.values()}) == 2

    @property
    def is_won(self) -> bool:
        """Whether both sides came, and one of them is all adrift."""
        return not self.joined and len({ship.enemy for ship in self.ships.values()}) == 2

    @property
    def unready(self) -> list[str]:
        """The ships that have yet to allot their Power, the players' first."""
        waiting = [id for id, ship in self.flying.items() if ship.turn.left is None]
        return sorted(waiting, key=lambda id: self.ships[id].enemy)

    @property
    def order(self) -> list[str]:
        """The ships that have yet to act: best piloting first, and the players' on a tie."""
        ranks = {
            id: (-max(ship.turn.level or 0, 0), ship.enemy)
            for id, ship in self.flying.items()
            if not ship.turn.done
        }
        return sorted(ranks, key=ranks.__getitem__)

    @property
    def active(self) -> str:
        """The id of the ship whose turn it is, or "" until all have allotted their Power."""
        return next(iter(self.order), "") if self.joined and not self.unready else ""

    def ship(self, id: str) -> Ship:
        if id not in self.ships:
            raise RulesError("That ship is not on the map.")
        return self.ships[id]

    def acting(self, id: str) -> tuple[Ship, Allotment]:
        """A ship and the Power that it has left, if it is that ship's turn."""
        ship = self.ship(id)
        if id != self.active or ship.turn.left is None:
            raise RulesError(f"It is not the turn of {ship.name}.")
        return ship, ship.turn.left

    def roller(self, ship: Ship, hand: Hand) -> tuple[str, Character]:
        """The id and the character whose skill is rolled. A droid works with the pilot's."""
        id = ship.gunner if hand == "gunner" else ship.pilot
        return id, self.crew.get(id) or Character(f"The {hand}", stand_in=True)

    def can_work(self, ship: Ship, hand: Hand) -> bool:
        """A droid's link is no use while its pilot is senseless."""
        return hand in ship.hands and self.roller(ship, hand)[1].is_awake

    def foes(self, ship: Ship) -> dict[str, Ship]:
        return {id: other for id, other in self.flying.items() if other.enemy != ship.enemy}

    def with_ship(self, id: str, ship: Ship) -> "Battle":
        return replace(self, ships={**self.ships, id: ship})
