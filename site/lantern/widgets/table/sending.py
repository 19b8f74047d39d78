"""What the reader has chosen to share. Any widget may choose, and the share page shows it."""

from dataclasses import dataclass
from typing import Any

from lantern.widgets.core.context import TapContext
from lantern.widgets.core.memos import memo
from lantern.widgets.core.store import CURRENT, SCRATCH, RecordType
from lantern.widgets.table.game import Game


@dataclass(frozen=True)
class Sharing:
    """`key` is that of a record, or is empty while the reader browses `game`.

    They have `agreed` once they have been told what a board gives away.
    """

    game: str
    key: str = ""
    stand_in: bool = False
    secrets: bool = False
    agreed: bool = False


@memo("request")
@dataclass(frozen=True)
class Request:
    """A roll that the Keeper has asked for, in words: "Hard Spot Hidden"."""

    text: str


SHARING = RecordType(f"{SCRATCH}sharing", Sharing, "choice of what to share", expendable=True)
REQUEST = RecordType(f"{SCRATCH}request", Request, "roll request", expendable=True)


def share(
    context: TapContext, game: Game[Any], record: RecordType[Any], id: str, stand_in: bool = False
) -> None:
    """Go to the share page, with this record, or its stand-in, ready to send."""
    context.store.put(SHARING, CURRENT, Sharing(game.id, record.key(id), stand_in))
    context.effects.go = "share/"
