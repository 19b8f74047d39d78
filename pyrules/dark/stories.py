"""Changing who is played: a story within the story, and replacements for the lost."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from pyrules.dark.chase import Chase
from pyrules.dark.investigator import LOST, Investigator
from pyrules.dark.stand_ins import LeaveStory
from pyrules.dark.together import Group
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome
from pyrules.wording import listed, sentences

Party = Mapping[str, Investigator]


@dataclass(frozen=True)
class Tale:
    """`waiting` holds the ids of those put aside for it, and `resume` the one who was being played.

    Their `chase` and their shared roll, the `group`, wait with them.
    """

    title: str
    settled: str = ""
    waiting: tuple[str, ...] = ()
    resume: str = ""
    chase: Chase | None = None
    group: Group | None = None


@dataclass(frozen=True)
class Tales:
    """The stories that are open, outermost first."""

    open: tuple[Tale, ...] = ()

    @property
    def waiting(self) -> set[str]:
        return {id for tale in self.open for id in tale.waiting}


def begin_tale(tales: Tales, tale: Tale) -> Outcome[Tales]:
    waits = "Their chase waits with them." if tale.chase and tale.chase.running else ""
    text = sentences(
        "Everybody is put aside, just as they are", waits, "Make the people of this story"
    )
    event = Event(f"“{tale.title}” begins", text, "dark/stories#within")
    return Outcome(Tales((*tales.open, tale)), [event])


def end_tale(tales: Tales, cast: Party) -> Outcome[tuple[Tales, Party]]:
    """Close the innermost story. What was settled about its cast overrules the dice."""
    if not tales.open:
        raise RulesError("No story within the story is being told.")
    *outer, tale = tales.open
    report = EventList(
        [Event(f"“{tale.title}” ends", "Go back to your own Investigators.", "dark/stories#within")]
    )
    after = {id: report.follow(leave_tale(who, tale.title), id) for id, who in cast.items()}
    for id, who in cast.items():
        if who.stand_in:
            told = LeaveStory(tale.title).event(who.name, "dark/stories#within")
            report.append(replace(told, concerns=id, weight="working"))
    return report.end((Tales(tuple(outer)), after))


def leave_tale(who: Investigator, title: str) -> Outcome[Investigator]:
    """One of a story's cast meets whatever fate was settled for them."""
    who = replace(who, tale=title)
    if who.fate == "open" or who.dead == (who.fate == "dies"):
        return Outcome(who, [])
    who = replace(who, killed=who.fate == "dies", exhaustion=min(who.exhaustion, LOST - 1))
    text = "It was settled from the start, and the dice are overruled."
    return Outcome(who, [Event(f"{who.name} {who.fate}", text, "dark/stories#settled")])


def has_successor(lost: Investigator, everybody: Iterable[Investigator]) -> bool:
    """Whether whoever took up their thread, alone or in a new party, is still among `everybody`."""
    named = re.compile(f"(^|, | and ){re.escape(lost.name)}($|, | and )")
    others = (who for who in everybody if who is not lost)
    return lost.replaced and not lost.active and any(named.search(who.follows) for who in others)


def replacement(lost: Investigator, name: str, occupation: str, link: str) -> Outcome[Investigator]:
    """Somebody new, with a link to one who is dead or insane."""
    if lost.active:
        raise RulesError(f"{lost.name} is still in play.")
    who = Investigator(name, occupation, follows=lost.name, link=link, arriving=True)
    event = Event(f"{name} follows {lost.name}", sentences(link), "dark/replacement#link")
    return Outcome(who, [event])


def arrive(who: Investigator, survivors: Sequence[str]) -> Outcome[Investigator]:
    if not who.arriving:
        raise RulesError(f"{who.name} has already arrived.")
    text = f"The scene is theirs, as they meet {listed(survivors) or 'whoever is left'}."
    event = Event(f"{who.name} arrives", text, "dark/replacement#arrival")
    return Outcome(replace(who, arriving=False), [event])


def new_party(old: Sequence[Investigator], names: Sequence[str]) -> Outcome[list[Investigator]]:
    """When all are lost, others come to ask what became of them."""
    if not old or any(who.active for who in old):
        raise RulesError("A new party comes only when all of the old one are lost.")
    if not names:
        raise RulesError("Name at least one newcomer.", "names")
    missing, link = listed(who.name for who in old), "Looking into the disappearance."
    text = f"{listed(names)} will ask what became of {missing}."
    people = [Investigator(name, follows=missing, link=link) for name in names]
    return Outcome(people, [Event("A new party", text, "dark/replacement#party")])
