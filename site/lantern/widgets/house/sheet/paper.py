from dataclasses import dataclass

from lantern.widgets.house.base import SheetWidget
from pyrules.house.rolls import attacks
from pyrules.house.sheet import armour


@dataclass
class Paper(SheetWidget):
    """A house game character on one printed page. A page that holds it prints it and nothing else."""

    wielded = staticmethod(attacks.wielded)
    damage_dice = staticmethod(attacks.damage_dice)
    reaches = staticmethod(attacks.reaches)
    penalty = staticmethod(armour.penalty)
    soak_left = staticmethod(armour.soak_left)
