"""Money is text, such as "$60, £2 and a gold tooth". A sum changes one amount, and no other word."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pyrules.errors import RulesError

Way = Literal["spend", "gain", "set"]

_SYMBOLS = "$£€¥₹₽₩₺₪¤"
_AMOUNT = re.compile(
    rf"""
    (?P<sign>[-−–+])? (?P<before>[{_SYMBOLS}]\ ?)? (?P<inner_sign>[-−–+])?
    (?<![\d.])
    (?P<number>
        [1-9]\d{{0,2}} (?:[,\ \u00a0\u202f]\d{{3}}){{1,4}} (?:\.\d\d?)?
        | \d{{1,15}} (?:[.,]\d\d?)?
        | \.\d\d?
    )
    (?![.,]?\d)
    (?(before) | (?P<after>\ ?(?:[{_SYMBOLS}¢](?!\ ?\d)|[^\W\d_]{{1,20}}\b))? )
    """,
    re.VERBOSE,
)
# After these, the number before is only part of an amount: "$5k", "$2 million", "$20-30".
_MULTIPLES = ("k", "m", "thousand", "grand", "million", "billion")
_UNFINISHED = re.compile(rf"[^\W_]|[-–/]\d| (?:{'|'.join(_MULTIPLES)})\b", re.IGNORECASE)
_JOINS = frozenset(("and", "or", "in", "on", "at", "to", "for", "plus", "left"))
_SAME_AS = {"dollar": "$", "buck": "$", "usd": "$", "pound": "£", "quid": "£", "gbp": "£"}
_SAME_AS |= {"euro": "€", "eur": "€", "yen": "¥", "gp": "gold", "sp": "silver", "cp": "copper"}
_CENTS = frozenset(("¢", "c", "cent"))
_COINS = frozenset(
    (
        *_SYMBOLS,
        *("gold", "silver", "copper", "coin", "credit", "cr", "crown", "shilling"),
        *("franc", "mark", "peso", "lire", "rouble", "rupee", "piastre"),
    )
)


class Amount(NamedTuple):
    """So many hundredths, with the unit as it was written `before` or `after` the number."""

    cents: int
    before: str = ""
    after: str = ""

    @property
    def unit(self) -> str:
        word = (self.before or self.after).strip().casefold()
        word = word.removesuffix("s") or word
        return _SAME_AS.get(word, word)

    def __str__(self) -> str:
        whole, part = divmod(abs(self.cents), 100)
        number = f"{whole:,}.{part:02}" if part else f"{whole:,}"
        return f"{'−' if self.cents < 0 else ''}{self.before}{number}{self.after}"


class Settled(NamedTuple):
    """The purse's new `text`. It is `overdrawn` if an amount has just gone below nothing."""

    text: str
    overdrawn: bool


class _Held(NamedTuple):
    amount: Amount
    start: int
    end: int


def settle(text: str, entry: str, way: Way = "set", currency: str = "") -> Settled:
    """Apply what a player typed. A sign adds or takes away, whatever the `way`.

    `currency` is the symbol for an amount that names none, in a purse that has none.

    >>> settle("$60, and a gold tooth", "−12").text
    '$48, and a gold tooth'
    >>> settle("$60", "£2", "gain").text
    '$60, £2'
    """
    overdrawn = False
    for term_way, amount in _terms(entry, way):
        held = _place_for(text, amount.unit, currency)
        is_new_word = not held and amount.unit and amount.unit not in _COINS
        if is_new_word and (currency or term_way == "spend"):
            word = amount.after.strip()
            raise RulesError(f"You have no money called “{word}”. Type just the amount.", "amount")
        had = held.amount if held else amount._replace(cents=0)
        if not had.unit:
            had = had._replace(before=amount.before, after=amount.after)
        if not had.unit:
            had = had._replace(before=currency)
        change = -amount.cents if term_way == "spend" else amount.cents
        now = had._replace(cents=change if term_way == "set" else had.cents + change)
        overdrawn |= term_way == "spend" and now.cents < 0 <= had.cents
        if held:
            text = f"{text[: held.start]}{now}{text[held.end :]}"
        else:
            text = f"{text.rstrip()}, {now}" if text.strip() else str(now)
    return Settled(text, overdrawn)


