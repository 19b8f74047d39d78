"""The page that shows every widget live, with its options and the block to paste."""

from collections.abc import Iterable, Iterator
from inspect import cleandoc
from typing import Annotated, Any, get_args, get_origin

from lantern.generator.pages import catalog
from lantern.generator.remembering import remembered
from lantern.widgets.catalog import COMMON, GAMES
from lantern.widgets.core import forms
from lantern.widgets.core.site import Site
from lantern.widgets.core.widget import Widget
from pyrules.tables import Span

_OPENING = """\
---
summary: {summary}
listed: false
---
# {title}

Paste a block into any page, and give it any of its options as further `name: value` lines. \
These are live: they play the character that you have chosen, as they would on your own page.

{menu}
"""


@remembered
def gallery(site: Site) -> dict[str, str]:
    """The Markdown of the gallery's pages, by file name. Each game has a page, to keep them light."""
    games = site.games
    links = {"index": "Any game"} | {game: GAMES[game].title for game in games}
    menu = " · ".join(f"[{label}]({name}.md)" for name, label in links.items())
    summary = "Everything that a page of your own can hold."
    common = [name for name in COMMON if name != "live" or site.relays]
    pages = {"widgets/index.md": _page("", common, "Widgets", summary, menu)}
    for game in games:
        title = f"Widgets: {GAMES[game].title}"
        pages[f"widgets/{game}.md"] = _page(
            game, GAMES[game].widgets, title, "Each one live, with its block.", menu
        )
    return pages


def _page(game: str, widgets: Iterable[str], title: str, summary: str, menu: str) -> str:
    lines = [_OPENING.format(title=title, summary=summary, menu=menu)]
    for name in widgets:
        lines += _entry(name, catalog.widgets()[name])
    if ids := [table.id for table in (GAMES[game].tables.load() if game else ())]:
        lines += ["## Tables {#tables}\n", f"````\n```table\nid: {ids[0]}\n```\n````\n"]
        lines += [f"- `{id}`: {catalog.tables()[id].title}" for id in sorted(ids)]
    return "\n".join(lines)


def _entry(name: str, widget: type[Widget]) -> Iterator[str]:
    block = f"```widget\ntype: {name}\n```"
    yield f"## {name} {{#{name}}}\n\n{cleandoc(widget.__doc__ or '')}\n\n````\n{block}\n````\n"
    if options := widget.options():
        yield "| Option | Takes | Unless given |\n|---|---|---|"
        for option, (shape, default) in options.items():
            usual = forms.spell(default)
            yield f"| `{option}` | {_takes(shape)} | {f'`{usual}`' if usual else 'nothing'} |"
    yield f"\n{block}\n"


def _takes(shape: Any) -> str:
    if type(None) in get_args(shape):
        return _takes(get_args(shape)[0])
    bare, *bounds = get_args(shape) if get_origin(shape) is Annotated else (shape,)
    if bare is int:
        return next(
            (f"{each.low} to {each.high}" for each in bounds if isinstance(each, Span)), "a number"
        )
    return "text" if bare is str else ", ".join(f"`{choice}`" for choice in forms.choices(bare))
