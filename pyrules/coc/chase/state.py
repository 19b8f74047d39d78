"""A chase as it stands: the track, and where everybody is on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pyrules.coc.chase.vehicles import MOST, Rating, Vehicle
from pyrules.coc.combat.scene import Scene, Tally, is_up
from pyrules.coc.rolls.checks import Difficulty
from pyrules.plain import Malformed
from pyrules.tables import Span

LONGEST = 200

Side = Literal["quarry", "pursuer"]
Fate = Literal["running", "escaped", "left behind", "caught"]
Aptitude = Literal["good", "middling", "poor"]


@dataclass(frozen=True)
class Obstacle:
    """A hazard, or a `barrier`, which `hp` damage would break. `damage` is for a failure on foot.

    `collision` is the grade for a vehicle, where the difficulty does not decide it.
    """

    name: str
    skill: str = "DEX"
    difficulty: Difficulty = Difficulty.REGULAR
    damage: str = ""
    barrier: bool = False
    hp: Rating = 0
    collision: str = ""


@dataclass(frozen=True)
class Location:
    """`obstacle` lies on the way in. A quarry who reaches a `refuge` has escaped."""

    id: int
    name: str = ""
    obstacle: Obstacle | None = None
    refuge: bool = False


@dataclass(frozen=True)
class Runner:
    """A passenger `rides` with a driver. `speed` is what the speed roll did to MOV.

    `at` counts locations from 0. `edge` settles a tie in DEX. `guided` is a passenger's help.
    """

    side: Side = "quarry"
    vehicle: Vehicle | None = None
    rides: str = ""
    aptitude: Aptitude = "middling"
    speed: Annotated[int, Span(-1, 1)] | None = None
    edge: Tally = 0
    at: Tally = 0
    actions: Tally = 0
    owed: Tally = 0
    guided: bool = False
    fate: Fate = "running"


@dataclass(frozen=True)
class Chase(Scene):
    """`slowest` is the MOV that earns one action. `placer` has won a sudden hazard to put down."""

    runners: Mapping[str, Runner] = field(default_factory=dict)
    track: tuple[Location, ...] = ()
    slowest: Tally = 0
    players_call: bool = True
    placer: Literal["", "players", "Keeper"] = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.track) > LONGEST:
            raise Malformed(f"it has {len(self.track):,} locations, and a track holds {LONGEST}.")
        drivers = {id for id, each in self.runners.items() if not each.rides}
        placed = range(len(self.track) if self.round else 1)
        if self.runners.keys() != self.people.keys() or not all(
            self.driver(id) in drivers and each.at in placed for id, each in self.runners.items()
        ):
            raise Malformed("its runners do not match its people and its track.")

    @property
    def order(self) -> list[str]:
        def rank(id: str) -> tuple[int, int]:
            return -self.people[id].characteristics.get("DEX", 0), -self.runners[id].edge

        return sorted(self.people, key=rank)

    @property
    def verdict(self) -> str:
        """How the chase has ended, or "" while it goes on."""
        quarry, pursuers = self.running("quarry"), self.running("pursuer")
        if not self.round or (quarry and pursuers):
            return ""
        fates = {self.lead(id).fate for id, each in self.runners.items() if each.side == "quarry"}
        if quarry or fates == {"escaped"}:
            return "The quarry gets away"
        return "Not all of the quarry get away" if "escaped" in fates else "The quarry is caught"

    def running(self, side: Side) -> list[str]:
        """Those of one side who are still in it, passengers included."""
        return [
            id
            for id in self.order
            if self.runners[id].side == side
            and self.runners[id].fate == self.lead(id).fate == "running"
            and is_up(self.people[id])
        ]

    def can_act(self, id: str) -> bool:
        return not self.verdict and id in self.running(self.runners[id].side)

    def driver(self, id: str) -> str:
        """Whoever decides where this person goes: themselves, unless they are a passenger."""
        return self.runners[id].rides or id

    def lead(self, id: str) -> Runner:
        return self.runners[self.driver(id)]

    def aboard(self, id: str) -> list[str]:
        return [each for each in self.people if self.driver(each) == id]

    def mov(self, id: str) -> int:
        runner = self.lead(id)
        base = runner.vehicle.mov if runner.vehicle else self.people[self.driver(id)].mov
        return max(0, min(base, MOST) + (runner.speed or 0))

    def allowance(self, id: str) -> int:
        """Movement actions a round."""
        return 0 if self.runners[id].rides else max(1, 1 + self.mov(id) - self.slowest)

    def ahead(self, id: str) -> Location | None:
        at = self.lead(id).at + 1
        return self.track[at] if at < len(self.track) else None

    def place(self, at: int) -> str:
        name = self.track[at].name
        return f"location {at + 1}" + (f", {name}" if name else "")

    def shelter(self, id: str) -> int:
        vehicle = self.lead(id).vehicle
        return vehicle.armour if vehicle else 0
