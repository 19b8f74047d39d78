"""Which of an author's other files, such as pictures, are published, and where."""

import re
import unicodedata
from collections.abc import Iterable
from html import unescape
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from lantern.generator.pages.addresses import folders_above
from lantern.generator.pages.content import Content
from lantern.generator.pages.sources import is_skipped
from lantern.generator.runtime.archives import fingerprint

# An editor's copy of a note, or a note that Lantern does not read, may be a secret one.
_NOTE = re.compile(r"\.(md|markdown|mdown|mdx)(?![a-z])|\.(bak|orig|tmp)$|~$", re.IGNORECASE)
_GENERATED = ("404.html", "manifest.webmanifest", "search.json", "service-worker.js")
_SPACES = re.compile(r"[\s_-]+")


class Attachments:
    def __init__(self, content: Content) -> None:
        self._folder = content.folder
        self._used: dict[str, str] = {}
        self._folders = {above for address in content.pages for above in folders_above(address)}
        self._generated = {*_GENERATED, *(f"{address}index.html" for address in content.pages)}

    def use(self, name: str) -> str:
        """Publish a file that a page shows or links to, and give its path in the site."""
        if name not in self._used:
            self._used[name] = self._path_of(name)
        return self._used[name]

    def published(self) -> dict[str, Path]:
        """Every file that a page uses, and those of the rest that have nothing to do with a secret."""
        files = self._folder.files
        spare = [name for name in files.keys() - self._used if self._may_be_spare(name)]
        named = _named_in("\n".join(self._folder.secret_text), spare)
        return {self.use(name): files[name] for name in sorted({*self._used, *spare} - named)}

    def _may_be_spare(self, name: str) -> bool:
        path = PurePosixPath(name)
        return not (is_skipped(path) or self._folder.hides(path) or _NOTE.search(path.name))

    def _path_of(self, name: str) -> str:
        """Its own, unless that would give away a secret folder's name, or is the site's."""
        path = PurePosixPath(name)
        # Windows and macOS take Zed and zed for one name.
        folded = name.lower()
        is_taken = f"{folded}/" in self._folders or folded in self._generated
        if is_taken or self._folder.hides(path):
            mark = fingerprint({"": self._folder.files[name].read_bytes()})
            return f"assets/files/{mark}{path.suffix}"
        return name


def _named_in(text: str, names: Iterable[str]) -> set[str]:
    """Those whose last part is in `text`, in a link of any syntax or in none."""
    wanted: dict[str, list[str]] = {}
    for name in names:
        wanted.setdefault(_folded(name.rpartition("/")[2]), []).append(name)
    endings = {each[each.rfind(".") :] if "." in each else each for each in wanted}
    if not endings:
        return set()
    folded = _folded(f"{text}\n{unquote(unescape(text))}".replace("\\", ""))
    lengths = set(map(len, wanted))
    found: set[str] = set()
    for match in re.finditer("|".join(map(re.escape, sorted(endings, reverse=True))), folded):
        for length in lengths:
            found.update(wanted.pop(folded[max(match.end() - length, 0) : match.end()], ()))
    return found


def _folded(text: str) -> str:
    return _SPACES.sub(" ", unicodedata.normalize("NFC", text).casefold().replace("’", "'"))
