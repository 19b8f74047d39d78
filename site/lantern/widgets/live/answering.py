"""The base of each game's widget that answers the game master from a player's own sheet."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic

from lantern.widgets.core.memos import memo
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import action
from lantern.widgets.live.questions import ASKED, REPLY, Answer, Asked, Reply
from lantern.widgets.table.characters import CharacterWidget, Who
from lantern.widgets.table.retakes import Rules, Step
from pyrules import RulesError
from pyrules.dice.questions import Question
from pyrules.events import Event

TOO_LATE = "That is no longer being asked, so nothing was sent."


@memo("rolled")
@dataclass(frozen=True)
class Rolled:
    """An answer, which is held back while the player may think again.

    Its `events` outlast the result, since what the board does with it may change the sheet at once.
    """

    reply: Reply
    step: str = ""
    second_chance: bool = False
    events: tuple[Event, ...] = ()
    closed: bool = False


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
        asked = self.store.get(ASKED, CURRENT)
        return (
            asked if asked and self.store.text(self.character_kind.record.key(asked.who)) else None
        )

    @cached_property
    def question(self) -> Question | None:
        calls = self.game.live.load().calls if self.game.live else {}
        return self.asked.with_call(calls) if self.asked else None

    @property
    def call(self) -> Any:
        """None for a question that is answered by tapping one of its choices."""
        return self.question.call if self.question else None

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
    def is_open(self) -> bool:
        """Whether the game master is waiting for this phone."""
        return bool(self.asked and not self.asked.ending and not self.is_sent)

    @property
    def rolled(self) -> Rolled | None:
        """The player's last answer in this step, which may be to an earlier question."""
        rolled = self.context.memo(Rolled)
        return rolled if rolled and self.asked and rolled.step == self.asked.step else None

    @property
    def is_rolled(self) -> bool:
        return bool(self.rolled and self.asked and self.rolled.reply.to == self.asked.id)

    @property
    def held(self) -> Reply | None:
        """The answer that has been rolled, and not yet sent."""
        return self.rolled.reply if self.rolled and self.is_rolled and self.is_open else None

    @property
    def is_put_away(self) -> bool:
        """Whether the player has answered, and has nothing left to look at."""
        if self.rolled and self.is_rolled:
            return self.rolled.closed and not self.held
        return self.is_sent

    def hold(self, answer: Answer, *, second_chance: bool = False) -> None:
        """It goes at once, unless Luck could change it or the game offers a `second_chance`."""
        asked = self._open()
        self.context.remember(Rolled(Reply(asked.id, answer), asked.step, second_chance))

    def perform(self, name: str) -> None:
        super().perform(name)
        rolled = self.rolled
        if rolled is None or not self.held or name in ("undo", "dismiss"):
            return
        if self.context.events:
            self.context.remember(replace(rolled, events=tuple(self.context.events)))
        steps = (each for each in self.context.offers if isinstance(each, Step))
        if not (rolled.second_chance or any(step.transcript.offers for step in steps)):
            self.send(rolled.reply.to)

    @action
    def roll(self, question: str) -> None:
        self._open(question)
        if self.held or self.call is None:
            raise RulesError("That roll has already been made.")
        self.roll_call(self.call)

    @action
    def say(self, question: str) -> None:
        # The form may send an empty box as well as the button that was pressed, which comes last.
        self.hold(Answer(self._open(question).question.read(self.typed(str, "heard"))))

    @action
    def send(self, question: str) -> None:
        self._open(question)
        if self.held is None:
            raise RulesError("Nothing has been rolled yet.")
        self.store.put(REPLY, CURRENT, self.held)
        self.context.offers.clear()
        self.context.memos.forget_offers()
        self.context.effects.announce = "Sent."

    @action
    def dismiss(self) -> None:
        """A roll that is held stays on show: to close it would be to have another."""
        if self.held:
            return
        super().dismiss()
        if self.rolled:
            self.context.remember(replace(self.rolled, closed=True))

    def _open(self, id: str = "") -> Asked:
        if self.asked is None or self.asked.ending or id not in ("", self.asked.id):
            raise RulesError(TOO_LATE)
        if self.is_sent:
            raise RulesError("Your answer has already been sent.")
        return self.asked
