"""A question on its way to a player's phone, and their answer on its way back."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lantern.widgets.core.store import RecordType
from pyrules.dice.questions import Question
from pyrules.tables import Span


@dataclass(frozen=True)
class Asked:
    """A `Question` as it travels. `id` is new each time, and `who` is the id of the character.

    `call` names one of the game's calls, and `terms` is that call as JSON.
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

    @property
    def question(self) -> Question:
        return Question(self.purpose, self.text, self.span or self.choices, most=self.most)


@dataclass(frozen=True)
class Answer:
    """`said` is one of the question's choices.

    `also` answers, by purpose, what the same step may ask next and the same roll has settled.
    """

    said: str
    also: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Reply:
    """An answer to the question with the id `to`."""

    to: str
    answer: Answer


# On a player's phone: the last question that it was asked, and the last answer that it sent.
ASKED = RecordType("live-asked", Asked, "question", expendable=True)
REPLY = RecordType("live-reply", Reply, "answer", expendable=True)
