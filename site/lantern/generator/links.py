"""Resolve the links that authors write, and check that each one arrives."""

import posixpath
import re
import unicodedata
from collections.abc import Mapping
from html import unescape
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote

from lantern.generator import catalog
from lantern.generator.problems import Problems, likely
from lantern.generator.sources import Content, Source, address_of

_LINK = re.compile(r'<a\b[^>]*?\shref="([^"]*)"[^>]*>(.*?)</a>', re.DOTALL)
_IMAGE = re.compile(r'<img\b[^>]*?\ssrc="([^"]*)"')
_ID = re.compile(r'<[a-z][^<>]*?\sid="([^"]*)"')
_ELSEWHERE = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)


class Links:
    """Authors link to files, as `../coc/checks.md#push`, so that links also work in an editor."""

    def __init__(self, content: Content, problems: Problems) -> None:
        self.content = content
        self.problems = problems
        self._files = {unicodedata.normalize("NFC", name): name for name in content.files}
        self._anchors: list[tuple[Path, int, str, str]] = []

    def resolve(self, html: str, source: Source) -> str:
        def link(match: re.Match[str]) -> str:
            if 'class="anchor"' in match[0]:
                return match[0]
            url = self._url(match[1], source)
            return match[2] if url is None else match[0].replace(f'"{match[1]}"', f'"{url}"', 1)

        def image(match: re.Match[str]) -> str:
            if _ELSEWHERE.match(match[1]) and not match[1].startswith("data:"):
                fix = "Save it beside the page: the site loads nothing from elsewhere."
                self._complain(source, match[1], f"This image is on another site. {fix}")
            return match[0].replace(f'"{match[1]}"', f'"{self._url(match[1], source)}"')

        return _IMAGE.sub(image, _LINK.sub(link, html))

    def check_anchors(self, pages: Mapping[str, str]) -> None:
        """Check the anchors of authors' links and of the code's, given each address's HTML."""
        for file, line, target in catalog.linked_addresses():
            page, _, anchor = target.partition("#")
            if page.partition("/")[0] not in self.content.left_out:
                self._anchors.append((file, line, f"{page.rstrip('/')}/", anchor))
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
        if _ELSEWHERE.match(written) or written.startswith("&#"):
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
