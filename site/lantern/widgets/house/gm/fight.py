from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from lantern.widgets.core.forms import Skill
from lantern.widgets.core.memos import memo
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import action, part
from lantern.widgets.house.gm.board import GmWidget, Opened
from lantern.widgets.house.gm.shelf import SHELF
from lantern.widgets.house.records import GM_BOARD, SEATS
from lantern.widgets.preparation.keeping import Keeping
from lantern.widgets.table.seats import MaxHp
from pyrules import RulesError
from pyrules.events import Event, Outcome
from pyrules.house.gm import fight
from pyrules.house.gm.board import Enemy, GmBoard
from pyrules.house.health import by_hand
from pyrules.house.rolls import attacks
from pyrules.house.rolls.terms import Terms
from pyrules.house.sheet.character import Character, Harm
from pyrules.house.sheet.stand_ins import typed_in
from pyrules.house.tables import WEAPONS, Weapon
from pyrules.wording import counted, listed


@memo("plan")
@dataclass(frozen=True)
class Plan:
    """The attack that `id`, on either side, is about to make."""

    id: str
    terms: Terms
    target: str = ""
    weapon: str = ""


@memo("last strike")
@dataclass(frozen=True)
class LastStrike:
    """One enemy's attack is usually like the last one's."""

    harm: Harm = "physical"


@memo("in hand")
@dataclass(frozen=True)
class InHand:
    """The weapon that each player last attacked with, by their id."""

    weapons: Mapping[str, str] = field(default_factory=dict)


