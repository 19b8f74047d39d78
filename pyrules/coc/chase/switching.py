"""A fight turns into a chase, or a chase into a fight."""

from dataclasses import replace

from pyrules.coc.chase.state import Chase, Runner
from pyrules.coc.combat.scene import MOST_PEOPLE, Fight, carry_over, is_up
from pyrules.errors import RulesError
from pyrules.events import Event, Outcome

_RULE = "coc/chases#end"


def came_from(fight: Fight, chase: Chase) -> bool:
    """Whether the chase is waiting for this fight to end."""
    return bool(chase.people.keys() & fight.people.keys())


def to_chase(fight: Fight, chase: Chase) -> Outcome[Chase]:
    """Back to the chase that the fight came from, or else into a new one."""
    if not came_from(fight, chase):
        up = {id: who for id, who in fight.people.items() if is_up(who)}
        runners = {
            id: Runner("quarry" if who.role == "investigator" else "pursuer")
            for id, who in up.items()
        }
        if chase.round:
            chase = Chase()
        chase = replace(chase, people={**chase.people, **up}, runners={**chase.runners, **runners})
    return Outcome(carry_over(fight, chase), [Event("The fight turns into a chase", rule=_RULE)])


def to_fight(chase: Chase, fight: Fight) -> Outcome[Fight]:
    """Everybody who is still on the track joins the fight. The chase waits as it is."""
    gone = ("escaped", "left behind")
    there = {id: who for id, who in chase.people.items() if chase.lead(id).fate not in gone}
    if len(people := {**fight.people, **there}) > MOST_PEOPLE:
        raise RulesError("The fight tracker is too full. End the fight that is on it first.")
    fight = carry_over(chase, replace(fight, people=people))
    return Outcome(fight, [Event("The chase turns into a fight", rule=_RULE)])
