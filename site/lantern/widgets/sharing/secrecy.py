"""A field whose name starts with `secret` is the Keeper's alone, however deep it lies."""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass, replace
from typing import Any

from pyrules import plain


def dump_public(value: Any, secrets: bool = False) -> Any:
    """As `plain.dump`, without secrets, and without the fields that stand at their defaults."""
    if is_dataclass(value):
        data = {}
        for each in fields(value):
            item = getattr(value, each.name)
            default = each.default if each.default_factory is MISSING else each.default_factory()
            if each.name.startswith("secret") and not secrets:
                item = type(item)() if default is MISSING else default
            if item != default:
                data[each.name] = dump_public(item, secrets)
        return data
    if isinstance(value, Mapping):
        return {key: dump_public(item, secrets) for key, item in value.items()}
    if hasattr(value, "_fields"):
        shown = value._asdict().items()
        hidden = {name: type(item)() for name, item in shown if name.startswith("secret")}
        return dump_public(dict(shown) | ({} if secrets else hidden), secrets)
    return (
        [dump_public(item, secrets) for item in value]
        if isinstance(value, tuple)
        else plain.dump(value)
    )


def has_secrets(value: Any) -> bool:
    return bool(dump_public(value) != dump_public(value, secrets=True))


def with_secrets(new: Any, old: Any) -> Any:
    """`new` came without secrets. Give it those that `old`, which it replaces, had."""
    if is_dataclass(new) and not isinstance(new, type) and type(new) is type(old):
        changes = {}
        for name in (each.name for each in fields(new)):
            here, there = getattr(new, name), getattr(old, name)
            changes[name] = (
                here or there if name.startswith("secret") else with_secrets(here, there)
            )
        return replace(new, **changes)
    if isinstance(new, Mapping) and isinstance(old, Mapping):
        return {key: with_secrets(item, old.get(key)) for key, item in new.items()}
    if type(new) is tuple and type(old) is tuple:
        olds = {_identity(item, index): item for index, item in enumerate(old)}
        return tuple(with_secrets(item, olds.get(_identity(item, n))) for n, item in enumerate(new))
    return new


def _identity(item: Any, index: int) -> object:
    return getattr(item, "id", None) or getattr(item, "name", index)
