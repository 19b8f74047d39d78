"""A roll that the game master asks for by link."""

from lantern.widgets.catalog import GAMES
from lantern.widgets.core.context import TapContext
from lantern.widgets.core.store import CURRENT
from lantern.widgets.table.sending import REQUEST, Request
from pyrules import RulesError
from pyrules.importers.documents import line


def open_request(context: TapContext, request: object) -> None:
    game = next(game for game in GAMES.values() if game.takes_bare_requests)
    if game.id not in context.site.games:
        raise RulesError(f"This asks for a {game.title} roll, and this site leaves that game out.")
    context.store.put(REQUEST, CURRENT, Request(line({"request": request}, "request")))
    context.effects.go = "request/"
