"""What the game's widgets share: its table options, and pushing a roll."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, ClassVar

from lantern.widgets.coc.game import GAME
from lantern.widgets.coc.records import NPC_KIND, PLAYERS, SEATS
from lantern.widgets.core.forms import Count
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.table.characters import CharacterKind, CharacterWidget
from lantern.widgets.table.retakes import GameWidget
from lantern.widgets.table.skills import SkillList
from pyrules.coc import pushing
from pyrules.coc.options import Options
from pyrules.coc.rolls.attempts import Attempt, Tried
from pyrules.coc.rolls.checks import MAX_EXTRA_DICE, Difficulty, pass_chance
from pyrules.coc.sheet.character import Character
from pyrules.events import Event, Outcome
from pyrules.tables import Span

Bonus = Annotated[int, Span(-MAX_EXTRA_DICE, MAX_EXTRA_DICE)]


@memo("failed")
@dataclass(frozen=True)
class Failed:
    attempt: Attempt

    @property
    def chance(self) -> Fraction:
        check = self.attempt.check
        return pass_chance(check.skill, check.difficulty, check.bonus)


@memo("absent")
@dataclass(frozen=True)
class Absent:
    """Those left out are remembered, and not those ticked, so that a newcomer is in."""

    ids: tuple[str, ...] = ()


@dataclass
class KeeperWidget(GameWidget[Options]):
    """Plays no one investigator."""

    game = GAME
    difficulties = tuple(Difficulty)

    @property
    def party(self) -> dict[str, Character]:
        """The living investigators, whether their sheets are here or not."""
        return {id: who for id, who in SEATS.party(self.store).items() if not who.body.dead}

    @property
    def absent(self) -> tuple[str, ...]:
        return (self.context.memo(Absent) or Absent()).ids

    def take_part(self, members: Collection[str]) -> dict[str, Character]:
        """Those of the party who are ticked. The others stay unticked for the next roll."""
        party = self.party
        self.context.remember(Absent(tuple(id for id in party if id not in members)))
        return {id: who for id, who in party.items() if id in members}


@dataclass
class InvestigatorWidget(CharacterWidget[Character, Options]):
    """`npc` plays the Keeper's chosen NPC or creature instead."""

    npc: bool = False

    game = GAME
    difficulties = tuple(Difficulty)
    # The numbers that this widget depends on, which a reader may set on the sample investigator.
    numbers: ClassVar[tuple[str, ...]] = ()

    @property
    def character_kind(self) -> CharacterKind[Character]:
        return NPC_KIND if self.npc else PLAYERS

    @property
    def skill_list(self) -> SkillList:
        return SkillList(self)

    @property
    def pushable(self) -> Failed | None:
        failed = self.offered(Failed)
        return failed if failed and failed.attempt.can_push else None

    def tried(self, tried: Tried | Outcome[Character]) -> None:
        """Like `change`, for a roll that a push may follow."""
        self.change(Outcome(tried.state, tried.events))
        if isinstance(tried, Tried):
            self.skill_list.note_roll(tried.attempt.name)
            if not tried.attempt.check.passed:
                self.context.offer(Failed(tried.attempt))

    @action
    def push(self) -> None:
        self.change(pushing.push(self.dice, self.who, self.need_offer(Failed).attempt, self.rules))

    @action
    def set_numbers(self) -> None:
        who = self.who
        for name in self.numbers:
            who = who.with_value(name, self.typed(Count, name))
        self.keep(who)
        numbers = ", ".join(f"{name} {who.value(name)}" for name in self.numbers)
        self.context.tell(Event("Numbers set", numbers))