@dataclass
class Fight(GmWidget):
    """The GM's fight: the players' side, enemies by Tier, Tier walking, attacks and dodges."""

    panels = (Plan,)
    reaches = staticmethod(attacks.reaches)
    must_reload = staticmethod(attacks.must_reload)
    targets = staticmethod(fight.targets)
    can_act = staticmethod(fight.can_act)
    out_of_turn = staticmethod(fight.out_of_turn)

    @part
    def keeping(self) -> Keeping:
        return Keeping(self, SHELF)

    @property
    def subject(self) -> str:
        return SHELF.preparing(self.store)

    @property
    def board(self) -> GmBoard:
        """The one on show, which is in play or else in preparation."""
        return SHELF.load(self.store) or GmBoard()

    @property
    def in_hand(self) -> Mapping[str, str]:
        return (self.context.memo(InHand) or InHand()).weapons

    def keep_board(self, board: GmBoard) -> None:
        SHELF.save(self.context, board)

    @property
    def unseated(self) -> dict[str, Character]:
        return {id: who for id, who in self.available.items() if id not in self.board.party}

    def hp(self, enemy: Enemy) -> int:
        return fight.hp(enemy, self.rules)

    @property
    def standing(self) -> dict[str, Enemy]:
        return {id: enemy for id, enemy in self.board.enemies.items() if self.hp(enemy)}

    @property
    def harm(self) -> Harm:
        return (self.context.memo(LastStrike) or LastStrike()).harm

    @property
    def is_won(self) -> bool:
        board = self.board
        return bool(board.enemies and not self.standing and (board.round > 1 or board.acted))

    def arms(self, who: Character) -> dict[str, Weapon]:
        """Their own weapons, the latest first. A stand-in may use any on the table."""
        names = [item.name for item in reversed(who.weapons)]
        names += self.rules.rows(WEAPONS) if who.stand_in else []
        return {name: attacks.wielded(who, name, self.rules) for name in names}

    @property
    def plan(self) -> Plan | None:
        """The plan, with its choices brought back to ones that can still be made."""
        plan, board, standing = self.context.memo(Plan), self.board, self.standing
        if plan is None or plan.id not in board.party:
            return plan if plan and plan.id in standing and fight.targets(board) else None
        arms = self.arms(board.party[plan.id])
        if not (arms and standing and fight.can_act(board, plan.id)):
            return None
        target = plan.target if plan.target in standing else next(iter(standing))
        weapon = plan.weapon if plan.weapon in arms else next(iter(arms))
        terms = replace(attacks.fitted(plan.terms, arms[weapon]), tier=standing[target].tier)
        return Plan(plan.id, terms, target, weapon)

    @action
    def choose(self, id: str) -> None:
        self.dismiss()
        self.context.forget(Opened)
        self.preview(Plan(id, Terms(), weapon=self.in_hand.get(id, "")))
        self.context.effects.focus = ".onset .primary"

    @action
    def preview(self, plan: Plan) -> None:
        self.context.remember(plan)

    @action
    def attack(self, plan: Plan, at: str = "") -> None:
        """A button for another target than the plan's sends `at`."""
        board, target = self.board, at or plan.target
        self._change(
            fight.player_attacks(
                self.dice, board, plan.id, plan.weapon, target, plan.terms, self.rules
            )
        )
        others = {id: name for id, name in self.in_hand.items() if id in board.party}
        self.context.remember(InHand(others | {plan.id: plan.weapon}))

    @action
    def strike(self, id: str, target: str, harm: Harm, dodging: bool, at: str = "") -> None:
        self._change(
            fight.enemy_attacks(
                self.dice, self.board, id, at or target, harm, self.rules, dodging=dodging
            )
        )
        self.context.remember(LastStrike(harm))

    @action
    def act(self, id: str, reload: str = "") -> None:
        self._change(fight.other_action(self.board, id, reload))

    @action
    def next_side(self) -> None:
        self.keeping.require_play()
        self._change(fight.next_side(self.dice, self.board, self.rules))

    @action
    def share(self) -> None:
        GM_BOARD.share(self.context)

    @action
    def end(self) -> None:
        self.keeping.require_play()
        if standing := len(self.standing):
            enemies = counted(standing, "enemy", "enemies")
            self.confirm(f"The {enemies} still standing will leave the board.", "End the fight")
        self._change(fight.end_fight(self.board, self.rules))
        self.store.delete(GM_BOARD.title, CURRENT)

    @action
    def add_enemies(self, tier: int, count: int, name: Annotated[str, 40] = "") -> None:
        self._change(fight.add_enemies(self.board, name, tier, count, self.rules))

    @action
    def seat(self, id: str) -> None:
        self._seat({id: SEATS.need(self.store, id)})

    @action
    def seat_everybody(self) -> None:
        if not self.unseated:
            raise RulesError("Everybody is on the board already.")
        self._seat(self.unseated)

    @action
    def type_in(
        self, name: Annotated[str, 60], attack: Skill | None, dodge: Skill | None, hp: MaxHp
    ) -> None:
        skills = {row.skill: attack for row in self.rules.rows(WEAPONS).values()}
        who = replace(typed_in(name, skills | {"Dodge": dodge}, hp), as_of=self.context.now)
        self._seat({SEATS.add_stand_in(self.store, who): who})

    @action
    def adjust_member(self, id: str, by: int) -> None:
        """For what befalls a stand-in on their own phone."""
        board = self.board
        who, events = by_hand.adjust(board.member(id), "HP", by)
        self._change(
            Outcome(board.with_member(id, who), [each.about(who.name, id) for each in events])
        )

    @action
    def adjust(self, id: str, by: int) -> None:
        board = self.board
        enemy = board.enemy(id)
        hp = self.hp(enemy) + by
        event = Event(f"{enemy.name}: {hp} HP", f"Changed by hand from {self.hp(enemy)}.")
        self._change(Outcome(board.with_enemy(id, fight.with_hp(enemy, hp, self.rules)), [event]))

    @action
    def remove(self, id: str) -> None:
        board = self.board
        name = board.party[id].name if id in board.party else board.enemy(id).name
        board = replace(
            board,
            party={each: who for each, who in board.party.items() if each != id},
            enemies={each: enemy for each, enemy in board.enemies.items() if each != id},
            acted=tuple(each for each in board.acted if each != id),
        )
        self._change(Outcome(board, [Event(f"{name} leaves the board")]))

    def _seat(self, people: Mapping[str, Character]) -> None:
        board = self.board
        for id, who in people.items():
            board = board.with_member(id, who)
        names = listed(who.name for who in people.values())
        verb = "joins" if len(people) == 1 else "join"
        self._change(Outcome(board, [Event(f"{names} {verb} the board")]))

    def _change(self, outcome: Outcome[GmBoard]) -> None:
        self.keep_board(self.context.apply(outcome))
        self.context.forget(Plan)
