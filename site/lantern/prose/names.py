"""Find the page or file that a link names, as Obsidian does, and the links that a text holds."""

import posixpath
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

from lantern.prose.host import Link
from lantern.prose.secrets import running_text

WIKILINK = r"(!?)\[\[((?:[^\[\]\n]|\[[^\[\]\n]*\])+)\]\]"
_LINK = re.compile(
    rf"(?<!\\){WIKILINK}"
    r"|(!?)(?:\[[^\[\]]*)?\]\( *(?:<([^<>\n]*)>|((?:[^()\n\"]|\([^()\n]*\))*)[)\"])"
    r"|^ *\[(?!\^)[^\[\]]+\]: *<?([^\s>]+)"
)


class Names:
    """Paths have `/` between folders, and a page's ends in `.md`. `aliases` is by path.

    >>> names = Names(["places/Old_Mill.md", "art/map.png"], {"places/Old_Mill.md": ["The mill"]})
    >>> names.find("old mill"), names.find("The Mill"), names.find("map.png")
    ('places/Old_Mill.md', 'places/Old_Mill.md', 'art/map.png')
    """

    def __init__(
        self, paths: Iterable[str], aliases: Mapping[str, Iterable[str]] | None = None
    ) -> None:
        self._exact: dict[str, str] = {}
        self._whole: dict[str, str] = {}
        # By the end of a path, and a folder that holds it: the nearest to that folder's top.
        self._endings: dict[tuple[str, str], str] = {}
        self._aliases: dict[str, str] = {}
        for path in sorted(paths, key=lambda path: (path.count("/"), path)):
            self._exact[unicodedata.normalize("NFC", path)] = path
            key = _key(path)
            self._whole.setdefault(key, path)
            parts = key.split("/")
            for cut in range(len(parts)):
                ending = "/".join(parts[cut:])
                for depth in range(cut + 1):
                    self._endings.setdefault(("/".join(parts[:depth]), ending), path)
            for alias in (aliases or {}).get(path, ()):
                self._aliases.setdefault(_key(alias), path)

    def find(self, name: str, source: str = "") -> str | None:
        """The path that `name`, a link's `path`, means in the page at `source`."""
        name = unicodedata.normalize("NFC", name.strip().replace("\\", "/"))
        if not name:
            return source or None
        folder = unicodedata.normalize("NFC", posixpath.dirname(source))
        beside = posixpath.normpath(posixpath.join("/", folder, name)).lstrip("/")
        ending = posixpath.normpath(f"/{name}").lstrip("/")
        for path in (beside, ending):
            exact = self._exact.get(path) or self._exact.get(f"{path}.md")
            if found := exact or self._whole.get(_key(path)):
                return found
        folders = _key(folder).split("/")
        for depth in range(len(folders), -1, -1):
            if found := self._endings.get(("/".join(folders[:depth]), _key(ending))):
                return found
        index = self._whole.get(_key(posixpath.join(beside, "index")))
        return self._aliases.get(_key(name)) or index


def _key(path: str) -> str:
    folded = unicodedata.normalize("NFC", path).casefold().replace("_", " ").replace("’", "'")
    return " ".join(folded.removesuffix(".md").replace("-", " ").split())


def wikilink_parts(inside: str) -> tuple[str, str]:
    r"""What a wikilink names, and what follows its bar, which a table writes as `\|`."""
    target, _, label = inside.replace("\\|", "|").partition("|")
    if "^" in target and "#" not in target:
        target = target.replace("^", "#^", 1)
    return target.strip(), label.strip()


def links_in(text: str, secrets: bool = True) -> Iterator[Link]:
    """The links and pictures of a text, without rendering it. Code and comments hold none.

    >>> [link.path for link in links_in("[[Mill|it]], `[[not]]` and [Ann](Ann%20Lee.md#past)")]
    ['Mill', 'Ann Lee.md']
    """
    if "[" not in text:
        return
    for number, line in running_text(text, secrets):
        for match in _LINK.finditer(line) if "]" in line else ():
            if match[2]:
                yield Link(wikilink_parts(match[2])[0], True, bool(match[1]), number)
            elif written := (match[4] or match[5] or match[6] or "").strip():
                yield Link(written, False, bool(match[3]), number)
