"""Playing a step again with one thing changed: Luck is spent, or the Keeper overrules a result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pyrules.coc.checks import Level
from pyrules.dice import Dice
from pyrules.errors import RulesError

LEVELS = {level.label: level for level in reversed(Level)}
AMOUNTS = range(10_000)


class Said(NamedTuple):
    """A handful as it fell, or an answer as it was given."""

    question: str
    answer: str


class Call(NamedTuple):
    """A result that the Keeper could overrule: a level of success, or a number."""

    label: str
    result: str


class LuckOffer(NamedTuple):
    """`price` Luck would turn the roll called `label`, which is `name`'s."""

    label: str
    name: str
    price: int


@dataclass(frozen=True)
class Take:
    """All that went into one step. `rulings` and `luck` are the changes to it, by label."""

    said: tuple[Said, ...] = ()
    calls: tuple[Call, ...] = ()
    offers: tuple[LuckOffer, ...] = ()
    rulings: Mapping[str, str] = field(default_factory=dict)
    luck: Mapping[str, int] = field(default_factory=dict)

    def with_luck(self, label: str) -> "Take":
        for offer in self.offers:
            if offer.label == label:
                return replace(
                    self, luck={**self.luck, label: self.luck.get(label, 0) + offer.price}
                )
        raise RulesError("Luck cannot save that roll.")

    def overruled(self, dice: Dice) -> "Take":
        """Ask the Keeper which result to set aside, and for what."""
        calls = {f"{call.label}: {call.result}": call for call in self.calls}
        if not calls:
            raise RulesError("Nothing was rolled there. Undo it instead.")
        question = "Which result do you overrule?"
        call = calls[dice.hear(question, [*calls])] if len(calls) > 1 else self.calls[0]
        choices = [*LEVELS] if call.result in LEVELS else AMOUNTS
        ruling = dice.hear(f"{call.label} was {call.result}. What is it instead?", choices)
        return replace(self, rulings={**self.rulings, call.label: ruling})


class Retold(Dice):
    """Dice that fall as they did the first time, wherever the same thing is asked of them."""

    def __init__(self, dice: Dice, before: Sequence[Said]) -> None:
        self._dice = dice
        self._unused = list(before)
        self._said: list[Said] = []

    @property
    def said(self) -> tuple[Said, ...]:
        return (*self._said, *self._unused)

    def throw(self, count: int, sides: int, label: str = "") -> tuple[int, ...]:
        question = f"{count}D{sides} {label}"
        answer = self._recall(question)
        if answer is None:
            answer = " ".join(map(str, self._dice.throw(count, sides, label)))
        self._said.append(Said(question, answer))
        return tuple(map(int, answer.split()))

    def hear(self, question: str, choices: Sequence[str] | range) -> str:
        answer = self._recall(question) or self._dice.hear(question, choices)
        self._said.append(Said(question, answer))
        return answer

    def _recall(self, question: str) -> str | None:
        for index, each in enumerate(self._unused):
            if each.question == question:
                return self._unused.pop(index).answer
        return None
