from dataclasses import dataclass, replace

from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.dark.boards.board import PartyBoard
from lantern.widgets.dark.records import GROUP_BOARD
from pyrules import RulesError
from pyrules.dark import calls, discovery, party, together
from pyrules.dark.investigator import Investigator
from pyrules.dark.party import Entrant
from pyrules.dark.pools import AIMS, Pool, Task
from pyrules.dark.rolls import Retry
from pyrules.dark.together import Group
from pyrules.dice.replay import in_hands_of
from pyrules.events import Event, Outcome


@memo("aftermath")
@dataclass(frozen=True)
class Aftermath:
    """What an accepted roll leaves: a drawback to pick, and who may be called to an Insanity roll.

    Its `grade` is told again with each of them, since the table has yet to act on it.
    """

    grade: Event | None = None
    drawback: bool = False
    horror: tuple[str, ...] = ()


@dataclass
class Together(PartyBoard[Group]):
    """Cooperating and competing. Sheets on this device are rolled; other people are asked."""

    board = GROUP_BOARD
    drawbacks = discovery.DRAWBACKS

    @property
    def group(self) -> Group | None:
        stored = GROUP_BOARD.load(self.store)
        if stored is None:
            return None
        failure_die = stored.failure_die and self.may_fail(stored)
        return replace(stored, failure_die=failure_die)

    @property
    def aftermath(self) -> Aftermath:
        return self.offered(Aftermath) or Aftermath()

    @property
    def witnesses(self) -> dict[str, Investigator]:
        """A stand-in rolls for their mind on their own phone, which only a live table can ask."""
        members = self.group.members if self.group else ()
        seen = (each for each in members if each.id in self.aftermath.horror)
        return {each.id: each.who for each in seen if each.who.active and not self.is_heard(each)}

    def may_fail(self, group: Group) -> bool:
        return not together.failure_barred(group, self.rules)

    def retries(self, each: Entrant) -> list[Retry]:
        failed = self.group and self.group.failed
        return [how for how in super().retries(each) if how == "reroll" or failed]

    @action
    def gather(self, members: tuple[str, ...], competing: bool, others: str = "") -> None:
        self._confirm_loss("Start another")
        self._set_task(
            replace(together.gather(self.gathered(members, others)), competing=competing)
        )

    @action
    def choose_task(self, competing: bool, task: Task, failure_die: bool) -> None:
        group = self._need()
        if group.under_way:
            raise RulesError("The dice are down. Finish this roll first.")
        self._set_task(replace(group, competing=competing, task=task, failure_die=failure_die))

    @action
    def choose_dice(self, id: str, pool: Pool) -> None:
        group = self._need()
        self.change(Outcome(replace(group, members=self.with_dice(group.members, id, pool)), []))

    @action
    def throw(self) -> None:
        self.change(together.throw(self.dice, self._need(), self.rules))

    @action
    def retry(self, id: str, how: Retry) -> None:
        self.change(together.retry(self.dice, self._need(), id, how, self.rules))

    @action
    def accept(self) -> None:
        group = self._need()
        outcome = together.accept(self.dice, group, self.rules)
        self.change(outcome)
        if not outcome.state.tied:
            seen = [e.id for e in group.members if e.throw and discovery.glimpses_horror(e.throw)]
            self.context.offer(
                Aftermath(outcome.events[0], group.has_drawback(self.rules), tuple(seen))
            )

    @action
    def drawback(self, name: str = "") -> None:
        if not self.aftermath.drawback:
            raise RulesError("No drawback is owed.")
        twist, horror = discovery.pick(self.dice, self.drawbacks, name), self.aftermath.horror
        if twist.name == discovery.SIGHT:
            horror = tuple(each.id for each in self._need().members)
        self._retell_grade()
        self.context.tell(discovery.drawback_event(twist))
        self.context.offer(replace(self.aftermath, drawback=False, horror=horror))

    @action
    def face_horror(self, id: str) -> None:
        group, witnesses = self._need(), self.witnesses
        if id not in witnesses:
            raise RulesError("That horror has already been faced.")
        del witnesses[id]
        each = party.find(group.members, id)
        who, (event,) = calls.face_horror(in_hands_of(self.dice, id), each.who, rules=self.rules)
        members = party.swap(group.members, replace(each, who=who))
        self._retell_grade()
        self.change(Outcome(replace(group, members=members), [event.about(who.name, id)]))
        self.context.offer(replace(self.aftermath, horror=tuple(witnesses)))

    @action
    def clear(self) -> None:
        self._confirm_loss("Put the dice away")
        GROUP_BOARD.clear(self.store)
        self.context.tell(Event("The dice are put away"))

    def _retell_grade(self) -> None:
        if self.aftermath.grade:
            self.context.tell(self.aftermath.grade)

    def _confirm_loss(self, go_ahead: str) -> None:
        if self.group and self.group.under_way:
            self.confirm("This roll has not been settled, and will be lost.", go_ahead)

    def _set_task(self, group: Group) -> None:
        title = f"{'Competing' if group.competing else 'Cooperating'} to {AIMS[group.task]}"
        text = "A Failure die is thrown." if group.failure_die else ""
        self.change(Outcome(group, [Event(title, text)]))

    def _need(self) -> Group:
        if self.group is None:
            raise RulesError("That roll has been cleared away.")
        self.need_present()
        return self.group
