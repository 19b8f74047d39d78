"""The `name: value` lines of front matter and of blocks."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from lantern.generator.problems import Problems, likely

_FIELD = re.compile(r"\s*([\w-]+)\s*:\s*(.*?)\s*")


@dataclass
class Fields:
    """Values stay text, so that `1/1D6`, `no` and `08` mean what they look like."""

    file: Path
    line: int
    problems: Problems
    values: dict[str, str]
    lines: dict[str, int]

    @classmethod
    def parse(cls, lines: list[str], file: Path, opening_line: int, problems: Problems) -> "Fields":
        fields = cls(file, opening_line, problems, {}, {})
        for number, line in enumerate(lines, opening_line + 1):
            match = _FIELD.fullmatch(line)
            if match and match[1] in fields.values:
                problems.add(file, number, f"“{match[1]}” is given twice. Keep one.")
            elif match:
                name, value = match.groups()
                quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "\"'"
                fields.values[name] = value[1:-1] if quoted else value
                fields.lines[name] = number
            elif line.strip() and not line.lstrip().startswith("#"):
                problems.add(file, number, f"Write “{line.strip()}” as name: value.")
        return fields

    def complain(self, faults: Mapping[str, str]) -> None:
        """Report each fault at the line of the name that it is about."""
        for name, message in faults.items():
            self.problems.add(self.file, self.lines.get(name, self.line), message)


def no_such_option(owner: str, name: str, names: Iterable[str]) -> str:
    return f"{owner} has no option “{name}”. {likely(name, names)}"
