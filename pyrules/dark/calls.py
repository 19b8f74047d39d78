"""Rolls that a scenario calls for, made by the Keeper for the whole party."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pyrules.dark import mind, party, rolls
from pyrules.dark.grades import verdict
from pyrules.dark.investigator import Investigator
from pyrules.dark.options import DEFAULTS, Options
from pyrules.dark.party import Entrant
from pyrules.dark.pools import Task
from pyrules.dark.sheet_calls import FaceHorror, read_insanity
from pyrules.dark.stand_ins import Shift
from pyrules.dice import Dice
from pyrules.dice.questions import Question
from pyrules.dice.replay import in_hands_of
from pyrules.events import Event, EventList, Outcome, in_secret
from pyrules.stand_ins import addressed, ordered
from pyrules.wording import listed

Party = Mapping[str, Investigator]


def all_face_horror(
    dice: Dice, people: Party, secretly: bool = False, rules: Options = DEFAULTS
) -> Outcome[Party]:
    """Each makes an Insanity roll. A stand-in is asked how it went, unless it is made `secretly`."""
    report, after = EventList(), {}
    for id, who in people.items():
        after[id], (event,) = face_horror(in_hands_of(dice, id), who, secretly, rules)
        report.append(event.about(addressed(who.name, event) if secretly else who.name, id))
    shaken = [id for id, who in people.items() if after[id].insanity > who.insanity]
    names = listed(people[id].name for id in shaken) or "nobody"
    report.headline(Event(f"{rules.track} rises for {names}", rule="dark/insanity#roll"))
    return Outcome(after, in_secret(report) if secretly else report)


def face_horror(
    dice: Dice, who: Investigator, secretly: bool = False, rules: Options = DEFAULTS
) -> Outcome[Investigator]:
    """One Insanity roll that the Keeper calls for."""
    if who.stand_in and not secretly:
        return _hear_insanity(dice, who, rules)
    rolled = mind.insanity_roll(dice, who, rules)
    return rolled if rolled.state == who else ordered(rolled, Shift("insanity", rules.track, 1))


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
    report, best, news = EventList(), 1, f"The Failure die shows {against}." if against else ""
    for each in people:
        pool = replace(each.pool, insanity=False, exhaustion=False)
        who = replace(each.who, stand_in=each.who.stand_in and not secretly)
        entrant = Entrant(each.id, who, pool)
        rolled = report.follow(party.roll(dice, entrant, task, against, rules, news))
        best = max(best, rolled.throw.best if rolled.throw else 1)
    report.headline(verdict(best, task, against, rules))
    return in_secret(report) if secretly else report


def _hear_insanity(dice: Dice, who: Investigator, rules: Options) -> Outcome[Investigator]:
    text = f"{who.name} makes an {rules.track} roll. Did it rise?"
    answer = dice.ask(
        Question("rise", text, {"yes": "It rose", "no": "It held"}, call=FaceHorror())
    )
    sent = read_insanity(answer)
    after = who.with_insanity(sent or who.insanity + (answer == "yes"))
    how = "Rolled on their own sheet." if sent else "As heard."
    if after.insanity <= who.insanity:
        return Outcome(after, [Event(f"{rules.track} stays at {after.insanity}", how)])
    risen = Outcome(after, [Event(f"{rules.track} rises to {after.insanity}", how, tone="dire")])
    return risen if sent else ordered(risen, Shift("insanity", rules.track, 1, heard=True))
