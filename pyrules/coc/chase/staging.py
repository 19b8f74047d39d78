"""Setting a chase up again: from its beginning, and with another night's party."""

from collections.abc import Mapping
from dataclasses import replace

from pyrules.coc.chase.state import Chase, Location, Runner, Side
from pyrules.coc.combat.scene import Stance
from pyrules.coc.combat.staging import People, cast_of, together


def rewound(chase: Chase) -> Chase:
    """Before the speed rolls, with vehicles mended. The open ground that play laid is taken up."""
    runners = {
        id: Runner(
            each.side, each.vehicle and replace(each.vehicle, lost=0), each.rides, each.aptitude
        )
        for id, each in chase.runners.items()
    }
    track = chase.track
    if chase.round:
        marked = [at for at, each in enumerate(track) if each != Location(each.id)]
        track = track[marked[0] : marked[-1] + 1] if marked else ()
    hidden = {id: Stance(hidden=True) for id in chase.people if chase.stance(id).hidden}
    return Chase(chase.people, hidden, runners=runners, track=track)


def recast(chase: Chase, ids: Mapping[str, str], cast: People, party: People) -> Chase:
    """`cast` and `party` on this route. `ids` says who now plays each of the Keeper's parts.

    Investigators who were given a place keep it. The others take the side of those, or else the
    side that the Keeper has left open, and share the first vehicle that any was given.
    """
    here = {**ids, **{id: id for id in party if id in chase.runners}}
    runners = {
        new: replace(chase.runners[old], rides=here.get(chase.runners[old].rides, ""))
        for old, new in here.items()
        if chase.driver(old) in here or old in ids
    }
    planned = [id for id in chase.people if id not in cast_of(chase)]
    side = chase.runners[planned[0]].side if planned else _open_side(chase)
    vehicle = next(filter(None, (chase.lead(id).vehicle for id in planned)), None)
    driver = next((here[each] for each in map(chase.driver, planned) if each in here), "")
    driver = driver if driver and runners[driver].vehicle else ""
    unplaced = [id for id in party if id not in runners]
    if vehicle and unplaced and not driver:
        driver = max(unplaced, key=lambda id: party[id].skill(vehicle.skill))
        runners[driver] = Runner(side, vehicle)
    runners |= {id: Runner(side, rides=driver) for id in unplaced if id != driver}
    stances = {new: chase.stances[old] for old, new in ids.items() if old in chase.stances}
    return Chase(together(party, cast), stances, runners=runners, track=chase.track)


def _open_side(chase: Chase) -> Side:
    sides = {each.side for each in chase.runners.values()}
    return "pursuer" if sides == {"quarry"} else "quarry"
