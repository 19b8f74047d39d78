"""The GM's pool of Fear."""

from dataclasses import replace

from pyrules.dice import Dice
from pyrules.dice.replay import roll_for
from pyrules.dice.transcript import Recorded, Transcript
from pyrules.duration import Duration
from pyrules.errors import RulesError, within
from pyrules.events import Event, EventList, Outcome
from pyrules.house.checks import Level
from pyrules.house.gm.board import MOST_FEAR, GmBoard
from pyrules.house.health import rests
from pyrules.house.health.picks import PICKS
from pyrules.house.rolls.terms import Terms
from pyrules.house.rules import Rules
from pyrules.house.tables import RAISE
from pyrules.wording import counted

# The purpose of a question that settles a roll's Fear on the spot, and the answer that spends it.
SETTLING, SPENT = "Fear", "spend"


def bank(board: GmBoard, amount: int = 1) -> Outcome[GmBoard]:
    fear = min(board.fear + amount, MOST_FEAR)
    lost = board.fear + amount - fear
    text = f"The pool holds {fear}" + (f", so {lost} is lost." if lost else ".")
    title = f"{amount - lost} Fear banked" if lost < amount else "Fear is full"
    event = Event(title, text, "house/hope#fear")
    return Outcome(replace(board, fear=fear), [event])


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


def spend_as_rolled(board: GmBoard, uncapped: int) -> Outcome[GmBoard]:
    """Take back a Fear that has just been banked, when the pool would have held `uncapped`."""
    board = replace(board, fear=min(uncapped - 1, MOST_FEAR))
    return Outcome(board, [critical_failure(), Event(f"Fear {board.fear}", rule="house/hope#fear")])


def rest_dice(duration: Duration, players: int) -> str:
    """The Fear that each rest in this time brings."""
    within(players, 1, 20, "The number of players", "players")
    return f"1D4+{players}" if rests.length_of(duration) == "long" else "1D4"


def gm_rests(dice: Dice, board: GmBoard, duration: Duration, players: int) -> Outcome[GmBoard]:
    """Fear is rolled once for the whole party: in downtime each night, until the pool is full."""
    notation, length = rest_dice(duration, players), rests.length_of(duration)
    gains = [roll_for(dice, "Fear gained", notation)]
    while len(gains) < duration.nights and board.fear + sum(g.total for g in gains) < MOST_FEAR:
        gains.append(roll_for(dice, "Fear gained", notation))
    report = EventList()
    board = report.follow(bank(board, sum(gain.total for gain in gains)))
    text = f"Each player has {counted(PICKS[length], 'pick')}, and you gain {notation} Fear."
    text += " Move the story's clocks on, if you wish." if length == "long" else ""
    thrown = tuple(die for gain in gains for die in gain.dice)
    return report.end(
        board, Event("The GM's share", text, "house/rests#fear", thrown, weight="working")
    )


def pay_for(board: GmBoard, terms: Terms, rules: Rules) -> Outcome[GmBoard]:
    """What the GM owes for having raised the Tier of a player's roll, if they have."""
    return spend(board, RAISE, rules) if terms.fear else Outcome(board, ())


def take_back(board: GmBoard, reason: str) -> Outcome[GmBoard]:
    """A Fear that was banked is not the GM's after all. If it has been spent, it stays spent."""
    board = replace(board, fear=max(0, board.fear - 1))
    text = f"{reason} The pool holds {board.fear}."
    return Outcome(board, [Event("1 Fear taken back", text, "house/hope#fear")])


def rolls_in(transcript: Transcript) -> list[Recorded]:
    """The rolls of a step that brought Fear. An enemy's brings none."""
    return [roll for roll in transcript.results if roll.result == Level.FEAR.name]


def rolled_in(transcript: Transcript) -> int:
    """The Fear that a step's rolls brought, less any spent on the spot."""
    settled = [roll.answers for roll in transcript.rolls if roll.purpose == SETTLING]
    return len(rolls_in(transcript)) - settled.count((SPENT,))


def begin_campaign(board: GmBoard, players: int) -> Outcome[GmBoard]:
    fear = min(within(players, 1, 20, "The number of players", "players"), MOST_FEAR)
    event = Event(f"Fear {fear}", "One for each player.", "house/hope#fear")
    return Outcome(replace(board, fear=fear), [event])
