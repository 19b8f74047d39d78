from dataclasses import dataclass, replace

from lantern.widgets.coc.base import Bonus, Failed
from lantern.widgets.coc.combatant import SELF, Combatant
from lantern.widgets.coc.rolling import Prospect, Setup
from lantern.widgets.coc.shooting import Shooting, Sights, sights
from lantern.widgets.core.widget import action
from pyrules import RulesError
from pyrules.coc import attacks, firearms, gunfire
from pyrules.coc.armoury import Weapon
from pyrules.coc.character import named, swapped
from pyrules.events import Event


@dataclass(frozen=True)
class Aim:
    name: str
    fighting_back: bool
    bonus: Bonus = 0


@dataclass
class Weapons(Combatant):
    """Attacks with an investigator's weapons: range, modifiers, volleys, damage and ammunition."""

    pending = (Failed, Aim, Shooting)
    needs_no_loading = staticmethod(firearms.needs_no_loading)
    # The sheet already knows whether its owner is lying down.
    modifiers = tuple(each for each in firearms.MODIFIERS if each.name != "Lying prone")
    numbers = ("Fighting (Brawl)", "Firearms (Handgun)", "STR", "SIZ")

    @property
    def aim(self) -> Aim | None:
        aim = self.play.memo(Aim)
        return aim if aim and any(weapon.name == aim.name for weapon in self.who.weapons) else None

    @property
    def shooting(self) -> Shooting | None:
        aim = self.play.memo(Shooting)
        guns = [weapon.name for weapon in self.who.weapons if weapon.is_ranged]
        return aim if aim and aim.name in guns else None

    def weapon(self, name: str) -> Weapon:
        return named(self.who.weapons, name)

    def prospect(self, aim: Aim) -> Prospect:
        skill = self.weapon(aim.name).skill
        return Prospect(self.who.skill(skill), Setup(skill, bonus=aim.bonus))

    def sights(self, shooting: Shooting) -> Sights:
        return sights(self.scene, SELF, shooting.fire, self.rules)

    @action
    def choose(self, aim: Aim) -> None:
        self.dismiss()
        self.play.remember(Shooting(aim.name) if self.weapon(aim.name).is_ranged else aim)
        self.play.effects["focus"] = ".dock .primary"

    @action
    def preview(self, aim: Aim) -> None:
        self.play.remember(aim)

    @action
    def plan_shots(self, shooting: Shooting) -> None:
        self.play.remember(shooting)

    @action
    def attack(self, aim: Aim) -> None:
        back = aim.fighting_back
        self.tried(attacks.attack(self.dice, self.who, aim.name, aim.bonus, fighting_back=back))

    @action
    def shoot(self, shooting: Shooting) -> None:
        self.step(gunfire.shoot, shooting.fire)

    @action
    def reload(self, name: str, fully: bool) -> None:
        self.change(attacks.reload(self.who, name, fully))

    @action
    def pick_up(self, name: str) -> None:
        self.change(attacks.pick_up(self.who, name))

    @action
    def clear_jam(self, name: str) -> None:
        self.tried(attacks.clear_jam(self.dice, self.who, name))

    @action
    def count_rounds(self, name: str, by: int) -> None:
        weapon = self.weapon(name)
        if not 0 <= weapon.loaded + by <= (weapon.capacity or 0):
            raise RulesError(f"The {name} holds from 0 to {weapon.capacity}.")
        weapon = replace(weapon, loaded=weapon.loaded + by)
        self.keep(replace(self.who, weapons=swapped(self.who.weapons, weapon)))
        self.play.tell(Event(f"{weapon.loaded} in the {name}", "Changed by hand."))


WIDGET = Weapons
