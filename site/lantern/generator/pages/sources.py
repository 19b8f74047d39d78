"""Read the pages and other files of one folder."""

import os
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from lantern.generator.output import LEDGER
from lantern.generator.pages.addresses import address_of, folder_address, folders_above
from lantern.generator.pages.front import FrontMatter, read_front
from lantern.generator.pages.secrecy import is_marked_secret
from lantern.generator.places import STOCK_CONTENT
from lantern.generator.problems import BuildError, Concern, Problem, Problems
from lantern.generator.text import read_text
from lantern.prose.anchors import anchor_of, slug
from lantern.prose.names import links_in
from lantern.prose.secrets import without_secrets

_HEADING_OR_BLOCK_ID = re.compile(r"^[> \t]*#{1,6}[ \t](.*)|(\^[\w-]+)[ \t]*$", re.MULTILINE)
_FIXED_ID = re.compile(r"\{[^{}#]*#([^\s{}]+)")
# Obsidian's other kinds of note. They have no way to be marked as secret, and no browser shows them.
_DRAWINGS = (".canvas", ".base", ".excalidraw", ".excalidraw.md")


@dataclass(frozen=True)
class Source:
    """A Markdown page. In `text`, blank lines stand for its front matter."""

    file: Path
    name: PurePosixPath
    address: str
    front: FrontMatter = FrontMatter()
    text: str = ""
    is_secret: bool = False
    is_stock: bool = False
    # The stock page that follows it at the same address.
    sequel: "Source | None" = None

    @property
    def root(self) -> str:
        """The way from this page to the top of the site."""
        return "../" * self.address.count("/")

    @cached_property
    def public_text(self) -> str:
        return "" if self.is_secret else without_secrets(self.text)

    @cached_property
    def secret_anchors(self) -> set[str]:
        """Those of the headings and blocks that are in its comments and keeper blocks."""
        return _anchors(self.text) - _anchors(self.public_text)


@dataclass
class Folder:
    """`secret_text` is all that its notes say and the public site does not."""

    pages: list[Source] = field(default_factory=list)
    files: dict[str, Path] = field(default_factory=dict)
    drawings: list[str] = field(default_factory=list)
    secret_folders: set[str] = field(default_factory=set)
    secret_text: list[str] = field(default_factory=list)

    def hides(self, name: PurePosixPath) -> bool:
        """Whether a file is in a secret folder."""
        return not self.secret_folders.isdisjoint(folders_above(folder_address(name.parent)))


def read_page(file: Path, name: PurePosixPath, text: str, problems: Problems) -> Source:
    front, body = read_front(text, file, problems)
    return Source(file, name, address_of(name), front, body, is_marked_secret(text, file, problems))


def read_folder(top: Path, left_out: Collection[str], out: Path, problems: Problems) -> Folder:
    folder, texts = Folder(), []
    for file, name in sorted(_walk(top, left_out, out, problems), key=lambda found: found[1].parts):
        lower = name.name.lower()
        if lower.endswith(_DRAWINGS):
            folder.drawings.append(str(name))
            folder.secret_text.append(_loosely_read(file))
        elif not lower.endswith(".md"):
            folder.files[str(name)] = file
        elif is_skipped(name):
            folder.secret_text.append(text := _loosely_read(file))
            # `_index.md` is how some other tools speak of a folder.
            if lower == "_index.md" and is_marked_secret(text, file, problems):
                folder.secret_folders.add(folder_address(name.parent))
        else:
            texts.append(text := read_text(file))
            folder.pages.append(page := read_page(file, name, text, problems))
            if page.is_secret:
                folder.secret_folders |= _folders_spoken_for(page)
    for at, (page, text) in enumerate(zip(folder.pages, texts, strict=True)):
        if folder.hides(page.name):
            folder.pages[at] = page = replace(page, is_secret=True)
        shown = set(page.public_text.split("\n"))
        folder.secret_text += [line for line in text.split("\n") if line not in shown]
        if page.public_text != page.text:
            # A footnote or a `[name]: address` may serve only a secret.
            folder.secret_text += [link.written for link in links_in(page.public_text)]
    # A folder whose pages are all secret keeps its other files secret too.
    secret, public = (_folders_holding(folder.pages, is_secret) for is_secret in (True, False))
    folder.secret_folders |= secret - public - {""}
    return folder


def is_skipped(name: PurePosixPath) -> bool:
    return any(part.startswith("_") for part in name.parts)


def _walk(
    top: Path, left_out: Collection[str], out: Path, problems: Problems
) -> Iterator[tuple[Path, PurePosixPath]]:
    for path, folders, names in os.walk(top):
        here = Path(path)
        inside = PurePosixPath(here.relative_to(top).as_posix())
        # An earlier build may hold what has since been made secret.
        if here == out or (LEDGER in names and here != top):
            folders.clear()
            continue
        wanted = (n for n in folders if n[0] != "." and str(inside / n) not in left_out)
        folders[:] = [name for name in wanted if _is_within(here / name, top, problems)]
        for name in names:
            is_wanted = name[0] != "." and name != "lantern.toml"
            if is_wanted and _is_within(file := here / name, top, problems) and file.is_file():
                yield file, inside / name


def _is_within(path: Path, top: Path, problems: Problems) -> bool:
    """A link may lead to any file on the machine, and nobody chose to publish that."""
    # An installer may have made links of Lantern's own files. `is_symlink` misses Windows's junctions.
    if top == STOCK_CONTENT or not (path.is_symlink() or path.is_dir()):
        return True
    target = Path(os.path.realpath(path))
    if target == Path(os.path.realpath(path.parent), path.name) and target.exists():
        return True
    if target.is_dir():
        fault = f"This is a link to the folder {target}. Move or copy that here to publish it."
    elif not target.is_file():
        fault = f"This is a link to {target}, which is not there."
    elif not target.is_relative_to(top.resolve()):
        fault = f"This is a link to {target}, outside the content. Copy that here to publish it."
    else:
        return True
    problems.warn(Concern.SYMLINKS, Problem(path, 1, fault))
    return False


def _folders_spoken_for(page: Source) -> set[str]:
    """`Mill/` is spoken for by `Mill.md` beside it, or by `index.md`, `Mill.md` or `README.md` in it."""
    parent = page.name.parent
    if parent.name and slug(page.name.stem) in (slug(parent.name), "readme"):
        return {page.address, folder_address(parent)}
    return {page.address}


def _folders_holding(pages: list[Source], is_secret: bool) -> set[str]:
    parents = {page.name.parent for page in pages if page.is_secret == is_secret}
    return {above for parent in parents for above in folders_above(folder_address(parent))}


def _loosely_read(file: Path) -> str:
    """The text of a file that is no page, and so may not stop a build."""
    try:
        return read_text(file)
    except BuildError:
        return ""


def _anchors(text: str) -> set[str]:
    anchors = set()
    for heading, block in _HEADING_OR_BLOCK_ID.findall(text):
        anchors |= {anchor_of(block) if block else slug(heading.partition("{")[0])}
        anchors |= set(_FIXED_ID.findall(heading))
    return anchors
