"""Opening a link that asks for a roll."""

from lantern.widgets.catalog import GAMES
from lantern.widgets.core.context import TapContext
from lantern.widgets.play.calls import request_id
from lantern.widgets.table.sending import ANSWERED, REQUEST, Request
from pyrules import RulesError
from pyrules.importers.documents import line

PAGE = "request/"


def open_request(context: TapContext, request: object) -> None:
    """`request` is the words of a roll, or holds them as `text` beside its `game` and any `id`."""
    id = ""
    if isinstance(request, dict):
        id = line(request, "id")
        game, words = GAMES.get(line(request, "game")), line(request, "text")
    else:
        game = next(game for game in GAMES.values() if game.takes_bare_requests)
        words = line({"text": request}, "text")
    if game is None:
        raise RulesError("This asks for a roll in a game that the handbook does not know.")
    if game.id not in context.site.games:
        raise RulesError(f"This asks for a {game.title} roll, and this site leaves that game out.")
    if id and not (id.isascii() and id.isalnum() and len(id) <= 64):
        raise RulesError("This request is damaged. Ask for it again.")
    if id and (answered := context.store.get(ANSWERED, id)):
        raise RulesError(f"You have answered this request already: {answered.words}.")
    context.store.put(REQUEST, request_id(game), Request(words, id))
    context.effects.go = PAGE if game.takes_bare_requests else f"{PAGE}#{game.id}"
