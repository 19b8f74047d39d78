"""Draw the fenced `widget` and `table` blocks of one page."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from lantern.generator.pages import catalog
from lantern.generator.pages.fields import Fields, no_such_option
from lantern.generator.pages.shell import shell_template
from lantern.generator.problems import Concern, Problem, Problems, likely
from lantern.generator.remembering import remembered
from lantern.prose.dice_buttons import with_buttons
from lantern.prose.host import Playable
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
_FENCE = re.compile(r"([> \t]*)(`{3,}+|~{3,}+)([^`]*)")
_NEAR_MISS = re.compile(r"wi\w*ts?|tab(?!s$)\w*", re.IGNORECASE)
# The same widget stands on many pages. It is drawn once, with these in place of what differs.
_ID, _ROOT = "\0id\0", "\0root\0"

# A block's HTML, and what is wrong with it, by the name of the line at fault.
_Drawing = tuple[str, dict[str, str]]


def draw_widget(name: str, options: dict[str, str], id: str, site: Site, root: str) -> Markup:
    """A widget as it looks with nothing stored, so that the page is whole before Python arrives."""
    return Markup(_placed(_widget(name, options, site)[0], id, root))


class Blocks:
    def __init__(self, address: str, root: str, site: Site) -> None:
        self.address = address
        self.root = root
        self.site = site
        self.seen: Counter[str] = Counter()

    def among(self, lines: Sequence[str], file: Path, problems: Problems) -> Iterator[Playable]:
        drawers = {"widget": self.widget, "table": self.table}
        for start, end, kind in _fenced(lines):
            if kind in drawers and end is None:
                problems.add(file, start + 1, "This block is never closed. Add ```.")
            elif kind in drawers and end is not None:
                inside = [line.lstrip("> \t") for line in lines[start + 1 : end]]
                fields = Fields.parse(inside, file, start + 1, problems)
                yield Playable(start, end + 1, drawers[kind](fields))
            elif _NEAR_MISS.fullmatch(kind):
                message = f"No block is called “{kind}”. {likely(kind.lower(), drawers)}"
                problems.warn(Concern.BLOCKS, Problem(file, start + 1, message))

    def widget(self, fields: Fields) -> str:
        name = fields.values.pop("type", "")
        html, faults = _widget(name, fields.values, self.site)
        fields.complain(faults)
        self.seen[name] += bool(html)
        id = f"w-{self.address.replace('/', '-')}{name}-{self.seen[name]}"
        return _placed(html, id, self.root)

    def table(self, fields: Fields) -> str:
        html, faults = _table(fields.values)
        fields.complain(faults)
        return html


def _fenced(lines: Sequence[str]) -> Iterator[tuple[int, int | None, str]]:
    """The first line of each fenced block, its last if it is closed, and its kind."""
    start, fence, kind, depth = 0, "", "", 0
    for number, line in enumerate(lines):
        # A block in a quotation ends with it.
        if fence and depth and not line.lstrip().startswith(">"):
            yield start, None, kind
            fence = ""
        if not (match := _FENCE.fullmatch(line)):
            continue
        if not fence:
            start, depth, fence, kind = number, match[1].count(">"), match[2], match[3].strip()
        elif match[2].startswith(fence) and not match[3].strip() and match[1].count(">") == depth:
            yield start, number, kind
            fence = ""
    if fence:
        yield start, None, kind


def _placed(html: str, id: str, root: str) -> str:
    return html.replace(_ID, escape(id)).replace(_ROOT, root)


@remembered
def _widget(name: str, written: dict[str, str], site: Site) -> _Drawing:
    if name not in WIDGETS:
        fault = f"There is no widget “{name}”." if name else "Name the widget, as in type: dice."
        return "", {"type": f"{fault} {likely(name, WIDGETS)}"}
    faults = _option_faults(name, written)
    options = {option: text for option, text in written.items() if option not in faults}
    left_out = (game for game in GAMES.values() if game.id not in site.games)
    if any(name in game.widgets or options.get("game") == game.id for game in left_out):
        return "", faults
    if name == "live" and not site.relays:
        return "", faults
    try:
        html, watch, _ = render(WIDGETS[name], TapContext(_ID, Store(None), site), options, _ROOT)
    except RulesError as refusal:
        return "", {refusal.field: f"{refusal.field or 'This block'}: {refusal}"} | faults
    element = _ELEMENT.format(_ID, name, json.dumps(options), " ".join(watch), Markup(html))
    return str(element), faults


def _option_faults(name: str, written: dict[str, str]) -> dict[str, str]:
    shapes, faults = WIDGETS[name].load().options(), {}
    for option, text in written.items():
        if option not in shapes:
            faults[option] = no_such_option(f"The {name} widget", option, shapes)
            continue
        try:
            forms.read(shapes[option][0], text, option)
        except RulesError as refusal:
            faults[option] = f"{option}: {refusal}"
    return faults


@remembered
def _table(written: dict[str, str]) -> _Drawing:
    faults = {name: no_such_option("A table", name, ["id"]) for name in written if name != "id"}
    id = written.get("id", "")
    table = catalog.tables().get(id)
    if table is None:
        return "", faults | {"id": f"There is no table “{id}”. {likely(id, catalog.tables())}"}
    rows = [[_cell(getattr(row, name)) for name in table.columns.values()] for row in table]
    return shell_template("table.html").render(table=table, rows=rows), faults


def _cell(value: Any) -> Markup:
    if isinstance(value, bool):
        value = "yes" if value else "no"
    elif type(value) is tuple:
        value = ", ".join(map(str, value))
    text = "–" if value is None or value == "" else str(getattr(value, "label", value))
    return Markup(with_buttons(escape("−" + text[1:] if text.startswith("-") else text)))
