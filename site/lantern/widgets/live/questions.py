"""A question on its way to a player's phone, and their answer on its way back."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from lantern.widgets.core.store import RecordType
from lantern.widgets.live.rules import load_named
from pyrules import plain
from pyrules.dice.questions import Question, SheetCall
from pyrules.tables import Span

Ending = Literal["", "used", "unused"]


@dataclass(frozen=True)
class Asked:
    """A `Question` as it travels. `id` is new each time, and `who` is the id of the character.

    `call` names one of the game's calls, and `terms` is that call as JSON. `step` is the id of the
    first question of its step. Once it is over, the phone notes the `ending` of its own answer.
    """

    id: str
    who: str
    purpose: str
    text: str
    choices: Mapping[str, str] = field(default_factory=dict)
    span: Span | None = None
    most: int = 0
    call: str = ""
    terms: str = ""
    step: str = ""
    ending: Ending = ""

    @property
    def question(self) -> Question:
        choices = self.span or self.choices
        return Question(self.purpose, self.text, choices, who=self.who, most=self.most)

    def with_call(self, calls: Mapping[str, type[SheetCall]]) -> Question:
        """A call that cannot be read is left out, and the question is then answered by hand."""
        try:
            call = load_named(calls, self.call, json.loads(self.terms)) if self.call else None
        except (ValueError, RecursionError, plain.Malformed):
            call = None
        return replace(self.question, call=call)


@dataclass(frozen=True)
class Answer:
    """`said` is one of the question's choices, or something that its call accepts.

    `also` answers, by purpose, what the same step may ask next and the same roll has settled.
    """

    said: str
    also: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Reply:
    """An answer to the question with the id `to`."""

    to: str
    answer: Answer


@dataclass(frozen=True)
class Questioning:
    """The game master's side. A `step` has waited at its prompt `since` then, perhaps for `asked`.

    The ids are those of questions whose phones were first to answer: in this step, and before it.
    """

    step: str = ""
    since: str = ""
    asked: Asked | None = None
    used_now: tuple[str, ...] = ()
    used_before: tuple[str, ...] = ()


QUESTIONING = RecordType("live-questioning", Questioning, "question", expendable=True)
# On a player's phone: the last question that it was asked, and the last answer that it sent.
ASKED = RecordType("live-asked", Asked, "question", expendable=True)
REPLY = RecordType("live-reply", Reply, "answer", expendable=True)
