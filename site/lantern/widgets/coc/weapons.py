from dataclasses import dataclass, replace

from lantern.widgets.coc.base import Bonus, Failed, InvestigatorWidget
from lantern.widgets.coc.rolling import Prospect, Setup
from lantern.widgets.core.widget import action
from pyrules import RulesError
from pyrules.coc import attacks
from pyrules.coc.armoury import Weapon
from pyrules.coc.attempts import attempt
from pyrules.coc.character import named, swapped
from pyrules.events import Event


@dataclass(frozen=True)
class Aim:
    name: str
    fighting_back: bool
    band: int = 0
    bonus: Bonus = 0


@dataclass
class Weapons(InvestigatorWidget):
    """Attacks with an investigator's weapons: damage, impales, ammunition and malfunctions."""

    pending = (Failed, Aim)
    numbers = ("Fighting (Brawl)", "Firearms (Handgun)", "STR", "SIZ")

    @property
    def aim(self) -> Aim | None:
        aim = self.play.memo(Aim)
        return aim if aim and any(weapon.name == aim.name for weapon in self.who.weapons) else None

    def weapon(self, name: str) -> Weapon:
        return named(self.who.weapons, name)

    def bands(self, aim: Aim) -> dict[int, str]:
        bands = attacks.range_bands(self.weapon(aim.name), self.who)
        labels = ("Near", "Long", "Very long")
        return {
            index: f"To {band.yards} yd" if band.yards else labels[min(index, 2)]
            for index, band in enumerate(bands)
        }

    def prospect(self, aim: Aim) -> Prospect:
        weapon = self.weapon(aim.name)
        band = attacks.range_bands(weapon, self.who)[: aim.band + 1][-1]
        return Prospect(
            self.who.skill(weapon.skill), Setup(weapon.skill, band.difficulty, aim.bonus)
        )

    @action
    def choose(self, aim: Aim) -> None:
        attacks.require_ready(self.weapon(aim.name))
        self.dismiss()
        self.preview(aim)
        self.play.effects["focus"] = ".dock .primary"

    @action
    def preview(self, aim: Aim) -> None:
        self.play.remember(aim)

    @action
    def attack(self, aim: Aim) -> None:
        who, back = self.who, aim.fighting_back
        self.tried(
            attacks.attack(self.dice, who, aim.name, aim.band, aim.bonus, fighting_back=back)
        )

    @action
    def dodge(self) -> None:
        self.tried(attempt(self.dice, self.who, "Dodge"))

    @action
    def reload(self, name: str, fully: bool) -> None:
        self.change(attacks.reload(self.who, name, fully))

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
