from dataclasses import dataclass

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.coc.checks.rolling import rollable
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from pyrules.coc.rolls import contests
from pyrules.coc.rolls.checks import Difficulty


@memo("task")
@dataclass(frozen=True)
class Task:
    names: tuple[str, ...]
    need_all: bool
    difficulty: Difficulty


@dataclass
class Combined(InvestigatorWidget):
    """One roll, compared with two or three skills."""

    @property
    def task(self) -> Task:
        usual = Task(("Electrical Repair", "Mechanical Repair", ""), True, Difficulty.REGULAR)
        return self.context.memo(Task) or usual

    @property
    def choices(self) -> dict[str, str]:
        return rollable(self.who)

    @action
    def roll(self, task: Task) -> None:
        self.context.remember(task)
        names = [name for name in task.names if name]
        self.tried(
            contests.combined(
                self.dice, self.who, names, task.need_all, task.difficulty, self.rules
            )
        )
