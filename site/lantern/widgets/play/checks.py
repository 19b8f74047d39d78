"""Calls for a d100 roll in running text. A game gives its names, and words the roll.

A skill's name is often an ordinary word, so it counts only in company that leaves no doubt.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

MOST_NAMES = 4
CHARACTERISTICS_IN_WORDS = {
    "Strength": "STR",
    "Constitution": "CON",
    "Size": "SIZ",
    "Dexterity": "DEX",
    "Appearance": "APP",
    "Intelligence": "INT",
    "Power": "POW",
    "Education": "EDU",
}

_LEVEL = "regular|hard|extreme"
_MAY_HOLD_ONE = re.compile(rf"roll|check|test|successful|failed|{_LEVEL}", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]+")
_SPECIALITY = re.compile(rf" \((?!(?i:{_LEVEL})\b|\d)([^\W\d][\w /'-]{{1,30}})\)")
_JOIN = re.compile(r",? (or|and) |(/)|, ")
_BEFORE = re.compile(
    r"(?:\b(?P<verb>roll(?:s|ing)? (?:for |against |their |your )?)|\b(?P<article>an? ))?"
    r"(?P<outcome>\b(?:successful|failed) )?"
    rf"(?P<terms>(?:\b(?:{_LEVEL}|combined|group|tier \d) ){{0,3}})$",
    re.IGNORECASE,
)
_LATE_LEVEL = rf" \((?:{_LEVEL})(?: difficulty)?\)| at (?:{_LEVEL}) difficulty"
_AFTER = re.compile(
    rf"(?P<early>{_LATE_LEVEL})?(?: skill)?(?: (?P<noun>(?:roll|check|test)s?)(?![\w-]))"
    rf"?(?P<late>{_LATE_LEVEL})?",
    re.IGNORECASE,
)
_TITLE_OR_SCORE = re.compile(r" (?:[A-Z][a-z]|\d)|['’-]\w")
# What follows "rolls" or "checks" where it is a verb.
_GOES_ON = re.compile(
    r" (?:out|off|over|away|down|under|across|into|by|up|past|him|her|them|the|his|its|their|an?)\b"
)


class Check(NamedTuple):
    """Any one of `names` will do, unless `terms` has "combined". The terms are in lower case."""

    start: int
    end: int
    names: tuple[str, ...]
    terms: str

    @property
    def difficulty(self) -> str:
        level = re.search(_LEVEL, self.terms)
        return level[0].upper() if level else "REGULAR"


class _Name(NamedTuple):
    start: int
    end: int
    name: str
    is_capitalised: bool
    is_one_word: bool


class CheckFinder:
    """`names` maps each way of writing a roll to its name. One of the `groups` may take a bracket."""

    def __init__(self, names: Mapping[str, str], groups: Collection[str] = ()) -> None:
        self._groups = groups
        self._by_first_word: dict[str, list[tuple[str, str]]] = {}
        for written in sorted(names, key=len, reverse=True):
            first = _WORD.findall(written)[0].lower()
            self._by_first_word.setdefault(first, []).append((written.lower(), names[written]))

    def find(self, text: str) -> Iterator[Check]:
        if not _MAY_HOLD_ONE.search(text):
            return
        text, position = re.sub(r"\s", " ", text), 0
        for word in _WORD.finditer(text):
            if word.start() >= position and (first := self._name_at(text, word.start())):
                names, join = self._listed(text, first)
                checks = list(_checks(text, position, names, join))
                if names[1:] and not checks:
                    checks = list(_checks(text, position, [first], ""))
                position = checks[-1].end if checks else first.end
                yield from checks

    def _name_at(self, text: str, start: int) -> _Name | None:
        word = _WORD.match(text, start)
        for written, name in self._by_first_word.get(word[0].lower(), ()) if word else ():
            end = start + len(written)
            if text[start:end].lower() == written and not text[end : end + 1].isalnum():
                if text[start:end].islower() and name.isupper():
                    return None  # "pow", "con" and "size" are words.
                is_one_word = written.isalpha() and not text[start:end].isupper()
                if written in self._groups and (speciality := _SPECIALITY.match(text, end)):
                    name, end = f"{text[start:end]} ({speciality[1]})", speciality.end()
                return _Name(start, end, name, text[start].isupper(), is_one_word)
        return None

    def _listed(self, text: str, first: _Name) -> tuple[list[_Name], str]:
        """The names that follow, as far as an "or" or an "and" joins them, and which it is."""
        names, whole, word = [first], 1, ""
        while len(names) < MOST_NAMES and (join := _JOIN.match(text, names[-1].end)):
            joined_by = "or" if join[2] else join[1]
            name = self._name_at(text, join.end())
            if not name or name.is_capitalised != first.is_capitalised:
                break
            if word and joined_by != word:
                break
            names.append(name)
            if joined_by:
                whole, word = len(names), joined_by
        return names[:whole], word


def _checks(text: str, floor: int, names: list[_Name], join: str) -> Iterable[Check]:
    first, last = names[0], names[-1]
    before = _BEFORE.search(text, max(floor, first.start - 60), first.start)
    after = _AFTER.match(text, last.end)
    if not (before and after and _is_sure(text, names, before, after)):
        return []
    terms = f"{before['terms']}{after['early'] or ''}{after['late'] or ''}".lower()
    start = before.start("terms")
    if join != "and" or "combined" in terms:
        return [Check(start, after.end(), tuple(each.name for each in names), terms)]
    checks = [Check(each.start, each.end, (each.name,), terms) for each in names]
    return [checks[0]._replace(start=start), *checks[1:-1], checks[-1]._replace(end=after.end())]


def _is_sure(text: str, names: list[_Name], before: re.Match[str], after: re.Match[str]) -> bool:
    first, last, noun = names[0], names[-1], (after["noun"] or "").lower()
    is_led = bool(before["terms"] or before["outcome"])
    if not first.is_capitalised:
        is_one_roll = noun in ("roll", "check") and (is_led or bool(before["article"]))
        is_term = not last.is_one_word and noun.startswith(("roll", "check"))
        return is_one_roll or is_term
    if noun:
        return not (noun.endswith("s") and last.is_one_word and _GOES_ON.match(text, after.end()))
    if after["early"]:
        return True
    is_called = before["terms"] or before["verb"] or (before["outcome"] and not last.is_one_word)
    return bool(is_called) and not _TITLE_OR_SCORE.match(text, last.end)
