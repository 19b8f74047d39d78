"""Quotes, `> [!type]` callouts and `!!! type` admonitions."""

import re
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement

from lantern.prose.anchors import slug
from lantern.prose.blocks import KEEPER, Block
from lantern.prose.secrets import sift

HANDOUT = "handout"
# A stranger's word is never a class by itself, or it could borrow any style of the shell's.
_CLASSES = {
    KEEPER: KEEPER,
    HANDOUT: HANDOUT,
    **dict.fromkeys(("tip", "hint", "success", "check", "done"), "callout-good"),
    **dict.fromkeys(("warning", "caution", "attention", "question", "help", "faq"), "callout-wary"),
    **dict.fromkeys(("danger", "error", "failure", "fail", "missing", "bug"), "callout-dire"),
    **dict.fromkeys(("quote", "cite", "read-aloud", "readaloud", "read"), "callout-spoken"),
}


def write_callout(parent: Element, block: Block, trusted: bool) -> Element:
    """Its frame, holding its title as written."""
    kind = KEEPER if block.is_secret else block.name.split()[0] if block.name else ""
    own = block.name.split() if trusted and block.kind == "admonition" else []
    named = "" if own else f"callout-{slug(kind)}"
    classes = dict.fromkeys(filter(None, ["admonition", *own, _CLASSES.get(kind), named]))
    frame = SubElement(parent, "details" if block.fold else "div", {"class": " ".join(classes)})
    if block.fold == "+":
        frame.set("open", "open")
    if block.detail != "":
        title = SubElement(frame, "summary" if block.fold else "p", {"class": "admonition-title"})
        usual = kind if block.kind == "admonition" else block.name.replace("-", " ")
        title.text = block.detail or usual.capitalize()
    return frame


def source_of(block: Block, lines: Sequence[str], references: Mapping[str, tuple[str, str]]) -> str:
    """What a callout holds, as Markdown that stands alone and has no secrets."""
    first = lines[block.start].expandtabs(4)
    quotes = first.partition("!")[0].count(">")
    margin = re.compile(rf"(?:[ \t]*>){{0,{quotes}}} ?" if block.kind == "quote" else r"\t| {0,4}")
    inside = [margin.split(line, maxsplit=1)[1] for line in lines[block.start + 1 : block.end]]
    source = "\n".join(sift("\n".join(inside), keeps_blocks=False).lines).strip("\n")
    labels = dict.fromkeys(re.findall(r"\[([^\[\]]+)\]", source.lower()))
    used = [f"[{label}]: <{references[label][0]}>" for label in labels if label in references]
    return "\n\n".join([source, *used])
