from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlencode

from lantern.widgets.core.forms import spell
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import Widget, action
from lantern.widgets.studies.figure import Figure, View
from lantern.widgets.studies.listing import read_study, study_types
from lantern.widgets.table.study import Study
from pyrules import RulesError

SIDES = ("a", "b")


@memo("query")
@dataclass(frozen=True)
class Query:
    """The form as it was last sent, which is also the link: `a=dice&a.dice=3D6&view=exactly`."""

    fields: Mapping[str, str]


@dataclass
class Odds(Widget):
    """The exact odds of any dice or any game's roll, alone or two side by side, with a link to share."""

    @property
    def fields(self) -> Mapping[str, str]:
        return (self.context.memo(Query) or Query({"a": "dice"})).fields

    @property
    def titles(self) -> dict[str, str]:
        return {name: each.title for name, each in study_types(self.context.site.games).items()}

    @property
    def studies(self) -> dict[str, Study]:
        return _studies(self.fields)

    @property
    def figure(self) -> Figure:
        return _figure(tuple(self.studies.values()), self.fields.get("view", "exactly"))

    @action
    def ask(self, a: str = "dice", view: View = "exactly") -> None:
        typed = {name: texts[-1] for name, texts in self.context.form.items()} | {"a": a}
        studies = _studies(typed)
        try:
            _figure(tuple(studies.values()), view)
        except RulesError as refusal:
            raise RulesError(str(refusal)) from None
        fields = {}
        for side, study in studies.items():
            fields[side] = typed[side]
            fields |= {f"{side}.{name}": spell(value) for name, value in vars(study).items()}
        self.context.remember(Query(fields | {"view": view}))
        self.context.effects.fragment = urlencode(self.fields)


def _studies(fields: Mapping[str, str]) -> dict[str, Study]:
    studies = {}
    for side in filter(fields.get, SIDES):
        own = {key[2:]: text for key, text in fields.items() if key.startswith(f"{side}.")}
        try:
            studies[side] = read_study(fields[side], own)
        except RulesError as refusal:
            refusal.field = f"{side}.{refusal.field}"
            raise
    return studies


# The action works the figure out to see that it can be, and the template then draws it.
_figure = lru_cache(maxsize=1)(Figure)