def _terms(entry: str, way: Way) -> Iterator[tuple[Way, Amount]]:
    """Each amount that was typed. A sign holds until the next one."""
    rest = re.sub(r"(?<=[-−–+]) ", "", " ".join(entry.split()))
    while True:
        found = _AMOUNT.match(rest)
        if not found or _amount(found).unit in _MULTIPLES:
            wanted = "an amount in figures, such as −12, +3.50 or £2"
            raise RulesError(f"Type {wanted}, not “{entry:.30}”.", "amount")
        if sign := _sign(found):
            way = "gain" if sign == "+" else "spend"
        yield way, _amount(found)
        rest = rest[_end(found) :].lstrip(" ,").removeprefix("and ")
        if not rest:
            return


def _place_for(text: str, unit: str, currency: str) -> _Held | None:
    """The amount that a sum in `unit` belongs to. "2 tickets" is not money unless it is named."""
    amounts = list(_amounts(text))
    # "$60" in "owes Bob $20; $60", since an amount that follows words may be about anything.
    amounts.sort(key=lambda held: not _opens_a_clause(text, held.start))
    bare = [each for each in amounts if not each.amount.unit and _stands_alone(text, each)]
    if unit:
        named = [each for each in amounts if each.amount.unit == unit]
        fitting = [each for each in bare if unit == currency or not each.amount.cents]
        return next(iter(named + fitting), None)
    coins = [each for each in amounts if each.amount.unit in _COINS]
    alone = [] if currency else [each for each in amounts if _stands_alone(text, each)]
    return next(iter(bare + coins + alone), None)


def _amounts(text: str) -> Iterator[_Held]:
    for found in _AMOUNT.finditer(text):
        amount, start, end = _amount(found), found.start(), _end(found)
        preceding = text[start - 1 : start]
        if found["sign"] and preceding.isalpha():
            start += 1  # A hyphen, as in "wallet-$60".
        elif preceding.isalnum() and (found["sign"] or not found["before"]):
            continue  # The end of a range or of a word, but not "US$60".
        elif _sign(found) not in (None, "+"):
            amount = amount._replace(cents=-amount.cents)
        if amount.unit not in _MULTIPLES and not _UNFINISHED.match(text, end):
            yield _Held(amount, start, end)


def _amount(found: re.Match[str]) -> Amount:
    """Without its sign. A comma before the last one or two figures is a decimal point."""
    whole, part = re.findall(r"^(.*?)(?:[.,](\d\d?))?$", found["number"])[0]
    cents = int(re.sub(r"\D", "", whole) + part.ljust(2, "0"))
    amount = Amount(cents, found["before"] or "", found["after"] if _has_unit_after(found) else "")
    return Amount(cents // 100, "$") if amount.unit in _CENTS else amount


def _sign(found: re.Match[str]) -> str | None:
    return found["sign"] or found["inner_sign"]


def _has_unit_after(found: re.Match[str]) -> bool:
    return bool(found["after"]) and found["after"].strip().casefold() not in _JOINS


def _end(found: re.Match[str]) -> int:
    return found.end() if _has_unit_after(found) else found.end("number")


def _opens_a_clause(text: str, start: int) -> bool:
    return text[max(0, start - 4) : start].rstrip(" ")[-1:] in ("", ",", ";", ":", "\n")


def _stands_alone(text: str, held: _Held) -> bool:
    following = text[held.end : held.end + 10]
    word = following.split()[0].casefold() if following.strip() else ""
    ends = following.lstrip(" ")[:1] in ("", ",", ";", ".", "(", "\r", "\n") or word in _JOINS
    return ends and _opens_a_clause(text, held.start)
