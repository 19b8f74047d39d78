"""Carrying out the Keeper's order on the player's own sheet."""

from dataclasses import replace

from pyrules.dark import by_hand, stories
from pyrules.dark.investigator import LOST, Investigator
from pyrules.dark.options import Options
from pyrules.dark.stand_ins import BeCaught, Become, LeaveStory, Shift
from pyrules.dice import Dice
from pyrules.dice.questions import Question
from pyrules.events import Event, Order, Outcome
from pyrules.wording import sentences

_ENDING = "dark/chases#ending"


def carry_out(dice: Dice, who: Investigator, order: Order, rules: Options) -> Outcome[Investigator]:
    """An order is never refused, since those behind it would wait for ever."""
    match order:
        case BeCaught():
            return _be_caught(who, order)
        case Become(state):
            after = _become(who, state)
            event = Event(f"{who.name} is {state}", "The Keeper says so.", _ENDING)
            return Outcome(after, [replace(event, tone="plain" if after.active else "dire")])
        case Shift():
            return _shift(dice, who, order, rules)
        case LeaveStory(title):
            after, events = stories.leave_tale(who, title)
            return Outcome(after, [Event(order.words()[0], rule="dark/stories#within"), *events])
    raise TypeError(f"Cthulhu Dark has no such order as {order!r}.")


def _be_caught(who: Investigator, order: BeCaught) -> Outcome[Investigator]:
    if order.killed:
        event = Event(f"{who.name} is caught and killed", rule=_ENDING, tone="dire")
        return Outcome(replace(who, killed=True), [event])
    fate, detail = order.words()
    text = sentences(f"You are {fate}", detail)
    return Outcome(who, [Event(f"{who.name} is caught", text, _ENDING, tone="dire")])


def _become(who: Investigator, state: str) -> Investigator:
    if state == "insane":
        return who.with_insanity(LOST)
    # Somebody who is dead of Exhaustion has not been killed as well.
    return who if who.dead and state == "dead" else replace(who, killed=state == "dead")


def _shift(dice: Dice, who: Investigator, order: Shift, rules: Options) -> Outcome[Investigator]:
    """Unless it is secret, the Keeper may only have been copying what the player called out."""
    name, has = by_hand.track_name(order.track, rules), getattr(who, order.track)
    after = max(1, min(has + order.to - order.was, LOST))
    news = f"The Keeper changed your {name} from {order.was} to {order.to}"
    if not (order.secret or has == order.was):
        choices = {"owed": f"Make it {after}", "done": f"Keep {has}"}
        question = Question("owed", f"{news}, but your sheet has {has}.", choices)
        if has in (order.to, after) or dice.ask(question) == "done":
            return Outcome(who, [Event(f"{name} stays at {has}", f"{news}.")])
    title = f"{name} {'rises' if order.to > order.was else 'falls'} to {after}"
    text = "The Keeper rolled for you." if order.secret else "The Keeper says so."
    event = Event(title, text, tone="dire" if after > has else "plain")
    return Outcome(by_hand.with_track(who, order.track, after), [event])
