from dataclasses import dataclass, replace

from lantern.widgets.core.forms import arguments
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.dark.base import InvestigatorWidget
from lantern.widgets.live.answering import AnswerWidget
from lantern.widgets.live.questions import Answer
from pyrules import RulesError
from pyrules.dark import discovery, mind, rolls, skills
from pyrules.dark.investigator import FACES, Investigator
from pyrules.dark.options import Options
from pyrules.dark.pools import AIMS, Pool, Throw
from pyrules.dark.sheet_calls import (
    FaceHorror,
    TellInsanity,
    ThrowDice,
    written_insanity,
    written_throw,
)
from pyrules.events import Outcome


@memo("thrown")
@dataclass(frozen=True)
class Thrown:
    """The dice as they lie, for the question with this id."""

    question: str
    throw: Throw


@dataclass
class OwnAnswer(AnswerWidget[Investigator, Options], InvestigatorWidget):
    """At a live table, the roll that the Keeper is waiting for."""

    aims = AIMS
    rise_chance = staticmethod(mind.rise_chance)

    @property
    def ratings(self) -> dict[int, list[str]]:
        return skills.choices(self.who)

    @property
    def throw(self) -> Throw | None:
        """What they have rolled for this question, or else what they are being asked about again."""
        thrown = self.context.memo(Thrown)
        if thrown and self.asked and thrown.question == self.asked.id:
            return thrown.throw
        last = self.call.last if isinstance(self.call, ThrowDice) else None
        # The Keeper may have heard only the best of dice that were thrown here, and are still known.
        if last and last.heard and thrown and _gist(thrown.throw) == _gist(last):
            return thrown.throw
        return last

    def retries(self, throw: Throw) -> dict[rolls.Retry, str]:
        """Each second chance, with the note for its button."""
        notes = {
            "reroll": rolls.reroll_words(self.who, throw, throw.pool, self.rules),
            "strain": "Exhaustion die",
        }
        return {how: notes[how] for how in rolls.retries(self.who, throw, self.rules)}

    def roll_call(self, call: ThrowDice | FaceHorror | TellInsanity) -> None:
        who, rules = self.who, self.rules
        if isinstance(call, TellInsanity):
            self.hold(Answer(str(who.insanity)))
        elif isinstance(call, FaceHorror):
            self.change(mind.insanity_roll(self.dice, who, rules))
            self.hold(Answer(written_insanity(self.who.insanity)))
        elif call.last:
            self.hold(Answer(written_throw(self.throw or call.last)))
        else:
            pool = Pool(**arguments(Pool, self.context.form))
            throw = rolls.throw_pool(self.dice, who, pool, call.task, rules)
            self._thrown(rolls.settle(self.dice, who, replace(throw, against=call.against), rules))

    @action
    def retry(self, question: str, how: rolls.Retry) -> None:
        if not (self.throw and self.asked and self.asked.id == question):
            raise RulesError("That roll has already been settled.")
        self._thrown(rolls.retry(self.dice, self.who, self.throw, how, self.rules))

    def _thrown(self, outcome: Outcome[rolls.Rolled]) -> None:
        who, throw = self.context.apply(outcome)
        self.keep(who)
        could_be_better = throw.best < max(FACES) or discovery.has_drawback([throw], self.rules)
        second_chance = could_be_better and bool(self.retries(throw))
        self.hold(Answer(written_throw(throw)), second_chance=second_chance)
        if self.asked:
            self.context.remember(Thrown(self.asked.id, throw))


def _gist(throw: Throw) -> tuple[int, str, int | None]:
    return throw.best, throw.task, throw.against
