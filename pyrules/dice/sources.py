"""Where faces come from. Every rule is handed a source, so none holds random state of its own."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from pyrules.dice.questions import Question, named_choices
from pyrules.errors import RulesError
from pyrules.tables import Span

# The label of a throw of tens dice, which are printed 00 to 90. Face 10 reads as 00.
TENS_DICE = "extra tens dice"


class NeedsDice(Exception):
    """A script ran out of faces. Add this handful to it and run the action again."""

    def __init__(self, count: int, sides: int, label: str) -> None:
        super().__init__(f"{count}D{sides} needed for {label or 'a roll'}")
        self.count = count
        self.sides = sides
        self.label = label


class NeedsAnswer(Exception):
    """A rule needs a result from somebody else's dice. Add it and run the action again."""

    def __init__(
        self, question: str, choices: Sequence[str] | range, asked: Question | None = None
    ) -> None:
        super().__init__(question)
        self.question = question
        self.choices = choices
        self.asked = asked or _bare_question(question, choices)


def _bare_question(text: str, choices: Sequence[str] | range) -> Question:
    if isinstance(choices, range):
        return Question("", text, Span(choices[0], choices[-1]))
    return Question("", text, named_choices(choices))


class Dice(ABC):
    """A source of faces, and of results heard from across the table."""

    @abstractmethod
    def throw(self, count: int, sides: int, label: str = "") -> tuple[int, ...]:
        """Throw a handful. Faces run from 1 to `sides`; `label` says what they are for."""

    def hear(self, question: str, choices: Sequence[str] | range) -> str:
        """Take a result as it was called out: one of `choices`, or a number in that range."""
        raise NeedsAnswer(question, choices)

    def ask(self, question: Question) -> str:
        """How the rules put a question. A source that only knows how to `hear` serves as well."""
        return question.read(self.hear(question.text, question.spoken))


class _Random(Dice):
    def __init__(self, generator: random.Random) -> None:
        self._generator = generator

    def throw(self, count: int, sides: int, label: str = "") -> tuple[int, ...]:
        below = self._generator.randrange
        return tuple([below(sides) + 1 for _ in range(count)])


class Fair(_Random):
    """Dice from the operating system's randomness, which no memory snapshot can freeze."""

    def __init__(self) -> None:
        super().__init__(random.SystemRandom())


class Seeded(_Random):
    """Dice that fall the same way for the same seed."""

    def __init__(self, seed: int | str) -> None:
        super().__init__(random.Random(seed))


class Scripted(Dice):
    """Dice that show the given faces in order, and results `heard` in order.

    When the faces run out, `rest` throws the remainder; without it, `NeedsDice` is raised.

    >>> Scripted([3, 5]).throw(2, 6)
    (3, 5)
    """

    def __init__(
        self, faces: Iterable[int], heard: Iterable[str] = (), rest: Dice | None = None
    ) -> None:
        self.faces = list(faces)
        self.used = 0
        self._heard = iter(heard)
        self._rest = rest

    def throw(self, count: int, sides: int, label: str = "") -> tuple[int, ...]:
        missing = self.used + count - len(self.faces)
        if missing > 0:
            if self._rest is None:
                raise NeedsDice(missing, sides, label)
            self.faces += self._rest.throw(missing, sides, label)
        faces = tuple(self.faces[self.used : self.used + count])
        for face in faces:
            if not 1 <= face <= sides:
                raise RulesError(f"A D{sides} shows 1 to {sides}, not {face}.")
        self.used += count
        return faces

    def hear(self, question: str, choices: Sequence[str] | range) -> str:
        return self.ask(_bare_question(question, choices))

    def ask(self, question: Question) -> str:
        answer = next(self._heard, None)
        if answer is None:
            raise NeedsAnswer(question.text, question.spoken, question)
        return question.read(answer)
