"""Which type of record a key holds. A game's code is imported only when one of its keys is met."""

import re
from dataclasses import dataclass
from typing import Any

from lantern.widgets.catalog import GAMES, RECORDS
from lantern.widgets.core.journal import LOG
from lantern.widgets.core.prompts import PREFERENCES
from lantern.widgets.core.site import Site
from lantern.widgets.core.store import RecordType
from lantern.widgets.table.boards import BoardType
from lantern.widgets.table.characters import CHOSEN, CharacterKind
from lantern.widgets.table.game import Game
from lantern.widgets.table.options import OPTIONS
from lantern.widgets.table.records import Records

_COMMON: dict[str, RecordType[Any]] = {
    each.name: each for each in (CHOSEN, LOG, OPTIONS, PREFERENCES)
}
_CALLED = {OPTIONS.name: "table options", CHOSEN.name: "who is being played"}
_KEY = re.compile(r"((?:bin/|practice/)?([a-z]+)[a-z-]*)/([\w-]{1,64})", re.ASCII)


@dataclass(frozen=True)
class RecordRef:
    """Where a record belongs."""

    type: RecordType[Any]
    id: str
    game: Game[Any] | None

    @property
    def key(self) -> str:
        return self.type.key(self.id)

    @property
    def family(self) -> str:
        """The first word of its key."""
        return self.type.name.partition("-")[0]

    @property
    def is_for_a_game(self) -> bool:
        """Whether it is one of those that are stored under the id of a game, as table options are."""
        return self.game is None and self.id in GAMES

    @property
    def belongs_with(self) -> str:
        """The same for records that make one thing: a board and its name, a note's card and text."""
        for board in self.records.boards if self.records else ():
            if self.type == board.title:
                return board.record.key(self.id)
        return f"{self.family}/{self.id}" if self.family in RECORDS else self.key

    @property
    def homes(self) -> list[str]:
        """For a character in play, each key under which they might be: as a sheet, or a stand-in."""
        types = [kind.record for kind in self.kinds]
        types += [self.records.seats.stand_ins] if self.records else []
        return [each.key(self.id) for each in types] if self.type in types else []

    @property
    def records(self) -> Records | None:
        return self.game.records.load() if self.game else None

    @property
    def kinds(self) -> tuple[CharacterKind[Any], ...]:
        """The kinds of character that its game has, the players' first."""
        return self.records.seats.kinds if self.records else ()

    @property
    def is_character(self) -> bool:
        return any(self.type.shape is kind.record.shape for kind in self.kinds)

    def people_in(self, value: Any) -> list[Any]:
        """A character, or everybody at a board."""
        if board := self.board:
            return list(board.people(value).values())
        return [value] if self.is_character else []

    @property
    def board(self) -> BoardType[Any, Any] | None:
        boards = self.records.boards if self.records else ()
        return next((each for each in boards if each.record == self.type), None)

    @property
    def title(self) -> str:
        if self.type in (OPTIONS, CHOSEN) or self.is_for_a_game:
            game = self.id.partition("-")[0]
            what = _CALLED.get(self.type.name, self.type.title)
            return f"{GAMES[game].title if game in GAMES else game}: {what}"
        shelf = {"bin": "deleted ", "practice": "sample "}.get(self.key.partition("/")[0], "")
        title = shelf + self.type.title
        return title[0].upper() + title[1:]


def ref_of(key: str, site: Site) -> RecordRef | None:
    """None for a record that this site has no use for."""
    match = _KEY.fullmatch(key)
    if match is None:
        return None
    name, owner, id = match.groups()
    game = GAMES[owner] if owner in site.games else None
    others = RECORDS[owner].load() if owner in RECORDS else _COMMON
    found = (game.records.load().by_name if game else others).get(name)
    return RecordRef(found, id, game) if found else None
