"""One Investigator's roll: its odds beforehand, and the choices that it leaves."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.dark.base import InvestigatorWidget
from lantern.widgets.table.odds import Band
from pyrules import RulesError
from pyrules.dark import discovery, mind, odds, rolls, skills
from pyrules.dark.pools import INVESTIGATIONS, Pool, Task, Throw
from pyrules.events import Outcome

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
    """A throw that may yet be changed, and whether the Keeper may call an Insanity roll on it."""

    throw: Throw | None
    horror: bool


class Prospect(NamedTuple):
    bands: list[Band]
    success: Fraction
    risks: dict[str, Fraction]


@dataclass
class RollingWidget(InvestigatorWidget):
    drawbacks = discovery.DRAWBACKS

    @property
    def ratings(self) -> dict[int, list[str]]:
        return skills.ratings(self.who) | {1: ["Anything else"], 0: ["Beyond any human"]}

    @property
    def last(self) -> Pending | None:
        return None if self.waiting else self.offered(Pending)

    def prospect(self, setup: Setup) -> Prospect | None:
        pool, rules = setup.pool, self.rules
        if not (pool.plain or pool.insanity):
            return None
        size, green = pool.size(self.who, rules), pool.green(self.who, rules)
        best, risks = odds.best_die_odds(size), {}
        if green:
            risks[f"an {rules.track} roll"] = odds.insanity_chance(green, size - green)
        if pool.exhaustion:
            risks["more Exhaustion"] = odds.exhaustion_chance(size - 1)
        if rules.drawbacks and setup.task in INVESTIGATIONS:
            risks["a drawback"] = odds.drawback_chance(size, rules.drawback_trigger)
        bands = [Band(f"{face}:", best[face], tone) for face, tone in _TONES.items()]
        return Prospect(bands, odds.success_chance(size), risks)

    def retries(self, throw: Throw) -> dict[rolls.Retry, str]:
        """Each second chance, with the note for its button."""
        alone = rolls.adds_die_only(throw, self.rules)
        notes = {
            "reroll": f"{'only' if alone else 'with'} your {self.rules.track} die",
            "strain": "if you are losing ground" if throw.task == "flee" else "if it was physical",
        }
        return {how: notes[how] for how in rolls.retries(self.who, throw, self.rules)}

    def has_drawback(self, throw: Throw) -> bool:
        return discovery.has_drawback([throw], self.rules)

    def rolled(self, outcome: Outcome[rolls.Rolled], again: bool = False) -> None:
        who, throw = self.context.apply(outcome)
        self.keep(who)
        self.context.offer(Pending(throw, discovery.glimpses_horror(throw)))

    @action
    def preview(self, setup: Setup) -> None:
        self.context.remember(setup)

    @action
    def retry(self, how: rolls.Retry) -> None:
        throw = self._need_last().throw
        if throw is None:
            raise RulesError("That roll has already been settled.")
        self.rolled(rolls.retry(self.dice, self.who, throw, how, self.rules), again=True)

    @action
    def drawback(self, name: str = "") -> None:
        last = self._need_last()
        if not (last.throw and self.has_drawback(last.throw)):
            raise RulesError("No drawback is owed.")
        twist = discovery.pick(self.dice, self.drawbacks, name)
        self.context.who = self.who.name
        self.context.tell(discovery.drawback_event(twist))
        self.context.offer(Pending(None, last.horror or twist.name == discovery.SIGHT))

    @action
    def face_horror(self) -> None:
        last = self._need_last()
        if not last.horror:
            raise RulesError("That horror has already been faced.")
        self.change(mind.insanity_roll(self.dice, self.who, self.rules))
        self.context.offer(replace(last, horror=False))

    def _need_last(self) -> Pending:
        if self.last is None:
            raise RulesError("That roll has already been settled.")
        return self.last
