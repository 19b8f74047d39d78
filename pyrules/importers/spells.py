"""Read the spells that a character knows, with whatever costs are given for them."""

import re
from collections.abc import Mapping

from pyrules.coc.sheet.character import Spell
from pyrules.dice.rolling import limits
from pyrules.errors import RulesError

_AMOUNT = r"(?<![\w/+-])(?:\d{0,2}d\d{1,3}(?: ?\+ ?\d{1,2})?|\d{1,3})(?![\d/])"
_POOLS = {"mp": "MP|magic points?", "sanity": "SAN|Sanity(?: points?)?", "pow": "POW"}
_ANY_POOL = "|".join(_POOLS.values())
_COST = re.compile(rf"({_AMOUNT}) ?({_ANY_POOL})\b|\b({_ANY_POOL}):? ({_AMOUNT})", re.IGNORECASE)
_ROUNDS = re.compile(r"(?:^|[,;] ?|time:? )(\d{1,2}) rounds?\b", re.IGNORECASE)
_ENTRY = re.compile(r"(?:\([^()]*+\)|(?<!\.)\.(?! |$)|[^,;.])++")
_DESCRIBED = re.compile(r"([^,;:()]{1,60}?(?: ?\([^()]*+\))?)(?::| -) (.+)")
_BRACKETED = re.compile(r"([^()]*+)(?:\(([^()]*+)\))?")
_NOT_A_NAME = re.compile(
    r"^(?:any|all|none|no|as|at|up|others?|etc|whatever|if|he|she|it|they|see|plus|n/a)\b"
    r"|\b(?:keeper|spells?|chance|knows?|is|are|has|may|can|will|usually)\b|[%\d]",
    re.IGNORECASE,
)


def spell(name: str, costs: Mapping[str, str], time: str, notes: str) -> Spell:
    """A known spell. `costs` are by field; one that is not dice goes in the notes."""
    dice = {pool: text.upper().replace(" ", "") for pool, text in costs.items() if _rolls(text)}
    rounds = _ROUNDS.search(time)
    others = [
        f"{'Sanity' if pool == 'sanity' else pool.upper()}: {text}"
        for pool, text in costs.items()
        if text and pool not in dice
    ]
    mp, sanity, power = (dice.get(pool, "0") for pool in _POOLS)
    notes = "\n".join(filter(None, (*others, notes)))
    return Spell(name, mp, sanity, power, int(rounds[1]) if rounds else 0, "learned", notes)


def _rolls(text: str) -> bool:
    try:
        return bool(re.fullmatch(r"[\dDd+ ]{1,20}", text)) and limits(text).high < 10_000
    except RulesError:
        return False


def read_spells(text: str) -> tuple[list[Spell], bool]:
    """The spells in one line of a list, and whether they were all that it held.

    >>> (toll, wither), is_all = read_spells("Toll the Deep (5 MP, 1D4 SAN) and Wither.")
    >>> toll.mp, toll.sanity, wither.name, is_all
    ('5', '1D4', 'Wither', True)
    """
    described = _DESCRIBED.fullmatch(text)
    if described and (one := _named(described[1], described[2])):
        return [one], True
    entries = [each.strip() for each in _ENTRY.findall(described[2] if described else text)]
    if entries and not entries[-1].startswith("and "):
        entries[-1:] = re.split(r" and (?=[A-Z][^()]{0,60}+(?:\(|$))", entries[-1], maxsplit=1)
    found = [_named(re.sub(r"^(?:and|&) ", "", each)) for each in entries if each]
    return [each for each in found if each], all(found) and not described


def _named(entry: str, description: str = "") -> Spell | None:
    match = _BRACKETED.fullmatch(entry)
    name, aside = (match[1].strip(), match[2] or "") if match else ("", "")
    words = name.split()
    is_title = len(words) <= 4 or sum(word[0].isupper() for word in words) * 2 >= len(words)
    if not (name[:1].isalpha() and len(name) <= 60 and is_title) or _NOT_A_NAME.search(name):
        return None
    costs: dict[str, str] = {}
    for cost in _COST.finditer(f"{aside}; {description.partition('. ')[0]}"):
        pool = (cost[2] or cost[3]).lower()
        field = "pow" if pool == "pow" else "sanity" if pool[0] == "s" else "mp"
        costs.setdefault(field, cost[1] or cost[4])
    says_more = any(map(str.isalpha, _ROUNDS.sub("", _COST.sub("", aside))))
    notes = ". ".join(filter(None, (aside if says_more else "", description)))
    return spell(name[0].upper() + name[1:], costs, f"{aside}; {description}", notes)
