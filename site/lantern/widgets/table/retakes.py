"""Second thoughts, in every game: a step is taken back, and run again with one roll amended."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from lantern.widgets.core import journal
from lantern.widgets.core.memos import memo
from lantern.widgets.core.seated import is_seated
from lantern.widgets.core.widget import Widget, action
from lantern.widgets.table.game import Game
from lantern.widgets.table.options import table_options
from pyrules.dice.replay import ReplayDice
from pyrules.dice.transcript import LuckOffer, Transcript

Rules = TypeVar("Rules")
_AMENDING = ("spend_luck", "overrule")


@memo("step")
@dataclass(frozen=True)
class Step:
    """A tap and its dice. `entries` are its log entry and those of each retake, oldest first."""

    action: str
    form: Mapping[str, tuple[str, ...]]
    next_id: int
    transcript: Transcript = field(default_factory=Transcript)
    entries: tuple[int, ...] = ()


@dataclass
class GameWidget(Widget, Generic[Rules]):
    """A widget that plays by its table's rules, and whose every roll can be amended."""

    game: ClassVar[Game[Any]]

    @cached_property
    def rules(self) -> Rules:
        rules: Rules = table_options(self.context, self.game)
        return rules

    @cached_property
    def last_step(self) -> Step | None:
        """What went into the result on show, if it rolled anything."""
        return self.offered(Step)

    @property
    def luck_offers(self) -> list[tuple[LuckOffer, str, str]]:
        """Each with the label and the note of its button. Among several rolls, the note says which."""
        transcript = self.last_step.transcript if self.last_step else Transcript()
        button, several = self.game.luck_button, len(transcript.results) > 1
        notes = button.note_among_several if several else button.note
        return [
            (offer, button.label.format(**offer._asdict()), notes.format(**offer._asdict()))
            for offer in transcript.offers
        ]

    def is_seated(self, id: str) -> bool:
        """Whether their player's phone is at the live table."""
        return is_seated(self.store, id)

    def perform(self, name: str) -> None:
        if name in _AMENDING:
            super().perform(name)
        else:
            form = {key: tuple(texts) for key, texts in self.context.form.items()}
            self._run(Step(name, form, self.store.next_id))

    @action
    def spend_luck(self, roll: str) -> None:
        step = self.need_offer(Step)
        self._retake(replace(step, transcript=step.transcript.with_luck(roll)))

    @action
    def overrule(self) -> None:
        step = self.need_offer(Step)
        self._retake(replace(step, transcript=step.transcript.overruled(self.dice)))

    def _retake(self, step: Step) -> None:
        journal.take_back(self.context, step.entries)
        self.context.form, self.store.next_id = step.form, step.next_id
        # A new instance, since this one may have cached what has just been taken back.
        replace(self)._run(step)

    def _run(self, step: Step) -> None:
        dice = self.context.dice = ReplayDice(self.dice, step.transcript)
        super().perform(step.action)
        transcript = dice.transcript
        if transcript.results and self.context.events:
            # An overruling is as secret as the roll that it changed.
            audience = self.context.events[0].audience
            self.context.tell(
                *(replace(each, audience=audience) for each in transcript.overrulings())
            )
            entries = (*step.entries, journal.count(self.store) + 1)
            self.context.offer(replace(step, transcript=transcript, entries=entries))
