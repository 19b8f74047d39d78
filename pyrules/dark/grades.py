"""Reading the best die."""

from typing import NamedTuple

from pyrules.dark.discovery import LADDER
from pyrules.dark.options import Options
from pyrules.dark.pools import INVESTIGATIONS, Task
from pyrules.events import Die, Event, Tone
from pyrules.tables import Origin, Table


class Grade(NamedTuple):
    best: int
    name: str
    meaning: str


GRADES = Table(
    "dark/grades",
    "Reading the best die",
    Origin.BASE_GAME,
    {"Best": "best", "You do it": "name", "When investigating": "meaning"},
    (
        Grade(1, "Barely", "You learn only what the story needs to go on."),
        Grade(2, "Roughly", "You learn a little more than that."),
        Grade(3, "Adequately", "You learn the gist."),
        Grade(4, "Competently", "You learn what a capable person would."),
        Grade(5, "Very well", "You learn all that a human could."),
        Grade(6, "Superbly", "You learn it all, and may glimpse something beyond."),
    ),
)
_EXTRAS_2017 = {5: "You may get something extra.", 6: "You get something extra, welcome or not."}


def verdict(
    best: int, task: Task, failure: int | None, rules: Options, shown: tuple[Die, ...] = ()
) -> Event:
    """What a best die comes to, against the face of any Failure die."""
    if task == "flee":
        text = (
            f"The number to match is {failure}."
            if failure
            else "Keep it or reroll, and then tell the Keeper."
        )
        return Event(f"Your best die is {best}", text, "dark/chases#running", shown, total=best)
    text = f"Your best die is {best}."
    if failure is not None:
        shown += (Die(6, failure, failure > best, "failure"),)
        text += f" The Failure die shows {failure}."
        if failure > best:
            return Event("You fail", text, "dark/rolls#failure", shown, "bad", best)
    title, meaning, rule = _reading(best, task, rules)
    tone: Tone = "great" if best == 6 else "good"
    return Event(title, f"{text} {meaning}".strip(), rule, shown, tone, best)


def _reading(best: int, task: Task, rules: Options) -> tuple[str, str, str]:
    if task in INVESTIGATIONS and rules.ladder:
        rung = LADDER.row(best)
        return rung.name, rung.meaning, "dark/investigation#ladder"
    grade = GRADES.row(best)
    meaning = grade.meaning if task in INVESTIGATIONS else ""
    if task == "act" and rules.edition == 2017:
        grade, meaning = GRADES.row(1 if best <= 3 else best), _EXTRAS_2017.get(best, "")
    return f"You do it {grade.name.lower()}", meaning, "dark/rolls#reading"
