"""Turn typed text into the values that an action's annotations ask for, or refuse it by field."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pyrules import RulesError
from pyrules.dice.rolling import limits
from pyrules.tables import Span
from pyrules.wording import listed

Form = Mapping[str, Sequence[str]]

_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,12}")
_TRUTHS = {"true": True, "false": False}
_PROSE_LENGTH = 200_000


def _rollable(text: str) -> None:
    if text:
        limits(text)


# Annotate an int with the Span it must lie in; a str with its greatest length, or with a check.
Skill = Annotated[int, Span(0, 999)]
Count = Annotated[int, Span(0, 9_999)]
Prose = Annotated[str, _PROSE_LENGTH]
DiceText = Annotated[str, 500, _rollable]


class Offer(RulesError):
    """A refusal with ways out: each of `ways` labels a button that resends the form with `name` set."""

    def __init__(self, message: str, field: str, name: str, ways: Mapping[str, str]) -> None:
        super().__init__(message, field)
        self.name = name
        self.ways = ways


@cache
def parameters(target: Callable[..., Any]) -> dict[str, tuple[Any, Any]]:
    """The annotation and default of each parameter of a function or a dataclass."""
    hints = get_type_hints(target, include_extras=True)
    return {
        name: (hints[name], parameter.default)
        for name, parameter in inspect.signature(target).parameters.items()
        if name in hints
    }


def arguments(target: Callable[..., Any], form: Form) -> dict[str, Any]:
    """Read `form` into keyword arguments. A dataclass parameter gathers fields of its own."""
    values: dict[str, Any] = {}
    for name, (shape, default) in parameters(target).items():
        texts = form.get(name, ())
        required = default is inspect.Parameter.empty
        if isinstance(shape, type) and is_dataclass(shape):
            values[name] = shape(**arguments(shape, form))
        elif get_origin(shape) is tuple:
            values[name] = tuple(read(get_args(shape)[0], text, name) for text in texts)
        elif shape is bool and not texts:
            values[name] = False  # A box that is not ticked sends nothing.
        elif required and not (texts and texts[-1].strip()) and NoneType not in get_args(shape):
            raise RulesError("Fill this in first.", name)
        elif texts or required:
            values[name] = read(shape, texts[-1] if texts else "", name)
    return values


def read(shape: Any, text: str, field: str) -> Any:
    """Read one field as `shape`. `X | None` reads an empty field as None."""
    if get_origin(shape) in (Union, UnionType):
        return read(get_args(shape)[0], text, field) if text.strip() else None
    shape, *bounds = get_args(shape) if get_origin(shape) is Annotated else (shape,)
    try:
        if shape is int:
            return _number(text.strip(), *bounds)
        if shape is str:
            # Prose is saved as it is typed, so a space or a new line at its end must stay.
            return _text(text if bounds == [_PROSE_LENGTH] else text.strip(), *bounds)
        return _choice(text.strip(), choices(shape))
    except RulesError as refusal:
        refusal.field = field
        raise


def choices(shape: Any) -> Mapping[str, Any]:
    """The texts that a bool, an Enum or a Literal accepts, and what each stands for."""
    if shape is bool:
        return _TRUTHS
    if get_origin(shape) is Literal:
        return {spell(choice): choice for choice in get_args(shape)}
    return {spell(member): member for member in shape}


def spell(value: object) -> str:
    """The text that `read` would turn back into `value`."""
    if isinstance(value, Enum):
        return value.name.lower()
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def names_in(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def _number(text: str, span: Span | None = None) -> int:
    digits = text.replace("−", "-").removesuffix("%")
    wanted = f"a whole number from {span.low:,} to {span.high:,}" if span else "a whole number"
    if not _WHOLE_NUMBER.fullmatch(digits) or (span and not span.holds(int(digits))):
        raise RulesError(f"Type {wanted}, not “{text:.30}”." if text else f"Type {wanted}.")
    return int(digits)


def _text(text: str, longest: int = 200, check: Callable[[str], object] | None = None) -> str:
    if len(text) > longest:
        raise RulesError(f"That is {len(text):,} characters, and there is room for {longest:,}.")
    if check:
        check(text)
    return text


def _choice(text: str, allowed: Mapping[str, Any]) -> Any:
    for spelling, value in allowed.items():
        if spelling.lower() == text.lower():
            return value
    raise RulesError(f"Choose {listed(allowed, 'or')}, not “{text:.30}”.")
