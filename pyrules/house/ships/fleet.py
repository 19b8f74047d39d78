"""Putting ships on the map."""

from dataclasses import replace
from itertools import count

from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character
from pyrules.house.ships.battle import MOST_SHIPS, Allotment, Battle, Ship, Turn
from pyrules.house.ships.crew import require_two
from pyrules.house.ships.grid import Cell
from pyrules.house.tables import SHIPS

APART = 6


def launch(battle: Battle, ship: Ship) -> Outcome[Battle]:
    """The sides line up facing each other. A ship that arrives in mid-round acts from the next."""
    if len(battle.ships) >= MOST_SHIPS:
        raise RulesError(f"The map holds {MOST_SHIPS} ships. Remove one first.")
    require_two(ship.pilot, ship.gunner)
    names, taken = {s.name for s in battle.ships.values()}, {s.at for s in battle.ships.values()}
    name = next(
        n for n in (ship.name if i == 1 else f"{ship.name} {i}" for i in count(1)) if n not in names
    )
    columns = (side * 2 * step for step in count() for side in (1, -1))
    row = -APART if ship.enemy else 0
    line = (Cell(q, row - (q // 2 if battle.grid.hexes else 0)) for q in columns)
    ship = replace(
        ship,
        name=name,
        at=next(cell for cell in line if cell not in taken),
        facing=battle.grid.bearings.index("south" if ship.enemy else "north"),
        turn=Turn(left=Allotment(), done=True) if battle.active else Turn(),
    )
    event = Event(
        f"{name} joins the {'enemy' if ship.enemy else 'players'}", rule="house/ships#profiles"
    )
    return Outcome(battle.with_ship(f"ship {name}", ship), [event])


def skirmish(battle: Battle, pilot_id: str, pilot: Character, rules: Rules) -> Outcome[Battle]:
    """One light fighter with a droid, against two interceptors."""
    ours, theirs = rules.row(SHIPS, "Light fighter"), rules.row(SHIPS, "Interceptor")
    battle, report = Battle(battle.shape, crew={pilot_id: pilot}), EventList()
    battle = report.follow(
        launch(battle, Ship("Kestrel", ours, ours.hp, pilot=pilot_id, droid=True))
    )
    for name in ("Raider", "Outrider"):
        battle = report.follow(launch(battle, Ship(name, theirs, theirs.hp, tier=theirs.tier)))
    text = f"{pilot.name} flies the Kestrel against two interceptors."
    return Outcome(battle, [Event("A skirmish", text, "house/ships#round")])


def place(battle: Battle, id: str, cell: Cell, facing: int) -> Outcome[Battle]:
    """The GM puts a ship anywhere, whatever the rules of movement say."""
    ship = battle.ship(id)
    if any(other.at == cell for other_id, other in battle.ships.items() if other_id != id):
        raise RulesError("Another ship is there already.")
    ship = replace(ship, at=cell, facing=facing % len(battle.grid.steps), owed=0)
    event = Event(
        f"{ship.name} is placed by hand",
        f"Overruled. It faces {battle.grid.bearings[ship.facing]}.",
    )
    return Outcome(battle.with_ship(id, ship), [event])


def following(battle: Battle, rules: Rules) -> Battle:
    """The battle with each stock ship's profile as the table now has it. Damage taken stays taken."""
    for id, ship in battle.ships.items():
        profile = (
            ship.profile if ship.own else rules.rows(SHIPS).get(ship.profile.name, ship.profile)
        )
        hp = max(1, min(ship.hp + profile.hp - ship.profile.hp, profile.hp)) if ship.hp else 0
        battle = battle.with_ship(
            id, replace(ship, profile=profile, hp=hp, owed=min(ship.owed, profile.ratio))
        )
    return battle
