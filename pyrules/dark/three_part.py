"""Three-part rolls: two failures sink the whole, and so does failing the last."""

from dataclasses import dataclass
from fractions import Fraction

from pyrules.dark import rolls
from pyrules.dark.grades import verdict
from pyrules.dark.investigator import Investigator
from pyrules.dark.options import DEFAULTS, Options
from pyrules.dark.pools import Pool, Task, Throw
from pyrules.dice import Dice
from pyrules.errors import RulesError
from pyrules.events import Event, Outcome
from pyrules.plain import Malformed

PARTS = 3


@dataclass(frozen=True)
class Undertaking:
    parts: tuple[Throw, ...] = ()

    def __post_init__(self) -> None:
        if len(self.parts) > PARTS:
            raise Malformed(f"It has only {PARTS} parts.")

    @property
    def failures(self) -> int:
        return sum(part.failed for part in self.parts)

    @property
    def over(self) -> bool:
        return len(self.parts) >= PARTS or self.failures >= 2

    @property
    def succeeded(self) -> bool:
        return self.over and self.failures < 2 and not self.parts[-1].failed

    def with_last(self, throw: Throw) -> "Undertaking":
        """After a second chance at the newest part."""
        return Undertaking((*self.parts[:-1], throw))

    def chance(self, each: Fraction) -> Fraction:
        """The chance of the whole, if every part to come passes with chance `each`."""
        if self.over:
            return Fraction(self.succeeded)
        early = PARTS - 1 - len(self.parts)
        passed_one = len(self.parts) > self.failures
        return each if passed_one else each * (1 - (1 - each) ** early)

    def conclusion(self, rules: Options = DEFAULTS) -> Event | None:
        if not self.over:
            return None
        last, rule = self.parts[-1], "dark/three-part#parts"
        if self.succeeded:
            grade = verdict(last.best, last.task, None, rules)
            text = f"{grade.title}, by the last roll's {last.best}."
            return Event("The whole thing succeeds", text, rule, tone="great", weight="headline")
        text = "Two parts have failed." if self.failures >= 2 else "The last part has failed."
        if last.task != "act":
            text += " You still learn what a 1 would give."
        return Event("The whole thing fails", text, rule, tone="dire", weight="headline")


def roll_part(
    dice: Dice,
    who: Investigator,
    undertaking: Undertaking,
    pool: Pool,
    task: Task = "act",
    rules: Options = DEFAULTS,
) -> Outcome[rolls.Rolled]:
    """Every part faces a Failure die of its own, unless the edition bars one from this task."""
    if undertaking.over:
        raise RulesError("This three-part roll is over. Start another.")
    return rolls.attempt(dice, who, pool, task, not rolls.failure_barred(task, rules), rules)
