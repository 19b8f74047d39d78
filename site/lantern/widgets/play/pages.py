"""What there is to play in one page: the two hooks of a `Host`."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from html import escape

from lantern.prose.dice_buttons import with_buttons
from lantern.prose.host import Fault, Link, Playable
from lantern.widgets.catalog import GAMES
from lantern.widgets.core.drawing import environment
from lantern.widgets.play.callouts import LONGEST, callouts
from lantern.widgets.play.lines import read_lines
from lantern.widgets.play.playables import Page

# What any game's rolls and scenes look like. A page with none of it, and no telltale, fetches no game.
_SHAPES = re.compile(
    r"\\?\[\\?!(?i:fight|chase)"
    r"|\b[A-Z][\w/]{0,30}+\)?[*_\s]++(?:skill )?(?i:roll|check|test)s?\b"
    r"|\b(?i:regular|hard|extreme|successful|failed|roll(?:s|ing)?(?: for| against| their| your)?)"
    r"[*_\s]++[A-Z]"
    r"|\((?i:regular|hard|extreme)\b"
    r"|\b(?i:mak(?:es?|ing)|attempts?|pass(?:es)?|fails?|for|needs?|requires?|allows?|on|with) an? "
    r"[\w*_ ]{3,40}? (?:roll|check)\b"
)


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
        named = _named(game, games)
        candidates = [named] if named else [id for id in GAMES if id in games]
        telltales = {id: len(re.findall(GAMES[id].telltales, text)) for id in candidates}
        plays = bool(candidates) and (any(telltales.values()) or bool(_SHAPES.search(text)))
        self.game = max(candidates, key=telltales.__getitem__) if plays else named
        self.faults: list[Fault] = []
        self._title, self._read = title, read
        self._playables = GAMES[self.game].playables.load() if plays else None

    def blocks(self, lines: Sequence[str]) -> Iterable[Playable]:
        if self._playables is None:
            return ()
        page = Page(read_lines(lines), self._title, self._read, self._prose)
        scenes, cards = self._playables.blocks(page)
        found = list(cards)
        carded = {line for card in cards for line in range(card.start + 1, card.end + 1)}
        for callout in callouts(page.lines):
            callout.items = [each for each in callout.items if each.line not in carded]
            if callout.kind not in scenes or not callout.items:
                continue
            if len(callout.source) > LONGEST:
                callout.object(f"A scene holds {LONGEST:,} characters. Move some of this out.")
            foot = None if callout.faults else scenes[callout.kind](callout)
            if foot or callout.faults:
                self.faults += callout.faults
                template = environment().get_template("play/foot.html")
                html = template.render(game=self.game, callout=callout, foot=foot)
                found.append(Playable(callout.last, callout.last, html))
        return sorted(found)

    def phrases(self, text: str) -> Iterator[Playable]:
        for start, end, call in self._playables.phrases(text) if self._playables else ():
            button = (
                f'<button type="button" class="notation call" data-play="{self.game}" '
                f'data-does="call" data-field-text="{escape(call)}">{escape(text[start:end])}</button>'
            )
            yield Playable(start, end, button)

    def _prose(self, text: str) -> str:
        pieces, position = [], 0
        for start, end, button in self.phrases(text):
            pieces += [with_buttons(escape(text[position:start], quote=False)), button]
            position = end
        return "".join(pieces) + with_buttons(escape(text[position:], quote=False))


def _named(written: str, games: Sequence[str]) -> str:
    """A game by its id or its title, as front matter or a folder has it."""
    wanted = written.strip().casefold()
    return next((id for id in games if wanted in (id, GAMES[id].title.casefold())), "")
