"""A call for a roll, in any game: rolled on one's own sheet, or sent to the table by link."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from lantern.widgets.core.memos import memo
from lantern.widgets.core.results import arranged
from lantern.widgets.core.seated import is_live, is_seated
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import Widget, action
from lantern.widgets.table.characters import CharacterWidget, Who
from lantern.widgets.table.game import Game
from lantern.widgets.table.retakes import Rules
from lantern.widgets.table.sending import ANSWERED, REQUEST, Answered, Request, courier
from pyrules import RulesError
from pyrules.events import Event

if TYPE_CHECKING:
    from lantern.widgets.live.courier import Courier

# A game's own account of a roll. `str` gives the words that it is read from.
Call = TypeVar("Call")


def request_id(game: Game[Any]) -> str:
    """Each game has its own waiting roll, so that a request wakes no other game."""
    return CURRENT if game.takes_bare_requests else game.id


def request_link(game: Game[Any], words: str, id: str = "") -> str | None:
    # Links are a wheel of their own, which a player's roll has no need of.
    from lantern.widgets.sharing import links

    if id:
        return links.pack({"request": {"game": game.id, "text": words, "id": id}})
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


@memo("answering")
@dataclass(frozen=True)
class Answering:
    """The id of the request that the result on show answers."""

    id: str


@dataclass
class RequestWidget(CallWidget[Who, Rules, Call]):
    @property
    def request(self) -> Request | None:
        """The oldest that a live table has delivered, or else the one from a link."""
        if is_live(self.store):
            from lantern.widgets.live.taking import next_request

            if delivered := next_request(self.store, self.game.id):
                return delivered
        return self.store.get(REQUEST, request_id(self.game))

    @property
    def words(self) -> str:
        return self.request.text if self.request else ""

    def perform(self, name: str) -> None:
        """Luck, a push or a reroll gives the same request another result."""
        earlier = self.offered(Answering)
        super().perform(name)
        offers = (each for each in self.context.offers if isinstance(each, Answering))
        answering = next(offers, earlier)
        if answering and answering.id and self.context.events:
            self.store.put(ANSWERED, answering.id, Answered(self._in_short()))
            self.context.offer(answering)

    @action
    def roll(self) -> None:
        if (request := self.request) is None:
            raise RulesError("That roll has already been made.")
        self.roll_own(self.asked)
        self.decline()
        self.context.offer(Answering(request.id))

    @action
    def decline(self) -> None:
        request, linked = self.request, self.store.get(REQUEST, request_id(self.game))
        if request and request.id:
            self.store.put(ANSWERED, request.id, Answered("Did not roll"))
        if request and linked and linked.id == request.id:
            self.store.delete(REQUEST, request_id(self.game))

    def called_out(self, event: Event) -> str:
        """What the game master is told of it."""
        return event.title

    def _in_short(self) -> str:
        """It names a character who is not the one at the table."""
        parts = arranged(self.context.events)
        words = " · ".join(map(self.called_out, (parts.headline, *parts.in_full, *parts.titles)))
        return words if is_seated(self.store, self.who_id) else f"As {self.who.name}: {words}"


@dataclass
class AskWidget(Widget):
    game: ClassVar[Game[Any]]

    @property
    def request(self) -> Request | None:
        return self.context.memo(Request)

    @property
    def link(self) -> str | None:
        request = self.request
        return request_link(self.game, request.text, request.id) if request else None

    @property
    def courier(self) -> "Courier | None":
        return courier(self.context, self.game.id)

    def show(self, call: object) -> None:
        words, to, post = str(call), self.context.form.get("to", ()), self.courier
        id = post.send("request", words, words, to) if post and to else ""
        self.context.remember(Request(words, id))
        self.context.effects.focus = ".name"

    @action
    def another(self) -> None:
        self.context.forget(Request)
