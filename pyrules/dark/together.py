"""Cooperating and competing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pyrules.dark import party, rolls
from pyrules.dark.discovery import has_drawback
from pyrules.dark.grades import verdict
from pyrules.dark.handfuls import FACE_CHOICES
from pyrules.dark.investigator import FACES
from pyrules.dark.options import DEFAULTS, Options
from pyrules.dark.party import Entrant
from pyrules.dark.pools import Task, Throw
from pyrules.dark.sheet_calls import TellInsanity
from pyrules.dice import Dice
from pyrules.dice.questions import Question
from pyrules.dice.replay import in_hands_of
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome
from pyrules.plain import Malformed
from pyrules.wording import listed


@dataclass(frozen=True)
class Group:
    """While a contest is tied, `tied` holds the ids of the only people who roll again."""

    members: tuple[Entrant, ...]
    competing: bool = False
    task: Task = "act"
    failure_die: bool = False
    tied: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        party.check_seating(self.members)
        if any(throw.against not in (None, *FACES) for throw in self.throws):
            raise Malformed("A Failure die shows 1 to 6.")

    @property
    def under_way(self) -> bool:
        """Whether there are dice down, or a tie to settle."""
        return bool(self.throws or self.tied)

    @property
    def throws(self) -> list[Throw]:
        return [each.throw for each in self.members if each.throw]

    @property
    def best(self) -> int:
        return max(throw.best for throw in self.throws)

    @property
    def failure(self) -> int | None:
        return self.throws[0].against

    @property
    def failed(self) -> bool:
        return all(throw.failed for throw in self.throws)

    def has_drawback(self, rules: Options) -> bool:
        return has_drawback(self.throws, rules)


def gather(people: Sequence[Entrant]) -> Group:
    party.gather(people, 2)
    return Group(tuple(people))


def throw(dice: Dice, group: Group, rules: Options = DEFAULTS) -> Outcome[Group]:
    """Any Failure die is thrown first, once for all. Then each person rolls their own pool."""
    if group.throws:
        raise RulesError("The dice are down. Accept that result first.")
    if group.failure_die and (reason := failure_barred(group, rules)):
        raise RulesError(reason)
    able = [e for e in group.members if e.who.active and (e.id in group.tied or not group.tied)]
    if not able:
        raise RulesError("Nobody is left to roll.")
    against = rolls.throw_failure_die(dice) if group.failure_die else None
    report, news = EventList(), f"The Failure die shows {against}." if against else ""
    for each in able:
        group = _with(
            group, report.follow(party.roll(dice, each, group.task, against, rules, news))
        )
    return report.end(group)


def failure_barred(group: Group, rules: Options) -> str:
    return (
        "A contest has no Failure die."
        if group.competing
        else rolls.failure_barred(group.task, rules)
    )


def retry(
    dice: Dice, group: Group, id: str, how: rolls.Retry, rules: Options = DEFAULTS
) -> Outcome[Group]:
    if how == "strain" and not group.failed:
        raise RulesError("The task has not failed, so there is no need to strain.")
    member, events = party.retry(dice, party.find(group.members, id), how, rules)
    return Outcome(_with(group, member), events)


def accept(dice: Dice, group: Group, rules: Options = DEFAULTS) -> Outcome[Group]:
    """Read the result, and pick the dice up again."""
    if not group.throws:
        raise RulesError("Everybody has yet to roll.")
    cleared = replace(group, members=tuple(replace(e, throw=None) for e in group.members), tied=())
    if not group.competing:
        return Outcome(cleared, [verdict(group.best, group.task, group.failure, rules)])
    leaders = [each for each in group.members if each.throw and each.throw.best == group.best]
    rule, text = "dark/together#competing", f"The best die is {group.best}."
    if len(leaders) > 1:
        minds = {each.id: _insanity(dice, each, rules) for each in leaders}
        highest = max(minds.values())
        leaders = [each for each in leaders if minds[each.id] == highest]
        text = f"A tie on {group.best} goes to the higher {rules.track}, which is {highest}."
    names = listed(each.who.name for each in leaders)
    if len(leaders) == 1:
        return Outcome(
            cleared, [Event(f"{names} wins", text, rule, tone="good", concerns=leaders[0].id)]
        )
    tied = replace(cleared, tied=tuple(each.id for each in leaders))
    return Outcome(tied, [Event("Still tied", f"{text} {names} roll again.", rule)])


def _insanity(dice: Dice, each: Entrant, rules: Options) -> int:
    """A stand-in's copy may be out of date, even by this very throw."""
    if each.who.stand_in:
        text = f"A tie. What is {each.who.name}'s {rules.track} now?"
        question = Question("tie", text, FACE_CHOICES, call=TellInsanity())
        return int(in_hands_of(dice, each.id).ask(question))
    return each.who.insanity


def _with(group: Group, member: Entrant) -> Group:
    return replace(group, members=party.swap(group.members, member))
