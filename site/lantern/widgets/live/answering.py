"""The base of each game's widget that answers the game master from a player's own sheet."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic

from lantern.widgets.core.memos import memo
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import action
from lantern.widgets.live.questions import ASKED, REPLY, Answer, Asked, Reply
from lantern.widgets.live.rules import load_named
from lantern.widgets.table.characters import CharacterWidget, Who
from lantern.widgets.table.retakes import Rules, Step
from pyrules import RulesError, plain

TOO_LATE = "That is no longer being asked, so nothing was sent."


@memo("rolled")
@dataclass(frozen=True)
class Rolled:
    """An answer that has been rolled. It is held back while the player may think again."""

    reply: Reply
    second_chance: bool = False


@dataclass
class AnswerWidget(CharacterWidget[Who, Rules], Generic[Who, Rules]):
    """Plays the character who is asked, whichever one the rest of the phone is showing.

    A game gives `roll_call`, and a template that extends `live/answering.html`.
    """

    def roll_call(self, call: Any) -> None:
        """Roll it, `change` the sheet and `hold` the answer. The player's choices are in the form."""
        raise NotImplementedError

    @cached_property
    def asked(self) -> Asked | None:
        return self.store.get(ASKED, CURRENT)

    @cached_property
    def call(self) -> Any:
        """None for a question that is answered by tapping one of its choices."""
        if not (self.asked and self.asked.call and self.game.live):
            return None
        try:
            terms = json.loads(self.asked.terms)
            return load_named(self.game.live.load().calls, self.asked.call, terms)
        except (ValueError, RecursionError, plain.Malformed):
            return None

    @property
    def who_id(self) -> str:
        return self.asked.who if self.asked else ""

    @property
    def who(self) -> Who:
        return self.store.need(self.character_kind.record, self.who_id)

    def keep(self, who: Who) -> None:
        self.context.who = who.name
        self.store.put(self.character_kind.record, self.who_id, who)

    @property
    def is_sent(self) -> bool:
        reply = self.store.get(REPLY, CURRENT)
        return bool(self.asked and reply and reply.to == self.asked.id)

    @property
    def held(self) -> Reply | None:
        """The answer that has been rolled, and not yet sent."""
        rolled = self.context.memo(Rolled)
        if rolled and self.asked and rolled.reply.to == self.asked.id and not self.is_sent:
            return rolled.reply
        return None

    def hold(self, answer: Answer, *, second_chance: bool = False) -> None:
        """It goes at once, unless Luck could change it or the game offers a `second_chance`."""
        self.context.remember(Rolled(Reply(self._open().id, answer), second_chance))

    def perform(self, name: str) -> None:
        super().perform(name)
        if name not in ("undo", "dismiss") and self.held and not self._may_think_again():
            self.send(self.held.to)

    @action
    def roll(self, question: str) -> None:
        self._open(question)
        if self.held or self.call is None:
            raise RulesError("That roll has already been made.")
        self.roll_call(self.call)

    @action
    def say(self, question: str, heard: str) -> None:
        self.hold(Answer(self._open(question).question.read(heard)))

    @action
    def send(self, question: str) -> None:
        self._open(question)
        if self.held is None:
            raise RulesError("Nothing has been rolled yet.")
        self.store.put(REPLY, CURRENT, self.held)
        self.context.offers.clear()
        self.context.memos.forget_offers()

    def _open(self, id: str = "") -> Asked:
        if self.asked is None or id not in ("", self.asked.id):
            raise RulesError(TOO_LATE)
        if self.is_sent:
            raise RulesError("Your answer has already been sent.")
        return self.asked

    def _may_think_again(self) -> bool:
        steps = (each for each in self.context.offers if isinstance(each, Step))
        rolled = self.context.memo(Rolled)
        return bool(rolled and rolled.second_chance) or any(s.transcript.offers for s in steps)
