"""Who is in a chase, on which side, and in what."""

from dataclasses import dataclass

from lantern.widgets.coc.boards.arrivals import Arrivals, Newcomers
from lantern.widgets.core.widget import action
from pyrules.coc.chase import route, runners
from pyrules.coc.chase.state import Chase, Fate, Runner, Side
from pyrules.coc.chase.vehicles import VEHICLES, Vehicle

_RIDING = "with "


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


class Runners(Arrivals):
    transports = staticmethod(transports)
    places_party = True

    @action
    def add(self, new: Newcomers, side: Side, transport: Transport, at: int | None) -> None:
        start = route.index_of(self.widget.scene, at) if at else 0
        runner = Runner(side, transport.vehicle, transport.rides, at=start)
        self.widget.step(runners.join_together, self.people(new), runner)

    @action
    def change_sides(self, id: str) -> None:
        self.widget.step(runners.change_sides, id)

    @action
    def change_transport(self, id: str, transport: Transport) -> None:
        self.widget.step(runners.change_transport, id, transport.vehicle, transport.rides)

    @action
    def take_wheel(self, id: str) -> None:
        self.widget.step(runners.take_wheel, id)

    @action
    def retire(self, id: str, fate: Fate) -> None:
        self.widget.step(runners.retire, id, fate)

    @action
    def remove(self, id: str) -> None:
        self.widget.step(runners.leave, id)
