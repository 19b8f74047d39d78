"""A study is a dataclass: its fields are the question, and `chances` is the exact answer."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, ClassVar, get_args, get_origin

from lantern.widgets.core import forms

Chances = Mapping[Any, Fraction]


@dataclass(frozen=True)
class Study:
    # Whether exactly one outcome happens, and they run from least to most, so that they add up.
    ordered: ClassVar[bool] = True

    @property
    def caption(self) -> str:
        raise NotImplementedError

    def chances(self) -> Chances:
        raise NotImplementedError

    def fields(self) -> list[tuple[str, Any, Mapping[str, Any] | None, bool]]:
        """Each field's name, its value, its choices if it has any, and whether it is a number."""
        found = []
        for name, (shape, _) in _parameters(type(self)).items():
            bare = get_args(shape)[0] if get_origin(shape) is Annotated else shape
            choices = None if bare in (int, str) else forms.choices(bare)
            found.append((name, getattr(self, name), choices, bare is int))
        return found


def _parameters(shape: Any) -> dict[str, tuple[Any, Any]]:
    return forms.parameters(shape)
