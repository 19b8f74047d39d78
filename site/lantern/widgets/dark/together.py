from dataclasses import dataclass, replace

from lantern.widgets.core.widget import action
from lantern.widgets.dark.board import Board
from lantern.widgets.dark.records import CURRENT, GROUPS
from pyrules import RulesError
from pyrules.dark import discovery, party, together
from pyrules.dark.party import Entrant
from pyrules.dark.pools import Pool, Task
from pyrules.dark.rolls import Retry
from pyrules.dark.together import Group
from pyrules.events import Event, Outcome


@dataclass(frozen=True)
class DrawbackOwed:
    owed: bool = True


@dataclass
class Together(Board):
    """Cooperating and competing. Sheets on this device are rolled; other people are asked."""

    pending = (DrawbackOwed,)
    drawbacks = discovery.DRAWBACKS

    @property
    def group(self) -> Group | None:
        stored = self.store.get(GROUPS, CURRENT)
        if stored is None:
            return None
        failure_die = stored.failure_die and self.may_fail(stored)
        return replace(stored, members=self.refreshed(stored.members), failure_die=failure_die)

    @property
    def drawback_owed(self) -> bool:
        return self.play.memo(DrawbackOwed) is not None

    def may_fail(self, group: Group) -> bool:
        return not together.failure_barred(group, self.rules)

    def retries(self, each: Entrant) -> list[Retry]:
        return [how for how in super().retries(each) if how == "reroll" or self._need().failed]

    @action
    def gather(self, members: tuple[str, ...], competing: bool, others: str = "") -> None:
        group = together.gather(self.gathered(members, others))
        self.dismiss()
        self._play(Outcome(replace(group, competing=competing), []))

    @action
    def choose_task(self, competing: bool, task: Task, failure_die: bool) -> None:
        group = self._need()
        if group.throws or group.tied:
            raise RulesError("The dice are down. Finish this roll first.")
        self._play(
            Outcome(replace(group, competing=competing, task=task, failure_die=failure_die), [])
        )

    @action
    def choose_dice(self, id: str, pool: Pool) -> None:
        group = self._need()
        member = replace(party.find(group.members, id), pool=pool)
        self._play(Outcome(replace(group, members=party.swap(group.members, member)), []))

    @action
    def throw(self) -> None:
        self.play.forget(DrawbackOwed)
        self._play(together.throw(self.dice, self._need(), self.rules))

    @action
    def retry(self, id: str, how: Retry) -> None:
        self._play(together.retry(self.dice, self._need(), id, how, self.rules))

    @action
    def accept(self) -> None:
        group = self._need()
        outcome = together.accept(self.dice, group, self.rules)
        self._play(outcome)
        if group.has_drawback(self.rules) and not outcome.state.tied:
            self.play.remember(DrawbackOwed())

    @action
    def drawback(self, name: str = "") -> None:
        if not self.drawback_owed:
            raise RulesError("No drawback is owed.")
        self.play.tell(discovery.drawback_event(discovery.pick(self.dice, self.drawbacks, name)))
        self.play.forget(DrawbackOwed)

    @action
    def clear(self) -> None:
        self.store.delete(GROUPS, CURRENT)
        self.play.forget(DrawbackOwed)
        self.play.tell(Event("The dice are put away"))

    def _need(self) -> Group:
        if self.group is None:
            raise RulesError("That roll has been cleared away.")
        return self.group

    def _play(self, outcome: Outcome[Group]) -> None:
        after = self.play.apply(outcome)
        self.store.put(GROUPS, CURRENT, replace(after, members=self.written_back(after.members)))


WIDGET = Together
