"""Every study, by the name that links and charts know it by."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lantern.widgets.catalog import GAMES
from lantern.widgets.core import forms
from lantern.widgets.core.lazy import Lazy
from lantern.widgets.table.game import StudyType
from lantern.widgets.table.study import Chances, Study
from pyrules import RulesError
from pyrules.dice import distribution
from pyrules.dice.notation import MAX_THROWS
from pyrules.wording import listed


@dataclass(frozen=True)
class AnyDice(Study):
    dice: forms.DiceText = "3D6"
    damage_bonus: forms.DiceText = "0"

    @property
    def caption(self) -> str:
        if re.search(r"[\d%]!", f"{self.dice} {self.damage_bonus}"):
            return f"{self.dice}, where a die explodes at most {MAX_THROWS - 1} times"
        return self.dice

    def chances(self) -> Chances:
        return distribution(self.dice, self.damage_bonus or "0")


def study_types(games: tuple[str, ...] = tuple(GAMES)) -> dict[str, StudyType]:
    found = {"dice": StudyType("Any dice", Lazy(".studies.listing:AnyDice"))}
    for id in games:
        for name, study in GAMES[id].studies.items():
            found[name] = study
    return found


def read_study(name: str, typed: Mapping[str, str]) -> Study:
    """The study `name`, with whichever of its fields are in `typed`."""
    types = study_types()
    if name not in types:
        raise RulesError(f"Choose {listed(types, 'or')}, not “{name:.30}”.")
    shape: Any = types[name].shape.load()
    fields = forms.parameters(shape)
    known = {key: text for key, text in typed.items() if key in fields}
    study: Study = shape(
        **{key: forms.read(fields[key][0], text, key) for key, text in known.items()}
    )
    return study
