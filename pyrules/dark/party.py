"""Several people rolling at once. A sheet that is here is rolled; a stand-in is asked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from pyrules.dark import rolls
from pyrules.dark.investigator import FACES, Investigator
from pyrules.dark.options import Options
from pyrules.dark.pools import INVESTIGATIONS, Pool, Task, Throw
from pyrules.dice import Dice
from pyrules.errors import RulesError
from pyrules.events import Event, Outcome

ROLL_FOR_THEM = "Roll for them"
SPOKEN_FACES = tuple(map(str, FACES))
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
    pool = each.pool.under(rules)
    if each.who.stand_in:
        choices = [*SPOKEN_FACES, ROLL_FOR_THEM] if pool.plain else SPOKEN_FACES
        answer = dice.hear(f"{news} What is {each.who.name}'s best die?".strip(), choices)
        if answer != ROLL_FOR_THEM:
            faces = _heard_faces(dice, each.who, int(answer), task, rules)
            throw = Throw(pool, faces, task=task, against=against, heard=True)
            return Outcome(replace(each, throw=throw), [_called(each.who, throw)])
        # Nobody else may stake a player's mind or life.
        pool = replace(pool, insanity=False, exhaustion=False)
    throw = replace(rolls.throw_pool(dice, each.who, pool, task, rules), against=against)
    return _named(each, rolls.settle(dice, each.who, throw, rules))


def retry(dice: Dice, each: Somebody, how: rolls.Retry, rules: Options) -> Outcome[Somebody]:
    """A second chance. A stand-in's player takes it on their own phone, and is asked again."""
    if each.throw is None:
        raise RulesError(f"{each.who.name} has no roll to make again.")
    if each.who.stand_in:
        return roll(dice, each, each.throw.task, each.throw.against, rules)
    return _named(each, rolls.retry(dice, each.who, each.throw, how, rules))


def _heard_faces(
    dice: Dice, who: Investigator, best: int, task: Task, rules: Options
) -> tuple[int, ...]:
    ones_matter = task in INVESTIGATIONS and rules.drawbacks and rules.drawback_trigger == "any"
    question = f"Did any of {who.name}'s dice show a 1?"
    if ones_matter and best > 1 and dice.hear(question, ("Yes", "No")) == "Yes":
        return best, 1
    return (best,)


def _named(each: Somebody, outcome: Outcome[rolls.Rolled]) -> Outcome[Somebody]:
    (who, throw), (_, *costs) = outcome
    events = [_called(who, throw), *(cost.about(who.name) for cost in costs)]
    return Outcome(replace(each, who=who, throw=throw), events)


def _called(who: Investigator, throw: Throw) -> Event:
    text = "As heard." if throw.heard else ""
    return Event(f"{who.name}: best die {throw.best}", text, dice=throw.dice, total=throw.best)
