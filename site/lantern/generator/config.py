"""`lantern.toml`: a site's title, its games and its default table options."""

import re
import tomllib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lantern.generator.problems import Problems, likely
from lantern.generator.text import line_of, read_text
from lantern.widgets.core.forms import spell
from lantern.widgets.core.games import GAMES, Site
from lantern.widgets.core.options import declared_by


@dataclass(frozen=True)
class Config:
    title: str = "Lantern"
    site: Site = Site()


def read_config(folder: Path, problems: Problems) -> Config:
    path = folder / "lantern.toml"
    return _Reader(path, problems).read() if path.is_file() else Config()


class _Reader:
    def __init__(self, path: Path, problems: Problems) -> None:
        self.path = path
        self.text = read_text(path)
        self.problems = problems

    def complain(self, keys: tuple[str, ...], message: str) -> None:
        """Report a mistake at the line of the last of `keys`, each found after the one before."""
        line = 1
        for key in keys:
            line = line_of(self.text, rf"^[^#]*(?<![\w-]){re.escape(key)}(?![\w-])", line - 1)
        self.problems.add(self.path, line, message)

    def known(self, keys: tuple[str, ...], table: Any, names: Any, what: str) -> dict[str, Any]:
        """The entries of `table` whose keys are among `names`."""
        if not isinstance(table, dict):
            self.complain(keys, f"Write this as a section: [{'.'.join(keys)}].")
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
        values = self.known((), document, ("title", "games", "options"), "setting")
        site = Site(self.games(values.get("games", list(GAMES))), self.options(values))
        title = values.get("title", Config.title)
        if not isinstance(title, str) or not title.strip():
            self.complain(("title",), 'The title is some text in quotes: title = "Our table".')
        return replace(Config(), title=str(title), site=site)

    def games(self, games: Any) -> tuple[str, ...]:
        if not isinstance(games, list):
            self.complain(("games",), 'List the games in brackets: games = ["coc", "dark"].')
            return tuple(GAMES)
        return tuple(self.known(("games",), dict.fromkeys(map(str, games)), GAMES, "game"))

    def options(self, values: dict[str, Any]) -> dict[str, dict[str, Any]]:
        options = {}
        for game, table in self.known(
            ("options",), values.get("options", {}), GAMES, "game"
        ).items():
            declared = declared_by(game)
            options[game] = chosen = self.known(("options", game), table, declared, "option")
            for name, value in chosen.items():
                allowed = {spell(choice): choice for choice in declared[name].choices}
                if spell(value) not in allowed:
                    fix = likely(spell(value), allowed)
                    self.complain(("options", game, name), f"{name} cannot be “{value}”. {fix}")
                chosen[name] = allowed.get(spell(value), declared[name].default)
        return options
