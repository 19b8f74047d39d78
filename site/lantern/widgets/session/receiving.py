"""A link that says how much time has passed."""

from lantern.widgets.core.context import TapContext
from lantern.widgets.session.records import RECEIVED, Passage
from pyrules import RulesError, plain

_DAMAGED = "This link should say how much time has passed, but it is damaged. Ask for it again."


def receive(context: TapContext, contents: object) -> None:
    passage = read_passage(contents)
    if passage.game not in context.site.games:
        raise RulesError("This link passes time in a game that this site leaves out.")
    context.store.put(RECEIVED, passage.game, passage)
    context.effects.go = f"{passage.game}/time/"


def read_passage(contents: object) -> Passage:
    try:
        passage = plain.load(Passage, contents)
    except (plain.Malformed, RulesError):
        raise RulesError(_DAMAGED) from None
    if not (passage.id.isascii() and passage.id.isalnum() and len(passage.id) <= 64):
        raise RulesError(_DAMAGED)
    return passage
