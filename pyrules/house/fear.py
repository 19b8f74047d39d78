"""The GM's pool of Fear."""

from dataclasses import replace

from pyrules.errors import RulesError
from pyrules.events import Event, Outcome
from pyrules.house.board import Board
from pyrules.house.rules import Rules

MOST_FEAR = 12


def bank(board: Board, amount: int = 1) -> Outcome[Board]:
    fear = min(board.fear + amount, MOST_FEAR)
    lost = board.fear + amount - fear
    text = f"The pool holds {MOST_FEAR}, so {lost} is lost." if lost else f"{amount} banked."
    return Outcome(replace(board, fear=fear), [Event(f"Fear {fear}", text, "house/hope#fear")])


def spend(board: Board, purchase: str, rules: Rules) -> Outcome[Board]:
    cost = rules.price(purchase).cost
    if cost > board.fear:
        raise RulesError(f"“{purchase}” costs {cost} Fear, and the GM has {board.fear}.")
    event = Event(purchase, f"{cost} Fear spent, {board.fear - cost} left.", "house/hope#fear")
    return Outcome(replace(board, fear=board.fear - cost), [event])


def critical_failure() -> Event:
    """The roll's own Fear pays for it, so the pool does not move, even when it is full."""
    text = "The new Fear is spent at once. Say what goes wrong."
    return Event("Critical failure", text, "house/rolls#fear", tone="dire")
