"""The YAML at the top of a page."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from lantern.prose.host import Fault

_OPENING = re.compile(r"\ufeff?---[ \t]*\r?\n")
_CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*\r?$", re.MULTILINE)
_NAME = re.compile(r"""("[^"]*"|'[^']*'|[\w-]+(?=\s*:)|[^\s:#>|*\[{-][^:]*(?=:(?:\s|$)))\s*:""")
_PAIRS = {"[": "]", "{": "}", '"': '"', "'": "'"}
# PyYAML's time grows faster than the depth of brackets.
_MOST_BRACKETS = 500


class FrontMatter(NamedTuple):
    """Scalars stay text, so that `1/1D6`, `no` and `08` mean what they look like.

    `written` is each name's own line after the colon, for when `title: [Draft]` must be text.
    Blank lines stand for the front matter in `body`, so that line numbers hold.
    """

    values: dict[str, Any]
    lines: dict[str, int]
    written: dict[str, str]
    body: str
    faults: list[Fault]

    def text(self, name: str) -> str:
        value = self.values.get(name, "")
        return value.strip() if isinstance(value, str) else self.written[name]

    def texts(self, name: str) -> list[str]:
        """A list such as `aliases`, which may also be written as one line with commas."""
        value = self.values.get(name, "")
        items = value.split(",") if isinstance(value, str) else value
        return [item.strip() for item in items if isinstance(item, str) and item.strip()]


def split(text: str) -> FrontMatter:
    """Each name is read by itself, so that a mistake in one costs no other.

    >>> split("---\\nsummary: Read a rule: then roll\\ntags: [no, 08]\\n---\\nText").values
    {'summary': 'Read a rule: then roll', 'tags': ['no', '08']}
    """
    none = FrontMatter({}, {}, {}, text, [])
    opening = _OPENING.match(text)
    closing = opening and _CLOSING.search(text, opening.end())
    if not (opening and closing):
        return none
    lines = [line.rstrip() for line in text[opening.end() : closing.start()].split("\n")]
    front = FrontMatter({}, {}, {}, "\n" * len(lines) + text[closing.end() :], [])
    for number, first, rest in _entries(lines):
        _read(front, number, first, rest)
    # With no name in it, this is a passage between two rules.
    return none if front.faults and not front.values else front


def _entries(lines: list[str]) -> Iterator[tuple[int, str, list[str]]]:
    """Each line that starts a name, with its number and the lines that continue it."""
    start, first, rest = 0, "", list[str]()
    margin, complete = 0, False
    for number, line in enumerate(lines, 2):
        bare = line.lstrip()
        indent = len(line) - len(bare)
        if not bare or (bare.startswith("#") and (complete or indent <= margin or not first)):
            rest.append("")
        elif (
            first
            and (indent > margin or bare.startswith(("- ", "]", "}")) or bare == "-")
            and not (complete and _NAME.match(bare))
        ):
            rest.append(line[min(margin, indent) :].expandtabs(2))
        else:
            if first:
                yield start, first, rest
            start, first, rest, margin = number, bare, [], indent
            value = bare.partition(":")[2].strip()
            complete = bool(value) and value[0] not in "[{\"'|>&!#"
    if first:
        yield start, first, rest


def _read(front: FrontMatter, number: int, first: str, rest: list[str]) -> None:
    match = _NAME.match(first)
    if not match:
        front.faults.append(Fault(number, f"Write “{first[:60]}” as name: value."))
        return
    name, written = _unquoted(match[1].strip()), first[match.end() :].strip()
    if name in front.values:
        front.faults.append(Fault(number, f"“{name}” is given twice. Keep one."))
    value: Any = _plain(written)
    if any(rest) or _needs_yaml(written):
        try:
            value = _yaml("\n".join([f"name: {written}", *rest, ""]))
        except ValueError as error:
            if any(rest) or _PAIRS[written[0]] not in written[1:]:
                line, problem = error.args
                message = f"“{name}” cannot be read as YAML: {problem}."
                last = max((n for n, each in enumerate(rest, 1) if each), default=0)
                front.faults.append(Fault(number + min(line, last), message))
    front.values[name], front.lines[name], front.written[name] = value, number, written


def _needs_yaml(written: str) -> bool:
    """Most front matter does without PyYAML, which is slow to fetch and to import."""
    if written.startswith(("'", '"')):
        inside = _unquoted(written)
        return written[0] in inside or "\\" in inside
    return written.startswith(("[", "{")) and not written.startswith(("[[", "{{"))


def _plain(written: str) -> str:
    """Without its quotes or its comment. `Room #3` has no comment, though YAML would say so."""
    if written.startswith(("'", '"')):
        return _unquoted(written)
    value, hash, comment = f" {written}".partition(" #")
    is_setting = value.strip().lower() in ("true", "false", "yes", "no") or value.strip().isdigit()
    return value.strip() if hash and (is_setting or comment.startswith(" ")) else written


def _unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'" else text


def _yaml(source: str) -> Any:
    import yaml

    if source.count("[") + source.count("{") > _MOST_BRACKETS:
        raise ValueError(0, f"it has more than {_MOST_BRACKETS} brackets")
    try:
        return yaml.load(source, yaml.BaseLoader)["name"]
    except yaml.MarkedYAMLError as error:
        raise ValueError(
            error.problem_mark.line if error.problem_mark else 0, error.problem
        ) from None
    except yaml.YAMLError:
        raise ValueError(0, "it holds a control character") from None
    except RecursionError:
        raise ValueError(0, "it is nested too deeply") from None
