"""How the import box hands a file that is none of ours to a game that can read it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import Part, Widget


@memo("reviewing")
@dataclass(frozen=True)
class Reviewing:
    """Set while another tool's characters wait to be looked over, by this game's review."""

    game: str


@memo("onward")
@dataclass(frozen=True)
class Onward:
    """Where to go to use what has just come in."""

    label: str
    address: str


class ForeignReview(Part[Widget], ABC):
    template: ClassVar[str]

    @abstractmethod
    def start(self, text: str, remarks: tuple[str, ...]) -> None:
        """Read `text`, or refuse it. `remarks` are what has been noticed about its file."""

    @abstractmethod
    def close(self) -> None:
        """Forget what was read."""
