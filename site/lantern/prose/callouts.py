"""Quotes, `> [!type]` callouts and `!!! type` admonitions."""

from xml.etree.ElementTree import Element, SubElement

from lantern.prose.anchors import slug
from lantern.prose.blocks import KEEPER, Block

# A stranger's word is never a class by itself, or it could borrow any style of the shell's.
_CLASSES = {
    KEEPER: KEEPER,
    "handout": "handout",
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
    names = " ".join([*classes, "folding"] if block.fold else classes)
    frame = SubElement(parent, "details" if block.fold else "div", {"class": names})
    if block.fold == "+":
        frame.set("open", "open")
    if block.detail != "":
        title = SubElement(frame, "summary" if block.fold else "p", {"class": "admonition-title"})
        usual = kind if block.kind == "admonition" else block.name.replace("-", " ")
        title.text = block.detail or usual.capitalize()
    return frame
