from dataclasses import dataclass, replace

from lantern.widgets.core.widget import action
from lantern.widgets.dark.records import UNDERTAKINGS
from lantern.widgets.dark.rolls.rolling import RollingWidget, Setup
from lantern.widgets.table.characters import SAMPLE_ID
from pyrules.dark import three_part
from pyrules.dark.pools import Pool
from pyrules.dark.rolls import Rolled
from pyrules.dark.three_part import Undertaking
from pyrules.events import Event, Outcome


@dataclass
class ThreePart(RollingWidget):
    """A great undertaking, rolled in three parts and tracked to its end."""

    @property
    def undertaking(self) -> Undertaking:
        return self.store.get(UNDERTAKINGS, self._id) or Undertaking()

    @property
    def setup(self) -> Setup:
        setup, parts = self.context.memo(Setup) or Setup(Pool()), self.undertaking.parts
        task = parts[0].task if parts else setup.task
        return Setup(setup.pool.under(self.rules), task, self.may_fail(task))

    @property
    def _id(self) -> str:
        return self.who_id or SAMPLE_ID

    def rolled(self, outcome: Outcome[Rolled], again: bool = False) -> None:
        (_, throw), (first, *costs) = outcome
        before = self.undertaking
        after = before.with_last(throw) if again else Undertaking((*before.parts, throw))
        self.store.put(UNDERTAKINGS, self._id, after)
        part, conclusion = first.about(f"Part {len(after.parts)}"), after.conclusion(self.rules)
        # Once it is over, the last part's faces are on show in the row of parts.
        events = [part.weighing("working"), *costs, conclusion] if conclusion else [part, *costs]
        super().rolled(Outcome(outcome.state, events))

    @action
    def roll(self, setup: Setup) -> None:
        parts = self.undertaking.parts
        setup = replace(setup, task=parts[0].task) if parts else setup
        self.context.remember(setup)
        self.rolled(
            three_part.roll_part(
                self.dice, self.who, self.undertaking, setup.pool, setup.task, self.rules
            )
        )

    @action
    def start_another(self) -> None:
        if self.undertaking.parts and not self.undertaking.over:
            self.confirm("The parts that have been rolled will be forgotten.", "Give up")
        self.store.delete(UNDERTAKINGS, self._id)
        self.context.tell(Event("A new undertaking", "Three parts are to come."))
