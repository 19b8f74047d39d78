"""A fight turns into a chase, or a chase into a fight."""

from dataclasses import replace

from pyrules.coc.chase import runners
from pyrules.coc.chase.route import Ref
from pyrules.coc.chase.state import Chase, Runner, Side
from pyrules.coc.combat.scene import Fight, carry_over
from pyrules.coc.sheet.character import Character
from pyrules.errors import RulesError
from pyrules.events import Event, Outcome

_RULE = "coc/chases#end"


def came_from(fight: Fight, chase: Chase) -> bool:
    """Whether the chase is waiting for this fight to end."""
    return fight.from_chase and _overlap(fight, chase)


def can_rejoin(fight: Fight, chase: Chase) -> bool:
    """Whether these fighters have a chase to go back to: their own, or one still running with them."""
    is_running = bool(chase.round) and not chase.verdict
    return (fight.from_chase or is_running) and _overlap(fight, chase)


def new_chase(fight: Fight, old: Chase) -> Outcome[Chase]:
    """The living run from a fight. Of the `old` chase, only a route that has not been run is kept."""
    people = _living(fight)
    sides = {id: Runner(_side(who, "quarry")) for id, who in people.items()}
    chase = Chase(people, runners=sides, track=() if old.round else old.track)
    return Outcome(carry_over(fight, chase), [Event("The fight turns into a chase", rule=_RULE)])


def rejoin(ref: Ref, fight: Fight) -> None:
    """Back to the chase. Whoever came in during the fight joins it where the quarry turned."""
    chase = ref.scene
    if not can_rejoin(fight, chase):
        raise RulesError("The chase that this fight came from is no longer on its board.")
    ref.tell(Event("Back to the chase", rule=_RULE))
    there = [id for id in chase.people if id in fight.people]
    quarry = [id for id in there if chase.runners[id].side == "quarry"]
    at = min(chase.lead(id).at for id in quarry or there)
    party = (id for id, who in chase.people.items() if who.role == "investigator")
    ours: Side = next((chase.runners[id].side for id in party), "quarry")
    runners.resume(ref)
    newcomers = {id: who for id, who in _living(fight).items() if id not in chase.people}
    runners.join_all(
        ref, {id: (who, Runner(_side(who, ours), at=at)) for id, who in newcomers.items()}
    )
    ref.scene = carry_over(fight, ref.scene)


def to_fight(chase: Chase, old: Fight) -> Outcome[Fight]:
    """Everybody who is still on the track fights, while the chase waits.

    The `old` fight goes on if it came from this chase, and is otherwise replaced.
    """
    gone = ("escaped", "left behind")
    there = {id: who for id, who in chase.people.items() if chase.lead(id).fate not in gone}
    if came_from(old, chase):
        return Outcome(old, [Event("Back to the fight", rule=_RULE)])
    fight = carry_over(chase, Fight(there, from_chase=True))
    return Outcome(fight, [Event("The chase turns into a fight", rule=_RULE)])


def parted(fight: Fight) -> Fight:
    """The fight, once its chase has been cleared away."""
    return replace(fight, from_chase=False)


def _overlap(fight: Fight, chase: Chase) -> bool:
    return not chase.people.keys().isdisjoint(fight.people)


def _living(fight: Fight) -> dict[str, Character]:
    return {id: who for id, who in fight.people.items() if not who.body.dead}


def _side(who: Character, investigators: Side) -> Side:
    if who.role == "investigator":
        return investigators
    return "pursuer" if investigators == "quarry" else "quarry"
