"""Gather the pages and other files of a site: the stock chapters, with an author's laid over them."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any, Literal

from lantern.generator.pages.fields import Fields, no_such_option
from lantern.generator.pages.gallery import gallery
from lantern.generator.places import STOCK_CONTENT
from lantern.generator.problems import Problems
from lantern.generator.text import read_text, slug
from lantern.widgets.catalog import GAMES
from lantern.widgets.core import forms
from pyrules import RulesError

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)??---[ \t]*(?:\n|$)", re.DOTALL)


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


@dataclass(frozen=True)
class Source:
    """A Markdown page. Blank lines stand for its front matter, so that line numbers hold."""

    file: Path
    name: PurePosixPath
    front: FrontMatter
    text: str

    @cached_property
    def address(self) -> str:
        return address_of(self.name)

    @property
    def root(self) -> str:
        """The way from this page to the top of the site."""
        return "../" * self.address.count("/")


@dataclass
class Content:
    """`left_out` holds the folders of the games that this site does not show."""

    pages: dict[str, Source] = field(default_factory=dict)
    files: dict[str, Path] = field(default_factory=dict)
    left_out: frozenset[str] = frozenset()


def address_of(name: PurePosixPath) -> str:
    """
    >>> address_of(PurePosixPath("coc/index.md")), address_of(PurePosixPath("Our Notes.md"))
    ('coc/', 'our-notes/')
    """
    parts = [slug(part) for part in (*name.parent.parts, name.stem)]
    return "".join(f"{part}/" for part in (parts[:-1] if parts[-1] == "index" else parts))


def gather(folder: Path, games: tuple[str, ...], out: Path, problems: Problems) -> Content:
    content = Content(left_out=frozenset(GAMES) - set(games))
    for generated, text in gallery(games).items():
        page = _read(Path(generated), PurePosixPath(generated), text, problems)
        content.pages[page.address] = page
    for layer in dict.fromkeys((STOCK_CONTENT, folder)):
        pages: dict[str, Source] = {}
        for file in sorted(layer.rglob("*")):
            name = PurePosixPath(file.relative_to(layer).as_posix())
            hidden = any(part.startswith((".", "_")) for part in name.parts)
            if hidden or name.parts[0] in content.left_out or file.is_relative_to(out):
                continue
            if file.is_file() and file.suffix.lower() == ".md":
                page = _read(file, name, read_text(file), problems)
                if twin := pages.get(page.address):
                    problems.add(file, 1, f"{twin.name} has the same address. Rename one of them.")
                pages[page.address] = page
            elif file.is_file() and file.name != "lantern.toml":
                content.files[str(name)] = file
        content.pages |= pages
    return content


def _read(file: Path, name: PurePosixPath, text: str, problems: Problems) -> Source:
    values: dict[str, Any] = {}
    if match := _FRONT_MATTER.match(text):
        text = "\n" * match[0].count("\n") + text[match.end() :]
        shapes = forms.parameters(FrontMatter)
        fields = Fields.parse((match[1] or "").split("\n"), file, 1, problems)
        for key, value in fields.values.items():
            try:
                values[key] = forms.read(shapes[key][0], value, key)
            except RulesError as refusal:
                fields.complain({key: f"{key}: {refusal}"})
            except KeyError:
                fields.complain({key: no_such_option("A page", key, shapes)})
    return Source(file, name, FrontMatter(**values), text)
