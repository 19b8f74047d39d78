from dataclasses import dataclass

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.coc.combat.combatant import step_alone
from lantern.widgets.core.widget import action
from pyrules.coc.combat import defending, melee
from pyrules.coc.combat.scene import arms
from pyrules.coc.sheet.armoury import Weapon


@dataclass
class Defend(InvestigatorWidget):
    """Answers an attack that the Keeper has called out: dodge, fight back, manoeuvre or dive."""

    numbers = ("Dodge", "Fighting (Brawl)", "STR", "SIZ")

    @property
    def weapons(self) -> list[str]:
        return [each.name for each in arms(self.who) if not each.is_ranged]

    @property
    def best(self) -> Weapon:
        return melee.hand_weapon(self.who)

    @action
    def defend(self, guard: defending.Guard) -> None:
        step_alone(self, defending.defend, guard)
