"""Turn a page's outline into elements, whose text is still as it was written."""

import re
from collections.abc import Callable, Iterable
from typing import Any, cast
from xml.etree.ElementTree import Element, SubElement

from markdown.util import code_escape

from lantern.prose.addresses import attributes_in, is_picture
from lantern.prose.anchors import anchor_of
from lantern.prose.blocks import Block
from lantern.prose.callouts import write_callout
from lantern.prose.host import Link
from lantern.prose.names import WIKILINK, wikilink_parts
from lantern.prose.tables import write_table

BLOCK_ID = re.compile(r"(?:^|\s)(\^[A-Za-z0-9-]+)$")
_BEFORE_LABEL = re.compile(r"(?<!\\)\n(?=(\*\*|__)[^*_\n]{1,60}(?::\1|\1:))")
_HEADING_ID = re.compile(r" \{:? *#([^\s{}]+) *\}$")


def fragment(parent: Element, text: str) -> Element:
    """An element with no tag: only its contents are written."""
    element = SubElement(parent, cast(str, None))
    element.text, element.tail = text, "\n"
    return element


class Tree:
    """It lists what later stages must come back to. `texts` and `raw_lines` count lines from 1."""

    def __init__(self, markdown: Any, trusted: bool, slot: Callable[[str], str]) -> None:
        self.root = Element("div")
        self.texts: list[tuple[Element, int]] = []
        self.raw_lines: dict[int, int] = {}
        self.footnotes: dict[str, Block] = {}
        self.embeds: list[tuple[Element, Link]] = []
        self._markdown = markdown
        self._trusted = trusted
        self._slot = slot
        self._writers: dict[str, Callable[[Element, Block], object]] = {
            "text": self._text,
            "heading": self._heading,
            "rule": lambda parent, _: SubElement(parent, "hr"),
            "code": self._code,
            "fence": self._code,
            "table": self._table,
            "html": self._html,
            "drawn": self._drawn,
            "comment": self._comment,
            "list": self._list,
            "quote": self._quote,
            "admonition": self._quote,
            "details": self._fold,
            "summary": self._fold,
            "terms": self._terms,
            "definition": self._definition,
            "footnote": lambda _, block: self.footnotes.setdefault(block.name, block),
            "item": lambda parent, block: self.write(parent, block.children),
        }

    def write(self, parent: Element, blocks: Iterable[Block]) -> None:
        for block in blocks:
            self._writers[block.kind](parent, block)

    def _holder(self, parent: Element, tag: str, text: str, line: int) -> Element:
        element = SubElement(parent, tag)
        element.text = text
        self.texts.append((element, line))
        return element

    def _write_tightly(self, element: Element, blocks: list[Block]) -> None:
        """With the first paragraph's text as the element's own."""
        first = len(self.texts)
        self.write(element, blocks)
        if len(element) and first < len(self.texts) and self.texts[first][0] is element[0]:
            paragraph = element[0]
            if paragraph.tag == "p":
                element.text, element.attrib = paragraph.text, element.attrib | paragraph.attrib
                self.texts[first] = element, self.texts[first][1]
                del element[0]

    def _text(self, parent: Element, block: Block) -> None:
        """A note that is embedded at the end of a line stands between paragraphs."""
        lines: list[str] = []
        start = block.start + 1
        for number, line in enumerate(block.lines, start):
            before, mark, after = line.rstrip().rpartition("![[")
            embed = mark and re.fullmatch(WIKILINK, mark + after)
            link = Link(wikilink_parts(embed[2])[0], True, True, number) if embed else None
            if link is None or is_picture(link) or before.endswith("\\"):
                lines.append(line)
                continue
            self._paragraph(parent, [*lines, before], start)
            frame = SubElement(parent, "div")
            self._holder(frame, "p", mark + after, number)
            self.embeds.append((frame, link))
            lines, start = [], number + 1
        self._paragraph(parent, lines, start)

    def _paragraph(self, parent: Element, lines: list[str], line: int) -> None:
        text = "\n".join(lines).strip()
        if "]:" in text:
            text = "\n".join(each for each in lines if not self._is_reference(each)).strip()
            text = "" if text.count("\n") < 3 and self._is_reference(text) else text
        label = BLOCK_ID.search(text[-80:]) if "^" in text else None
        text = text.removesuffix(label[1]).rstrip() if label else text
        if text:
            self._holder(parent, "p", _BEFORE_LABEL.sub("  \n", text), line)
        if label and len(parent) and "id" not in parent[-1].attrib:
            parent[-1].set("id", anchor_of(label[1]))

    def _is_reference(self, text: str) -> bool:
        """Whether it is `[label]: address`, which Python-Markdown is then told of."""
        processor = self._markdown.parser.blockprocessors["reference"]
        return bool(processor.RE.fullmatch(text.rstrip()) and processor.run(None, [text.rstrip()]))

    def _heading(self, parent: Element, block: Block) -> None:
        text = block.lines[0].strip()
        id = _HEADING_ID.search(text)
        words = text[: id.start()].rstrip(" #") if id else text
        heading = self._holder(parent, f"h{len(block.name)}", words, block.start + 1)
        if id:
            heading.set("id", re.sub(r"\\(?=\W|_)", "", id[1]))

    def _code(self, parent: Element, block: Block) -> None:
        frame = SubElement(parent, "pre")
        code = SubElement(frame, "code")
        code.text = code_escape("\n".join(block.lines))
        if block.detail and (language := re.match(r"[{ .]*(\w[\w#+.-]*)", block.detail)):
            code.set("class", f"language-{language[1]}")
        if block.detail and (id := re.search(r"[{ ]#([\w-]+)", block.detail)):
            frame.set("id", id[1])

    def _table(self, parent: Element, block: Block) -> None:
        has_label = len(block.lines) > 2 and BLOCK_ID.fullmatch(block.lines[-1].strip())
        table = write_table(self._markdown, parent, block.lines[: -1 if has_label else None])
        if table is None:
            return self._text(parent, block)
        for number, row in enumerate(table.iter("tr")):
            self.texts += [(cell, block.start + 1 + number + bool(number)) for cell in row]
        return self._paragraph(parent, block.lines[-1:] if has_label else [], block.end)

    def _html(self, parent: Element, block: Block) -> None:
        stash = self._markdown.htmlStash
        self.raw_lines[stash.html_counter] = block.start + 1
        fragment(parent, stash.store("\n".join(block.lines)))

    def _drawn(self, parent: Element, block: Block) -> None:
        """The headings that it replaced can still be linked to."""
        for heading in block.children:
            self._heading(parent, heading)
            parent[-1].set("hidden", "hidden")
        SubElement(parent, self._slot(block.detail or "")).tail = "\n"

    def _comment(self, parent: Element, block: Block) -> None:
        comment = SubElement(parent, "p", {"class": "keeper keeper-comment"})
        comment.text = code_escape("\n".join(block.lines).strip())

    def _list(self, parent: Element, block: Block) -> None:
        element = SubElement(parent, "ol" if block.detail else "ul")
        if block.detail and int(block.detail) != 1:
            element.set("start", str(int(block.detail)))
        within = (child for item in block.children for child in item.children[1:])
        is_loose = any(each.after_blank for each in (*block.children[1:], *within))
        for item in block.children:
            write = self.write if is_loose else self._write_tightly
            write(SubElement(element, "li"), item.children)

    def _quote(self, parent: Element, block: Block) -> None:
        if not block.name:
            return self.write(SubElement(parent, "blockquote"), block.children)
        frame = write_callout(parent, block, self._trusted)
        self.texts += [(title, block.start + 1) for title in frame]
        return self.write(frame, block.children)

    def _fold(self, parent: Element, block: Block) -> None:
        attributes = attributes_in(block.detail or "")
        if not self._trusted:
            attributes = {"open": "open"} if "open" in attributes else {}
        if block.kind == "details":
            self.write(
                SubElement(parent, "details", {"class": "folding"} | attributes), block.children
            )
        else:
            tag = "summary" if parent.tag == "details" else "div"
            self._write_tightly(SubElement(parent, tag, attributes), block.children)

    def _terms(self, parent: Element, block: Block) -> None:
        terms = _definitions(parent)
        for number, line in enumerate(block.lines, block.start + 1):
            self._holder(terms, "dt", line.strip(), number)

    def _definition(self, parent: Element, block: Block) -> None:
        is_loose = block.after_blank or any(child.after_blank for child in block.children)
        write = self.write if is_loose else self._write_tightly
        write(SubElement(_definitions(parent), "dd"), block.children)


def _definitions(parent: Element) -> Element:
    return parent[-1] if len(parent) and parent[-1].tag == "dl" else SubElement(parent, "dl")
