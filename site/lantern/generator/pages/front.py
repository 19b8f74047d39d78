"""What a page's front matter asks for. Other tools write there too, so none of it is a mistake."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from lantern.generator.problems import Concern, Problem, Problems, nearest
from lantern.prose import front_matter
from lantern.prose.anchors import slug
from lantern.prose.names import WIKILINK, wikilink_parts
from lantern.prose.secrets import without_secrets
from lantern.widgets.catalog import GAMES
from lantern.widgets.core import forms
from pyrules import RulesError
from pyrules.wording import listed

# Words that are a letter or two from one of ours, and that people mean as they are.
_OTHER_WORDS = {"art", "border", "list", "parts", "party", "played", "player", "stray"}


@dataclass(frozen=True)
class FrontMatter:
    """`part` groups a page in the contents. `shortcut` puts it on its game's bottom bar."""

    title: str = ""
    summary: str = ""
    order: int = 500
    part: str = ""
    shortcut: str = ""
    tabs: bool = False
    tray: bool = True
    listed: bool = True
    layout: Literal["", "wide", "desk"] = ""
    aliases: tuple[str, ...] = ()
    game: str = ""
    # None leaves it to whose page it is: an author's plays, and a chapter of rules does not.
    play: bool | None = None


def read_front(text: str, file: Path, problems: Problems) -> tuple[FrontMatter, str]:
    """The settings and the body, in which blank lines stand for the front matter."""
    found = front_matter.split(text)
    values: dict[str, Any] = {}
    for line, message in [*found.faults, *_read_into(values, found)]:
        problems.warn(Concern.FRONT_MATTER, Problem(file, line, message))
    return FrontMatter(**values), found.body


def _read_into(
    values: dict[str, Any], found: front_matter.FrontMatter
) -> Iterator[tuple[int, str]]:
    shapes = forms.parameters(FrontMatter)
    for name, line in found.lines.items():
        if name in ("aliases", "alias"):
            values["aliases"] = (*values.get("aliases", ()), *found.texts(name))
        elif name not in shapes:
            if fix := _near_miss(name):
                yield line, f"A page has no option “{name}”. {fix}"
        elif text := found.text(name) or ", ".join(found.texts(name)):
            try:
                values[name] = _value(name, shapes[name][0], text)
            except RulesError as refusal:
                yield line, f"{name}: {refusal}"


@cache
def _near_miss(name: str) -> str:
    ours = forms.parameters(FrontMatter)
    return "" if name.lower() in _OTHER_WORDS else nearest(name.lower(), ours)


def _value(name: str, shape: Any, text: str) -> Any:
    if name == "game":
        return _game(text)
    if name == "layout" and text not in forms.choices(shape):
        raise RulesError(f"Choose wide or desk, not “{text:.30}”.")
    if shape is str:
        return " ".join(re.sub(WIKILINK, _words_of, without_secrets(text)).split())
    return forms.read(shape, text, name)


def _words_of(wikilink: re.Match[str]) -> str:
    target, label = wikilink_parts(wikilink[2])
    return label or target.partition("#")[0].rpartition("/")[2]


def _game(text: str) -> str:
    """By its id or its title, and perhaps an edition: `coc`, `[[Call of Cthulhu]] 7e`."""
    for game in GAMES.values():
        if re.fullmatch(rf"({game.id}|{slug(game.title)})(-?\d.*)?", slug(text)):
            return game.id
    raise RulesError(f"Choose {listed(list(GAMES), 'or')}, not “{text:.30}”.")
