"""The part of space that the map shows: a window of cells, each large enough for a thumb."""

from typing import NamedTuple

from pyrules.house.ships.battle import Battle, Ship
from pyrules.house.ships.grid import Cell, Grid

COLUMNS, ROWS = 7, 8
PITCH = 48
_HEX_HEIGHT = 55.4


class Spot(NamedTuple):
    """A point of the drawing. One that is `beyond` the window has been brought to its edge."""

    x: float
    y: float
    beyond: bool = False


class Chart(NamedTuple):
    """`origin` is the cell at the top left. On hexes, every second column hangs half a cell lower."""

    grid: Grid
    origin: Cell

    @property
    def row_height(self) -> float:
        return _HEX_HEIGHT if self.grid.hexes else PITCH

    @property
    def size(self) -> tuple[int, int]:
        rows = ROWS + 0.5 if self.grid.hexes else ROWS
        return COLUMNS * PITCH, round(rows * self.row_height)

    @property
    def columns(self) -> list[list[Cell]]:
        lift = self.grid.hexes
        return [
            [self.origin.plus(Cell(c, row - c // 2 * lift)) for row in range(ROWS)]
            for c in range(COLUMNS)
        ]

    def spot(self, cell: Cell) -> Spot:
        column, row = _upright(self.grid, cell.minus(self.origin))
        near = max(0, min(column, COLUMNS - 1)), max(0, min(row, ROWS - 1 + self.grid.hexes / 2))
        x, y = (near[0] + 0.5) * PITCH, (near[1] + 0.5) * self.row_height
        return Spot(round(x, 1), round(y, 1), near != (column, row))


def chart(battle: Battle, focus: Ship | None, pan: Cell) -> Chart:
    """Look between `focus` and its nearest foe, without losing sight of it; then `pan`, in cells."""
    grid = battle.grid
    at = focus.at if focus else Cell(0, 0)
    others = [ship.at for ship in (battle.foes(focus) or battle.ships).values()] if focus else []
    nearest = min(
        (cell for cell in others if cell != at),
        key=lambda cell: grid.distance(at, cell),
        default=at,
    )
    (x, y), (far_x, far_y) = _upright(grid, at), _upright(grid, nearest)
    x += max(-2, min((far_x - x) / 2, 2)) + pan.q
    y += max(-3, min((far_y - y) / 2, 3)) + pan.r
    left = round(x) - COLUMNS // 2
    return Chart(grid, Cell(left, round(y - grid.hexes * (left / 2 + 0.25) - (ROWS - 1) / 2)))


def _upright(grid: Grid, cell: Cell) -> tuple[float, float]:
    return cell.q, cell.r + cell.q / 2 * grid.hexes
