from dataclasses import dataclass

from lantern.widgets.coc.combatant import Combatant
from lantern.widgets.core.widget import action
from pyrules.coc import defending, melee
from pyrules.coc.armoury import Weapon
from pyrules.coc.scene import arms


@dataclass
class Defend(Combatant):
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
        self.step(defending.defend, guard)


WIDGET = Defend
