"""Open space, in hexes or in squares. It has no edge, so no ship is ever cornered."""

from typing import Annotated, Literal, NamedTuple

from pyrules.tables import Span

Shape = Literal["hexes", "squares"]
Coordinate = Annotated[int, Span(-(10**9), 10**9)]


class Cell(NamedTuple):
    """Axial coordinates on hexes; column and row on squares. North is towards lower `r`."""

    q: Coordinate
    r: Coordinate

    def plus(self, other: "Cell") -> "Cell":
        return Cell(self.q + other.q, self.r + other.r)

    def minus(self, other: "Cell") -> "Cell":
        return Cell(self.q - other.q, self.r - other.r)


class Grid(NamedTuple):
    """A facing is an index into `steps` and `bearings`, which run clockwise from north."""

    hexes: bool
    steps: tuple[Cell, ...]
    bearings: tuple[str, ...]

    @property
    def unit(self) -> tuple[str, str]:
        return ("hex", "hexes") if self.hexes else ("square", "squares")

    def distance(self, one: Cell, other: Cell) -> int:
        q, r = other.minus(one)
        return max(abs(q), abs(r), abs(q + r) if self.hexes else 0)

    def in_arc(self, at: Cell, facing: int, target: Cell) -> bool:
        """Whether `target` is within half a turn step of dead ahead, edges included."""
        step, offset = self.steps[facing], target.minus(at)
        ahead = self._dot(step, offset)
        if self.hexes:
            return ahead > 0 and 2 * ahead**2 >= 3 * self._dot(offset, offset)
        # tan 22.5° is √2 − 1, which squares away into whole numbers.
        aside = abs(step.q * offset.r - step.r * offset.q)
        return ahead > 0 and (ahead + aside) ** 2 <= 2 * ahead**2

    def in_front(self, at: Cell, facing: int, other: Cell) -> bool:
        """Exactly abeam counts as in front."""
        return self._dot(self.steps[facing], other.minus(at)) >= 0

    def bearing(self, at: Cell, other: Cell) -> str:
        """The nearest compass word for the way from `at` to `other`."""
        offset = other.minus(at)
        along = [self._dot(step, offset) / self._dot(step, step) ** 0.5 for step in self.steps]
        return self.bearings[along.index(max(along))]

    def _dot(self, one: Cell, other: Cell) -> int:
        third = (one.q + one.r) * (other.q + other.r) if self.hexes else 0
        return one.q * other.q + one.r * other.r + third


def _grid(hexes: bool, steps: dict[str, tuple[int, int]]) -> Grid:
    return Grid(hexes, tuple(Cell(*step) for step in steps.values()), tuple(steps))


_NORTH = {"north": (0, -1), "north-east": (1, -1)}
_SOUTH = {"south": (0, 1), "south-west": (-1, 1)}
GRIDS = {
    "hexes": _grid(True, _NORTH | {"south-east": (1, 0)} | _SOUTH | {"north-west": (-1, 0)}),
    "squares": _grid(
        False,
        _NORTH
        | {"east": (1, 0), "south-east": (1, 1)}
        | _SOUTH
        | {"west": (-1, 0), "north-west": (-1, -1)},
    ),
}
