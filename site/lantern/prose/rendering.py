"""Markdown to HTML, for the build and the browser alike."""

import re
from html import unescape
from xml.etree.ElementTree import Element, SubElement

from lantern.prose.addresses import Addresses
from lantern.prose.blocks import Block
from lantern.prose.dice_buttons import dice_in
from lantern.prose.headings import name_headings, unname
from lantern.prose.host import Heading, Host, Link, Rendered
from lantern.prose.inline import Inline
from lantern.prose.phrases import with_phrases
from lantern.prose.reading import part_of, read
from lantern.prose.tables import mark_if_rolled
from lantern.prose.tree import Tree
from lantern.prose.typography import with_curly_quotes

# Past any of these, an embedded note is only linked to.
MOST_EMBEDS = 100
MOST_EMBED_DEPTH = 4
MOST_EMBEDDED_CHARACTERS = 2_000_000

_ADDRESSED = ("a", "img", "wikilink")
_SLOT = re.compile(r"<slot-(\d+)></slot-\1>")
# A host may render one page in the middle of another, so each borrows a converter of its own.
_idle: list[Inline] = []


def render(text: str, host: Host) -> Rendered:
    """`text` is a page's body, without its front matter."""
    return _Page(text, host).render()


class _Page:
    """One rendering. An embedded note has the page that holds it as its `outer`."""

    def __init__(self, text: str, host: Host, outer: "_Page | None" = None, part: str = "") -> None:
        self.host, self.part = host, part
        self.text: str = text
        self.chain: list[_Page] = [*outer.chain, self] if outer else [self]
        self.embeds = self.embedded_characters = 0
        self.slots: list[str] = []
        self.inline = _idle.pop() if _idle else Inline()
        self.markdown = self.inline.markdown.reset()
        self.tree = Tree(self.markdown, host.trusted, self._slot)
        self.addresses = Addresses(host, self._slot)
        self.links: list[tuple[Element, int, str]] = []
        self.footnote_marks: list[tuple[Element, int]] = []

    def render(self) -> Rendered:
        shows_secrets = all(page.host.shows_secrets for page in self.chain)
        outline, faults = read(self.text, self.host, shows_secrets)
        root = self.tree.root
        self.tree.write(root, part_of(outline, self.part) if self.part else outline.children)
        self._tick_tasks()
        self._fill()
        self._list_footnotes()
        self._apply_attribute_lists()
        if "\\" in self.text:
            self.markdown.treeprocessors["unescape"].run(root)
        self._resolve_addresses()
        for table in root.iter("table"):
            mark_if_rolled(table)
        for frame, link in self.tree.embeds:
            self._embed(frame, link)
        title, headings = self._name_headings()
        html = self._finish()
        _idle.append(self.inline)
        links = sorted(self.addresses.links, key=lambda link: link.line)
        return Rendered(html, title, tuple(headings), tuple(links), tuple(faults))

    def _slot(self, html: str) -> str:
        self.slots.append(html)
        return f"slot-{len(self.slots) - 1}"

    def _tick_tasks(self) -> None:
        if not any(box in self.text for box in ("[ ] ", "[x] ", "[X] ")):
            return
        from pymdownx.tasklist import TasklistExtension

        if "task-list" not in self.markdown.treeprocessors:
            TasklistExtension().extendMarkdown(self.markdown)
        stash = self.markdown.htmlStash.rawHtmlBlocks
        first = len(stash)
        self.markdown.treeprocessors["task-list"].run(self.tree.root)
        for index, box in enumerate(stash[first:], first):
            label = "Done" if "checked" in box else "Not done"
            stash[index] = box.replace("<input", f'<input aria-label="{label}"')

    def _fill(self) -> None:
        """Read the marks in every text that is waiting."""
        stash = self.markdown.htmlStash
        waiting, self.tree.texts = self.tree.texts, []
        for element, line in waiting:
            source, stashed = element.text or "", stash.html_counter
            for child in self.inline.fill(element, self.host.trusted):
                self.links += [
                    (each, line, source) for each in child.iter() if each.tag in _ADDRESSED
                ]
                self.footnote_marks += [(mark, line) for mark in child.iter("footnote")]
            if stash.html_counter > stashed:
                self.tree.raw_lines |= dict.fromkeys(range(stashed, stash.html_counter), line)

    def _list_footnotes(self) -> None:
        """In the order of their marks. One that nothing refers to, such as a secret's, is left out."""
        notes, numbers = Element("ol"), dict[str, int]()
        # The list grows as it is read, when a note has notes of its own.
        for mark, line in self.footnote_marks:
            label, note = mark.attrib["label"], mark.attrib["note"]
            mark.tag, mark.attrib = "sup", {}
            key = label.lower() or f" {len(numbers)}"
            if label and key not in self.tree.footnotes:
                mark.tag, mark.text = "span", f"[^{label}]"
                continue
            if key not in numbers:
                numbers[key] = len(numbers) + 1
                mark.set("id", f"fnref:{numbers[key]}")
                self._footnote(notes, self.tree.footnotes.get(key), note, line)
            self._footnote_link(mark, f"fn:{numbers[key]}", str(numbers[key]))
        if len(notes):
            SubElement(self.tree.root, "div", {"class": "footnotes"}).append(notes)

    def _footnote(self, notes: Element, defined: Block | None, note: str, line: int) -> None:
        item = SubElement(notes, "li", id=f"fn:{len(notes) + 1}")
        if defined:
            self.tree.write(item, defined.children)
        else:
            SubElement(item, "p").text = note
            self.tree.texts.append((item[0], line))
        self._fill()
        last = item[-1] if len(item) and item[-1].tag == "p" else SubElement(item, "p")
        back = self._footnote_link(last, f"fnref:{len(notes)}", "↩\ufe0e")
        back.attrib |= {"class": "footnote-back", "aria-label": "Back to the text"}

    def _footnote_link(self, parent: Element, id: str, text: str) -> Element:
        """An embedded note has no ids to link to."""
        if len(self.chain) > 1:
            link = SubElement(parent, "span", {"hidden": "hidden"} if parent.tag == "p" else {})
        else:
            link = SubElement(parent, "a", href=f"#{self.host.prefix}{id}")
        link.text = text
        return link

    def _apply_attribute_lists(self) -> None:
        """`{.class}` and the like, which a stranger may not use."""
        if self.host.trusted and re.search(r"\{(?!#[\w-]+\}\n)", self.text):
            from markdown.extensions.attr_list import AttrListTreeprocessor

            AttrListTreeprocessor(self.markdown).run(self.tree.root)

    def _resolve_addresses(self) -> None:
        for element, line, source in self.links:
            self.addresses.resolve(element, line, source)
        stash = self.markdown.htmlStash.rawHtmlBlocks
        for index, line in self.tree.raw_lines.items():
            stash[index] = self.addresses.resolve_raw(stash[index], line)

    def _embed(self, frame: Element, link: Link) -> None:
        """`frame` holds a link to the note, and that is all if the note cannot be shown."""
        top = self.chain[0]
        if len(self.chain) > MOST_EMBED_DEPTH or top.embeds >= MOST_EMBEDS:
            return
        found = self.host.embed(link) if link.path else (self.text, self.host)
        if found is None or any(
            (page.text, page.part) == (found[0], link.fragment) for page in self.chain
        ):
            return
        top.embeds += 1
        top.embedded_characters += len(found[0])
        if top.embedded_characters > MOST_EMBEDDED_CHARACTERS:
            return
        if html := _Page(*found, self, link.fragment).render().html:
            frame.set("class", "embed")
            frame[0].set("class", "embed-title")
            SubElement(frame, self._slot(html))

    def _name_headings(self) -> tuple[str, list[Heading]]:
        if len(self.chain) > 1:
            unname(self.tree.root)
            return "", []
        return name_headings(self.tree.root, self.host, self._words, "".join(self.slots))

    def _words(self, element: Element) -> str:
        """An element's text as it reads, without its footnotes' numbers."""
        text = self._serialised(element)
        bare = re.sub(r'<sup[^>]*><a href="[^"]*fn:.*?</sup>|<[^>]*>', "", text)
        return " ".join(unescape(bare).split())

    def _serialised(self, element: Element) -> str:
        tail, element.tail = element.tail, None
        html: str = self.markdown.serializer(element)
        element.tail = tail
        for postprocessor in self.markdown.postprocessors:
            html = postprocessor.run(html)
        return html

    def _finish(self) -> str:
        self.markdown.treeprocessors["prettify"].run(self.tree.root)
        html = self._serialised(self.tree.root).removeprefix("<div>").removesuffix("</div>")
        html = with_phrases(with_curly_quotes(html.strip()), self.host.phrases, dice_in)
        return _SLOT.sub(lambda slot: self.slots[int(slot[1])], html)
