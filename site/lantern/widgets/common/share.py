from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from lantern.widgets.core.forms import spell
from lantern.widgets.core.games import GAMES
from lantern.widgets.core.options import OPTIONS, Choices, settings
from lantern.widgets.core.sending import SHARING, Sharing
from lantern.widgets.core.store import CURRENT, Kind
from lantern.widgets.core.widget import Widget, action
from lantern.widgets.sharing import links, parcels
from lantern.widgets.sharing.kinds import Game, Place, game_named, place_of
from lantern.widgets.sharing.secrecy import has_secrets, lean
from pyrules import plain


class Item(NamedTuple):
    place: Place
    value: Any

    @property
    def name(self) -> str:
        return str(self.value.name) if self.place.is_character else self.place.title


@dataclass
class Share(Widget):
    """Offers a character, a board or the table's options as a link, a QR code and a file."""

    @cached_property
    def games(self) -> dict[str, str]:
        return {name: GAMES[name] for name in self.play.site.games}

    @cached_property
    def choice(self) -> Sharing:
        choice = self.store.get(SHARING, CURRENT)
        return (
            choice if choice and choice.game in self.games else Sharing(next(iter(self.games), ""))
        )

    @property
    def game(self) -> Game | None:
        return game_named(self.choice.game)

    @property
    def items(self) -> list[Item]:
        game, found = self.game, []
        if game is None:
            return []
        for kind in (*game.characters, *game.boards):
            held = [Item(Place(kind, id, game), each) for id, each in self.store.all(kind).items()]
            found += sorted(held, key=lambda item: item.name.casefold())
        return [*found, self._options]

    @cached_property
    def item(self) -> Item | None:
        place = place_of(self.choice.key, self.play.site)
        if place is None or place.kind is OPTIONS:
            return self._options if place else None
        value = self.store.get(place.kind, place.id)
        return None if value is None else Item(place, value)

    @property
    def is_players(self) -> bool:
        return bool(self.item and self.game and self.item.place.kind == self.game.cast.kind)

    @property
    def has_secrets(self) -> bool:
        return any(has_secrets(value) for _, _, value in self._records)

    @cached_property
    def link(self) -> str | None:
        return links.pack({"records": self._dumped(lean)})

    @property
    def fits_code(self) -> bool:
        return self.link is not None and len(self.link) <= links.QR_LENGTH

    @property
    def file(self) -> str:
        whole = self.choice.secrets
        records = self._dumped(plain.dump if whole or not self.has_secrets else lean)
        return parcels.as_file(records, self.play.now, whole)

    @property
    def stat_block(self) -> str:
        """Only Call of Cthulhu has a layout for these that other people and programs know."""
        if not (self.item and self.item.place.is_character and self.choice.game == "coc"):
            return ""
        from pyrules.importers.statblock.writing import stat_block

        return stat_block(self.item.value)

    @action
    def browse(self, game: str) -> None:
        self.store.put(SHARING, CURRENT, Sharing(game))

    @action
    def choose(self, key: str) -> None:
        self.store.put(SHARING, CURRENT, Sharing(self.choice.game, key))
        self.play.effects["focus"] = ".name"

    @action
    def adjust(self, stand_in: bool, secrets: bool) -> None:
        self.store.put(SHARING, CURRENT, replace(self.choice, stand_in=stand_in, secrets=secrets))

    @property
    def _options(self) -> Item:
        """Every option is spelled out, so that the link also undoes whatever another phone had set."""
        name = self.choice.game
        chosen = {option: spell(value) for option, value in settings(self.play, name).items()}
        return Item(Place(OPTIONS, name, None), Choices(chosen))

    @cached_property
    def _records(self) -> list[tuple[Kind[Any], str, Any]]:
        if self.item is None or self.game is None:
            return []
        place, value = self.item
        if self.is_players and self.choice.stand_in:
            return [(self.game.stand_ins, place.id, self.game.stand_in(value, self.play.now))]
        records = [(place.kind, place.id, value)]
        if place.kind is OPTIONS and (edits := self.game.table_edits):
            records.append((edits, CURRENT, self.store.get(edits, CURRENT) or edits.shape()))
        return records

    def _dumped(self, dump: Any) -> dict[str, Any]:
        return {
            kind.key(id): {"format": kind.format, "data": dump(value)}
            for kind, id, value in self._records
        }


WIDGET = Share
