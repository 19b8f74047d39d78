"""Rolls that a scenario calls for, made by the Keeper for the whole party."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pyrules.dark import mind, party, rolls
from pyrules.dark.grades import verdict
from pyrules.dark.investigator import Investigator
from pyrules.dark.options import DEFAULTS, Options
from pyrules.dark.party import Entrant
from pyrules.dark.pools import Task
from pyrules.dice import Dice
from pyrules.dice.questions import Question
from pyrules.dice.replay import in_hands_of
from pyrules.events import Event, EventList, Outcome, in_secret
from pyrules.wording import listed

Party = Mapping[str, Investigator]


def all_face_horror(
    dice: Dice, people: Party, secretly: bool = False, rules: Options = DEFAULTS
) -> Outcome[Party]:
    """Each makes an Insanity roll. A stand-in is asked how it went, unless it is made `secretly`."""
    report, after = EventList(), {}
    for id, who in people.items():
        theirs = in_hands_of(dice, id)
        if who.stand_in and not secretly:
            after[id], (event,) = _hear_insanity(theirs, who, rules)
        else:
            after[id], (event,) = mind.insanity_roll(theirs, who, rules)
        report.append(event.about(who.name, id))
    shaken = [id for id, who in people.items() if after[id].insanity > who.insanity]
    names = listed(people[id].name for id in shaken) or "nobody"
    untold = listed(people[id].name for id in shaken if secretly and people[id].stand_in)
    text = f"Tell {untold} to raise it on their own sheet." if untold else ""
    report.headline(Event(f"{rules.track} rises for {names}", text, "dark/insanity#roll"))
    return Outcome(after, in_secret(report) if secretly else report)


def all_attempt(
    dice: Dice,
    people: Sequence[Entrant],
    task: Task,
    failure_die: bool = False,
    secretly: bool = False,
    rules: Options = DEFAULTS,
) -> list[Event]:
    """The best die of them all counts. Nobody else may stake a player's mind, so it costs nothing."""
    opposed = failure_die and not rolls.failure_barred(task, rules)
    against = rolls.throw_failure_die(dice) if opposed else None
    report, best = EventList(), 1
    for each in people:
        pool = replace(each.pool, insanity=False, exhaustion=False)
        who = replace(each.who, stand_in=each.who.stand_in and not secretly)
        rolled = report.follow(party.roll(dice, Entrant(each.id, who, pool), task, against, rules))
        best = max(best, rolled.throw.best if rolled.throw else 1)
    report.headline(verdict(best, task, against, rules))
    return in_secret(report) if secretly else report


def _hear_insanity(dice: Dice, who: Investigator, rules: Options) -> Outcome[Investigator]:
    text = f"{who.name} makes an {rules.track} roll. Did it rise?"
    if dice.ask(Question("rise", text, {"yes": "It rose", "no": "It held"})) == "no":
        return Outcome(who, [Event(f"{rules.track} stays at {who.insanity}", "As heard.")])
    who = who.with_insanity(who.insanity + 1)
    return Outcome(who, [Event(f"{rules.track} rises to {who.insanity}", "As heard.", tone="dire")])
