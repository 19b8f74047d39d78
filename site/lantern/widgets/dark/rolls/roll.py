from dataclasses import dataclass

from lantern.widgets.core.widget import action
from lantern.widgets.dark.rolls.rolling import RollingWidget, Setup
from pyrules.dark import rolls
from pyrules.dark.pools import Pool, Task
from pyrules.dark.skill_lines import line_of


@dataclass
class Roll(RollingWidget):
    """The Cthulhu Dark roll, with every optional rule that the table has on."""

    task: Task = "act"
    occupation: bool = False
    insanity_die: bool = False
    exhaustion_die: bool = False
    failure_die: bool = False

    @property
    def tasks(self) -> list[Task]:
        return (
            ["act", "investigate", "clue", "flee"]
            if self.rules.chase
            else ["act", "investigate", "clue"]
        )

    @property
    def setup(self) -> Setup:
        pool = Pool(True, self.occupation, None, self.insanity_die, self.exhaustion_die)
        setup = self.context.memo(Setup) or Setup(pool, self.task, self.failure_die)
        task = setup.task if setup.task in self.tasks else "act"
        return Setup(setup.pool.under(self.rules), task, setup.failure_die and self.may_fail(task))

    @property
    def purposes(self) -> dict[str, str]:
        """What each skill that gives the chosen number of dice is for."""
        names = self.ratings.get(self.setup.pool.skill or 0, ()) if self.rules.skills else ()
        return {name: line_of(name) for name in names if line_of(name)}

    @action
    def roll(self, setup: Setup) -> None:
        self.context.remember(setup)
        self.rolled(
            rolls.attempt(
                self.dice, self.who, setup.pool, setup.task, setup.failure_die, self.rules
            )
        )
