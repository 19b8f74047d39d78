"""The panel that a tap in a page opens: a player's own roll, or the game master's three ways."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from lantern.widgets.core import journal
from lantern.widgets.core.memos import memo
from lantern.widgets.core.prompts import preferences
from lantern.widgets.core.store import SCRATCH, RecordType
from lantern.widgets.core.widget import action
from lantern.widgets.play.calls import Call, CallWidget, request_link
from lantern.widgets.table.boards import BoardType
from lantern.widgets.table.characters import SAMPLE_ID, Who
from lantern.widgets.table.retakes import Rules
from lantern.widgets.table.seats import Seats
from lantern.widgets.table.sending import courier
from pyrules import RulesError
from pyrules.dice.questions import Question

if TYPE_CHECKING:
    from lantern.widgets.live.courier import Courier

Role = Literal["player", "game master"]


@dataclass(frozen=True)
class Reader:
    role: Role


# Under the id of its game.
READER = RecordType(f"{SCRATCH}reader", Reader, "choice of role", expendable=True)


@memo("called")
@dataclass(frozen=True)
class Called:
    """`about` is what it is rolled for, if the page says. It is `sent` while its code is on show.

    At a live table it has gone as a `delivery`, and some who were ticked may be `out_of_reach`.
    """

    words: str
    about: str = ""
    sent: bool = False
    rolled_as: Role | None = None
    delivery: str = ""
    out_of_reach: bool = False


@dataclass
class PlayWidget(CallWidget[Who, Rules, Call]):
    # Memos of a game's own, which belong to one call.
    choices: ClassVar[tuple[type, ...]] = ()

    def can_roll(self, who: Who) -> bool:
        raise NotImplementedError

    def roll_for_party(
        self, call: Call, party: Mapping[str, Who], secretly: bool
    ) -> Mapping[str, Who]:
        """Gives them as they are afterwards."""
        raise NotImplementedError

    def present(self, people: dict[str, Who]) -> dict[str, Who]:
        """Those of them who belong to the story being told."""
        return people

    def leaves_a_choice(self, call: Call) -> bool:
        """Whether a player has something to decide before the dice are thrown."""
        return False

    def amended(self, call: Call) -> Call:
        """With whatever the game master has changed in the form."""
        return call

    @property
    def seats(self) -> Seats[Who]:
        return self.game.records.load().seats

    @property
    def party(self) -> dict[str, Who]:
        """Those at the table who can roll. Failing those, the sample."""
        people = self.present(self.seats.party(self.store))
        party = {id: who for id, who in people.items() if self.can_roll(who)}
        return party or {SAMPLE_ID: self.seats.need(self.store, SAMPLE_ID)}

    @property
    def has_no_party(self) -> bool:
        return SAMPLE_ID in self.party

    @property
    def role(self) -> Role:
        """Until the reader says, one character and nothing of a game master's makes a player."""
        if reader := self.store.get(READER, self.game.id):
            return reader.role
        seats, store = self.seats, self.store
        theirs = (seats.stand_ins, *(kind.record for kind in seats.others))
        if not self.who_id or any(store.texts(record.key(""), 1) for record in theirs):
            return "game master"
        able = [id for id, who in store.all(seats.players.record).items() if self.can_roll(who)]
        return "player" if able == [self.who_id] else "game master"

    @property
    def called(self) -> Called | None:
        return self.context.memo(Called)

    @property
    def words(self) -> str:
        return self.called.words if self.called else ""

    @property
    def is_rolled(self) -> bool:
        return bool(self.result and self.called and self.called.rolled_as == self.role)

    @property
    def link(self) -> str | None:
        return request_link(self.game, self.words, self.called.delivery if self.called else "")

    @property
    def courier(self) -> "Courier | None":
        return courier(self.context, self.game.id)

    def begin(self) -> None:
        """Clear the panel for a new tap in the page."""
        self.dismiss()
        self.context.forget(Called, *self.choices)
        self.context.effects.focus = ".primary, .dock"

    def goes_back_to(self, board: BoardType[Any, Who], title: str) -> bool:
        """Whoever has looked at the page in mid-fight taps its button again, and wants no new one."""
        if not (title and board.shelf and board.shelf.load().is_playing(self.store, title)):
            return False
        ways = {"back": "Go back to it", "afresh": "Start it afresh"}
        question = Question("again", f"“{title}” is on the board already.", ways, "game master")
        if self.dice.ask(question) == "afresh":
            return False
        self.begin()
        board.return_to(self.context)
        return True

    @action
    def call(self, text: str, about: str = "") -> None:
        call = self.read(text)
        self.begin()
        self.context.remember(Called(str(call), about))
        if self._rolls_at_once(call):
            self._roll(call)

    @action
    def roll(self) -> None:
        self.store.put(READER, self.game.id, Reader("player"))
        self._roll(self.read(self._need_call().words))

    @action
    def put_to_party(
        self, how: Literal["ask", "party", "secret"], members: tuple[str, ...]
    ) -> None:
        called = self._need_call()
        call = self.amended(self.read(called.words))
        called = replace(called, words=str(call))
        if how == "ask":
            self.context.remember(self._sent(called, members))
            self.context.effects.focus = ".name"
            return
        present = {id: who for id, who in self.party.items() if id in members}
        if not present:
            raise RulesError("Tick somebody to roll for.")
        self.context.remember(replace(called, rolled_as="game master"))
        self.seats.write_back(self.store, self.roll_for_party(call, present, how == "secret"))

    @action
    def back(self) -> None:
        self.context.remember(replace(self._need_call(), sent=False))

    @action
    def switch(self, role: Role) -> None:
        self.store.put(READER, self.game.id, Reader(role))
        # Luck would run the last tap again, and for the other role that is not the same roll.
        self.context.memos.forget_offers()

    @action
    def undo(self, entry: int) -> None:
        """The call stays on show, where an Undo would bring back the one before it."""
        called = self.called
        super().undo(entry)
        self.context.forget(Called, journal.Result)
        if called:
            self.context.remember(called)

    def _sent(self, called: Called, members: tuple[str, ...]) -> Called:
        post, words = self.courier, called.words
        to = post.seats_of(members) if post else []
        delivery = post.send("request", words, words, to) if post and to else ""
        return replace(called, sent=True, delivery=delivery, out_of_reach=len(to) < len(members))

    def _rolls_at_once(self, call: Call) -> bool:
        if self.role != "player" or self.fault or not self.can_roll(self.who):
            return False
        # A prompt for real dice would hide the switch from somebody who was wrongly taken for a player.
        is_a_guess = self.store.get(READER, self.game.id) is None
        return not (
            self.leaves_a_choice(call) or (is_a_guess and preferences(self.store).real_dice)
        )

    def _roll(self, call: Call) -> None:
        self.context.remember(replace(self._need_call(), rolled_as="player"))
        self.roll_own(call)

    def _need_call(self) -> Called:
        if self.called is None:
            raise RulesError("That roll is no longer waiting. Tap it again in the page.")
        return self.called
