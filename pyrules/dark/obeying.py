"""Carrying out the Keeper's order on the player's own sheet."""

from dataclasses import replace

from pyrules.dark import by_hand, stories
from pyrules.dark.investigator import LOST, Investigator
from pyrules.dark.options import Options
from pyrules.dark.stand_ins import BeCaught, Become, LeaveStory, Shift
from pyrules.dice import Dice
from pyrules.errors import RulesError, within
from pyrules.events import Event, Order, Outcome
from pyrules.wording import sentences

_ENDING = "dark/chases#ending"


def carry_out(dice: Dice, who: Investigator, order: Order, rules: Options) -> Outcome[Investigator]:
    match order:
        case BeCaught():
            return _be_caught(who, order)
        case Become(state):
            after = _become(who, state)
            event = Event(f"{who.name} is {state}", "The Keeper says so.", _ENDING)
            return Outcome(after, [replace(event, tone="plain" if after.active else "dire")])
        case Shift():
            return _shift(who, order)
        case LeaveStory(title):
            after, events = stories.leave_tale(who, title)
            return Outcome(after, [Event(order.words()[0], rule="dark/stories#within"), *events])
    raise RulesError("This sheet has no place for that.")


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


def _shift(who: Investigator, order: Shift) -> Outcome[Investigator]:
    before = getattr(who, order.track)
    after = within(before + order.by, 1, LOST, order.name)
    title = f"{order.name} {'rises' if after > before else 'falls'} to {after}"
    event = Event(title, tone="dire" if after > before else "plain")
    return Outcome(by_hand.with_track(who, order.track, after), [event])
