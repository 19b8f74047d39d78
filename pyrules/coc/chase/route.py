"""The track: adding to it, changing it, random terrain, sudden hazards, and routes ready to run."""

from dataclasses import replace
from typing import NamedTuple

from pyrules.coc.chase.state import LONGEST, Chase, Location, Obstacle
from pyrules.coc.chase.vehicles import DRIVE
from pyrules.coc.combat.referee import Referee
from pyrules.coc.rolls.checks import Difficulty
from pyrules.errors import RulesError
from pyrules.events import Event
from pyrules.tables import Origin, Span, Table

Ref = Referee[Chase]


class Terrain(NamedTuple):
    roll: Span
    ground: str
    difficulty: Difficulty | None = None
    damage: str = ""


TERRAIN = Table(
    "coc/terrain",
    "Random terrain",
    Origin.BASE_GAME,
    {"1D100": "roll", "The way ahead": "ground"},
    (
        Terrain(Span(1, 59), "Clear"),
        Terrain(Span(60, 84), "A Regular hazard", Difficulty.REGULAR),
        Terrain(Span(85, 95), "A Hard hazard", Difficulty.HARD, "1D3"),
        Terrain(Span(96, 100), "An Extreme hazard", Difficulty.EXTREME, "1D6"),
    ),
)


class Barrier(NamedTuple):
    name: str
    hp: int


BARRIERS = Table(
    "coc/barriers",
    "Breaking a barrier",
    Origin.BASE_GAME,
    {"Barrier": "name", "HP": "hp"},
    (
        Barrier("Light door or fence", 5),
        Barrier("Back door", 10),
        Barrier("Strong outer door", 15),
        Barrier("Brick wall", 25),
        Barrier("Large tree", 50),
        Barrier("Concrete support", 100),
    ),
)


def _route(*stops: tuple[str, Obstacle | None]) -> tuple[Location, ...]:
    return tuple(Location(id, *stop, id == len(stops)) for id, stop in enumerate(stops, 1))


ROUTES = {
    "Back streets": _route(
        ("Chapel steps", None),
        ("Cable Street", None),
        ("Tram stop", None),
        ("Fish market", Obstacle("Crowd of porters", "Dodge")),
        ("Net Lane", None),
        ("Cooper's yard", Obstacle("Plank fence", "Climb", barrier=True, hp=5)),
        ("Wash-house roof", None),
        ("Canal bank", Obstacle("Ten-foot drop", "Jump", damage="1D6")),
        ("Lock gates", Obstacle("Wet beam", "DEX", Difficulty.HARD, "1D3")),
        ("Police station", None),
    ),
    "Coast road": _route(
        ("Hotel drive", None),
        ("High Street", None),
        ("Gasworks", None),
        ("Station yard", Obstacle("Milk cart", DRIVE)),
        ("Edge of town", None),
        ("Level crossing", Obstacle("Crossing gate", DRIVE, Difficulty.HARD, barrier=True, hp=10)),
        ("Salt marsh", None),
        ("Gallows Hill", None),
        ("Cliff top", Obstacle("Hairpin bend", DRIVE, Difficulty.HARD)),
        ("Long descent", None),
        ("Harbour road", Obstacle("Sea fog", DRIVE)),
        ("Night ferry", None),
    ),
}


def lay_route(ref: Ref, name: str) -> None:
    if ref.scene.round:
        raise RulesError("The chase has begun. Add to its track, or clear the board.")
    if name not in ROUTES:
        raise RulesError(f"There is no route called “{name}”.")
    ref.change(track=ROUTES[name])
    ref.tell(
        Event(f"The route: {name}", f"It ends in safety at the {ROUTES[name][-1].name.lower()}.")
    )


def is_hand_built(chase: Chase) -> bool:
    """Whether laying another route would lose somebody's work."""
    return bool(chase.track) and chase.track not in ROUTES.values()


def add_run_up(ref: Ref, lead: int) -> None:
    """Plain ground behind the route, so that it begins with whoever starts at index `lead`.

    A ready-made route has a run-up of its own.
    """
    first = next(iter(ref.scene.track), None)
    if first is None or any(first == each[0] for each in ROUTES.values()):
        return
    # What lies on the way into the first location is still to be faced.
    for _ in range(lead + bool(first.obstacle or first.refuge)):
        insert(ref, Location(0), 0)


