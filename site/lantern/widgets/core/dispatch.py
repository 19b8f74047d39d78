"""The path of a tap: a request in, and out come records to store and HTML to show."""

import traceback
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, NamedTuple

from lantern.widgets.core import journal, recovery
from lantern.widgets.core.context import TapContext
from lantern.widgets.core.drawing import draw
from lantern.widgets.core.lazy import Lazy, WidgetType
from lantern.widgets.core.prompts import Answers, preferences
from lantern.widgets.core.seated import is_live
from lantern.widgets.core.site import Site
from lantern.widgets.core.store import FIRST_CAMPAIGN, NeedsRecords, Store, Unreadable
from pyrules import RulesError
from pyrules.dice import NeedsAnswer, NeedsDice

Message = dict[str, Any]
SOMEBODY_ELSE = "That tap was meant for another character, so nothing was changed."

# Not faults: the shell fetches the records or the wheel, and asks again.
_RETRIED = (NeedsRecords, ImportError)
_FOLLOW_STEP: Lazy[Any] = Lazy(".live.steps:follow_step")
_PHONE_FOR: Lazy[Any] = Lazy(".live.asking:phone_for")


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
        return _Tap(request, widgets[request["widget"]]).answer()
    except NeedsRecords as missing:
        return {"needs": missing.queries}
    except Unreadable as fault:
        return _refusal(request["root"], fault, {fault.key: "Set it aside and start afresh"})
    except RulesError as refusal:
        return _refusal(request["root"], refusal, {})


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


class _Tap:
    def __init__(self, request: Message, widget_type: WidgetType) -> None:
        self.widget_type = widget_type
        self.action, self.prompt = request["action"], request["prompt"]
        self.meant_for = request.get("subject")
        self.options, self.root = request["options"], request["root"]
        self.store, site = Store(request["records"]), Site(**request["site"])
        self.context = TapContext(request["id"], self.store, site, request["now"], request["form"])
        self.context.campaign = request.get("campaign", FIRST_CAMPAIGN)

    def answer(self) -> Message:
        try:
            if self.action and (prompt := self._act()):
                return {"prompt": prompt}
            acted_on = dict(self.store.queries)
            return self._drawn(self._render(self.context), acted_on)
        except _RETRIED:
            raise
        except Exception as fault:
            # Once a record is set aside it stays so, even if another still stops the drawing.
            draws_only = not self.action or (
                self.action == recovery.SET_ASIDE and self.store.writes
            )
            way_out = self._blame(fault) if draws_only else self._refuse(fault)
            if way_out is None:
                raise
            # The reader has a way out, and whoever reads the console has the cause.
            return way_out | {"fault": traceback.format_exc()}

    def _act(self) -> str:
        """Gives a prompt, if the action has to stop and ask."""
        context, root = self.context, self.root
        answers = Answers(self.prompt, preferences(self.store).real_dice)
        context.dice = answers.dice
        try:
            if self.action == recovery.SET_ASIDE:
                recovery.set_aside(context)
            else:
                widget = self.widget_type.load().create(context, self.options)
                if self.meant_for not in (None, widget.subject):
                    raise RulesError(SOMEBODY_ELSE)
                widget.perform(self.action)
                if journal.has_logged(context) and is_live(self.store):
                    _FOLLOW_STEP.load()(widget, answers.typed)
        except NeedsDice as need:
            return draw("core/throw.html", root, need=need, so_far=answers.so_far())
        except NeedsAnswer as need:
            phone = _PHONE_FOR.load()(context, need.asked) if is_live(self.store) else None
            so_far = answers.so_far()
            return draw("core/question.html", root, question=need.asked, phone=phone, so_far=so_far)
        if context.events:
            journal.record(context, answers.typed)
            spoken = (f"{event.title}. {event.text}".strip() for event in context.events)
            context.effects.announce = " ".join(spoken)
        return ""

    def _render(self, context: TapContext) -> Drawing:
        return render(self.widget_type, context, self.options, self.root)

    def _drawn(self, drawing: Drawing, acted_on: Mapping[str, None]) -> Message:
        effects = {name: value for name, value in asdict(self.context.effects).items() if value}
        reads = list({**acted_on, **self.store.queries})
        return {**drawing._asdict(), "reads": reads, "writes": self.store.writes, **effects}

    def _blame(self, fault: Exception) -> Message | None:
        """In place of a drawing that failed, the record without which it does not."""
        culprit = recovery.culprit(self.store, self._draws_with)
        if culprit is None:
            return None
        cause = f" {fault}" if isinstance(fault, RulesError) else ""
        words = f"Something in {culprit.name} cannot be shown.{cause}"
        html = draw("core/unreadable.html", self.root, fault=Unreadable(words, culprit.key))
        return self._drawn(Drawing(html, list(self.store.queries)), {})

    def _draws_with(self, store: Store) -> bool:
        tap = self.context
        try:
            self._render(TapContext(tap.id, store, tap.site, tap.now, campaign=tap.campaign))
        except _RETRIED:
            raise
        except Exception:
            return False
        return True

    def _refuse(self, fault: Exception) -> Message | None:
        """Nothing is stored of an action that failed, or whose result could not be drawn."""
        if isinstance(fault, RulesError):
            return None
        suspects = recovery.suspects(self.store)[: recovery.MOST_NAMED]
        if not suspects:
            return None
        refusal = RulesError(
            "That could not be done, and nothing was changed. "
            "If it keeps happening, one of these may hold an impossible value."
        )
        return _refusal(self.root, refusal, {key: f"Set aside {name}" for key, name in suspects})


def _refusal(root: str, refusal: RulesError, aside: Mapping[str, str]) -> Message:
    """`aside` labels a button for each record that may be set aside, by key."""
    html = draw("core/refusal.html", root, refusal=refusal, aside=aside)
    return {"refusal": {"html": html, "field": refusal.field, "text": str(refusal)}}
