"""Setting a battle up again: from its beginning, and with another night's party."""

from dataclasses import replace

from pyrules.house.gm.board import Party
from pyrules.house.sheet.skills import PILOT, TARGETING
from pyrules.house.ships.battle import Battle, Turn


def rewound(battle: Battle) -> Battle:
    """Every ship whole, and where it now is."""
    ships = {
        id: replace(ship, hp=ship.profile.hp, owed=0, turn=Turn())
        for id, ship in battle.ships.items()
    }
    return replace(battle, ships=ships, round=1)


def crewed(battle: Battle, party: Party) -> Battle:
    """The players' ships, flown by `party`. Whoever is here keeps their post.

    An empty post goes to the best of the rest, helms first. A ship with no pilot stays at home.
    """
    ours = {id: ship for id, ship in battle.ships.items() if not ship.enemy}
    posted = {each for ship in ours.values() for each in (ship.pilot, ship.gunner)}
    free = [id for id, who in party.items() if id not in posted and who.is_awake]

    def filled(planned: str, skill: str) -> str:
        if not planned or planned in party:
            return planned
        free.sort(key=lambda id: -party[id].value(skill))
        return free.pop(0) if free else ""

    pilots = {id: filled(ship.pilot, PILOT) for id, ship in ours.items()}
    ships = {id: ship for id, ship in battle.ships.items() if ship.enemy}
    for id, ship in ours.items():
        gunner = filled(ship.gunner, TARGETING)
        if pilots[id]:
            ships[id] = replace(ship, pilot=pilots[id], gunner=gunner)
        elif gunner:
            ships[id] = replace(ship, pilot=gunner, gunner="")
    ships = {id: ships[id] for id in battle.ships if id in ships}
    aboard = [each for ship in ships.values() for each in (ship.pilot, ship.gunner) if each]
    return replace(battle, ships=ships, crew={id: party[id] for id in aboard})
