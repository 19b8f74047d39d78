"""Ask the host where each link leads and what each picture is, and keep a stranger's in bounds."""

import re
from collections.abc import Callable
from html import escape, unescape
from xml.etree.ElementTree import Element

from markdown.util import AMP_SUBSTITUTE

from lantern.prose.host import Host, Link, Picture

_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".avif", ".bmp")
_WEB = ("http://", "https://")
_PICTURE_DATA = tuple(f"data:image/{kind};" for kind in ("png", "jpeg", "jpg", "gif", "webp"))
_SIZE = r" *([0-9]{1,4})(?: *x *([0-9]{1,4}))? *"
_RAW_TAG = r"""(?i)<(a|img|audio|video|source|track)(\s(?:[^<>"']|"[^"]*"|'[^']*')*)>"""
_ATTRIBUTE = r"""([^\s=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?"""


def is_picture(link: Link) -> bool:
    return link.path.lower().endswith(_PICTURE_ENDINGS)


def attributes_in(html: str) -> dict[str, str]:
    """The attributes of a tag, given what follows its name."""
    return {name.lower(): decoded("".join(value)) for name, *value in re.findall(_ATTRIBUTE, html)}


def decoded(text: str) -> str:
    """With its entities read. The `&copy` of `?a=1&copy=2` is not one."""
    text = text.replace(AMP_SUBSTITUTE, "&")
    return re.sub(r"&#?\w+;", lambda entity: unescape(entity[0]), text) if "&" in text else text


def set_exactly(element: Element, name: str, value: str) -> None:
    """Python-Markdown writes what looks like an entity as it stands."""
    element.set(name, value.replace("&", "&amp;"))


class Addresses:
    """`slot` keeps some trusted HTML until the page is finished, and gives the tag that stands for it."""

    def __init__(self, host: Host, slot: Callable[[str], str]) -> None:
        self.links: list[Link] = []
        self._host = host
        self._slot = slot

    def resolve(self, element: Element, line: int, source: str) -> None:
        """Settle a link, wikilink or picture that was made from `source`, which starts on `line`."""
        wiki = element.tag == "wikilink"
        embed = element.tag == "img" or bool(wiki and element.attrib.pop("embed"))
        written = decoded(element.attrib.pop("src" if element.tag == "img" else "href", ""))
        line += source.count("\n", 0, max(0, source.find(written[:200])))
        link = Link(written, wiki, embed, line)
        label = element.attrib.pop("label" if wiki else "alt", "")
        self.links.append(link)
        if embed and (is_picture(link) or not (wiki or link.path.lower().endswith(".md"))):
            self._picture(element, link, decoded(label))
        else:
            element.text = element.text or (None if len(element) else label or link.path)
            self._link(element, link)
            # What it says in a handout, which must not give away where a note is kept.
            name = link.path.rpartition("/")[2].removesuffix(".md") or link.fragment
            if embed or (wiki and not label and name != element.text):
                set_exactly(element, "data-words", "" if embed else name)

    def resolve_raw(self, html: str, line: int) -> str:
        """The same for HTML that a trusted author has written."""

        def rewritten(tag: re.Match[str]) -> str:
            if tag[1].lower() not in ("a", "img"):
                return self._player(tag, line + html.count("\n", 0, tag.start()))
            values, embed = attributes_in(tag[2]), tag[1].lower() == "img"
            written = values.pop("src" if embed else "href", None)
            if written is None:
                return tag[0]
            link = Link(written, False, embed, line + html.count("\n", 0, tag.start()))
            self.links.append(link)
            if embed:
                return self._host.picture(Picture(link, values)) or escape(values.get("alt", ""))
            pairs = (values | (self._attributes(link) or {})).items()
            return "<a" + "".join(f' {name}="{escape(value)}"' for name, value in pairs) + ">"

        return re.sub(_RAW_TAG, rewritten, html)

    def _player(self, tag: re.Match[str], line: int) -> str:
        """The tag of some sound or film, with its files found as a link's are."""
        values = attributes_in(tag[2])
        for name in ("src", "poster"):
            if name in values:
                self.links.append(link := Link(values[name], line=line))
                if found := self._attributes(link):
                    values[name] = found["href"]
        pairs = "".join(f' {name}="{escape(value)}"' for name, value in values.items())
        return f"<{tag[1]}{pairs}>"

    def _attributes(self, link: Link) -> dict[str, str] | None:
        leaves = link.elsewhere and not self._host.trusted
        if leaves and not link.written.lower().startswith((*_WEB, "mailto:")):
            return None
        found = self._host.link(link)
        if found is None:
            return None
        apart = {"rel": "noopener noreferrer", "target": "_blank"} if leaves else {}
        return apart | ({"href": found} if isinstance(found, str) else dict(found))

    def _link(self, element: Element, link: Link) -> None:
        attributes = self._attributes(link)
        if attributes is None:
            element.tag, element.attrib = "span", {"class": "unwritten"} if link.wiki else {}
            return
        element.tag = "a"
        for name, value in attributes.items():
            set_exactly(element, name, value)

    def _picture(self, element: Element, link: Link, label: str) -> None:
        attributes = {name: decoded(value or "") for name, value in element.items()}
        words, _, last = label.rpartition("|")
        if (size := re.fullmatch(_SIZE, last)) and (link.wiki or "|" in label):
            label = words.strip()
            attributes |= {"width": size[1], **({"height": size[2]} if size[2] else {})}
        name = "Picture" if link.elsewhere else link.path.rpartition("/")[2]
        attributes["alt"] = label or (name.rpartition(".")[0] if link.wiki else "")
        allowed = self._host.trusted or not link.elsewhere or link.written.startswith(_PICTURE_DATA)
        html = self._host.picture(Picture(link, attributes)) if allowed else None
        element.attrib, element.text = {}, None
        if html is not None:
            element.tag = self._slot(html)
            return
        element.text = label or name
        if link.written.lower().startswith(_WEB) and not allowed:
            self._link(element, link._replace(embed=False))
        else:
            element.tag, element.attrib = "span", {"class": "unwritten", "data-words": ""}
