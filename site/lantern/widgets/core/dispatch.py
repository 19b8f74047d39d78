"""The path of a tap: a request in, and out come records to store and HTML to show."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, NamedTuple

from lantern.widgets.core import journal
from lantern.widgets.core.context import TapContext
from lantern.widgets.core.drawing import draw
from lantern.widgets.core.lazy import WidgetType
from lantern.widgets.core.prompts import Answers, preferences
from lantern.widgets.core.site import Site
from lantern.widgets.core.store import NeedsRecords, Store, Unreadable
from pyrules import RulesError
from pyrules.dice import NeedsAnswer, NeedsDice

Message = dict[str, Any]


class Drawing(NamedTuple):
    """`watch` holds the queries that the HTML depends on, and `subject` whom it shows."""

    html: str
    watch: list[str]
    subject: str = ""


def answer(request: Message, widgets: Mapping[str, WidgetType]) -> Message:
    """`shell/js/types.d.ts` describes both messages."""
    try:
        if request["widget"] not in widgets:
            raise RulesError("This widget belongs to another version. Reload the page.")
        return _answer(request, widgets[request["widget"]])
    except NeedsRecords as missing:
        return {"needs": missing.queries}
    except RulesError as refusal:
        html = draw("core/refusal.html", request["root"], refusal=refusal)
        return {"refusal": {"html": html, "field": refusal.field, "text": str(refusal)}}


def render(
    widget_type: WidgetType, context: TapContext, options: Mapping[str, str], root: str
) -> Drawing:
    context.store.queries = {}
    try:
        widget = widget_type.load().create(context, options)
        html, subject = draw(widget_type.template, root, w=widget), context.memos.subject
    except Unreadable as fault:
        html, subject = draw("core/unreadable.html", root, fault=fault), ""
    return Drawing(html, list(context.store.queries), subject)


def _answer(request: Message, widget_type: WidgetType) -> Message:
    store, root, options = Store(request["records"]), request["root"], request["options"]
    site = Site(**request["site"])
    context = TapContext(request["id"], store, site, request["now"], request["form"])
    if request["action"]:
        answers = Answers(request["prompt"], preferences(store).real_dice)
        context.dice = answers.dice
        try:
            widget_type.load().create(context, options).perform(request["action"])
        except NeedsDice as need:
            return {"prompt": draw("core/throw.html", root, need=need, so_far=answers.so_far())}
        except NeedsAnswer as need:
            html = draw("core/question.html", root, question=need.asked, so_far=answers.so_far())
            return {"prompt": html}
        if context.events:
            journal.record(context, answers.typed)
            spoken = (f"{event.title}. {event.text}".strip() for event in context.events)
            context.effects.announce = " ".join(spoken)
    acted_on = dict(store.queries)
    drawing = render(widget_type, context, options, root)
    effects = {name: value for name, value in asdict(context.effects).items() if value}
    reads = list(acted_on | store.queries)
    return {**drawing._asdict(), "reads": reads, "writes": store.writes, **effects}
