"""The labels of a stat block, in each language that we know, and the values that follow them."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from pyrules.coc.sheet.characteristics import CHARACTERISTICS

MAX_COLUMNS = 30

_END = r"(?![\w/]|-\w|\.\d)"
_BLANK = r"-{1,2}(?![\w-])|n/a|none\b|\?"
CELL = re.compile(
    rf"[-+]?\d{{1,4}}(?:d\d{{1,3}}| ?/ ?\d{{1,4}}|-\d{{1,3}})?%?{_END}|{_BLANK}", re.IGNORECASE
)
_DICE = r"(?:\d{1,2}×)?\(?\d{0,3}d\d{1,3}(?: ?[-+] ?\d{1,3}(?:d\d{1,3})?){0,3}\)?(?:×\d{1,3}\)?)?"
_SCORE = re.compile(
    rf"\(?{_DICE}|\(\d{{1,4}}(?:[-/]\d{{1,3}})?\)|\d{{1,4}}(?:-\d{{1,3}}|(?:/\d{{1,3}}){{2}})?%?{_END}"
    rf"|{_BLANK}",
    re.IGNORECASE,
)
_GAIT = r"(?:walk|run|swim|fly|flight|crawl|burrow|climb|roll|leap|glid|float|slither)[a-z]{0,6}"
_SPEED = rf"(?:{_GAIT} )?\d{{1,3}}(?![\w%])(?: {_GAIT})?(?: \([^()\n]{{1,80}}\))?"
_MOVE = re.compile(rf"{_SPEED}(?: ?[/,] ?{_SPEED}){{0,4}}|{_BLANK}", re.IGNORECASE)

_NUMBERS = {
    "STR": "STR, Strength",
    "CON": "CON, Constitution",
    "SIZ": "SIZ, Size",
    "DEX": "DEX, Dexterity",
    "APP": "APP, Appearance",
    "INT": "INT, Intelligence",
    "POW": "POW, Power",
    "EDU": "EDU, Education",
    "Sanity": "SAN, Sanity, Sanity Points",
    "HP": "HP, Hit Points, Hitpoints",
    "MP": "MP, Magic Points, Magicpoints",
    "DB": "DB, DM, Damage Bonus",
    "Build": "Build",
    "MOV": "MOV, Move, Movement, Move Rate",
    "Luck": "Luck",
    "Age": "Age",
}
_PROSE = {
    "Attacks per round": "Attacks per round, # Attacks, Number of attacks",
    "Armour": "Armor, Armour",
    "Sanity loss": "Sanity Loss, SAN Loss",
    "Occupation": "Occupation",
    "Spells": "Spells, Spells known, Known spells, Suggested spells",
}
SECTIONS = {
    "Combat": "Combat, Attacks, Attack, Weapons",
    "Skills": "Skills, Key Skills",
    "Languages": "Languages",
    "Pulp": "Pulp Combat, Pulp Talents, Pulp Skills",
    "Notes": "Notes, Description, Traits, Special Powers, Equipment",
}


class Label(NamedTuple):
    """A label and its values. `sure` is set by a colon after it, or by its starting a line."""

    name: str
    start: int
    end: int
    cells: tuple[str, ...]
    sure: bool
    form: str = ""


class Language:
    """`labels` are its own for the eight characteristics, Sanity and hit points."""

    def __init__(self, name: str, labels: str = "", die: str = "D") -> None:
        self.name, self.die = name, die
        english = (_NUMBERS | _PROSE | SECTIONS).items()
        self.names = {each.lower(): field for field, all in english for each in all.split(", ")}
        self._english = "|".join(map(re.escape, sorted(self.names, key=len, reverse=True)))
        self._own = "|".join(labels.split(", "))
        fields = (*CHARACTERISTICS, "Sanity", "HP") if labels else ()
        self.names |= dict(zip(labels.lower().split(", "), fields, strict=False))

    @cached_property
    def _label(self) -> re.Pattern[str]:
        # Foreign labels are as short as one letter, so their case must match.
        own = f"|(?-i:{self._own})" if self._own else ""
        labels = self._english.replace(r"\ ", r"\s")
        return re.compile(
            rf"(?<!\w)(?:(?:average|avg?\.)\s)?({labels}{own})(?![^\W\d])"
            r"(?: ?\(([^\W\d][^()\n\d]{0,30})\))?( ?[:=])?\.?\s?",
            re.IGNORECASE,
        )

    def scan(self, text: str) -> Iterator[Label]:
        """Everything that may be a label. A number's label counts only if a value follows."""
        position = 0
        while match := self._label.search(text, position):
            name = self.names.get(" ".join(match[1].lower().split()), "")
            start, position = match.span()
            before = text[max(0, start - 8) : start].lower()
            sure = bool(match[3]) or not before or before.endswith("\n")
            cells: tuple[str, ...] = ()
            if name in _NUMBERS:
                if name == "DB" and before.rstrip().endswith(("+", "half", "½", "1/2")):
                    continue
                cells, position = _cells(name, text, position)
            if cells or (name and name not in _NUMBERS):
                yield Label(name, start, position, cells, sure, match[2] or "")


def _cells(name: str, text: str, position: int) -> tuple[tuple[str, ...], int]:
    pattern = _SCORE if name in CHARACTERISTICS else _MOVE if name == "MOV" else CELL
    cells: list[str] = []
    end = position
    while len(cells) < MAX_COLUMNS and (cell := pattern.match(text, position)):
        cells.append(cell[0])
        end, position = cell.end(), cell.end() + 1
        if text[end:position] != " ":
            break
    return tuple(cells), end


ENGLISH = Language("English")
LANGUAGES = (
    ENGLISH,
    Language("French", "FOR, CON, TAI, DEX, APP, INT, POU, ÉDU, SAN, PV"),
    Language("Spanish", "FUE, CON, TAM, DES, APA, INT, POD, EDU, COR, PV"),
    Language("German", "ST, KO, GR, GE, ER, IN, MA, BI, Geistige Stabilität, Trefferpunkte", "W"),
    Language("Polish", "S, KON, BC, ZR, WYG, INT, MOC, WYK, P, PW", "K"),
)
