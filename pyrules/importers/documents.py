"""JSON as other programs write it: anything may be missing, or of another type."""

import json
import re
from itertools import accumulate
from typing import Any

from pyrules.errors import RulesError
from pyrules.importers.text import tidy

MAX_DEPTH = 100
MAX_PIECES = 1_000_000

_WIKILINK = r'\[\[[^\[\]{}"\n]{1,200}+\]\]'
_START = re.compile(
    rf'^[^\S\n]*+(?!{_WIKILINK})(?:\[\s*+)?(?:\{{\s*+["“\'}}/]|\[\s*+[\[{{])', re.MULTILINE
)
_NOT_A_BRACKET = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|[^\[\]{}"]++', re.DOTALL)
_BETWEEN = re.compile(r"[\s,\ufeff]*+")
_ODD_SPACES = dict.fromkeys((0xA0, 0x202F), " ")


def documents(text: str) -> tuple[list[Any], str]:
    """The JSON values in `text`, alone, in a list or one a line, and any text around them.

    >>> documents('My character\\n{"a": 1}\\n{"a": 2}')
    ([{'a': 1}, {'a': 2}], 'My character')
    """
    start = _START.search(text)
    if start is None:
        return [], ""
    check_depth(text[start.start() :])
    try:
        return _documents(text, start.start())
    except RulesError:
        # An editor may have indented with non-breaking spaces, which JSON does not allow.
        return _documents(text.translate(_ODD_SPACES), start.start())


def _documents(text: str, start: int) -> tuple[list[Any], str]:
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=_unambiguous)
    values, position = [], _skip(text, start)
    while text.startswith(("{", "["), position):
        try:
            value, end = decoder.raw_decode(text, position)
        except json.JSONDecodeError as fault:
            raise RulesError(_explain(fault)) from None
        except ValueError:
            raise RulesError("This JSON holds a number thousands of digits long.") from None
        values += listing(value)
        position = _skip(text, end)
    around = f"{text[:start]} {text[position:]}".replace("```json", "").replace("```", "")
    return values, tidy(around)


def check_depth(text: str) -> None:
    brackets = _NOT_A_BRACKET.sub("", text)
    if len(brackets) > 2 * MAX_PIECES:
        raise RulesError(
            f"This has over {MAX_PIECES:,} lists and objects, which is too many to read."
        )
    steps = (1 if bracket in "[{" else -1 for bracket in brackets)
    if any(depth > MAX_DEPTH for depth in accumulate(steps)):
        raise RulesError(f"This is nested over {MAX_DEPTH} deep, which no character is.")


def _skip(text: str, position: int) -> int:
    between = _BETWEEN.match(text, position)
    return between.end() if between else position


def _unambiguous(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = dict(pairs)
    if len(values) < len(pairs):
        for key, value in pairs:
            if values[key] != value:
                raise RulesError(f"This JSON gives “{key:.40}” twice, with two values. Remove one.")
    return values


def _explain(fault: json.JSONDecodeError) -> str:
    rest = fault.doc[fault.pos :].strip()
    if not rest or fault.msg.startswith("Unterminated"):
        return "This JSON is cut off before its end. Save or copy it again, whole."
    if rest[0] in "“”'":
        cause = "it needs straight double quotes"
    elif rest[0] in "]}" or "trailing comma" in fault.msg:
        cause = "a comma has nothing after it"
    elif rest[0] in "/#":
        cause = "it cannot hold comments"
    else:
        cause = f"“{tidy(rest[:20])}” does not belong there"
    return f"This JSON is damaged at line {fault.lineno}, column {fault.colno}: {cause}."


def mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def listing(value: Any) -> list[Any]:
    """A list, where XML habits may have left one bare item or nothing."""
    return value if isinstance(value, list) else [value] if value else []


def at(value: Any, *path: str) -> Any:
    """What lies at `path`, whatever the case of its keys, or None."""
    for key in path:
        inside = mapping(value)
        if key not in inside:
            inside = {name.strip().lower(): item for name, item in inside.items()}
            key = key.lower()
        value = inside.get(key)
    return value


def words(value: Any, *path: str) -> str:
    """The text at `path`. A structure gives all the text in it, a piece to a line."""
    value = at(value, *path)
    if isinstance(value, dict | list):
        pieces = value.values() if isinstance(value, dict) else value
        return "\n".join(filter(None, map(words, pieces)))
    return "" if value is None else tidy(str(value))


def line(value: Any, *path: str) -> str:
    """The text at `path`, as one short line."""
    return " ".join(words(value, *path).split())[:200]


def flag(value: Any, *path: str) -> bool:
    return words(value, *path).lower() in ("true", "1", "yes")
