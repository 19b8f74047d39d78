"""Where a ship can fly under its turn ratio."""

from dataclasses import replace
from typing import NamedTuple

from pyrules.errors import RulesError
from pyrules.events import Event, Outcome
from pyrules.house.ships.battle import Battle, Ship
from pyrules.house.ships.grid import Cell
from pyrules.wording import counted


class Course(NamedTuple):
    """A way to end a move. `owed` is what must be flown before the next turn."""

    path: tuple[Cell, ...]
    facing: int
    owed: int


def courses(battle: Battle, id: str) -> dict[Cell, dict[int, Course]]:
    """Every legal end of a move, by cell and facing, each by the way that leaves the ship freest.

    Every turn is followed by a step, so a ship always faces the way that it last flew.
    """
    ship, steps = battle.ship(id), battle.grid.steps
    if id != battle.active or ship.turn.left is None or ship.turn.moved or ship.turn.fired:
        return {}
    if not battle.can_work(ship, "pilot"):
        return {}
    taken = {other.at for other_id, other in battle.ships.items() if other_id != id}
    found: dict[Cell, dict[int, Course]] = {}
    frontier = [Course((ship.at,), ship.facing, ship.owed)]
    seen = {(ship.at, ship.facing, ship.owed)}
    for _ in range(ship.turn.left.speed):
        onward = []
        for course in frontier:
            for facing in _headings(ship, course, len(steps)):
                cell = course.path[-1].plus(steps[facing])
                owed = max(0, (course.owed if facing == course.facing else ship.profile.ratio) - 1)
                if (cell, facing, owed) in seen:
                    continue
                seen.add((cell, facing, owed))
                onward.append(Course((*course.path, cell), facing, owed))
                if cell not in taken and owed < found.setdefault(cell, {}).get(facing, _NONE).owed:
                    found[cell][facing] = onward[-1]
        frontier = onward
    return found


def move(battle: Battle, id: str, cell: Cell, facing: int) -> Outcome[Battle]:
    ship, left = battle.acting(id)
    battle.roller(ship, "pilot")[1].require_awake()
    if ship.turn.moved or ship.turn.fired:
        raise RulesError(f"{ship.name} moves once a round, and before it fires.")
    course = courses(battle, id).get(cell, {}).get(facing)
    if course is None:
        if any(other.at == cell and other is not ship for other in battle.ships.values()):
            raise RulesError("Ships may pass through one another, but not stop in the same place.")
        limits = f"Speed {left.speed} and a turn ratio of {ship.profile.ratio}"
        raise RulesError(f"With {limits}, {ship.name} cannot end there facing that way.")
    flown = len(course.path) - 1
    ship = replace(ship, at=cell, facing=facing, owed=course.owed)
    ship = ship.with_turn(moved=True, left=replace(left, speed=left.speed - flown))
    title = f"{ship.name} flies {counted(flown, *battle.grid.unit)}"
    event = Event(title, f"It faces {battle.grid.bearings[facing]}.", "house/ships#moving")
    return Outcome(battle.with_ship(id, ship), [event])


_NONE = Course((), 0, 1_000)


def _headings(ship: Ship, course: Course, facings: int) -> list[int]:
    turns = range(facings) if ship.profile.ratio == 0 else [0] if course.owed else [0, -1, 1]
    return [(course.facing + turn) % facings for turn in turns]
