from dataclasses import dataclass

from lantern.widgets.core.forms import arguments
from lantern.widgets.dark.play.phrases import Asked, read_request
from lantern.widgets.dark.rolls.rolling import RollingWidget, Setup
from lantern.widgets.play.calls import CallWidget, RequestWidget
from pyrules import RulesError
from pyrules.dark import mind, rolls
from pyrules.dark.investigator import Investigator
from pyrules.dark.options import Options
from pyrules.dark.pools import Pool, Task
from pyrules.events import Event


@dataclass
class OwnRoll(CallWidget[Investigator, Options, Asked], RollingWidget):
    rise_chance = staticmethod(mind.rise_chance)

    def read(self, words: str) -> Asked:
        return read_request(words)

    def worded(self, call: Asked) -> str:
        return str(call).replace("Insanity", self.rules.track)

    def check(self, call: Asked) -> None:
        self.who.need_active()
        if self.waiting:
            raise RulesError(f"{self.who.name} is put aside while another story is told.")

    @property
    def setup(self) -> Setup:
        """The player chooses only their dice. A request is gone by the time of a reroll."""
        held = self.context.memo(Setup)
        pool = (held.pool if held else Pool()).under(self.rules)
        return self._set_up(self.asked, pool) if self.words else Setup(pool)

    def roll_own(self, call: Asked) -> None:
        if call.kind == "mind":
            return self.change(mind.insanity_roll(self.dice, self.who, self.rules))
        setup = self._set_up(call, Pool(**arguments(Pool, self.context.form)))
        self.context.remember(setup)
        return self.rolled(
            rolls.attempt(
                self.dice, self.who, setup.pool, setup.task, setup.failure_die, self.rules
            )
        )

    def _set_up(self, call: Asked, pool: Pool) -> Setup:
        task: Task = "act" if call.kind == "mind" else call.kind
        return Setup(pool, task, call.failure_die and self.may_fail(task))


@dataclass
class Requested(RequestWidget[Investigator, Options, Asked], OwnRoll):
    """The roll that the Keeper last asked for by link, ready for this device's Investigator."""

    def called_out(self, event: Event) -> str:
        """A clue is revealed by the die, so its grade is not enough."""
        return f"Best die {event.total} · {event.title}" if event.total else event.title
