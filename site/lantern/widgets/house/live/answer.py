from dataclasses import dataclass

from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.house.base import SheetWidget
from lantern.widgets.live.answering import AnswerWidget
from lantern.widgets.live.questions import Answer
from pyrules import RulesError
from pyrules.house import answering
from pyrules.house.rolls import attacks
from pyrules.house.rolls.sheet_calls import RollAmount, RollDamage, RollSkill
from pyrules.house.rolls.terms import Prospect
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character
from pyrules.house.tables import INVOKE


@memo("invoking")
@dataclass(frozen=True)
class Invoking:
    """The Experience that has been picked for the question with this id."""

    question: str
    experience: str = ""


@dataclass
class OwnAnswer(AnswerWidget[Character, Rules], SheetWidget):
    """At a live table, the roll that the GM's board is waiting for."""

    is_empty = staticmethod(answering.is_empty)

    @property
    def experiences(self) -> tuple[str, ...]:
        """Those that would help, and can be paid for."""
        price, who = self.rules.price(INVOKE), self.who
        return who.experiences if self.call.invoked and who.value(price.pool) >= price.cost else ()

    @property
    def experience(self) -> str:
        picked = self.context.memo(Invoking)
        is_fresh = picked and self.asked and picked.question == self.asked.id
        name = picked.experience if picked and is_fresh else self.call.experience
        return name if name in self.experiences else ""

    @property
    def odds(self) -> Prospect | str:
        """What the roll would need, or else why it cannot be made."""
        try:
            return answering.foresee_call(self.who, self.call, self.experience, self.rules)
        except RulesError as refusal:
            return str(refusal)

    def damage_dice(self, weapon: str) -> str:
        return attacks.damage_dice(answering.weapon_of(self.who, weapon, self.rules))

    @action
    def preview(self, invoking: Invoking) -> None:
        self.context.remember(invoking)

    def roll_call(self, call: RollSkill | RollDamage | RollAmount) -> None:
        self.context.who = self.who.name
        if isinstance(call, RollSkill):
            self._roll_skill(call)
            return
        if isinstance(call, RollDamage):
            rolled = answering.roll_damage(self.dice, self.who, call, self.rules)
        else:
            rolled = answering.roll_amount(self.dice, call)
        self.hold(Answer(str(self.context.apply(rolled))))

    def _roll_skill(self, call: RollSkill) -> None:
        who = self.who
        if self.is_empty(who, call.weapon, self.rules):
            self.confirm(f"Your {call.weapon.lower()} is empty.", "It has been reloaded")
            who = attacks.reload(who, call.weapon).state
        rolled = answering.roll_skill(
            self.dice, who, call, self.typed(str, "experience"), self.rules
        )
        who, sent, damage = self.context.apply(rolled)
        self.keep(who)
        self.hold(Answer(str(sent), {} if damage is None else {"damage": str(damage)}))
