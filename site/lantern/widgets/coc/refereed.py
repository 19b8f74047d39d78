"""Widgets whose steps can be taken again: to spend Luck on a roll, or to overrule one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from lantern.widgets.core import journal
from lantern.widgets.core.options import table_options
from lantern.widgets.core.widget import Widget, action
from pyrules import RulesError
from pyrules.coc.options import Options
from pyrules.coc.referee import Referee
from pyrules.coc.retakes import Take
from pyrules.coc.scene import Scene

Board = TypeVar("Board", bound=Scene)


@dataclass(frozen=True)
class Step:
    """A tap and its dice. `entries` are its log entry and those of each retake, oldest first."""

    action: str = ""
    form: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    take: Take = field(default_factory=Take)
    entries: tuple[int, ...] = ()


class Refereed(Widget):
    _step = Step()

    @property
    def rules(self) -> Options:
        return table_options(self.play, Options)

    @property
    def take(self) -> Take | None:
        """What went into the result on show."""
        step, result = self.play.memo(Step), self.result
        return step.take if step and result and step.entries[-1] == result.number else None

    def perform(self, name: str) -> None:
        form = {key: tuple(texts) for key, texts in self.play.form.items()}
        self._step = replace(self._step, action=name, form=form)
        super().perform(name)

    def referee(self, scene: Board) -> Referee[Board]:
        return Referee(self.dice, scene, self.rules, self._step.take)

    def report(self, ref: Referee[Board]) -> None:
        self.play.apply(ref.outcome)
        entries = (*self._step.entries, journal.count(self.store) + 1)
        self.play.remember(replace(self._step, take=ref.take, entries=entries))

    @action
    def buy(self, roll: str) -> None:
        step = self._take_back()
        self._retake(replace(step, take=step.take.with_luck(roll)))

    @action
    def overrule(self) -> None:
        step = self._take_back()
        self._retake(replace(step, take=step.take.overruled(self.dice)))

    def _retake(self, step: Step) -> None:
        self._step, self.play.form = step, step.form
        self.perform(step.action)

    def _take_back(self) -> Step:
        """Like Undo, but as part of this tap, so that one Undo brings the first result back."""
        step = self.play.memo(Step)
        if step is None or self.take is None:
            raise RulesError("That roll has already been settled.")
        journal.take_back(self.store, step.entries)
        return step
