"""The GM's pool of Fear."""

from dataclasses import replace

from pyrules.dice import Dice
from pyrules.dice.replay import roll_for
from pyrules.dice.transcript import Transcript
from pyrules.errors import RulesError, within
from pyrules.events import Event, Outcome
from pyrules.house.checks import Level
from pyrules.house.gm.board import GmBoard
from pyrules.house.health.rests import PICKS, Length
from pyrules.house.rolls.terms import Terms
from pyrules.house.rules import Rules
from pyrules.house.tables import RAISE
from pyrules.wording import counted

MOST_FEAR = 12


def bank(board: GmBoard, amount: int = 1) -> Outcome[GmBoard]:
    fear = min(board.fear + amount, MOST_FEAR)
    lost = board.fear + amount - fear
    text = f"The pool holds {MOST_FEAR}, so {lost} is lost." if lost else f"{amount} banked."
    return Outcome(replace(board, fear=fear), [Event(f"Fear {fear}", text, "house/hope#fear")])


def spend(board: GmBoard, purchase: str, rules: Rules) -> Outcome[GmBoard]:
    cost = rules.price(purchase).cost
    if cost > board.fear:
        raise RulesError(f"“{purchase}” costs {cost} Fear, and the GM has {board.fear}.")
    event = Event(purchase, f"{cost} Fear spent, {board.fear - cost} left.", "house/hope#fear")
    return Outcome(replace(board, fear=board.fear - cost), [event])


def critical_failure() -> Event:
    """The roll's own Fear pays for it, so the pool does not move, even when it is full."""
    text = "The new Fear is spent at once. Say what goes wrong."
    return Event("Critical failure", text, "house/rolls#fear", tone="dire")


def gm_rests(dice: Dice, board: GmBoard, length: Length, players: int) -> Outcome[GmBoard]:
    """Fear is rolled once for the whole party."""
    within(players, 1, 20, "The number of players", "players")
    gain = roll_for(dice, "Fear gained", f"1D4+{players}" if length == "long" else "1D4")
    board, banked = bank(board, gain.total)
    text = f"Tell the players: {counted(PICKS[length], 'pick')} each. You gain {gain.text} Fear."
    text += " Move the story's clocks on, if you wish." if length == "long" else ""
    return Outcome(board, [Event(f"A {length} rest", text, "house/rests#fear", gain.dice), *banked])


def pay_for(board: GmBoard, terms: Terms, rules: Rules) -> Outcome[GmBoard]:
    """What the GM owes for having raised the Tier of a player's roll, if they have."""
    return spend(board, RAISE, rules) if terms.fear else Outcome(board, ())


def rolled_in(transcript: Transcript) -> int:
    """How many of a step's rolls brought Fear. An enemy's never does."""
    return sum(roll.result == Level.FEAR.name for roll in transcript.results)


def begin_campaign(board: GmBoard, players: int) -> Outcome[GmBoard]:
    fear = min(within(players, 1, 20, "The number of players", "players"), MOST_FEAR)
    event = Event(f"Fear {fear}", "One for each player.", "house/hope#fear")
    return Outcome(replace(board, fear=fear), [event])
