"""Resolve the links that authors write, and check that each one arrives."""

import posixpath
import re
import unicodedata
from collections.abc import Mapping
from html import unescape
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote

from markdown.util import AMP_SUBSTITUTE

from lantern.generator.pages import catalog
from lantern.generator.pages.sources import Content, Source, address_of
from lantern.generator.problems import Problems, likely
from lantern.widgets.catalog import GAMES

_ID = re.compile(r'<[a-z][^<>]*?\sid="([^"]*)"')
_ELSEWHERE = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)


class Links:
    """Authors link to files, as `../coc/checks.md#push`, so that links also work in an editor."""

    def __init__(self, content: Content, problems: Problems) -> None:
        self.content = content
        self.problems = problems
        self._files = {unicodedata.normalize("NFC", name): name for name in content.files}
        self._anchors: list[tuple[Path, int, str, str]] = []

    def resolve(self, source: Source, tag: str, written: str) -> str | None:
        """Where a link or a picture leads from the built page."""
        if tag == "img" and _ELSEWHERE.match(written) and not written.startswith("data:"):
            fix = "Save it beside the page: the site loads nothing from elsewhere."
            self._complain(source, written, f"This image is on another site. {fix}")
        url = self._url(written, source)
        return written if url is None and tag == "img" else url

    def check_anchors(self, pages: Mapping[str, str]) -> None:
        """Check the anchors of authors' links and of the code's, given each address's HTML."""
        for address, anchor in catalog.linked_sections(
            tuple(id for id in GAMES if id not in self.content.left_out)
        ):
            page = self.content.pages.get(address)
            self._anchors.append((page.file if page else Path(address), 1, address, anchor))

        ids = {address: _ID.findall(html) for address, html in pages.items()}
        for file, line, address, anchor in self._anchors:
            if address not in ids:
                self.problems.add(file, line, f"There is no page {address}. {likely(address, ids)}")
            elif anchor and anchor not in ids[address]:
                headings = [id for id in ids[address] if not id.startswith("w-")]
                fault = f"{self.content.pages[address].name} has no heading “#{anchor}”."
                self.problems.add(file, line, f"{fault} {likely(anchor, headings)}")

    def _url(self, written: str, source: Source) -> str | None:
        """Where a link leads from the built page. None for a game that the site leaves out."""
        if _ELSEWHERE.match(written) or written.startswith(AMP_SUBSTITUTE):
            return written
        path, hash, fragment = unescape(written).partition("#")
        path, anchor = unquote(path), unquote(fragment)
        if "=" in fragment:  # It fills in a form, and names no heading.
            url = self._url(written.partition("#")[0] or source.name.name, source)
            return url and f"{url}#{written.partition('#')[2]}"
        joined = posixpath.normpath(posixpath.join("/", source.name.parent, path)).lstrip("/")
        name = unicodedata.normalize("NFC", joined)
        if name.partition("/")[0] in self.content.left_out:
            return None
        if name in self._files:
            return source.root + quote(self._files[name]) + hash + quote(anchor)
        page = PurePosixPath(
            name if name.lower().endswith(".md") else f"{name}/index.md".lstrip("/")
        )
        address = address_of(page) if path else source.address
        if address not in self.content.pages:
            names = [*(str(each.name) for each in self.content.pages.values()), *self._files]
            nearby = [posixpath.relpath(each, source.name.parent) for each in names]
            self._complain(source, written, f"There is no file “{path}”. {likely(path, nearby)}")
        elif anchor:
            self._anchors.append((source.file, self._line(source, written), address, anchor))
        return ((source.root + quote(address) or "./") if path else "") + hash + quote(anchor)

    def _complain(self, source: Source, written: str, message: str) -> None:
        self.problems.add(source.file, self._line(source, written), message)

    def _line(self, source: Source, written: str) -> int:
        """The line on which a link is written. `page.md` is not to be found inside `page.md#part`."""
        found = (source.text.find(unescape(written) + end) for end in ')>" \n')
        return source.text.count("\n", 0, min((at for at in found if at >= 0), default=0)) + 1
