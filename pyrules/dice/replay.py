"""Dice that can play a step again with one roll amended, and every other as it fell.

Luck and overruling change a roll that other things have already followed from. Running the step
again from its first state gets all of those right, whatever the step was.

>>> from pyrules.dice import Scripted
>>> first = ReplayDice(Scripted([2, 5]))
>>> roll_for(first, "a fall", "1D6").total, roll_for(first, "rounds lost", "1D6").total
(2, 5)
>>> again = ReplayDice(Scripted([]), first.transcript.overruled(Scripted([], ["A fall: 2", "4"])))
>>> roll_for(again, "a fall", "1D6").total, roll_for(again, "rounds lost", "1D6").total
(4, 5)
"""

from copy import copy
from dataclasses import replace
from typing import Any

from pyrules.dice.questions import Choices, Question
from pyrules.dice.rolling import Roll, limits, roll
from pyrules.dice.sources import Dice
from pyrules.dice.transcript import Fall, Recorded, Transcript
from pyrules.tables import Span

_NOTHING_YET = Transcript()


class OpenRoll(Dice):
    """The dice of one roll, which repeat what they did `before`. A rule reads its amendments here."""

    def __init__(self, source: Dice, before: Recorded, label: str) -> None:
        self._source = source
        self._before = before
        self.label = label
        self.recorded = replace(
            before,
            label=label[:1].upper() + label[1:],
            falls=(),
            answers=(),
            result="",
            luck_price=None,
        )

    @property
    def luck_spent(self) -> int | None:
        return self.recorded.luck_spent

    @property
    def ruling(self) -> str:
        return self.recorded.ruling

    def throw(self, count: int, sides: int, label: str = "") -> tuple[int, ...]:
        falls = self.recorded.falls
        fall = next(iter(self._before.falls[len(falls) :]), None)
        if fall is None or (len(fall.faces), fall.sides) != (count, sides):
            fall = Fall(sides, self._source.throw(count, sides, label or self.label))
        self._record(falls=(*falls, fall))
        return fall.faces

    def ask(self, question: Question) -> str:
        answers = self.recorded.answers
        answer = next(iter(self._before.answers[len(answers) :]), "")
        if not question.accepts(answer):
            answer = self._source.ask(replace(question, who=question.who or self.recorded.who))
        self._record(answers=(*answers, answer))
        return answer

    def stands_as(self, result: str, choices: Choices) -> str:
        """Say what the roll came to, and what else it could have. Gives its ruling, if it has one."""
        if not Question("", "", choices).accepts(self.ruling):
            self._record(ruling="")
        scale = {"span": choices} if isinstance(choices, Span) else {"levels": choices}
        self._record(result=self.ruling or result, **scale)
        return self.recorded.result

    def offer_luck(self, price: int, held: int) -> None:
        if not self.ruling:
            self._record(luck_price=price, luck_held=held)

    def _record(self, **changes: Any) -> None:
        self.recorded = replace(self.recorded, **changes)


class ReplayDice(Dice):
    """Throws `source`, except where the transcript of an earlier run says how the dice fell."""

    def __init__(self, source: Dice, before: Transcript = _NOTHING_YET) -> None:
        self.who = self.occasion = ""
        self._source = source
        self._unused = {each.id: each for each in (*before.rolls, *before.spare)}
        self._rolls: list[OpenRoll] = []
        self._counts: dict[tuple[str, str, str], int] = {}

    @property
    def transcript(self) -> Transcript:
        return Transcript(
            tuple(each.recorded for each in self._rolls), tuple(self._unused.values())
        )

    def open(self, purpose: str, label: str) -> OpenRoll:
        key = (self.who, purpose, self.occasion)
        nth = self._counts[key] = self._counts.get(key, 0) + 1
        fresh = Recorded(self.who, purpose, nth, occasion=self.occasion)
        self._rolls.append(OpenRoll(self._source, self._unused.pop(fresh.id, fresh), label))
        return self._rolls[-1]

    def throw(self, count: int, sides: int, label: str = "") -> tuple[int, ...]:
        return self.open(f"{count}D{sides}", label).throw(count, sides)

    def ask(self, question: Question) -> str:
        return self.open(question.purpose, "").ask(question)


def in_hands_of(dice: Dice, who: str) -> Dice:
    """The same dice, for the rolls of one of the people in a step. `who` is their id."""
    theirs = copy(_replayable(dice))
    theirs.who = who
    return theirs


def on_occasion(dice: Dice, occasion: str) -> Dice:
    """The same dice, for what follows from one of a series of rolls, such as "shot 2".

    Otherwise an amendment that turned the first shot into a miss would pass its damage to the next.
    """
    these = copy(_replayable(dice))
    these.occasion = occasion
    return these


def open_roll(dice: Dice, purpose: str, label: str = "") -> OpenRoll:
    """Begin a roll that may be amended. `purpose` must not change when the step is run again."""
    return _replayable(dice).open(purpose, label or purpose)


def roll_for(
    dice: Dice, purpose: str, text: str, db: str = "0", *, label: str = "", span: Span | None = None
) -> Roll:
    """Roll notation that may be overruled: as anything in `span`, or else as any total that it has."""
    this = open_roll(dice, purpose, label)
    rolled = roll(this, text, db, label=this.label)
    if rolled.dice:
        low, high = span or limits(text, db)
        total = int(this.stands_as(str(rolled.total), Span(max(0, low), max(0, high))))
        rolled = rolled._replace(total=total, dice=()) if this.ruling else rolled
    return rolled


def hear_amount(dice: Dice, question: Question, label: str) -> int:
    """A number that is called out from across the table. It may be overruled like any other."""
    this = open_roll(dice, question.purpose, label)
    return int(this.stands_as(this.ask(question), question.choices))


def _replayable(dice: Dice) -> ReplayDice:
    return dice if isinstance(dice, ReplayDice) else ReplayDice(dice)
