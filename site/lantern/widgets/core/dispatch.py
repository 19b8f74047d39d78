"""The path of a tap: a request in, and out come records to store and HTML to show."""

import json
from collections.abc import Mapping
from typing import Any

from lantern.widgets.core import journal
from lantern.widgets.core.drawing import draw
from lantern.widgets.core.games import Site
from lantern.widgets.core.play import Play
from lantern.widgets.core.prompts import Replay, preferences
from lantern.widgets.core.store import NeedsRecords, Store, Unreadable
from lantern.widgets.core.widget import Widget, find
from pyrules import RulesError
from pyrules.dice import NeedsAnswer, NeedsDice

Message = dict[str, Any]


def handle(request: str) -> str:
    """The worker's only entry point. `shell/js/types.d.ts` describes both messages."""
    return json.dumps(answer(json.loads(request)))


def answer(request: Message) -> Message:
    try:
        return _answer(request)
    except ImportError as absent:
        # `pyrules.coc` and `lantern.widgets.coc` are both of the part "coc", which the worker fetches.
        wanted = filter(None, (absent.name, getattr(absent, "name_from", None)))
        package, _, part = ".".join(wanted).rpartition(".")
        if package not in ("pyrules", "lantern.widgets"):
            raise
        return {"part": part}
    except NeedsRecords as missing:
        return {"needs": missing.query}
    except RulesError as refusal:
        html = draw("core/refusal.html", request["root"], refusal=refusal)
        return {"refusal": {"html": html, "field": refusal.field, "text": str(refusal)}}


def _answer(request: Message) -> Message:
    widget = find(request["widget"])
    if widget is None:
        raise RulesError("This widget belongs to another version. Reload the page.")
    store, root, options = Store(request["records"]), request["root"], request["options"]
    play = Play(request["id"], store, Site(**request["site"]), request["now"], request["form"])
    if request["action"]:
        replay = Replay(request["prompt"], preferences(store).real_dice)
        play.dice = replay.dice
        try:
            widget.create(play, options).perform(request["action"])
        except (NeedsDice, NeedsAnswer) as need:
            return {"prompt": draw("core/prompt.html", root, need=need, so_far=replay.so_far())}
        if play.events:
            journal.record(play, replay.typed)
            spoken = (f"{event.title}. {event.text}".strip() for event in play.events)
            play.effects["announce"] = " ".join(spoken)
    acted_on = dict(store.queries)
    html, watch = render(widget, play, options, root)
    reads = list(acted_on | store.queries)
    return {"html": html, "watch": watch, "reads": reads, "writes": store.writes, **play.effects}


def render(
    widget: type[Widget], play: Play, options: Mapping[str, str], root: str
) -> tuple[str, list[str]]:
    """Draw a widget. Also gives the queries that the drawing depends on."""
    play.store.queries = {}
    play.reload_memos()
    try:
        html = draw(widget.template(), root, w=widget.create(play, options))
    except Unreadable as fault:
        html = draw("core/unreadable.html", root, fault=fault)
    return html, list(play.store.queries)
