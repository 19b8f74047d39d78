"""Tables, and those among them that are rolled on."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from markdown.extensions.tables import TableProcessor

from lantern.prose.dice_buttons import DICE_SUM, is_rollable
from lantern.prose.names import WIKILINK

# Stands for "or more" and "or less".
BEYOND = 999_999
_MOST_TICKS = 400
_BESIDE_DICE = {"roll", "dice", "die", "result", "on", "a"}
_DASH = r"[-‐‑‒–—―−~]{1,2}|to|\.\.\.?|…|,|or|/"
_ROW = (
    rf"(?i)(?P<less>[≤<]=?|up to)?(?P<more>[≥>]=?)? ?(?P<low>[-−]?\d{{1,6}})"
    rf"(?: ?(?:{_DASH}) ?(?P<high>[-−]?\d{{1,6}}))*\.?%? ?"
    r"(?:(?P<up>\+|(?:or|and) (?:more|higher|above|over|up))"
    r"|(?P<down>[-−–]|(?:or|and) (?:less|fewer|lower|below|under)))?"
)


class RollTable(NamedTuple):
    """What to roll, and the lowest and highest total of each row."""

    dice: str
    rows: list[tuple[int, int]]


def roll_table(head: str, firsts: Sequence[str]) -> RollTable | None:
    """Read a table's first column, if it is headed by dice and every row is a number or a range.

    >>> roll_table("D100", ["01–95", "96-00"])
    RollTable(dice='D100', rows=[(1, 95), (96, 100)])
    """
    written = DICE_SUM.search(head)
    if not (written and firsts and is_rollable(written[0])):
        return None
    if not _BESIDE_DICE.issuperset(re.findall(r"\w+", head.replace(written[0], " ", 1).lower())):
        return None
    dice = written[0]
    # On these dice, the face with only noughts is the highest.
    noughts = {"d10": 10, "d100": 100, "d%": 100, "d1000": 1000}.get(
        dice.lower().removeprefix("1"), 0
    )
    rows = [_range(" ".join(first.split()), noughts) for first in firsts]
    ranges = [row for row in rows if row]
    if len(ranges) < len(rows):
        return None
    if dice.lower() in ("d66", "1d66") and min(ranges)[0] == 11:
        dice = "1D6×10+1D6"
    return RollTable(dice, ranges)


def _range(text: str, noughts: int) -> tuple[int, int] | None:
    row = re.fullmatch(_ROW, text)
    if not row:
        return None
    low, high = (int(end.replace("−", "-")) for end in (row["low"], row["high"] or row["low"]))
    if row["less"] or row["down"]:
        return -BEYOND, high - (row["less"] == "<")
    if row["more"] or row["up"]:
        return low + (row["more"] == ">"), BEYOND
    if high == 0 and noughts:
        return low or noughts, noughts
    return (low, high) if low <= high else None


def write_table(markdown: Any, parent: Element, lines: list[str]) -> Element | None:
    """The table, with the text of its cells still as written. None if its head and rule disagree."""
    source = "\n".join(lines)
    # Neither is a real table, and each would cost far more than its length.
    is_mostly_unwritten = lines[0].count("|") * len(lines) > 10 * len(source)
    if is_mostly_unwritten or any(line.count("`") > _MOST_TICKS for line in lines):
        return None
    if "[[" in source:
        source = re.sub(WIKILINK, lambda link: re.sub(r"\\?\|", r"\\|", link[0]), source)
    processor = TableProcessor(markdown.parser, {"use_align_attribute": True})
    if not processor.test(parent, source):
        return None
    frame = SubElement(parent, "div", {"class": "table", "tabindex": "0"})
    processor.run(frame, [source])
    for cell in frame.iter():
        # The site's policy forbids inline styles.
        if (side := cell.attrib.pop("align", "left")) != "left":
            cell.set("class", f"align-{side}")
        if cell.text and "`" in cell.text:
            cell.text = re.sub("`[^`]*`", lambda code: code[0].replace("\\|", "|"), cell.text)
    return frame[0]


def mark_if_rolled(table: Element) -> None:
    head, *firsts = (row[0] for row in table.iter("tr"))
    found = roll_table(_words(head), [_words(cell) for cell in firsts])
    if not found:
        return
    table.set("data-dice", found.dice)
    for row, (low, high) in zip(table[1], found.rows, strict=True):
        row.attrib |= {"data-low": str(low), "data-high": str(high)}
    written = DICE_SUM.search(_words(head))
    head.text, head[:] = None, []
    attributes = {"type": "button", "class": "notation", "data-tray": "roll"}
    # The next heading says what the roll is for, in the log.
    labelled = " # ".join([found.dice, *(_words(cell)[:60] for cell in table[0][0][1:2])])
    is_sayable = " # " in labelled and "\2" not in labelled and is_rollable(labelled)
    text = labelled.rstrip(" #") if is_sayable else found.dice
    button = SubElement(head, "button", {**attributes, "data-field-text": text})
    button.text = f"Roll {written[0] if written else found.dice}"


def _words(cell: Element) -> str:
    return "".join(cell.itertext()).replace("&ndash;", "–").replace("&mdash;", "—")
