"""Setting a fight up again: from its beginning, and with another night's party."""

from collections.abc import Mapping
from dataclasses import replace

from pyrules.coc.combat.scene import MOST_PEOPLE, Fight, Scene, Stance
from pyrules.coc.sheet.character import Character
from pyrules.errors import RulesError

People = Mapping[str, Character]


def cast_of(scene: Scene) -> dict[str, Character]:
    """The Keeper's own, as against the investigators."""
    return {id: who for id, who in scene.people.items() if who.role != "investigator"}


def is_unharmed(who: Character) -> bool:
    return who.hp >= who.max_hp and who.mp >= who.max_mp and not who.conditions


def rewound(fight: Fight) -> Fight:
    """The Keeper's side alone, before the first round. An ambush stays laid."""
    cast = cast_of(fight)
    laid = {id: Stance(each.readied, hidden=each.hidden) for id, each in fight.stances.items()}
    return Fight(cast, {id: each for id, each in laid.items() if id in cast and each != Stance()})


def recast(fight: Fight, ids: Mapping[str, str], cast: People, party: People) -> Fight:
    """`cast` against `party`. `ids` says who now plays each of the Keeper's parts."""
    stances = {new: fight.stances[old] for old, new in ids.items() if old in fight.stances}
    return replace(fight, people=together(party, cast), stances=stances)


def together(party: People, cast: People) -> dict[str, Character]:
    people = {**party, **cast}
    if len(people) > MOST_PEOPLE:
        raise RulesError(
            f"With the party that makes {len(people)}, and a board holds {MOST_PEOPLE}. "
            "Take somebody out of it, or untick those who are not at the table."
        )
    return people
