"""Vehicles and collisions, as listed."""

from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from pyrules.tables import Origin, Span, Table

DRIVE = "Drive Auto"
MOST = 9_999

Rating = Annotated[int, Span(0, MOST)]


@dataclass(frozen=True)
class Vehicle:
    """`lost` is the Build that it has lost. A `flimsy` one has half a point, which is played as 1."""

    name: str
    mov: Rating
    build: Annotated[int, Span(1, MOST)]
    armour: Rating = 0
    skill: str = DRIVE
    flimsy: bool = False
    lost: Rating = 0

    @property
    def build_left(self) -> int:
        return max(0, self.build - self.lost)

    @property
    def listed_build(self) -> str:
        return "½" if self.flimsy else str(self.build)

    @property
    def impaired(self) -> bool:
        return 2 * self.build_left <= self.build

    @property
    def impact(self) -> str:
        """The damage that it does to what it hits."""
        return "1D5" if self.flimsy else f"{self.build_left}D10"

    @property
    def speed_roll(self) -> str:
        return "CON" if self.skill == "DEX" else self.skill

    @property
    def vintage(self) -> "Vehicle":
        """As built in the 1920s: a motor is a fifth slower."""
        return replace(self, mov=round(self.mov * 0.8)) if self.skill == DRIVE else self


VEHICLES = Table(
    "coc/vehicles",
    "Vehicles",
    Origin.BASE_GAME,
    {"Vehicle": "name", "MOV": "mov", "Build": "listed_build", "Armour": "armour"},
    (
        Vehicle("Economy car", 13, 4, 1),
        Vehicle("Standard car", 14, 5, 2),
        Vehicle("Luxury car", 15, 6, 2),
        Vehicle("Sports car", 16, 5, 2),
        Vehicle("Pickup", 14, 6, 2),
        Vehicle("Six-ton truck", 13, 7, 2),
        Vehicle("Articulated truck", 13, 9, 2),
        Vehicle("Light motorcycle", 13, 1),
        Vehicle("Heavy motorcycle", 16, 3),
        Vehicle("Horse", 11, 4, skill="Ride"),
        Vehicle("Bicycle", 10, 1, skill="DEX", flimsy=True),
    ),
)


class Collision(NamedTuple):
    grade: str
    dice: str
    usual_for: str


COLLISIONS = Table(
    "coc/collisions",
    "Collisions",
    Origin.BASE_GAME,
    {"Collision": "grade", "Build lost": "dice", "Usual for": "usual_for"},
    (
        Collision("Minor", "1D3-1", "a Regular hazard"),
        Collision("Moderate", "1D6", "a Hard hazard"),
        Collision("Severe", "1D10", "an Extreme hazard"),
        Collision("Mayhem", "2D10", "a lorry, head on"),
        Collision("Road kill", "5D10", "an express train"),
    ),
)
