"""Several people rolling at once. A sheet that is here is rolled; a stand-in is asked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from pyrules.dark import rolls
from pyrules.dark.handfuls import FACE_CHOICES
from pyrules.dark.investigator import Investigator
from pyrules.dark.options import Options
from pyrules.dark.pools import INVESTIGATIONS, Pool, Task, Throw
from pyrules.dark.sheet_calls import ThrowDice, read_throw
from pyrules.dice import Dice
from pyrules.dice.questions import ROLL_FOR_THEM, Question
from pyrules.dice.replay import OpenRoll, in_hands_of, open_roll
from pyrules.errors import RulesError
from pyrules.events import Event, Outcome
from pyrules.plain import Malformed

MOST_PEOPLE = 12


@dataclass(frozen=True)
class Entrant:
    """Somebody in a chase or a shared roll: the dice they will pick up, and how they last fell."""

    id: str
    who: Investigator
    pool: Pool = Pool()
    throw: Throw | None = None


Somebody = TypeVar("Somebody", bound=Entrant)


def gather(people: Sequence[Entrant], fewest: int) -> None:
    """Refuse a party that is too small or too large, or holds somebody who cannot roll."""
    if not fewest <= len(people) <= MOST_PEOPLE:
        raise RulesError(f"Tick or name from {fewest} to {MOST_PEOPLE} people.", "others")
    for each in people:
        each.who.need_active()


def check_seating(people: Sequence[Entrant]) -> None:
    """For a board that has come from elsewhere."""
    if len(people) > MOST_PEOPLE or len({each.id for each in people}) < len(people):
        raise Malformed(f"A board seats at most {MOST_PEOPLE} people, each of them once.")


def people_in(entrants: Sequence[Entrant]) -> dict[str, Investigator]:
    return {each.id: each.who for each in entrants}


def with_people(
    entrants: Sequence[Somebody], people: Mapping[str, Investigator]
) -> tuple[Somebody, ...]:
    return tuple(replace(each, who=people[each.id]) for each in entrants)


def find(people: Sequence[Somebody], id: str) -> Somebody:
    for each in people:
        if each.id == id:
            return each
    raise RulesError("They are no longer part of this.")


def swap(people: Sequence[Somebody], changed: Somebody) -> tuple[Somebody, ...]:
    return tuple(changed if each.id == changed.id else each for each in people)


def roll(
    dice: Dice, each: Somebody, task: Task, against: int | None, rules: Options, news: str = ""
) -> Outcome[Somebody]:
    """One person's throw. `news` is what a stand-in's player needs to hear first."""
    pool, dice = each.pool.under(rules), in_hands_of(dice, each.id)
    if each.who.stand_in:
        this = open_roll(dice, "best die", f"{each.who.name}'s best die")
        choices = FACE_CHOICES | ({ROLL_FOR_THEM: "Roll for them"} if pool.plain else {})
        text = f"{news} What is {each.who.name}'s best die?".strip()
        call = ThrowDice(pool, task, against, each.throw, news)
        answer = this.ask(Question("best die", text, choices, call=call))
        if sent := read_throw(answer):
            return _as_sent(this, each, replace(sent, task=task, against=against))
        if answer != ROLL_FOR_THEM:
            best = int(this.stands_as(answer, FACE_CHOICES))
            faces = _heard_faces(dice, each.who, best, task, rules)
            throw = Throw(pool, faces, task=task, against=against, heard=True)
            return Outcome(replace(each, throw=throw), [_called(each, throw)])
        # Nobody else may stake a player's mind or life.
        pool = replace(pool, insanity=False, exhaustion=False)
    throw = replace(rolls.throw_pool(dice, each.who, pool, task, rules), against=against)
    return _named(each, rolls.settle(dice, each.who, throw, rules))


def retry(dice: Dice, each: Somebody, how: rolls.Retry, rules: Options) -> Outcome[Somebody]:
    """A second chance. A stand-in's player takes it on their own phone, and is asked again."""
    if each.throw is None:
        raise RulesError(f"{each.who.name} has no roll to make again.")
    if each.who.stand_in:
        against = each.throw.against
        news = f"The number to match is {against}." if against else ""
        return roll(dice, each, each.throw.task, against, rules, news)
    theirs = in_hands_of(dice, each.id)
    return _named(each, rolls.retry(theirs, each.who, each.throw, how, rules, each.pool))


def _as_sent(this: OpenRoll, each: Somebody, throw: Throw) -> Outcome[Somebody]:
    """Whatever it cost is on their sheet. They keep its plain dice in hand for the next roll."""
    best = int(this.stands_as(str(throw.best), FACE_CHOICES))
    if best != throw.best:
        throw = replace(throw, plain=(best,), green=(), black=(), heard=True)
    pool = replace(throw.pool, insanity=each.pool.insanity, exhaustion=each.pool.exhaustion)
    each = replace(each, pool=pool if pool.can_be_thrown else throw.pool, throw=throw)
    return Outcome(each, [_called(each, throw)])


def _heard_faces(
    dice: Dice, who: Investigator, best: int, task: Task, rules: Options
) -> tuple[int, ...]:
    ones_matter = task in INVESTIGATIONS and rules.drawbacks and rules.drawback_trigger == "any"
    question = Question(
        "ones", f"Did any of {who.name}'s dice show a 1?", {"yes": "Yes", "no": "No"}
    )
    if ones_matter and best > 1 and dice.ask(question) == "yes":
        return best, 1
    return (best,)


def _named(each: Somebody, outcome: Outcome[rolls.Rolled]) -> Outcome[Somebody]:
    (who, throw), (_, *costs) = outcome
    events = [_called(each, throw), *(cost.about(who.name, each.id) for cost in costs)]
    return Outcome(replace(each, who=who, throw=throw), events)


def _called(each: Entrant, throw: Throw) -> Event:
    title, text = f"{each.who.name}: best die {throw.best}", "As heard." if throw.heard else ""
    return Event(title, text, dice=throw.dice, total=throw.best, weight="working", concerns=each.id)
