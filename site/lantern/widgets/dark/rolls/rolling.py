"""One Investigator's roll: its odds beforehand, and the choices that it leaves."""

from dataclasses import dataclass, replace

from lantern.widgets.core.memos import memo
from lantern.widgets.core.results import arranged
from lantern.widgets.core.widget import action
from lantern.widgets.dark.base import InvestigatorWidget
from lantern.widgets.table.odds import Band
from pyrules import RulesError
from pyrules.dark import discovery, mind, rolls, skills
from pyrules.dark.pools import Pool, Task, Throw
from pyrules.dark.prospects import Prospect, prospect
from pyrules.events import Event, Outcome

_TONES = {6: "critical", 5: "extreme", 4: "hard", 3: "regular", 2: "short", 1: "failure"}


@memo("setup")
@dataclass(frozen=True)
class Setup:
    pool: Pool
    task: Task = "act"
    failure_die: bool = False


@memo("pending")
@dataclass(frozen=True)
class Pending:
    """A throw that may yet be changed, and whether the Keeper may call an Insanity roll on it.

    Its `grade` is told again with whatever follows, since the player has yet to act on it.
    """

    grade: Event
    throw: Throw | None
    horror: bool


@dataclass
class RollingWidget(InvestigatorWidget):
    drawbacks = discovery.DRAWBACKS

    @property
    def setup(self) -> Setup:
        """The form as it stands, under the rules now in force."""
        raise NotImplementedError

    @property
    def ratings(self) -> dict[int, list[str]]:
        return skills.choices(self.who)

    @property
    def last(self) -> Pending | None:
        return None if self.waiting else self.offered(Pending)

    @property
    def prospect(self) -> Prospect | None:
        setup = self.setup
        return prospect(self.who, setup.pool, setup.task, setup.failure_die, self.rules)

    def bands(self, prospect: Prospect) -> list[Band]:
        return [Band(f"{face}:", prospect.best[face], tone) for face, tone in _TONES.items()]

    def may_fail(self, task: Task) -> bool:
        return not rolls.failure_barred(task, self.rules)

    def retries(self, throw: Throw) -> dict[rolls.Retry, str]:
        """Each second chance, with the note for its button."""
        notes = {
            "reroll": rolls.reroll_words(self.who, throw, self.setup.pool, self.rules),
            "strain": "Exhaustion die, if losing ground"
            if throw.task == "flee"
            else "Exhaustion die, if it was physical",
        }
        return {how: notes[how] for how in rolls.retries(self.who, throw, self.rules)}

    def has_drawback(self, throw: Throw) -> bool:
        return discovery.has_drawback([throw], self.rules)

    def rolled(self, outcome: Outcome[rolls.Rolled], again: bool = False) -> None:
        who, throw = self.context.apply(outcome)
        self.keep(who)
        grade = arranged(outcome.events).headline
        self.context.offer(Pending(grade, throw, discovery.glimpses_horror(throw)))

    @action
    def preview(self, setup: Setup) -> None:
        self.context.remember(setup)

    @action
    def retry(self, how: rolls.Retry) -> None:
        throw = self._need_last().throw
        if throw is None:
            raise RulesError("That roll has already been settled.")
        outcome = rolls.retry(self.dice, self.who, throw, how, self.rules, self.setup.pool)
        self.rolled(outcome, again=True)

    @action
    def drawback(self, name: str = "") -> None:
        last = self._need_last()
        if not (last.throw and self.has_drawback(last.throw)):
            raise RulesError("No drawback is owed.")
        twist = discovery.pick(self.dice, self.drawbacks, name)
        self.context.who = self.who.name
        self.context.tell(last.grade, discovery.drawback_event(twist))
        self.context.offer(Pending(last.grade, None, last.horror or twist.name == discovery.SIGHT))

    @action
    def face_horror(self) -> None:
        last = self._need_last()
        if not last.horror:
            raise RulesError("That horror has already been faced.")
        self.context.tell(last.grade)
        self.change(mind.insanity_roll(self.dice, self.who, self.rules))
        self.context.offer(replace(last, horror=False))

    def _need_last(self) -> Pending:
        if self.last is None:
            raise RulesError("That roll has already been settled.")
        return self.last
