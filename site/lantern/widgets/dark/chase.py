from dataclasses import dataclass, replace
from typing import Annotated, Literal

from lantern.widgets.core.sending import share
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import action
from lantern.widgets.dark.board import Board
from lantern.widgets.dark.records import CHASES
from pyrules import RulesError
from pyrules.dark import chase, party
from pyrules.dark.chase import Chase
from pyrules.dark.investigator import LOST
from pyrules.dark.pools import Pool
from pyrules.dark.rolls import Retry
from pyrules.events import Event, Outcome


@dataclass
class ChaseTrack(Board):
    """The chase track, with a marker for each Investigator and their exact chance of escape."""

    @property
    def chase(self) -> Chase | None:
        stored = self.store.get(CHASES, CURRENT)
        return stored and replace(stored, runners=self.refreshed(stored.runners))

    @action
    def begin(
        self, members: tuple[str, ...], monster: bool, others: str = "", pursuer: str = ""
    ) -> None:
        self._play(chase.begin(self.gathered(members, others), pursuer, monster, self.rules))

    @action
    def choose_dice(self, id: str, pool: Pool) -> None:
        now = self._need()
        self._play(Outcome(replace(now, runners=self.with_dice(now.runners, id, pool)), []))

    @action
    def throw(self) -> None:
        now = self._need()
        thrown, events = chase.throw(self.dice, now, self.rules)
        self._play(Outcome(thrown, events or [Event("Nobody can roll")]))

    @action
    def retry(self, id: str, how: Retry) -> None:
        self._play(chase.retry(self.dice, self._need(), id, how, self.rules))

    @action
    def move(self) -> None:
        self._play(chase.move(self._need()))

    @action
    def change_pursuit(self, change: Annotated[str, 500] = "") -> None:
        self._play(chase.change_pursuit(self._need(), change))

    @action
    def overrule(self, id: str, by: int) -> None:
        self._play(chase.overrule(self._need(), id, by))

    @action
    def drop_out(self, id: str, why: Literal["insane", "dead"]) -> None:
        """For what befalls a stand-in on their own phone."""
        now = self._need()
        runner = party.find(now.runners, id)
        who = replace(runner.who, killed=True) if why == "dead" else runner.who.with_insanity(LOST)
        event = Event(
            f"{who.name} is {why}", "They drop out after this move.", "dark/chases#ending"
        )
        runners = party.swap(now.runners, replace(runner, who=who))
        self._play(Outcome(replace(now, runners=runners), [event]))

    @action
    def share(self) -> None:
        share(self.play, CHASES, CURRENT)

    @action
    def clear(self) -> None:
        self.store.delete(CHASES, CURRENT)
        self.play.tell(Event("The track is cleared"))

    def _need(self) -> Chase:
        if self.chase is None:
            raise RulesError("That chase has been cleared away.")
        return self.chase

    def _play(self, outcome: Outcome[Chase]) -> None:
        after = self.play.apply(outcome)
        self.store.put(CHASES, CURRENT, replace(after, runners=self.written_back(after.runners)))


WIDGET = ChaseTrack
