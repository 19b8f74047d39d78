"""From a page's text to its outline, with the host's blocks in their places."""

import re
from collections.abc import Iterator

from lantern.prose.anchors import anchor_of, slug
from lantern.prose.blocks import Block
from lantern.prose.host import Fault, Host
from lantern.prose.outline import Outline
from lantern.prose.secrets import sift
from lantern.prose.tree import BLOCK_ID

# Python-Markdown marks its own places with two of these.
_CONTROLS = re.compile("[\0\2\3]")


def read(text: str, host: Host, shows_secrets: bool) -> tuple[Block, list[Fault]]:
    lines, emptied, comments, faults = sift(_CONTROLS.sub("", text), keeps_blocks=shows_secrets)
    playables = list(host.blocks(lines))
    drawn = {each.start: each for each in reversed(playables) if each.end > each.start}
    inserted = {each.start: each.html for each in playables if each.end == each.start}
    outline = Outline(html=host.trusted)
    waiting: list[str] = []
    skip_to = 0
    for number, line in enumerate([*lines, ""]):
        if number in inserted and number >= skip_to:
            outline.add_at_foot(inserted[number])
        playable = drawn.get(number) if number >= skip_to else None
        if playable and (block := outline.add_drawn(number, line, playable.html)):
            skip_to = playable.end
            block.children = _headings(lines, number, skip_to)
        elif number >= skip_to and number in emptied:
            outline.pass_over(line)
        elif number >= skip_to and (number < len(lines) or waiting):
            outline.add(number, line)
        waiting += comments.get(number, ()) if shows_secrets else ()
        if waiting and (outline.leaf is None or number == len(lines)):
            outline.add_comment(waiting)
            waiting = []
    return outline.root, faults


def _headings(lines: list[str], start: int, end: int) -> list[Block]:
    outline = Outline(html=False)
    for number in range(start, min(end, len(lines))):
        outline.add(number, lines[number])
    return [block for block in outline.root.walk() if block.kind == "heading"]


def part_of(root: Block, fragment: str) -> list[Block]:
    """The section or the block that `![[Note#fragment]]` shows. Empty if there is none."""
    anchor = anchor_of(fragment)
    found = _labelled(root, anchor) if "^" in fragment else list(_section(root, anchor))
    return found and [*found, *filter(_only_defines, root.children)]


def _only_defines(block: Block) -> bool:
    """A footnote or a list of references, which any part of the page may need."""
    references = (re.match(r"\[[^\[\]]+\]: *\S+ *$", line) for line in block.lines)
    return block.kind == "footnote" or (block.kind == "text" and all(references))


def _section(root: Block, anchor: str) -> Iterator[Block]:
    level = 0
    for block in root.children:
        heading = block.children[0] if block.kind == "drawn" and block.children else block
        if heading.kind == "heading" and len(heading.name) <= level:
            return
        if heading.kind == "heading" and not level:
            words, _, id = heading.lines[0].partition("{#")
            level = len(heading.name) if anchor in (slug(words), slug(id)) else 0
        if level:
            yield block


def _labelled(root: Block, anchor: str) -> list[Block]:
    """A label ends its paragraph, or stands alone after a list or a quote."""
    for parent in root.walk():
        for index, block in enumerate(parent.children):
            label = block.kind in ("text", "table") and BLOCK_ID.search(block.lines[-1].rstrip())
            if label and anchor_of(label[1]) == anchor:
                alone = len(block.lines) == 1 and label.start() == 0 and index
                return [parent.children[index - 1] if alone else block]
    return []
