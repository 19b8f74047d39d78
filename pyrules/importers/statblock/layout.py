"""Take the layout out of pasted text: Markdown, tags, odd dashes, and tables turned on their side."""

import re

from pyrules.importers.statblock.labels import CELL, ENGLISH
from pyrules.importers.statblock.outline import Heading, name_first, outlined
from pyrules.importers.statblock.tables import as_lines
from pyrules.importers.text import tidy, without_tags
from pyrules.importers.weapons import minus_signs

_HTML = re.compile(r"</(?:p|div|td|li|html)>|<br ?/?>", re.IGNORECASE)
_CELL_END = re.compile(r"(?:</p>\s*+)?</t[dh]>\s*+", re.IGNORECASE)
_WIKILINK = re.compile(r"(?<!!)\[\[(?:[^\[\]|\n]{1,200}+\|)?([^\[\]\n]{1,200}+)\]\]")
_CALLOUT = re.compile(r"^\[![\w-]{1,30}\][-+]?|^>$", re.MULTILINE)
_RULE = re.compile(r"^[-=_*|: ]{3,}+$|^```.*", re.MULTILINE)
_BULLET = re.compile(r"^(?:[-+*>] )++|[•·▪◦]", re.MULTILINE)
_TIMES = re.compile(r"(?<=[\d)]) ?[×x*] ?(?=[\d(])")
_FOOTNOTE = re.compile(r"(?<=\d)\* (?=\d)")
_MARKS = re.compile(r"[*†‡`]++|(?<!\w)_++|(?<!_)_++(?!\w)")
_LINK = re.compile(r"\[([^\[\]\n]{1,200}+)\]\([^()\s]{1,500}+\)")


def flatten(text: str) -> tuple[str, list[Heading]]:
    """Plain lines, and where the Markdown headings among them are."""
    if _HTML.search(text):
        text = without_tags(_CELL_END.sub("|", re.sub(r"(?i)</tr>\s+", "</tr>", text)))
    text = name_first(tidy(as_lines(_WIKILINK.sub(r"\1", text))))
    text = _BULLET.sub("", _RULE.sub("", minus_signs(_LINK.sub(r"\1", text))))
    text = _MARKS.sub("", _TIMES.sub("×", _FOOTNOTE.sub(" ", text))).replace("|", " ")
    lines = [line for line in tidy(_CALLOUT.sub("", text)).split("\n") if line]
    return outlined(_upright(lines))


def _upright(lines: list[str]) -> list[str]:
    """A line of labels above lines of numbers becomes a line for each label."""
    result, index = [], 0
    while index < len(lines):
        labels = lines[index].split()
        labels = labels[1:] if labels[0].lower() in ("name", "#") else labels
        rows: list[list[str]] = []
        if 3 <= len(labels) <= 20 and all(label.lower() in ENGLISH.names for label in labels):
            while row := _row(lines[index + len(rows) + 1 : index + len(rows) + 2], len(labels)):
                rows.append(row)
        if rows:
            names, *columns = zip(*rows, strict=True)
            # Non-breaking spaces hold each name together until the columns are told apart.
            if all(names):
                result.append(" ".join(name.replace(" ", "\xa0") for name in names))
            result += [
                " ".join((label, *cells)) for label, cells in zip(labels, columns, strict=True)
            ]
        else:
            result.append(lines[index])
        index += len(rows) + 1
    return result


def _row(lines: list[str], width: int) -> list[str]:
    """A name, which may be empty, and then `width` cells."""
    words = "".join(lines).split()
    fits = len(words) >= width and all(CELL.fullmatch(word) for word in words[-width:])
    return [" ".join(words[:-width]), *words[-width:]] if fits else []
