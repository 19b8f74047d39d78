"""`lantern.toml`: a site's title, its games, its default table options, its tables and its relays."""

import json
import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lantern.generator.problems import Problems, likely
from lantern.generator.text import line_of, read_text
from lantern.widgets.catalog import GAMES
from lantern.widgets.core.forms import spell
from lantern.widgets.core.relays import MOST_RELAYS, is_relay
from lantern.widgets.core.site import Site
from lantern.widgets.table.options import declared_by
from pyrules import RulesError
from pyrules.editable import Cells, Column, Editable, Edits

_EDITABLE = {id: game.editable_tables for id, game in GAMES.items() if game.editable_tables}
# Public relays, run by strangers for nothing. A table uses the first three that work.
DEFAULT_RELAYS = (
    "wss://relay.primal.net",
    "wss://nostr.oxtr.dev",
    "wss://nos.lol",
    "wss://relay.damus.io",
    "wss://nostr.data.haus",
    "wss://nostr.sathoarder.com",
)


@dataclass(frozen=True)
class Config:
    title: str = "Lantern"
    site: Site = Site(tuple(GAMES), relays=DEFAULT_RELAYS)


def read_config(folder: Path, problems: Problems, relays: Sequence[str] = ()) -> Config:
    """`relays` take the place of the site's own, unless it has chosen to have none."""
    path = folder / "lantern.toml"
    config = _Reader(path, problems).read() if path.is_file() else Config()
    if relays and config.site.relays:
        return replace(config, site=replace(config.site, relays=tuple(relays)))
    return config


class _Reader:
    def __init__(self, path: Path, problems: Problems) -> None:
        self.path = path
        self.text = read_text(path)
        self.problems = problems

    def complain(self, keys: tuple[str, ...], message: str) -> None:
        """Report a mistake at the line that sets `keys`."""
        self.problems.add(self.path, self.line_setting(keys) or self.line_naming(keys), message)

    def line_setting(self, keys: tuple[str, ...]) -> int | None:
        """tomllib keeps no line numbers, so read more and more of the file until `keys` appear."""
        lines = self.text.split("\n")
        start = 1
        for end in range(1, len(lines) + 1):
            try:
                found: Any = tomllib.loads("\n".join(lines[:end]) + "\n")
            except tomllib.TOMLDecodeError:
                continue
            for key in keys:
                found = found.get(key) if isinstance(found, dict) else None
            if found is not None:
                return start
            start = end + 1
        return None

    def line_naming(self, keys: tuple[str, ...]) -> int:
        """For an item of a list: the line of the last of `keys`, each found after the one before."""
        line = 1
        for key in keys:
            line = line_of(self.text, rf"^[^#]*(?<![\w-]){re.escape(key)}(?![\w-])", line - 1)
        return line

    def known(self, keys: tuple[str, ...], table: Any, names: Any, what: str) -> dict[str, Any]:
        """The entries of `table` whose keys are among `names`."""
        if not isinstance(table, dict):
            path = ".".join(f'"{key}"' if " " in key else key for key in keys)
            self.complain(keys, f"Write this as a section: [{path}].")
            return {}
        for key in table.keys() - set(names):
            self.complain((*keys, key), f"There is no {what} “{key}”. {likely(key, names)}")
        return {key: value for key, value in table.items() if key in names}

    def read(self) -> Config:
        try:
            document = tomllib.loads(self.text)
        except tomllib.TOMLDecodeError as fault:
            where = re.search(r"line (\d+)", str(fault))
            line = int(where[1]) if where else self.text.count("\n")
            self.problems.add(self.path, line, f"This is not TOML: {fault}. Text needs quotes.")
            return Config()
        settings = ("title", "games", "options", "tables", "relays")
        values = self.known((), document, settings, "setting")
        games = self.games(values.get("games", list(GAMES)))
        relays = self.relays(values.get("relays", list(DEFAULT_RELAYS)))
        site = Site(games, self.options(values), self.tables(values.get("tables", {})), relays)
        title = values.get("title", Config.title)
        if not isinstance(title, str) or not title.strip():
            self.complain(("title",), 'The title is some text in quotes: title = "Our table".')
        return replace(Config(), title=str(title), site=site)

    def games(self, games: Any) -> tuple[str, ...]:
        if not isinstance(games, list):
            example = json.dumps(list(GAMES)[:2])
            self.complain(("games",), f"List the games in brackets: games = {example}.")
            return tuple(GAMES)
        return tuple(self.known(("games",), dict.fromkeys(map(str, games)), GAMES, "game"))

    def relays(self, relays: Any) -> tuple[str, ...]:
        example = "wss://relay.example"
        if not isinstance(relays, list):
            self.complain(("relays",), f'List the relays in brackets: relays = ["{example}"].')
            return DEFAULT_RELAYS
        addresses = tuple(dict.fromkeys(map(str, relays)))
        if len(addresses) > MOST_RELAYS:
            self.complain(("relays",), f"List at most {MOST_RELAYS} relays.")
        for address in addresses:
            if not is_relay(address):
                message = f"“{address}” is not a relay's address. One looks like {example}."
                self.complain(("relays", address), message)
        return addresses

    def options(self, values: dict[str, Any]) -> dict[str, dict[str, Any]]:
        options = {}
        for game, table in self.known(
            ("options",), values.get("options", {}), GAMES, "game"
        ).items():
            declared = declared_by(GAMES[game])
            options[game] = chosen = self.known(("options", game), table, declared, "option")
            for name, value in chosen.items():
                allowed = {spell(choice): choice for choice in declared[name].choices}
                if spell(value) not in allowed:
                    fix = likely(spell(value), allowed)
                    self.complain(("options", game, name), f"{name} cannot be “{value}”. {fix}")
                chosen[name] = allowed.get(spell(value), declared[name].default)
        return options

    def tables(self, section: Any) -> dict[str, Edits]:
        overrides: dict[str, Edits] = {}
        for game, tables in self.known(("tables",), section, _EDITABLE, "game with tables").items():
            editable = _EDITABLE[game].load()
            overrides[game] = {
                id: self.rows(("tables", game, id), rows, editable[id])
                for id, rows in self.known(("tables", game), tables, editable, "table").items()
            }
        return overrides

    def rows(self, keys: tuple[str, ...], section: Any, table: Editable[Any]) -> Cells:
        columns = {column.key: column for column in table.columns}
        return {
            row: {
                key: self.cell((*keys, row, key), value, columns[key])
                for key, value in self.known((*keys, row), cells, columns, "column").items()
            }
            for row, cells in self.known(keys, section, table.edited(), "row").items()
        }

    def cell(self, keys: tuple[str, ...], value: Any, column: Column) -> str:
        text = ("yes" if value else "no") if isinstance(value, bool) else str(value)
        if not isinstance(value, str | int | float):
            self.complain(keys, f"{column.key} takes one number, or some text in quotes.")
            return text
        try:
            column.read(text)
        except RulesError as refusal:
            fix = f"{column.key} cannot be “{text}”. {likely(text, column.choices)}"
            self.complain(keys, fix if column.choices else str(refusal))
        return text
