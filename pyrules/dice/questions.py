"""What a step needs to hear before it can go on, and from whom."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from pyrules.errors import RulesError
from pyrules.tables import Span
from pyrules.wording import listed

# Each answer with its label, or else the numbers that would do.
Choices = Mapping[str, str] | Span
ANY_AMOUNT = Span(0, 9_999)
# An answer that only the game master can give: they roll in the player's place.
ROLL_FOR_THEM = "roll"


class SheetCall:
    """What a player's sheet needs in order to answer a question. Each game has its own kinds.

    It is sent to that player, so it holds nothing that they may not know.
    """

    def accepts(self, answer: str) -> bool:
        """Whether a sheet could have sent this. It may say more than the question's choices do."""
        return False


@dataclass(frozen=True)
class Question:
    """`purpose` tells it from the step's other questions, and is never shown.

    A player is asked what their dice did, and the game master for a decision.
    `who` is the id of that player's character, where the step has several.
    `most` is the highest number that the dice could give, if that is known.
    With a `call`, the player's own sheet can roll the answer.
    """

    purpose: str
    text: str
    choices: Choices
    asked_of: Literal["player", "game master"] = "player"
    who: str = ""
    most: int = 0
    call: SheetCall | None = None

    @property
    def likely(self) -> range:
        """The numbers worth a button each: whole rows of five, from ten to thirty of them."""
        top = max(10, -(-self.most // 5) * 5)
        return range(max(0, top - 30) + 1, top + 1) if self.most else range(0)

    @property
    def spoken(self) -> Sequence[str] | range:
        """The choices, as they would be called out."""
        if isinstance(self.choices, Span):
            return range(self.choices.low, self.choices.high + 1)
        return list(self.choices.values())

    def accepts(self, answer: str) -> bool:
        if self.call and self.call.accepts(answer):
            return True
        if isinstance(self.choices, Span):
            digits = answer.isascii() and answer.isdecimal() and len(answer) < 10
            return digits and self.choices.holds(int(answer))
        return answer in self.choices

    def read(self, said: str) -> str:
        """The answer that `said` is, or is the label of."""
        if self.accepts(said):
            return said
        if isinstance(self.choices, Span):
            raise RulesError(f"Give a number from {self.choices.low} to {self.choices.high}.")
        for answer, label in self.choices.items():
            if label == said:
                return answer
        raise RulesError(f"Answer {listed(self.choices.values(), 'or')}.")


def named_choices(names: Iterable[object]) -> dict[str, str]:
    """Choices that are their own labels, such as the faces of a die."""
    return {str(name): str(name) for name in names}
