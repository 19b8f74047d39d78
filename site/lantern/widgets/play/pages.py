"""What there is to play in one page: the two hooks of a `Host`."""

from collections.abc import Callable, Iterable, Sequence

from lantern.prose.host import Fault, Link, Playable


class PagePlay:
    """`games` are the site's. Unless `game` is one of them, the page's `text` decides which it is.

    `title` names a stat block that has no name of its own. `read` gives the text of another page.
    After `blocks`, `faults` holds the lines that were not understood.
    """

    def __init__(
        self,
        games: Sequence[str],
        game: str,
        text: str,
        title: str = "",
        read: Callable[[Link], str | None] = lambda link: None,
    ) -> None:
        self.game = game if game in games else ""
        self.faults: list[Fault] = []

    def blocks(self, lines: Sequence[str]) -> Iterable[Playable]:
        return ()

    def phrases(self, text: str) -> Iterable[Playable]:
        return ()
