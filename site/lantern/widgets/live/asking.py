"""Putting the question in the game master's prompt to a player's phone.

The prompt belongs to one tab and stores nothing, so the shell says when it opens and closes. An
answer goes into that prompt as if it had been heard, which is why only the first can count.
"""

import json
import os
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Annotated, Literal, NamedTuple

from lantern.widgets.core.context import TapContext
from lantern.widgets.core.store import CURRENT, Store
from lantern.widgets.core.widget import Part, Widget, action
from lantern.widgets.live.letter import ToGuest, ToHost, as_json
from lantern.widgets.live.questions import ASKED, QUESTIONING, Asked, Questioning, Reply
from lantern.widgets.live.rules import name_in
from lantern.widgets.live.table import OpenTable, open_table
from pyrules import plain
from pyrules.dice.questions import ROLL_FOR_THEM, Question
from pyrules.tables import Span

LONGEST_ANSWER = 200
_MOST_AHEAD = 10
_MOST_USED = 200
# A tab that is closed at a prompt never says so.
_LONGEST_WAIT = timedelta(minutes=10)


class Phone(NamedTuple):
    """Whose phone is asked. `asked` is the question as JSON, for the shell to hand back."""

    player: str
    id: str
    asked: str


def phone_for(context: TapContext, question: Question) -> Phone | None:
    live = open_table(context)
    if live is None or not live.is_host or question.asked_of != "player":
        return None
    key = live.seat_of(question.who)
    if not (key and live.understands(key)):
        return None
    # The store's ids repeat when a step is retaken, and an old answer would fit a new question.
    asked = Asked(os.urandom(6).hex(), question.who, question.purpose, question.text)
    if isinstance(question.choices, Span):
        asked = replace(asked, span=question.choices, most=question.most)
    else:
        choices = {said: label for said, label in question.choices.items() if said != ROLL_FOR_THEM}
        asked = replace(asked, choices=choices)
    if call := name_in(live.rules.calls, question.call):
        asked = replace(asked, call=call, terms=as_json(plain.dump(question.call)))
    return Phone(live.name_of(key), asked.id, as_json(plain.dump(asked)))


def is_waiting(context: TapContext) -> bool:
    """Whether a step that has asked a phone is still at its prompt, in this tab or in another."""
    now = _questioning(context.store)
    if not now.step:
        return False
    return (
        abs(datetime.fromisoformat(context.now) - datetime.fromisoformat(now.since)) < _LONGEST_WAIT
    )


def asked_of(live: OpenTable, key: str) -> Asked | None:
    asked = _questioning(live.store).asked
    return asked if asked and live.seat_of(asked.who) == key else None


def used_from(live: OpenTable, key: str) -> str:
    """The id of the question that this guest last answered, if their answer was the one used."""
    now, reply = _questioning(live.store), _reply_from(live, key)
    return reply.to if reply and reply.to in (*now.used_now, *now.used_before) else ""


def follow(live: OpenTable, letter: ToGuest) -> None:
    """On a guest's phone: take the game master's question, or note how the last one ended."""
    store, asked = live.store, letter.asked
    if asked and asked.who == live.table.character and live.sheet:
        store.put(ASKED, CURRENT, replace(asked, ending=""))
    elif last := store.get(ASKED, CURRENT):
        store.put(
            ASKED, CURRENT, replace(last, ending="used" if letter.used == last.id else "unused")
        )


def _questioning(store: Store) -> Questioning:
    return store.get(QUESTIONING, CURRENT) or Questioning()


def _reply_from(live: OpenTable, key: str) -> Reply | None:
    letter = live.private_from(key) if key and live.understands(key) else None
    return letter.reply if isinstance(letter, ToHost) else None


class Asking(Part[Widget]):
    """Follows the game master's prompt, and gives the shell a phone's answer to put into it."""

    @property
    def now(self) -> Questioning:
        return _questioning(self.store)

    @property
    def answer(self) -> dict[str, str] | None:
        """The prompt's fields, once the player who was asked has sent something that will do."""
        live, asked = open_table(self.context), self.now.asked
        reply = _reply_from(live, live.seat_of(asked.who)) if live and asked else None
        if not (live and asked and reply and reply.to == asked.id):
            return None
        said, also = reply.answer.said, reply.answer.also
        texts = (said, *also, *also.values())
        if len(also) > _MOST_AHEAD or any(len(text) > LONGEST_ANSWER for text in texts):
            return None
        if said != said.strip() or not asked.with_call(live.rules.calls).accepts(said):
            return None
        ahead = {
            f"{asked.who}/{purpose}": text
            for purpose, text in also.items()
            if text != ROLL_FOR_THEM
        }
        return {"heard": said, "ahead": as_json(ahead)}

    @action
    def follow(
        self,
        prompt: Literal["open", "answered", "cancelled"],
        asked: Annotated[str, 10_000] = "",
        used: str = "",
    ) -> None:
        """`asked` is what the prompt now asks of a phone. A phone's answer was `used` for the last."""
        was = self.now
        used_now = (*was.used_now, used) if used else was.used_now
        if prompt == "open":
            question = plain.load(Asked, json.loads(asked)) if asked else None
            step = was.step or (question.id if question else "")
            question = replace(question, step=step) if question else None
            now = Questioning(step, self.context.now, question, used_now, was.used_before)
        else:
            # Nothing comes of a step that is cancelled, and so nothing of its answers.
            kept = (*was.used_before, *(used_now if prompt == "answered" else ()))
            now = Questioning(used_before=kept[-_MOST_USED:])
        self.store.put(QUESTIONING, CURRENT, now)
