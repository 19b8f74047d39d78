from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from lantern.widgets.catalog import GAMES
from lantern.widgets.core.forms import spell
from lantern.widgets.core.store import CURRENT, RecordType
from lantern.widgets.core.widget import Widget, action
from lantern.widgets.sharing import backups, links
from lantern.widgets.sharing.refs import RecordRef, ref_of
from lantern.widgets.sharing.secrecy import dump_public, has_secrets
from lantern.widgets.table.game import Game
from lantern.widgets.table.options import OPTIONS, Choices, settings
from lantern.widgets.table.pictures import PORTRAITS
from lantern.widgets.table.records import Records
from lantern.widgets.table.sending import SHARING, Sharing
from pyrules import plain


class Item(NamedTuple):
    ref: RecordRef
    value: Any

    @property
    def name(self) -> str:
        return str(self.value.name) if self.ref.is_character else self.ref.title


@dataclass
class Share(Widget):
    """Offers a character, a board or the table's options as a link, a QR code and a file."""

    @cached_property
    def games(self) -> dict[str, str]:
        return {name: GAMES[name].title for name in self.context.site.games}

    @cached_property
    def choice(self) -> Sharing:
        choice = self.store.get(SHARING, CURRENT)
        return (
            choice if choice and choice.game in self.games else Sharing(next(iter(self.games), ""))
        )

    @property
    def game(self) -> Game[Any] | None:
        return GAMES.get(self.choice.game)

    @property
    def records(self) -> Records | None:
        return self.game.records.load() if self.game else None

    @property
    def items(self) -> list[Item]:
        game, records, found = self.game, self.records, []
        if records is None:
            return []
        for kind in records.shared:
            held = [
                Item(RecordRef(kind, id, game), each) for id, each in self.store.all(kind).items()
            ]
            found += sorted(held, key=lambda item: item.name.casefold())
        return [*found, self._options]

    @cached_property
    def item(self) -> Item | None:
        ref = ref_of(self.choice.key, self.context.site)
        if ref is None or ref.type is OPTIONS:
            return self._options if ref else None
        value = self.store.get(ref.type, ref.id)
        return None if value is None else Item(ref, value)

    @property
    def is_players(self) -> bool:
        return bool(
            self.item and self.records and self.item.ref.type == self.records.seats.players.record
        )

    @property
    def is_withheld(self) -> bool:
        """A board shows the game master's hand, so nothing is made of one until they have agreed."""
        return bool(self.item and self.item.ref.board and not self.choice.agreed)

    @property
    def has_secrets(self) -> bool:
        return any(has_secrets(value) for _, _, value in self._records)

    @cached_property
    def link(self) -> str | None:
        return links.pack({"records": self._dumped(dump_public)})

    @property
    def fits_code(self) -> bool:
        return self.link is not None and len(self.link) <= links.QR_LENGTH

    @property
    def file(self) -> str:
        whole = self.choice.secrets
        records = self._dumped(plain.dump if whole or not self.has_secrets else dump_public)
        ref = self.item and self.item.ref
        if ref and ref.is_character and (portrait := self.store.readable(PORTRAITS, ref.id)):
            records[PORTRAITS.key(ref.id)] = {
                "format": PORTRAITS.format,
                "data": plain.dump(portrait),
            }
        return backups.as_file(records, self.context.now, whole)

    @property
    def stat_block(self) -> str:
        """The character as other people and programs would read one, where its game has such a layout."""
        if not (self.item and self.item.ref.is_character and self.game and self.game.stat_block):
            return ""
        return self.game.stat_block.load()(self.item.value)

    @action
    def browse(self, game: str) -> None:
        self.store.put(SHARING, CURRENT, Sharing(game))

    @action
    def choose(self, key: str) -> None:
        self.store.put(SHARING, CURRENT, Sharing(self.choice.game, key))
        self.context.effects.focus = ".name"

    @action
    def agree(self) -> None:
        self.store.put(SHARING, CURRENT, replace(self.choice, agreed=True))
        self.context.effects.focus = ".name"

    @action
    def adjust(self, stand_in: bool, secrets: bool) -> None:
        self.store.put(SHARING, CURRENT, replace(self.choice, stand_in=stand_in, secrets=secrets))

    @property
    def _options(self) -> Item:
        """Every option is spelled out, so that the link also undoes whatever another phone had set."""
        name = self.choice.game
        chosen = {
            option: spell(value) for option, value in settings(self.context, GAMES[name]).items()
        }
        return Item(RecordRef(OPTIONS, name, None), Choices(chosen))

    @cached_property
    def _records(self) -> list[tuple[RecordType[Any], str, Any]]:
        if self.item is None or self.records is None:
            return []
        ref, value = self.item
        if self.is_players and self.choice.stand_in:
            seats = self.records.seats
            return [(seats.stand_ins, ref.id, seats.stand_in(value, self.context.now))]
        if ref.board:
            return [(ref.type, ref.id, ref.board.to_send(self.store))]
        records = [(ref.type, ref.id, value)]
        if ref.type is OPTIONS and (edits := self.records.table_edits):
            records.append((edits, CURRENT, self.store.get(edits, CURRENT) or edits.shape()))
        return records

    def _dumped(self, dump: Any) -> dict[str, Any]:
        return {
            kind.key(id): {"format": kind.format, "data": dump(value)}
            for kind, id, value in self._records
        }
