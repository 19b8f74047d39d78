from dataclasses import dataclass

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


@dataclass
class OwnAnswer(AnswerWidget[Character, Rules], SheetWidget):
    """At a live table, the roll that the GM's board is waiting for."""

    is_empty = staticmethod(answering.is_empty)

    @property
    def experiences(self) -> tuple[str, ...]:
        """Those that would help, and can be paid for."""
        price, who = self.rules.price(INVOKE), self.who
        return who.experiences if self.call.invoked and who.value(price.pool) >= price.cost else ()

    def odds(self, experience: str = "") -> Prospect | str:
        """What the roll would need, or else why it cannot be made."""
        try:
            return answering.foresee_call(self.who, self.call, experience, self.rules)
        except RulesError as refusal:
            return str(refusal)

    def damage_dice(self, weapon: str) -> str:
        return attacks.damage_dice(answering.weapon_of(self.who, weapon, self.rules))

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
