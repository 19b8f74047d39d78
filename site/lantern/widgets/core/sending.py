"""What the reader has chosen to share. Any widget may choose, and the share page shows it."""

from dataclasses import dataclass
from typing import Any

from lantern.widgets.core.options import OPTIONS
from lantern.widgets.core.play import SCRATCH, Play
from lantern.widgets.core.store import CURRENT, Kind


@dataclass(frozen=True)
class Sharing:
    """`key` is that of a record, or is empty while the reader browses `game`."""

    game: str
    key: str = ""
    stand_in: bool = False
    secrets: bool = False


@dataclass(frozen=True)
class Request:
    """A roll that the Keeper has asked for, in words: "Hard Spot Hidden"."""

    text: str


SHARING = Kind(f"{SCRATCH}sharing", Sharing, "choice of what to share")
REQUEST = Kind(f"{SCRATCH}request", Request, "roll request")


def share(play: Play, kind: Kind[Any], id: str, stand_in: bool = False) -> None:
    """Go to the share page, with this record, or its stand-in, ready to send."""
    game = id if kind is OPTIONS else kind.name.partition("-")[0]
    play.store.put(SHARING, CURRENT, Sharing(game, kind.key(id), stand_in))
    play.effects["go"] = "share/"
