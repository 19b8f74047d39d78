"""What every widget that plays an investigator shares: table options, pushing and Luck."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, ClassVar

from lantern.widgets.coc.records import CAST, NPC_CAST
from lantern.widgets.core.characters import Cast, CharacterWidget
from lantern.widgets.core.forms import Count
from lantern.widgets.core.options import table_options
from lantern.widgets.core.widget import action
from pyrules import RulesError
from pyrules.coc import second_chances
from pyrules.coc.attempts import Attempt, Tried
from pyrules.coc.character import Character
from pyrules.coc.checks import MAX_EXTRA_DICE, Difficulty, pass_chance
from pyrules.coc.options import Options
from pyrules.events import Event
from pyrules.tables import Span

Bonus = Annotated[int, Span(-MAX_EXTRA_DICE, MAX_EXTRA_DICE)]


@dataclass(frozen=True)
class Failed:
    """A failed roll that is waiting on a choice, and whose it is."""

    who_id: str
    attempt: Attempt


@dataclass
class InvestigatorWidget(CharacterWidget[Character]):
    """`npc` plays the Keeper's chosen NPC or creature instead."""

    npc: bool = False

    pending: ClassVar[tuple[type, ...]] = (Failed,)
    difficulties = tuple(Difficulty)
    # The numbers that this widget depends on, which a reader may set on the sample investigator.
    numbers: ClassVar[tuple[str, ...]] = ()

    @property
    def cast(self) -> Cast[Character]:
        return NPC_CAST if self.npc else CAST

    @property
    def rules(self) -> Options:
        return table_options(self.play, Options)

    @property
    def failed(self) -> Attempt | None:
        failed = self.play.memo(Failed)
        return failed.attempt if failed and failed.who_id == self.who_id else None

    @property
    def push_chance(self) -> Fraction:
        check = self._need_failed().check
        return pass_chance(check.skill, check.difficulty, check.bonus)

    def tried(self, tried: Tried) -> None:
        """Like `change`, for a roll that a push or Luck may follow."""
        self.play.tell(*tried.events)
        self.keep(tried.state)
        if tried.attempt and not tried.attempt.check.passed:
            self.play.remember(Failed(self.who_id, tried.attempt))

    @action
    def push(self) -> None:
        self.change(second_chances.push(self.dice, self.who, self._need_failed(), self.rules))

    @action
    def spend_luck(self) -> None:
        self.change(second_chances.spend_luck(self.dice, self.who, self._need_failed(), self.rules))

    @action
    def set_numbers(self) -> None:
        who = self.who
        for name in self.numbers:
            who = who.with_value(name, self.typed(Count, name))
        self.keep(who)
        self.play.tell(Event("Numbers set", ", ".join(f"{n} {who.value(n)}" for n in self.numbers)))

    def _need_failed(self) -> Attempt:
        if self.failed is None:
            raise RulesError("That roll has already been settled.")
        return self.failed
