from dataclasses import dataclass, replace
from typing import Annotated, Literal

from lantern.widgets.core.widget import action, part
from lantern.widgets.dark.boards.board import PartyBoard
from lantern.widgets.dark.boards.shelf import SHELF
from lantern.widgets.dark.records import CHASE_BOARD
from lantern.widgets.preparation.keeping import Keeping
from pyrules import RulesError
from pyrules.dark import chase
from pyrules.dark.chase import Chase
from pyrules.dark.investigator import Investigator
from pyrules.dark.pools import Pool
from pyrules.dark.rolls import Retry
from pyrules.events import Event, Outcome
from pyrules.wording import listed


@dataclass
class ChaseTrack(PartyBoard[Chase]):
    """The chase track, with a marker for each Investigator and their exact chance of escape."""

    board = CHASE_BOARD

    @part
    def keeping(self) -> Keeping:
        return Keeping(self, SHELF)

    @property
    def subject(self) -> str:
        return SHELF.preparing(self.store)

    @property
    def chase(self) -> Chase | None:
        """The one on show, which is in play or else in preparation."""
        return SHELF.load(self.store)

    def latecomers(self, now: Chase) -> dict[str, Investigator]:
        running = {each.id for each in now.runners}
        return {id: who for id, who in self.candidates.items() if id not in running}

    @action
    def set_pursuer(self, monster: bool, pursuer: Annotated[str, 200] = "") -> None:
        if not self.keeping.preparing:
            raise RulesError("That chase is no longer being prepared.")
        SHELF.save(self.context, Chase((), pursuer or Chase.pursuer, monster))

    @action
    def begin(
        self, members: tuple[str, ...], monster: bool, others: str = "", pursuer: str = ""
    ) -> None:
        self._confirm_loss("Start another")
        CHASE_BOARD.clear(self.store)
        self.change(chase.begin(self.gathered(members, others), pursuer, monster, self.rules))

    @action
    def join(self, members: tuple[str, ...], others: str = "") -> None:
        self.change(chase.join(self._need(), self.gathered(members, others)))

    @action
    def choose_dice(self, id: str, pool: Pool) -> None:
        now = self._need()
        self.change(Outcome(replace(now, runners=self.with_dice(now.runners, id, pool)), []))

    @action
    def throw(self) -> None:
        now = self._need()
        thrown, events = chase.throw(self.dice, now, self.rules)
        self.change(Outcome(thrown, events or [Event("Nobody can roll")]))

    @action
    def retry(self, id: str, how: Retry) -> None:
        self.change(chase.retry(self.dice, self._need(), id, how, self.rules))

    @action
    def move(self) -> None:
        self.change(chase.move(self._need()))

    @action
    def change_pursuit(self, change: Annotated[str, 500] = "") -> None:
        self.change(chase.change_pursuit(self._need(), change))

    @action
    def nudge(self, id: str, by: int) -> None:
        self.change(chase.overrule(self._need(), id, by))

    @action
    def drop_out(self, id: str, why: Literal["insane", "dead"]) -> None:
        self.change(chase.drop_out(self._need(), id, why))

    @action
    def share(self) -> None:
        CHASE_BOARD.share(self.context)

    @action
    def clear(self) -> None:
        self._confirm_loss("Clear the track")
        CHASE_BOARD.clear(self.store)
        self.context.tell(Event("The track is cleared"))

    def _confirm_loss(self, go_ahead: str) -> None:
        self.keeping.require_play()
        if self.chase and self.chase.running:
            names = listed(each.who.name for each in self.chase.running)
            self.confirm(f"The chase is not over for {names}, and will be lost.", go_ahead)

    def _need(self) -> Chase:
        self.keeping.require_play()
        if self.chase is None:
            raise RulesError("That chase has been cleared away.")
        self.need_present()
        return self.chase
