"""The one Jinja environment for widgets, used by the build and by the browser alike."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, ModuleLoader, StrictUndefined

from lantern.widgets.core.forms import spell
from lantern.widgets.core.names import initial
from lantern.widgets.core.results import arranged
from pyrules.dice.sources import TENS_DICE
from pyrules.events import Die
from pyrules.wording import counted, listed, signed

TEMPLATES = Path(__file__).parent.parent
COMPILED = TEMPLATES / "compiled"


def percent(chance: Fraction) -> str:
    """Round a chance for display, never to a certainty that it is not."""
    if 0 < chance < Fraction(1, 10_000):
        return "<0.01%"
    if Fraction(9_999, 10_000) < chance < 1:
        return ">99.99%"
    hundredths = int(chance * 10_000 + Fraction(1, 2))
    return f"{hundredths / 100:g}%"


def roughly(chance: Fraction) -> str:
    """Odds to decide by at the table: decimals only where they tell a long shot from no shot."""
    if Fraction(1, 100) <= chance <= Fraction(99, 100):
        return f"{int(chance * 100 + Fraction(1, 2))}%"
    return percent(chance)


def labelled(options: Iterable[Any]) -> Iterable[tuple[Any, object]]:
    """Each option with its label: a mapping's value, an enum member's `label`, or else itself."""
    if isinstance(options, Mapping):
        return options.items()
    return [(each, getattr(each, "label", each)) for each in options]


def minute(time: str) -> str:
    """An ISO time as far as its minute."""
    return time[:16].replace("T", " ")


def _finalize(value: object) -> object:
    return "" if value is None else value


@cache
def environment() -> Environment:
    """Autoescape is fixed when a template is compiled, so nothing else may make an environment."""
    loader = ModuleLoader(COMPILED) if COMPILED.is_dir() else FileSystemLoader(TEMPLATES)
    jinja = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_finalize,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters.update(
        percent=roughly,
        exact_percent=percent,
        minute=minute,
        initial=initial,
        arranged=arranged,
        spell=spell,
        signed=signed,
        listed=listed,
        labelled=labelled,
        counted=counted,
    )
    jinja.globals.update(TENS_DICE=TENS_DICE, Die=Die)
    return jinja


def draw(template: str, root: str, **values: Any) -> str:
    """Render a template, with the macros of `core/ui.html` as `ui`. `root` leads to the site's top."""
    return environment().get_template(template).render(ui=_macros(root), **values)


@cache
def _macros(root: str) -> object:
    return environment().get_template("core/ui.html").make_module({"root": root})
