"""A call for a roll, in any game: rolled on one's own sheet, or sent to the table by link."""

from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import Widget, action
from lantern.widgets.table.characters import CharacterWidget, Who
from lantern.widgets.table.game import Game
from lantern.widgets.table.retakes import Rules
from lantern.widgets.table.sending import REQUEST, Request
from pyrules import RulesError

# A game's own account of a roll. `str` gives the words that it is read from.
Call = TypeVar("Call")


def request_id(game: Game[Any]) -> str:
    """Each game has its own waiting roll, so that a request wakes no other game."""
    return CURRENT if game.takes_bare_requests else game.id


def request_link(game: Game[Any], words: str) -> str | None:
    # Links are a wheel of their own, which a player's roll has no need of.
    from lantern.widgets.sharing import links

    request = words if game.takes_bare_requests else {"game": game.id, "text": words}
    return links.pack({"request": request})


@dataclass
class CallWidget(CharacterWidget[Who, Rules], Generic[Who, Rules, Call]):
    def read(self, words: str) -> Call:
        raise NotImplementedError

    def roll_own(self, call: Call) -> None:
        """Any choices that the game leaves to the player are in the form."""
        raise NotImplementedError

    def worded(self, call: Call) -> str:
        """The call in this table's own words."""
        return str(call)

    def check(self, call: Call) -> None:
        """Refuse a roll that this character has no number for."""

    def ticked(self, name: str) -> bool:
        return bool(self.typed(bool | None, name))

    @property
    def words(self) -> str:
        """The call on show, if there is one."""
        raise NotImplementedError

    @property
    def asked(self) -> Call:
        return self.read(self.words)

    @property
    def fault(self) -> str:
        """Why this cannot be rolled, if it cannot."""
        try:
            self.check(self.asked)
        except RulesError as refusal:
            return str(refusal)
        return ""


@dataclass
class RequestWidget(CallWidget[Who, Rules, Call]):
    @property
    def words(self) -> str:
        request = self.store.get(REQUEST, request_id(self.game))
        return request.text if request else ""

    @action
    def roll(self) -> None:
        if not self.words:
            raise RulesError("That roll has already been made.")
        self.roll_own(self.asked)
        self.decline()

    @action
    def decline(self) -> None:
        self.store.delete(REQUEST, request_id(self.game))


@dataclass
class AskWidget(Widget):
    game: ClassVar[Game[Any]]

    @property
    def request(self) -> Request | None:
        return self.context.memo(Request)

    @property
    def link(self) -> str | None:
        return request_link(self.game, self.request.text) if self.request else None

    def show(self, call: object) -> None:
        self.context.remember(Request(str(call)))
        self.context.effects.focus = ".name"

    @action
    def another(self) -> None:
        self.context.forget(Request)
