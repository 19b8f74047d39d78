"""Who is best at whatever has been typed so far."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

MOST_SKILLS = 3


class Ranking(NamedTuple):
    """`people` holds a name and a score for each, best first."""

    skill: str
    people: list[tuple[str, int]]


def rankings(typed: str, party: Sequence[tuple[str, Mapping[str, int]]]) -> list[Ranking]:
    """Skills that start with what was typed come first, and then those that somebody is best at."""
    words = typed.casefold().split()
    names = {name for _, scores in party for name in scores}
    found = [name for name in names if words and all(_has_word(name, word) for word in words)]
    ranked = [_ranking(name, party) for name in found]
    ranked.sort(
        key=lambda each: (
            not each.skill.casefold().startswith(words[0]),
            -each.people[0][1],
            each.skill,
        )
    )
    return ranked[:MOST_SKILLS]


def _has_word(name: str, start: str) -> bool:
    words = name.casefold().replace("(", " ").replace("/", " ").split()
    return any(word.startswith(start.lstrip("(")) for word in words)


def _ranking(skill: str, party: Sequence[tuple[str, Mapping[str, int]]]) -> Ranking:
    people = [(name, scores[skill]) for name, scores in party if skill in scores]
    return Ranking(skill, sorted(people, key=lambda each: -each[1]))
