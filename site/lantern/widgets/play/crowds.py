"""How many of whom: "2 Ghouls", "three cultists, armed", "Rat ×1D6"."""

import re
from typing import NamedTuple

from pyrules import RulesError
from pyrules.dice import Dice
from pyrules.dice.replay import roll_for
from pyrules.dice.rolling import limits
from pyrules.events import Event, Outcome

_NUMBERS = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]
_IN_WORDS = {word: str(number) for number, word in enumerate(_NUMBERS, 1)} | {
    "a pair of": "2",
    "a dozen": "12",
    "a": "1",
    "an": "1",
}
_AMOUNT = r"\d{0,2}d\d{1,3}(?: ?[-+] ?\d{1,2})?|\d{1,6}"
_BEFORE = re.compile(rf"(?:({_AMOUNT})(?: ?× ?| ?x | )|({'|'.join(_IN_WORDS)}) )", re.IGNORECASE)
_AFTER = re.compile(rf"(?: ?× ?| x ?| \([×x] ?| \((?=\d+\)))({_AMOUNT})\b\)?", re.IGNORECASE)
_REMARK = re.compile(r"[,:;(—]| [-–] ")
_PLURAL = re.compile(r"(?:ies?|y|ves?|fe?|(?<=m)[ae]n|es|(?<!s)s|e)$")
_ENDINGS = {
    "(?<=[rpl])ies": "y",
    "(?<=l)ves": "f",
    "(?<=ch|sh|ss)es": "",
    "(?<=[^suia])s": "",
    "(?<=[sr])men": "man",
}


class Crowd(NamedTuple):
    """`amount` is a number or dice."""

    amount: str
    name: str

    def numbered(self, dice: Dice) -> Outcome[int]:
        if self.amount.isdecimal():
            return Outcome(int(self.amount), ())
        rolled = roll_for(dice, f"how many {self.name}", self.amount)
        count = max(0, rolled.total)
        return Outcome(count, [Event(f"{self.name}: {count}", self.amount, dice=rolled.dice)])


def read_crowd(words: str, most: int) -> Crowd:
    """
    >>> read_crowd("Three cultists, armed", 9), read_crowd("Rat (x1d6)", 9)
    (Crowd(amount='3', name='cultists'), Crowd(amount='1D6', name='Rat'))
    """
    count = "1"
    remark = _REMARK.search(words)
    after = _AFTER.search(words)
    if before := _BEFORE.match(words):
        count, words = before[1] or _IN_WORDS[before[2].lower()], words[before.end() :]
    elif after and (not remark or after.start() <= remark.start()):
        count, words = after[1], words[: after.start()]
    name = _REMARK.split(words)[0].strip(" .")
    if not any(map(str.isalpha, name)) or len(name) > 60:
        raise RulesError("Begin with a name, and put any remark after a comma.")
    if not 1 <= limits(count).high <= most:
        raise RulesError(f"The number must be from 1 to {most}.")
    return Crowd(count.upper().replace(" ", ""), name)


def likeness(name: str) -> str:
    """What a name has in common with its plural.

    >>> likeness("the Hounds of Hell") == likeness("hound of hell")
    True
    """
    words = re.findall(r"[^\W_]+", name.casefold())
    words = words[1:] if words[1:] and words[0] in ("the", "a", "an") else words
    return " ".join(_PLURAL.sub("", word) or word for word in words)


def singular(name: str) -> str:
    """A name for one of them, where the plural is a regular one.

    >>> [singular(name) for name in ("Raiders", "Sentries", "Wolves", "Leeches", "Boss", "Oxen")]
    ['Raider', 'Sentry', 'Wolf', 'Leech', 'Boss', 'Oxen']
    """
    for plural, one in _ENDINGS.items():
        if re.search(f"{plural}$", name):
            return re.sub(f"{plural}$", one, name)
    return name
