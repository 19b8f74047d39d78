"""Carry any state to and from plain JSON values, checking it against its type on the way in.

A field may be `Annotated[int, Span(1, 6)]`, and a dataclass may refuse itself in `__post_init__`.

>>> from pyrules.events import Die
>>> dump(Die(6, 4))
{'sides': 6, 'face': 4, 'kept': True, 'kind': ''}
>>> load(Die, {"sides": 6, "face": "four"})
Traceback (most recent call last):
pyrules.plain.Malformed: face: expected a whole number, found 'four'.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from pyrules.errors import RulesError
from pyrules.tables import Span

T = TypeVar("T")
Reader = Callable[[Any], Any]

# The metadata of a field that is left out, and so comes back as its default.
UNSTORED = {"stored": False}
_SCALARS = {int: "a whole number", str: "text", bool: "true or false", NoneType: "nothing"}


class Malformed(RulesError):
    """Data does not have the shape of the state it claims to be."""


def dump(value: Any) -> Any:
    """Turn dataclasses, named tuples, enums and collections into dicts, lists and scalars."""
    shape: type = type(value)
    if shape in _SCALARS:
        return value
    if isinstance(value, Enum):
        return value.name.lower()
    if (names := _field_names(shape)) or is_dataclass(shape):
        return {name: dump(getattr(value, name)) for name in names}
    if isinstance(value, Mapping):
        return {key: dump(item) for key, item in value.items()}
    return [dump(item) for item in value]


def load(shape: type[T], data: Any) -> T:
    """Rebuild a `shape` from what `dump` made of one. A missing field takes its default."""
    return cast(T, _reader(cast(Any, shape))(data))


@cache
def _field_names(shape: type) -> tuple[str, ...]:
    if is_dataclass(shape):
        return tuple(each.name for each in fields(shape) if each.metadata != UNSTORED)
    return getattr(shape, "_fields", ())


@cache
def _reader(shape: Any) -> Reader:
    origin, arguments = get_origin(shape), get_args(shape)
    if shape in _SCALARS:
        return lambda data: _expect(data, shape, _SCALARS[shape])
    if origin is Annotated:
        spans = [each for each in arguments[1:] if isinstance(each, Span)]
        return _span_reader(spans[0]) if spans else _reader(arguments[0])
    if origin is Literal:
        return _choice_reader({choice: choice for choice in arguments})
    if origin in (Union, UnionType):
        (present,) = (argument for argument in arguments if argument is not NoneType)
        read = _reader(present)
        return lambda data: None if data is None else read(data)
    if origin is tuple:
        read = _reader(arguments[0])
        return lambda data: tuple(map(read, _expect(data, list, "a list")))
    if origin in (dict, Mapping):
        read = _reader(arguments[1])
        return lambda data: {
            key: _at(key, read, item) for key, item in _expect(data, dict, "an object").items()
        }
    if issubclass(shape, Enum):
        return _choice_reader({member.name.lower(): member for member in shape})
    return _record_reader(shape)


def _span_reader(span: Span) -> Reader:
    def read(data: Any) -> Any:
        if type(data) is not int or not span.holds(data):
            wanted = f"a whole number from {span.low:,} to {span.high:,}"
            raise Malformed(f"expected {wanted}, found {data!r:.40}.")
        return data

    return read


def _choice_reader(choices: Mapping[Any, Any]) -> Reader:
    def read(data: Any) -> Any:
        if type(data) not in _SCALARS or data not in choices:
            raise Malformed(f"expected one of {list(choices)}, found {data!r:.40}.")
        return choices[data]

    return read


def _record_reader(shape: type) -> Reader:
    hints = get_type_hints(shape, include_extras=True)
    readers = {name: _reader(hints[name]) for name in _field_names(shape)}

    def read(data: Any) -> Any:
        values = {}
        for name, item in _expect(data, dict, "an object").items():
            if name not in readers:
                raise Malformed(f"there is no field called {name!r:.40}.")
            values[name] = _at(name, readers[name], item)
        try:
            return shape(**values)
        except TypeError:
            missing = ", ".join(name for name in readers if name not in values)
            raise Malformed(f"some of these are missing: {missing}.") from None
        except (RulesError, ValueError) as refusal:
            raise Malformed(str(refusal)) from None

    return read


def _expect(data: Any, shape: type, wanted: str) -> Any:
    if type(data) is not shape:
        raise Malformed(f"expected {wanted}, found {data!r:.40}.")
    return data


def _at(name: str, read: Reader, data: Any) -> Any:
    try:
        return read(data)
    except Malformed as fault:
        raise Malformed(f"{name}: {fault}") from None
