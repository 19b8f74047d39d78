"""A chase's locations and transport, as somebody types them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from lantern.widgets.core.forms import Count, DiceText
from pyrules.coc.chase.state import Chase, Location, Obstacle
from pyrules.coc.chase.vehicles import COLLISIONS, VEHICLES, Vehicle
from pyrules.coc.checks import Difficulty

_RIDING = "with "


def _collision(grade: str) -> None:
    if grade:
        COLLISIONS.row(grade)


@dataclass(frozen=True)
class LocationForm:
    refuge: bool
    hp: Count | None
    place: Annotated[str, 60] = ""
    kind: Literal["clear", "hazard", "barrier"] = "clear"
    obstacle: Annotated[str, 60] = ""
    test: str = "DEX"
    difficulty: Difficulty = Difficulty.REGULAR
    harm: DiceText = ""
    collision: Annotated[str, 20, _collision] = ""

    def location(self, id: int = 0) -> Location:
        barrier = self.kind == "barrier"
        name, hp = self.obstacle or self.kind.title(), (self.hp or 0) * barrier
        obstacle = Obstacle(
            name, self.test, self.difficulty, self.harm, barrier, hp, self.collision
        )
        return Location(id, self.place, None if self.kind == "clear" else obstacle, self.refuge)


@dataclass(frozen=True)
class Transport:
    """A listed vehicle, a seat beside a driver, or with neither, one's own feet."""

    vintage: bool
    transport: str = ""

    @property
    def rides(self) -> str:
        return self.transport.removeprefix(_RIDING) if self.transport.startswith(_RIDING) else ""

    @property
    def vehicle(self) -> Vehicle | None:
        if self.rides or not self.transport:
            return None
        vehicle = VEHICLES.row(self.transport)
        return vehicle.vintage if self.vintage else vehicle


def transports(chase: Chase, id: str = "") -> dict[str, str]:
    seats = {
        _RIDING + driver: f"Riding with {chase.people[driver].name}"
        for driver, runner in chase.runners.items()
        if runner.vehicle and driver != id
    }
    return seats | {vehicle.name: vehicle.name for vehicle in VEHICLES}
