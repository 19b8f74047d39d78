from dataclasses import dataclass

from lantern.widgets.coc.base import Bonus, InvestigatorWidget
from lantern.widgets.coc.combat.combatant import SELF, alone, step_alone
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from pyrules import RulesError
from pyrules.coc.combat import defending, melee
from pyrules.coc.combat.scene import arms
from pyrules.coc.rolls.checks import extra_dice
from pyrules.coc.sheet.stand_ins import known

_HINTS = {
    "dodge": "wins a tie",
    "fight back": "loses a tie",
    "manoeuvre": "to trip, hold or disarm",
    "dive": "against a shot",
}


@memo("guard")
@dataclass(frozen=True)
class Readiness:
    weapon: str = ""
    build: int = 0
    bonus: Bonus = 0


@dataclass
class Defend(InvestigatorWidget):
    """Answers an attack that the Keeper has called out: dodge, fight back, manoeuvre or dive."""

    panels = (Readiness,)
    numbers = ("Dodge", "Fighting (Brawl)", "STR", "SIZ")

    @property
    def weapons(self) -> list[str]:
        return [each.name for each in arms(self.who) if not each.is_ranged]

    @property
    def ready(self) -> Readiness:
        ready = self.context.memo(Readiness)
        if ready and ready.weapon in self.weapons:
            return ready
        return Readiness(melee.hand_weapon(self.who).name, self.who.build)

    def note(self, defence: defending.Answer) -> str:
        """What this defence would roll, as the form stands."""
        if defence == "dive" and self.rules.diving == "free":
            return _HINTS[defence]
        guard = defending.Guard(defence, **vars(self.ready))
        try:
            skill, bonus = defending.terms(alone(self.who), SELF, guard)
        except RulesError:
            return "they are too large"
        dice = f" with {extra_dice(bonus)}" if bonus else ""
        return f"{known(self.who, skill) or 0}{dice}, {_HINTS[defence]}"

    @action
    def prepare(self, ready: Readiness) -> None:
        self.context.remember(ready)

    @action
    def defend(self, guard: defending.Guard) -> None:
        step_alone(self, defending.defend, guard)
