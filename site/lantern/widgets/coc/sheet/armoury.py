from dataclasses import dataclass, replace

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.coc.sheet.weapon_form import WeaponForm
from lantern.widgets.core.widget import action
from pyrules.coc.sheet.armoury import WEAPONS, Weapon, listed_weapon
from pyrules.coc.sheet.character import named
from pyrules.coc.sheet.skills import BRAWL, is_combat, known_skills
from pyrules.events import Event
from pyrules.sheets.lists import saved, unused_name, without


@dataclass
class Armoury(InvestigatorWidget):
    """Adds listed weapons and one's own to an investigator's sheet, and changes or removes them."""

    listed = tuple(WEAPONS)
    blank = Weapon("", BRAWL, "")

    @property
    def skills(self) -> list[str]:
        return [*filter(is_combat, known_skills(self.who.era)), "Throw"]

    @action
    def add_listed(self, listed: str) -> None:
        weapon = listed_weapon(listed)
        name = unused_name(self.who.weapons, listed)
        self._save(replace(weapon, name=name, loaded=weapon.capacity or 0), "")

    @action
    def save(self, form: WeaponForm, was: str = "") -> None:
        who = self.who
        self._save(form.weapon(named(who.weapons, was) if was else None, tuple(who.skills)), was)

    @action
    def remove(self, name: str) -> None:
        self.keep(replace(self.who, weapons=without(self.who.weapons, name)))
        self.context.tell(Event(f"Removed the {name}"))

    def _save(self, weapon: Weapon, was: str) -> None:
        self.keep(replace(self.who, weapons=saved(self.who.weapons, weapon, was)))
        self.context.tell(Event(f"{'Changed' if was else 'Added'} the {weapon.name}"))
