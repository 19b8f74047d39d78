"""Investigation: the discovery ladder, its extras, clues written beforehand, and drawbacks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pyrules.dark.handfuls import FACE_CHOICES
from pyrules.dark.options import Options
from pyrules.dark.pools import INVESTIGATIONS, Throw
from pyrules.dice import Dice
from pyrules.dice.questions import Question
from pyrules.errors import RulesError, within
from pyrules.events import Event
from pyrules.tables import Origin, Table
from pyrules.wording import sentences


class Rung(NamedTuple):
    best: int
    name: str
    meaning: str


class Twist(NamedTuple):
    """An extra or a drawback."""

    name: str
    meaning: str


LADDER = Table(
    "dark/ladder",
    "The discovery ladder",
    Origin.HANDBOOK,
    {"Best": "best", "You find": "name", "That is": "meaning"},
    (
        Rung(1, "A scrap", "Whatever the story needs to go on, or else a sliver of the answer."),
        Rung(2, "A portion", "Some of the answer, but not all."),
        Rung(3, "The plain answer", "All of it, unadorned."),
        Rung(4, "The answer, with evidence", "Enough around it to be sure."),
        Rung(
            5,
            "All that a person could",
            "The answer in depth, tied to what you know, and a human extra.",
        ),
        Rung(
            6,
            "Too much",
            "The answer in depth, a hint of the design behind it, and a cosmic extra.",
        ),
    ),
)
HUMAN_EXTRAS = Table(
    "dark/human-extras",
    "Human extras, on a 5",
    Origin.HANDBOOK,
    {"Extra": "name", "You also come upon": "meaning"},
    (
        Twist("History", "Odd events in the past."),
        Twist("Legend", "Folklore that is told in low voices."),
        Twist("Old writings", "A mention in some very old book."),
        Twist("Far lands", "A link to the other side of the world."),
        Twist("A parallel", "Another case, much like this one."),
    ),
)
COSMIC_EXTRAS = Table(
    "dark/cosmic-extras",
    "Cosmic extras, on a 6",
    Origin.HANDBOOK,
    {"Extra": "name", "You also come upon": "meaning"},
    (
        Twist("Unnatural", "Proof that nature did not do this, or that no mind could grasp it."),
        Twist("Other worlds", "A link to another planet."),
        Twist("Unholy beings", "A link to things that should not live."),
        Twist("A vast mind", "Signs of an immense intelligence."),
        Twist("Deep time", "Events from long before mankind."),
        Twist("Their plan", "What the creatures intend."),
        Twist("A name", "A terrible name."),
    ),
)
EXTRAS = {5: HUMAN_EXTRAS, 6: COSMIC_EXTRAS}
DRAWBACKS = Table(
    "dark/drawbacks",
    "Drawbacks",
    Origin.HANDBOOK,
    {"Drawback": "name", "What happens": "meaning"},
    (
        Twist("Time", "The hour has become late."),
        Twist("Injury", "Somebody is hurt."),
        Twist("Attention", "The Mythos takes note of somebody."),
        Twist("Sight", "Somebody catches sight of a horror."),
        Twist("Silence", "A contact clams up, or turns evasive."),
    ),
)
SIGHT = "Sight"


@dataclass(frozen=True)
class Clue:
    """What a search turns up on each best die. `needed` is given whatever the roll."""

    title: str
    grades: tuple[str, ...]
    needed: str = ""

    def finding(self, best: int) -> str:
        """A grade left blank gives the nearest one below it."""
        within(best, 1, 6, "The best die")
        written = [text for text in self.grades[:best] if text]
        return sentences(self.needed, *written[-1:])


WORKED_CLUE = Clue(
    "The lock-keeper's ledger",
    (
        "The entries are all for the same hour of the night.",
        "Somebody has been paying him to open the gates at three in the morning.",
        "The Drainage Board pays him to open the gates at three, when there is no boat.",
        "The Drainage Board pays him to open the gates at three, for no boat. Its receipts are "
        "pinned inside the cover, and each time he has noted the water rising a foot.",
        "The Board pays him to open the gates at three, for no boat, and the water rises a foot. "
        "The dates are new moons. Your nurse had a rhyme about leaving the gate for the Long Bride.",
        "The Board pays him to open the gates at each new moon, for no boat. You work out the bulk "
        "of what passes from the rise of the water. It is larger every month. The canal was dug to "
        "fit it, at the size that it will be in March.",
    ),
    needed="The last page gives an address: the pumping house at Sallow Fen.",
)


def write_clue(title: str, grades: Sequence[str], needed: str = "") -> Clue:
    if len(grades) != len(LADDER.rows):
        raise RulesError("A clue has six grades, though some may be blank.")
    if not (needed or grades[0]):
        raise RulesError(
            "Even a 1 finds something. Write grade 1, or what the story needs.", "needed"
        )
    return Clue(title, tuple(grades), needed)


def ask_best_die(dice: Dice, clue: Clue) -> int:
    text = sentences(clue.title, "What is the best die?")
    return int(dice.ask(Question("best die", text, FACE_CHOICES)))


def reveal(clue: Clue, best: int) -> Event:
    title = f"{clue.title}: {LADDER.row(best).name.lower()}"
    return Event(title, clue.finding(best), "dark/clues", total=best)


def has_drawback(throws: Sequence[Throw], rules: Options) -> bool:
    """One action brings at most one, read from the final dice of all who shared in it."""
    faces = [face for throw in throws if throw.task in INVESTIGATIONS for face in throw.faces]
    if not (rules.drawbacks and faces):
        return False
    return 1 in faces if rules.drawback_trigger == "any" else max(faces) in (1, 4)


def glimpses_horror(throw: Throw) -> bool:
    """Whether a 6 lets the Keeper call an Insanity roll. No throw calls for two."""
    return throw.task in INVESTIGATIONS and throw.best == 6 and not throw.insanity_on_top


def pick(dice: Dice, table: Table[Twist], name: str = "") -> Twist:
    """The named row, or with no name a row drawn at random."""
    return table.row(name) if name else table.rows[_draw(dice, len(table.rows), table.title)]


def _draw(dice: Dice, rows: int, title: str) -> int:
    """Six-sided dice are all that this game has. A throw that would favour a row is made again."""
    count = 1 if rows <= 6 else 2
    label = title if count == 1 else f"{title}, reading the dice from left to right"
    even_ways = 6**count // rows * rows
    while True:
        way = 0
        for face in dice.throw(count, 6, label):
            way = way * 6 + face - 1
        if way < even_ways:
            return way % rows
        label = f"{title}: that is off the table, so throw again"


def drawback_event(twist: Twist) -> Event:
    text = f"{twist.meaning} The Mythos has its opening."
    return Event(f"Drawback: {twist.name}", text, "dark/investigation#drawbacks", tone="bad")


def extra_event(twist: Twist) -> Event:
    return Event(f"Extra: {twist.name}", twist.meaning, "dark/investigation#extras")
