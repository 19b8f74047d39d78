"""A Markdown extension that passes the address of every link and picture through a function."""

from collections.abc import Callable
from html import escape
from html.parser import HTMLParser
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import Extension
from markdown.treeprocessors import Treeprocessor

# Given a tag and the address as it was written. None makes a link plain text.
Resolve = Callable[[str, str], str | None]
_ATTRIBUTES = {"a": "href", "img": "src"}
# After escapes are undone, so that an address is as its author meant it.
_PRIORITY = -10


class Addresses(Extension):
    """Set `resolve` before each page is converted."""

    resolve: Resolve

    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(_Rewriter(md, self), "addresses", _PRIORITY)


class _Rewriter(Treeprocessor):
    def __init__(self, md: Markdown, addresses: Addresses) -> None:
        super().__init__(md)
        self._addresses = addresses

    def run(self, root: Element) -> None:
        resolve = self._addresses.resolve
        for element in root.iter():
            attribute = _ATTRIBUTES.get(element.tag, "")
            if attribute in element.attrib and element.get("class") != "anchor":
                url = resolve(element.tag, element.attrib[attribute])
                if url is None:
                    element.tag, element.attrib = "span", {}
                else:
                    element.set(attribute, url)
        # HTML that an author has written is kept beside the tree.
        stash = self.md.htmlStash.rawHtmlBlocks
        stash[:] = [
            _RawHtml(each, resolve).html if isinstance(each, str) else each for each in stash
        ]


class _RawHtml(HTMLParser):
    def __init__(self, html: str, resolve: Resolve) -> None:
        super().__init__()
        self.html = html
        self._resolve = resolve
        self._done = 0
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attribute, values = _ATTRIBUTES.get(tag, ""), dict(attrs)
        if (written := values.pop(attribute, None)) is None:
            return
        if (url := self._resolve(tag, written)) is not None:
            values[attribute] = url
        rest = "".join(f' {name}="{escape(value or "")}"' for name, value in values.items())
        old, new = self.get_starttag_text() or "", f"<{tag}{rest}>"
        at = self.html.index(old, self._done)
        self.html = self.html[:at] + new + self.html[at + len(old) :]
        self._done = at + len(new)
