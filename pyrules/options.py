"""Table options, declared as data on the fields of each game's `Options` class."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from pyrules.tables import Origin

Setting = str | int | bool


@dataclass(frozen=True)
class Option:
    """A rule that a table may play more than one way. The first choice is the default.

    `published` is the choice that the printed game makes, where that is not the default.
    """

    title: str
    rule: str
    choices: Mapping[Setting, str]
    origin: Origin
    published: Setting | None

    @property
    def default(self) -> Setting:
        return next(iter(self.choices))


def option(
    title: str,
    rule: str,
    choices: Mapping[Any, str],
    origin: Origin = Origin.HANDBOOK,
    published: Setting | None = None,
) -> Any:
    """Declare a dataclass field as a table option."""
    declaration = Option(title, rule, choices, origin, published)
    return field(default=declaration.default, metadata={"option": declaration})


def declared(options: type[Any]) -> dict[str, Option]:
    """The options of one game's `Options` class, by name."""
    return {each.name: each.metadata["option"] for each in fields(options)}
