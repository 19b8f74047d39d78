from dataclasses import dataclass

from lantern.widgets.coc.base import Bonus, InvestigatorWidget
from lantern.widgets.coc.checks.rolling import Prospect, Setup
from lantern.widgets.coc.combat.combatant import SELF, alone, step_alone
from lantern.widgets.coc.combat.shooting import Shooting, Sights, sights
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from pyrules.coc.combat import attacks, firearms, gunfire, in_hand
from pyrules.coc.rolls.fitness import require_fit
from pyrules.coc.sheet.armoury import Weapon
from pyrules.coc.sheet.character import named
from pyrules.coc.sheet.stand_ins import known


@memo("aim")
@dataclass(frozen=True)
class Aim:
    name: str
    fighting_back: bool
    bonus: Bonus = 0


@dataclass
class Weapons(InvestigatorWidget):
    """Attacks with an investigator's weapons: range, modifiers, volleys, damage and ammunition."""

    panels = (Aim, Shooting)
    can_throw = staticmethod(in_hand.can_throw)
    one_reload = staticmethod(attacks.one_reload)
    needs_no_loading = staticmethod(firearms.needs_no_loading)
    # The sheet already knows whether its owner is lying down.
    modifiers = tuple(each for each in firearms.MODIFIERS if each.name != "Lying prone")
    numbers = ("Fighting (Brawl)", "Firearms (Handgun)", "STR", "SIZ")

    @property
    def aim(self) -> Aim | None:
        aim = self.context.memo(Aim)
        return aim if aim and any(weapon.name == aim.name for weapon in self.who.weapons) else None

    @property
    def shooting(self) -> Shooting | None:
        aim = self.context.memo(Shooting)
        guns = [weapon.name for weapon in firearms.missiles(self.who)]
        return aim if aim and aim.name in guns else None

    def weapon(self, name: str) -> Weapon:
        return named(self.who.weapons, name)

    def value(self, weapon: Weapon) -> int:
        return known(self.who, weapon.skill) or 0

    def prospect(self, aim: Aim) -> Prospect:
        weapon = self.weapon(aim.name)
        return Prospect(self.value(weapon), Setup(weapon.skill, bonus=aim.bonus))

    def sights(self, shooting: Shooting) -> Sights:
        return sights(alone(self.who), SELF, shooting.fire, self.rules)

    @action
    def choose(self, aim: Aim, throw: bool) -> None:
        self.dismiss()
        is_ranged = throw or self.weapon(aim.name).is_ranged
        self.context.remember(Shooting(aim.name) if is_ranged else aim)
        self.context.effects.focus = ".dock .primary"

    @action
    def preview(self, aim: Aim) -> None:
        self.context.remember(aim)

    @action
    def plan_shots(self, shooting: Shooting) -> None:
        self.context.remember(shooting)

    @action
    def attack(self, aim: Aim) -> None:
        back = aim.fighting_back
        self.change(
            attacks.attack(
                self.dice, self.who, aim.name, aim.bonus, fighting_back=back, options=self.rules
            )
        )

    @action
    def shoot(self, shooting: Shooting) -> None:
        step_alone(self, gunfire.shoot, shooting.fire)

    @action
    def reload(self, name: str, fully: bool) -> None:
        require_fit(self.dice, self.who)
        self.change(attacks.reload(self.who, name, fully))

    @action
    def pick_up(self, name: str) -> None:
        require_fit(self.dice, self.who)
        self.change(attacks.pick_up(self.who, name))

    @action
    def clear_jam(self, name: str) -> None:
        self.change(attacks.clear_jam(self.dice, self.who, name, self.rules))

    @action
    def count_rounds(self, name: str, by: int) -> None:
        self.change(attacks.count_rounds(self.who, name, by))
