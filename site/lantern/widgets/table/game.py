"""What a game declares about itself. A declaration imports none of its game until that is wanted."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from lantern.widgets.core.lazy import Lazy, WidgetType

if TYPE_CHECKING:
    from lantern.widgets.live.rules import LiveRules
    from lantern.widgets.play.playables import Playables
    from lantern.widgets.table.foreign import ForeignReview
    from lantern.widgets.table.records import Records
    from lantern.widgets.table.study import Study
    from pyrules.editable import Editable
    from pyrules.tables import Table

Options = TypeVar("Options")


class LuckButton(NamedTuple):
    """The words for an offer of Luck. Each may hold the fields of a `LuckOffer`, in braces."""

    label: str = "Spend {price} Luck"
    note: str = "a sure thing; {left} left"
    note_among_several: str = "{label}"


class StudyType(NamedTuple):
    title: str
    shape: "Lazy[type[Study]]"


@dataclass(frozen=True, eq=False)
class Game(Generic[Options]):
    """`id` is also the name of its folders, and starts the names of its widgets and records."""

    id: str
    title: str
    # What it is, in a line for a newcomer.
    pitch: str
    # Where a new player begins, and where the game master sits.
    start_page: str
    desk_page: str
    options: Lazy[type[Options]]
    records: "Lazy[Records]"
    widgets: Mapping[str, WidgetType]
    # What a page's `table` block can show.
    tables: "Lazy[Sequence[Table[Any]]]"
    # By page, the anchors that its rules and widgets link to. The build sees that they are there.
    sections: Lazy[Mapping[str, str]]
    # What it finds to play in the text of a page.
    playables: "Lazy[Playables]"
    studies: Mapping[str, StudyType] = field(default_factory=dict)
    # The tables that `lantern.toml` and the game master can change.
    editable_tables: "Lazy[Mapping[str, Editable[Any]]] | None" = None
    luck_button: LuckButton = LuckButton()
    # What DB stands for in the dice of its pages, for the character who is being played.
    damage_bonus: Callable[[Any], str] | None = None
    # A pattern for words that only its pages use. They tell a page's game before any is fetched.
    telltales: str = ""
    # Whether a link that asks for a roll, and names no game, is for this one.
    takes_bare_requests: bool = False
    # How other tools' characters are brought in, and how ours are written out for them.
    foreign_review: "Lazy[type[ForeignReview]] | None" = None
    stat_block: Lazy[Callable[[Any], str]] | None = None
    # Its part in a live table.
    live: "Lazy[LiveRules[Any, Options]] | None" = None