def index_of(chase: Chase, id: int) -> int:
    for index, location in enumerate(chase.track):
        if location.id == id:
            return index
    raise RulesError("That location is no longer on the track.")


def insert(ref: Ref, location: Location, before: int | None = None) -> int:
    """Put a location in ahead of index `before`, or at the end but short of a refuge. Gives its index."""
    chase = ref.scene
    track = chase.track
    if len(track) >= LONGEST:
        raise RulesError(f"A track holds {LONGEST} locations. Call the chase one way or the other.")
    if before is None:
        before = len(track) - bool(track and track[-1].refuge)
    location = replace(location, id=max((each.id for each in track), default=0) + 1)
    runners = {
        id: replace(each, at=each.at + 1) if chase.round and each.at >= before else each
        for id, each in chase.runners.items()
    }
    ref.change(track=(*track[:before], location, *track[before:]), runners=runners)
    return before


def add(ref: Ref, location: Location, before: int | None = None) -> None:
    """Add a location, ahead of the one whose id is `before`."""
    at = insert(ref, location, None if before is None else index_of(ref.scene, before))
    ref.tell(Event(f"Added {ref.scene.place(at)}"))


def alter(ref: Ref, location: Location) -> None:
    """Replace the location that has this id."""
    track, at = list(ref.scene.track), index_of(ref.scene, location.id)
    track[at] = location
    ref.change(track=tuple(track))


def remove(ref: Ref, id: int) -> None:
    chase, at = ref.scene, index_of(ref.scene, id)
    if chase.round and any(chase.lead(each).at == at for each in chase.runners):
        raise RulesError("Somebody is there. Move them first.")
    ref.tell(Event(f"Removed {chase.place(at)}"))
    runners = {
        id: replace(each, at=each.at - 1) if each.at >= max(at, 1) else each
        for id, each in chase.runners.items()
    }
    ref.change(track=chase.track[:at] + chase.track[at + 1 :], runners=runners)


def extend(ref: Ref, length: int) -> None:
    """Clear ground, until the track is this long. One that ends in a refuge is as long as it gets."""
    while len(ref.scene.track) < min(length, LONGEST) and not (
        ref.scene.track and ref.scene.track[-1].refuge
    ):
        insert(ref, Location(0))


def add_random(ref: Ref) -> None:
    total = ref.amount("1D100", "terrain", "Terrain", "coc/chases#random")
    row = TERRAIN.row(min(max(total, 1), 100))
    obstacle = (
        Obstacle("Rough going", "DEX", row.difficulty, row.damage) if row.difficulty else None
    )
    at = insert(ref, Location(0, obstacle=obstacle))
    ref.headline(Event(row.ground, f"Added as {ref.scene.place(at)}."))


def sudden_hazard(ref: Ref) -> None:
    """The unluckiest investigator rolls Luck, to see whose hazard it is. The sides take turns to call."""
    chase = ref.scene
    party = {id: who for id, who in chase.people.items() if who.role == "investigator"}
    if not party:
        raise RulesError("A sudden hazard needs an investigator to roll Luck.")
    lucky = ref.passes(min(party, key=lambda id: party[id].luck or 0), "Luck")
    ref.change(placer="players" if lucky else "Keeper", players_call=not chase.players_call)
    title = "The players place a hazard" if lucky else "The Keeper places a hazard"
    event = Event(title, "It is Regular.", "coc/chases#random", tone="good" if lucky else "bad")
    ref.headline(event)


def waive_hazard(ref: Ref) -> None:
    ref.change(placer="")
    ref.tell(Event("No hazard is placed"))


def place_hazard(ref: Ref, id: int, obstacle: Obstacle) -> None:
    at = index_of(ref.scene, id)
    location = ref.scene.track[at]
    if location.obstacle:
        raise RulesError(f"There is already something there: {location.obstacle.name}.", "at")
    alter(ref, replace(location, obstacle=obstacle))
    ref.change(placer="")
    ref.tell(Event(obstacle.name, f"On the way into {ref.scene.place(at)}.", "coc/chases#random"))
