from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlencode

from lantern.widgets.core.forms import spell
from lantern.widgets.core.widget import Widget
from lantern.widgets.studies.figure import Figure, View
from lantern.widgets.studies.listing import read_study
from lantern.widgets.table.study import Study
from pyrules import RulesError
from pyrules.wording import listed


@dataclass
class Chart(Widget):
    """A fixed figure of odds. `of` and `beside` each name a study of the odds page, and then its fields.

    For example: `coc-check, skill=40, bonus_dice=1`, or `dice, dice=2D6+3`.
    With `folded`, only the title shows until it is tapped.
    """

    of: str = "dice, dice=3D6"
    beside: str = ""
    view: View = "exactly"
    title: str = ""
    folded: bool = False

    @cached_property
    def studies(self) -> dict[str, tuple[str, Study]]:
        asked = {"a": ("of", self.of), "b": ("beside", self.beside)}
        return {side: _read(option, text) for side, (option, text) in asked.items() if text}

    @property
    def figure(self) -> Figure:
        return Figure([study for _, study in self.studies.values()], self.view)

    @property
    def link(self) -> str:
        fields: dict[str, str] = {"view": self.view}
        for side, (name, study) in self.studies.items():
            fields |= {
                side: name,
                **{f"{side}.{key}": spell(each) for key, each in vars(study).items()},
            }
        return f"odds#{urlencode(fields)}"


def _read(option: str, text: str) -> tuple[str, Study]:
    name, *pairs = (piece.strip() for piece in text.split(","))
    typed = {key.strip(): value for key, _, value in (pair.partition("=") for pair in pairs)}
    try:
        study = read_study(name, typed)
        if unknown := typed.keys() - vars(study).keys():
            raise RulesError(
                f"{name} has no {listed(sorted(unknown))}. It has {listed(vars(study))}."
            )
    except RulesError as refusal:
        raise RulesError(str(refusal), option) from None
    return name, study
