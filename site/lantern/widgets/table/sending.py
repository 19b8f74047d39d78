"""What the reader has chosen to share. Any widget may choose, and the share page shows it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from lantern.widgets.core.context import TapContext
from lantern.widgets.core.memos import memo
from lantern.widgets.core.seated import is_live
from lantern.widgets.core.store import CURRENT, SCRATCH, RecordType
from lantern.widgets.table.game import Game

if TYPE_CHECKING:
    from lantern.widgets.live.courier import Courier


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
    """A roll that the Keeper has asked for, in words: "Hard Spot Hidden".

    It has an `id` if it went to a live table too, so that nobody rolls it twice.
    """

    text: str
    id: str = ""


@dataclass(frozen=True)
class Answered:
    """What came of a request that has an id."""

    words: str


SHARING = RecordType(f"{SCRATCH}sharing", Sharing, "choice of what to share", expendable=True)
REQUEST = RecordType(f"{SCRATCH}request", Request, "roll request", expendable=True)
ANSWERED = RecordType(f"{SCRATCH}answered", Answered, "answered request", expendable=True)


def share(
    context: TapContext, game: Game[Any], record: RecordType[Any], id: str, stand_in: bool = False
) -> None:
    """Go to the share page, with this record, or its stand-in, ready to send."""
    context.store.put(SHARING, CURRENT, Sharing(game.id, record.key(id), stand_in))
    context.effects.go = "share/"


def courier(context: TapContext, game: str = "") -> "Courier | None":
    """What sends things to the players' phones, if this is the game master's at a live table."""
    if not is_live(context.store):
        return None
    from lantern.widgets.live.courier import courier_at_table

    return courier_at_table(context, game)
