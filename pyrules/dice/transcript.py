"""All that went into one step, and the amendments with which to play it again."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from pyrules.dice.questions import Choices, Question
from pyrules.dice.sources import Dice
from pyrules.errors import RulesError
from pyrules.events import Event
from pyrules.tables import Span


class Fall(NamedTuple):
    """One handful, as it fell."""

    sides: int
    faces: tuple[int, ...]


@dataclass(frozen=True)
class Recorded:
    """The `nth` roll or question of a step by `who` for `purpose`. Its `label` is only ever shown.

    `result` is what it came to, among `levels` or in `span`. Paying `luck_price` out of `luck_held`
    would change it. `luck_spent` and `ruling` are the amendments that have been made. `occasion`
    is the one of a series that it follows from, such as "shot 2".
    """

    who: str
    purpose: str
    nth: int
    label: str = ""
    falls: tuple[Fall, ...] = ()
    answers: tuple[str, ...] = ()
    result: str = ""
    levels: Mapping[str, str] = field(default_factory=dict)
    span: Span | None = None
    luck_price: int | None = None
    luck_held: int = 0
    luck_spent: int | None = None
    ruling: str = ""
    occasion: str = ""

    @property
    def id(self) -> str:
        return f"{self.who}/{self.purpose}/{self.nth}" + (self.occasion and f"/{self.occasion}")

    @property
    def choices(self) -> Choices:
        return self.span or self.levels

    @property
    def result_label(self) -> str:
        return self.levels.get(self.result, self.result)


class LuckOffer(NamedTuple):
    """Luck that could change the roll `id`. `left` is what its roller would have afterwards."""

    id: str
    label: str
    price: int
    left: int


@dataclass(frozen=True)
class Transcript:
    """`spare` holds the rolls that an amendment made needless, in case another brings them back."""

    rolls: tuple[Recorded, ...] = ()
    spare: tuple[Recorded, ...] = ()

    @property
    def results(self) -> list[Recorded]:
        """The rolls that could be overruled."""
        return [roll for roll in self.rolls if roll.result]

    @property
    def offers(self) -> tuple[LuckOffer, ...]:
        """Luck that has gone on a later roll of the step cannot be spent again on an earlier."""
        offers = []
        for at, roll in enumerate(self.rolls):
            later = (each.luck_spent or 0 for each in self.rolls[at + 1 :] if each.who == roll.who)
            if roll.luck_price is not None:
                left = roll.luck_held - sum(later) - roll.luck_price
                if left >= 0:
                    offers.append(LuckOffer(roll.id, roll.label, roll.luck_price, left))
        return tuple(offers)

    def overrulings(self, rule: str = "") -> list[Event]:
        """An event for each ruling that bore on the step."""
        return [
            Event(
                f"Overruled: {roll.label}",
                f"{roll.label} counts as {roll.result_label}.",
                rule,
                concerns=roll.who,
            )
            for roll in self.results
            if roll.ruling
        ]

    def with_luck(self, id: str) -> "Transcript":
        for roll in self.rolls:
            if roll.id == id and any(offer.id == id for offer in self.offers):
                return self._amended(
                    roll, luck_spent=(roll.luck_spent or 0) + (roll.luck_price or 0)
                )
        raise RulesError("Luck cannot save that roll.")

    def overruled(self, dice: Dice) -> "Transcript":
        """Ask the game master which result to set aside, and for what."""
        results = {roll.id: roll for roll in self.results}
        if not results:
            raise RulesError("Nothing was rolled there. Undo it instead.")
        (id, *others) = results
        if others:
            labels = {id: f"{roll.label}: {roll.result_label}" for id, roll in results.items()}
            id = dice.ask(Question("which", "Which result do you overrule?", labels, "game master"))
        roll = results[id]
        text = f"{roll.label} was {roll.result_label}. What is it instead?"
        ruling = dice.ask(Question("ruling", text, roll.choices, "game master"))
        return self._amended(roll, ruling=ruling)

    def _amended(self, roll: Recorded, **changes: Any) -> "Transcript":
        rolls = (replace(roll, **changes) if each is roll else each for each in self.rolls)
        return replace(self, rolls=tuple(rolls))
