"""A study is a dataclass: its fields are the question, and `chances` is the exact answer."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from importlib import import_module
from typing import Annotated, Any, ClassVar, get_args, get_origin

from lantern.widgets.core import forms
from pyrules import RulesError
from pyrules.dice import distribution
from pyrules.wording import listed

Chances = Mapping[Any, Fraction]

# Named here so that the list can be shown without loading any game.
TITLES = {
    "dice": "Any dice",
    "coc-check": "Call of Cthulhu: a check",
    "coc-push": "Call of Cthulhu: push, or Luck?",
    "coc-defence": "Call of Cthulhu: dodge, or fight back?",
    "coc-sanity": "Call of Cthulhu: going insane",
    "dark-roll": "Cthulhu Dark: the best die",
    "dark-chase": "Cthulhu Dark: escaping a chase",
    "house-roll": "House game: a roll",
    "house-tiers": "House game: hitting each Tier",
}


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


@dataclass(frozen=True)
class AnyDice(Study):
    dice: forms.DiceText = "3D6"
    damage_bonus: forms.DiceText = "0"

    @property
    def caption(self) -> str:
        return self.dice

    def chances(self) -> Chances:
        return distribution(self.dice, self.damage_bonus or "0")


def read_study(name: str, typed: Mapping[str, str]) -> Study:
    """The study `name`, with whichever of its fields are in `typed`."""
    if name not in TITLES:
        raise RulesError(f"Choose {listed(TITLES, 'or')}, not “{name:.30}”.")
    game = name.partition("-")[0]
    shape: type[Study] = (
        AnyDice if name == "dice" else import_module(f"{__package__}.{game}").STUDIES[name]
    )
    shapes = _parameters(shape)
    return shape(
        **{
            key: forms.read(shapes[key][0], text, key)
            for key, text in typed.items()
            if key in shapes
        }
    )


def _parameters(shape: Any) -> dict[str, tuple[Any, Any]]:
    return forms.parameters(shape)
