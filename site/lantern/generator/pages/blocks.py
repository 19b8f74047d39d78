"""Draw the fenced `widget` and `table` blocks of one page."""

import json
from collections import Counter
from typing import Any

from markupsafe import Markup, escape

from lantern.generator.pages import catalog
from lantern.generator.pages.fields import Fields
from lantern.generator.pages.shell import shell_template
from lantern.generator.problems import likely
from lantern.prose.dice_buttons import with_buttons
from lantern.widgets.catalog import GAMES, WIDGETS
from lantern.widgets.core import forms
from lantern.widgets.core.context import TapContext
from lantern.widgets.core.dispatch import render
from lantern.widgets.core.site import Site
from lantern.widgets.core.store import Store
from pyrules import RulesError

_ELEMENT = Markup(
    '<lantern-widget id="{}" data-type="{}" data-options="{}" data-watch="{}">{}</lantern-widget>'
)
# The same widget stands on many pages. It is drawn once, with these in place of what differs.
_ID, _ROOT = "\0id\0", "\0root\0"
_drawn: dict[str, str] = {}


def draw_widget(name: str, options: dict[str, str], id: str, site: Site, root: str) -> Markup:
    """A widget as it looks with nothing stored, so that the page is whole before Python arrives."""
    key = repr((name, options, site))
    if key not in _drawn:
        html, watch, _ = render(WIDGETS[name], TapContext(_ID, Store(None), site), options, _ROOT)
        element = _ELEMENT.format(_ID, name, json.dumps(options), " ".join(watch), Markup(html))
        _drawn[key] = str(element)
    return Markup(_drawn[key].replace(_ID, escape(id)).replace(_ROOT, root))


class Blocks:
    def __init__(self, address: str, root: str, site: Site) -> None:
        self.address = address
        self.root = root
        self.site = site
        self.seen: Counter[str] = Counter()

    def widget(self, fields: Fields) -> str:
        name = fields.values.pop("type", "")
        widget = catalog.widgets().get(name)
        if widget is None:
            fault = (
                f"There is no widget “{name}”." if name else "Name the widget, as in type: dice."
            )
            fields.complain("type", f"{fault} {likely(name, catalog.widgets())}")
            return ""
        shapes = widget.options()
        fields.keep_only(shapes, f"The {name} widget")
        for option, text in list(fields.values.items()):
            try:
                forms.read(shapes[option][0], text, option)
            except RulesError as refusal:
                fields.refuse(refusal)
                del fields.values[option]
        left_out = (game for game in GAMES.values() if game.id not in self.site.games)
        if any(name in game.widgets or fields.values.get("game") == game.id for game in left_out):
            return ""
        self.seen[name] += 1
        id = f"w-{self.address.replace('/', '-')}{name}-{self.seen[name]}"
        try:
            return draw_widget(name, fields.values, id, self.site, self.root)
        except RulesError as refusal:
            fields.refuse(refusal)
            return ""

    def table(self, fields: Fields) -> str:
        fields.keep_only(["id"], "A table")
        id = fields.values.get("id", "")
        table = catalog.tables().get(id)
        if table is None:
            fields.complain("id", f"There is no table “{id}”. {likely(id, catalog.tables())}")
            return ""
        rows = [[_cell(getattr(row, name)) for name in table.columns.values()] for row in table]
        return shell_template("table.html").render(table=table, rows=rows)


def _cell(value: Any) -> Markup:
    if isinstance(value, bool):
        value = "yes" if value else "no"
    elif type(value) is tuple:
        value = ", ".join(map(str, value))
    text = "–" if value is None or value == "" else str(getattr(value, "label", value))
    return Markup(with_buttons(escape("−" + text[1:] if text.startswith("-") else text)))
