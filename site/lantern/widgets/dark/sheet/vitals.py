from dataclasses import dataclass

from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action, part
from lantern.widgets.dark.base import InvestigatorWidget, open_tales
from lantern.widgets.sheets.portrait import Choosing, Portrait
from lantern.widgets.table.time import Lapse, TimePassing
from pyrules.dark import by_hand
from pyrules.dark.investigator import LOST, Investigator
from pyrules.dark.mind import STATES
from pyrules.dark.stand_ins import Track
from pyrules.dark.time import pass_time, time_matters
from pyrules.duration import Duration
from pyrules.events import Outcome


@memo("interval")
@dataclass(frozen=True)
class Interval:
    """What this game's form for time asks, besides how long."""

    mystery_over: bool = False


class Time(TimePassing["Vitals"]):
    @property
    def matters(self) -> bool:
        return time_matters(self.widget.who, self.widget.rules) and not self.widget.waiting

    @property
    def interval(self) -> Interval:
        return self.context.memo(Interval) or Interval()

    @property
    def _ticked(self) -> bool:
        return "mystery_over" in self.context.form

    def outcome(self, duration: Duration) -> Outcome[Investigator]:
        return pass_time(self.widget.who, duration, self._ticked, self.widget.rules)

    @action
    def preview(self, lapse: Lapse) -> None:
        super().preview(lapse)
        self.context.remember(Interval(self._ticked))


@dataclass
class Vitals(InvestigatorWidget):
    """An Investigator's name and state, with plus and minus on Insanity and Exhaustion."""

    panels = (Choosing, Lapse, Interval)

    @part
    def time(self) -> Time:
        return Time(self)

    @part
    def portrait(self) -> Portrait:
        return Portrait(self)

    @property
    def shows_exhaustion(self) -> bool:
        """Even with the rule off, if it is what killed them."""
        return self.rules.exhaustion or self.who.exhaustion == LOST

    @property
    def tags(self) -> list[str]:
        who, tales = self.who, open_tales(self.store).open
        tags = {
            "Dead": who.dead,
            "Insane": who.insanity == LOST,
            "Put aside": self.waiting,
            "Yet to arrive": who.arriving,
            f"Settled: {who.fate}": who.fate != "open" and not who.tale,
            f"From “{who.tale}”": bool(who.tale),
        }
        if tales and self.who_id and not (self.waiting or who.tale):
            tags[f"In “{tales[-1].title}”"] = True
        return [tag for tag, holds in tags.items() if holds]

    @property
    def state_of_mind(self) -> str:
        return STATES.row(self.who.insanity).name

    @action
    def adjust(self, track: Track, by: int) -> None:
        self.change(by_hand.adjust(self.who, track, by, self.rules))
