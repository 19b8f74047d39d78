"""Banking the Fear of a step's rolls. At a live table, a player's phone may have sent it first."""

from dataclasses import dataclass

from lantern.widgets.core.context import TapContext
from lantern.widgets.core.memos import memo
from lantern.widgets.core.seated import is_seated
from pyrules.dice.replay import ReplayDice
from pyrules.dice.transcript import Recorded
from pyrules.events import Event
from pyrules.house.gm import fear
from pyrules.house.gm.board import GmBoard


@memo("fresh fear")
@dataclass(frozen=True)
class FreshFear:
    """A roll's Fear has just been banked. The pool would hold `uncapped` if it had no limit."""

    uncapped: int


def has_rolled_fear(context: TapContext) -> bool:
    return isinstance(context.dice, ReplayDice) and bool(fear.rolls_in(context.dice.transcript))


def with_rolled_fear(context: TapContext, board: GmBoard) -> GmBoard:
    """Fear is banked in the step that rolls it, so that moving on can never drop it."""
    assert isinstance(context.dice, ReplayDice)
    transcript = context.dice.transcript
    rolled = fear.rolled_in(transcript)
    owed = rolled - sum(_was_sent(context, roll) for roll in fear.rolls_in(transcript))
    if rolled:
        context.offer(FreshFear(board.fear + owed))
    if owed > 0:
        return context.apply(fear.bank(board, owed))
    if owed < 0:
        return context.apply(fear.take_back(board, "It came from their phone, and is now spent."))
    if rolled:
        text = f"It came from their phone. The pool holds {board.fear}."
        context.tell(Event("The Fear is banked already", text, "house/hope#fear"))
    return board


def _was_sent(context: TapContext, roll: Recorded) -> bool:
    if roll.falls or not is_seated(context.store, roll.who):
        return False
    # Only a live table has any use for its code.
    from lantern.widgets.house.live.fear import hear

    return hear(context, roll.who, roll.purpose)
