"""What the latest opening of files did, and all that is needed to undo it.

It is kept apart from the log, which may be shared, and would hold a copy of every page.
"""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from lantern.widgets.core.store import SCRATCH, RecordType
from lantern.widgets.notebook.records import Text
from pyrules.wording import counted, listed

# Followed by a record's key: that record as it was before the opening.
BEFORE = f"{SCRATCH}note-before/"
MOST_NAMED = 20
_SAID = {
    "added": "Added {}.",
    "updated": "Updated {}.",
    "same": "No change to {}.",
    "replaced": "Replaced {}. What you had written is among the deleted pages.",
}


class Change(NamedTuple):
    """`mark` is a digest of the card as the opening left it."""

    id: str
    noun: Literal["page", "picture"]
    added: bool
    mark: str


@dataclass(frozen=True)
class Changes:
    """Apart from the report, which every drawing reads."""

    made: tuple[Change, ...] = ()


@dataclass(frozen=True)
class Held:
    """A file that was not used, since it would have replaced a page that is in no other file."""

    path: str
    text: Text


@dataclass
class Report:
    """It is shown at `place`. `counts` is by such as "page added".

    `kept` holds the ids of pages that were edited here, and so were not replaced.
    `left_out` names the first few files for each reason, and `left_out_counts` counts them all.
    """

    place: str = ""
    state: Literal["under way", "done", "undone", "closed"] = "under way"
    counts: dict[str, int] = field(default_factory=dict)
    kept: tuple[str, ...] = ()
    left_out: dict[str, tuple[str, ...]] = field(default_factory=dict)
    left_out_counts: dict[str, int] = field(default_factory=dict)

    def count(self, noun: str, fate: str) -> None:
        self.counts[f"{noun} {fate}"] = self.counts.get(f"{noun} {fate}", 0) + 1

    def leave_out(self, path: str, reason: str) -> None:
        self.left_out[reason] = (*self.left_out.get(reason, ()), path)[:MOST_NAMED]
        self.left_out_counts[reason] = self.left_out_counts.get(reason, 0) + 1

    def those(self, fate: str) -> str:
        """Such as "2 pages and 1 picture"."""
        numbers = {noun: self.counts.get(f"{noun} {fate}") for noun in ("page", "picture")}
        return listed(counted(number, noun) for noun, number in numbers.items() if number)

    @property
    def summary(self) -> str:
        if self.state == "undone":
            since = self.those("changed since")
            return f"Undone, but for {since} that you have changed since." if since else "Undone."
        said = [words.format(self.those(fate)) for fate, words in _SAID.items() if self.those(fate)]
        return " ".join(said) or "Nothing was added."

    @property
    def undoable(self) -> bool:
        return self.state != "undone" and bool(self.those("added") or self.those("updated"))


REPORT = RecordType(f"{SCRATCH}note-report", Report, "report", expendable=True)
CHANGES = RecordType(f"{SCRATCH}note-changes", Changes, "list of changes", expendable=True)
# By the id of the page that was kept.
HELD = RecordType(f"{SCRATCH}note-held", Held, "file", expendable=True)
