"""Give a page's headings their ids, and every id the host's prefix."""

import re
from collections import Counter
from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement

from lantern.prose.anchors import slug
from lantern.prose.host import Heading, Host
from lantern.prose.typography import with_curly_quotes

_LEVELS = {f"h{level}": level for level in range(1, 7)}


class _Ids:
    """A repeat becomes `name_1`, then `name_2`, as with Python-Markdown's `toc`."""

    def __init__(self, root: Element) -> None:
        self.used = {id for element in root.iter() if (id := element.get("id"))}
        self._repeats: Counter[str] = Counter()

    def fresh(self, name: str) -> str:
        id = name
        numbered = re.fullmatch(r"(.*)_([0-9]{1,9})", name) if name in self.used else None
        base, count = (numbered[1], int(numbered[2])) if numbered else (name, 0)
        while id in self.used or not id:
            self._repeats[name] += 1
            id = f"{base}_{count + self._repeats[name]}"
        self.used.add(id)
        return id


def name_headings(
    root: Element, host: Host, words_of: Callable[[Element], str], drawn: str
) -> tuple[str, list[Heading]]:
    """The title, which is taken out, and the other headings. `drawn` is the HTML of the host's blocks."""
    ids, title, headings = _Ids(root), None, []
    for element in list(root.iter()):
        if element.tag in _LEVELS:
            words = words_of(element)
            element.set("id", element.get("id") or ids.fresh(slug(words)))
        if id := element.get("id"):
            element.set("id", host.prefix + id)
        if element.tag not in _LEVELS:
            continue
        heading = Heading(_LEVELS[element.tag], element.attrib["id"], _curled(words))
        if heading.level == 1 and title is None:
            title = heading.text
            empty(element)
            continue
        headings.append(heading)
        if element.get("hidden"):
            empty(element, None if f' id="{heading.id}"' in drawn else heading.id)
            continue
        _link_to_itself(element, heading.id)
        # A wikilink names a heading by its words, whatever id it has been given.
        if not host.trusted and slug(words) not in ids.used and slug(words):
            SubElement(element, "span", id=host.prefix + ids.fresh(slug(words)))
    return title or "", headings


def unname(root: Element) -> None:
    """An embedded note leaves the ids to the page that holds it, and so does its title."""
    first = next(root.iter("h1"), None)
    for element in list(root.iter()):
        element.attrib.pop("id", None)
        if element.tag in _LEVELS and (element is first or element.get("hidden")):
            empty(element)


def empty(element: Element, id: str | None = None) -> None:
    """Leave nothing of an element, or only a place to link to."""
    element.clear()
    element.tag = "span" if id else None  # type: ignore[assignment]
    if id:
        element.set("id", id)


def _curled(words: str) -> str:
    return with_curly_quotes(words.replace("<", "\0")).replace("\0", "<")


def _link_to_itself(heading: Element, id: str) -> None:
    if next(heading.iter("a"), None) is not None or not (heading.text or len(heading)):
        return
    anchor = Element("a", {"class": "anchor", "href": f"#{id}"})
    anchor.text, anchor[:] = heading.text, list(heading)
    heading.text, heading[:] = None, [anchor]
