from dataclasses import dataclass
from typing import Literal

from lantern.widgets.core.forms import DiceText
from lantern.widgets.core.widget import action
from lantern.widgets.house.base import SheetWidget, living
from lantern.widgets.house.records import SEATS
from lantern.widgets.table.characters import SAMPLE_ID
from pyrules.house.health import healing
from pyrules.house.sheet.character import Character


@dataclass
class Healing(SheetWidget):
    """First Aid, Medicine, potions, magic and the weekly roll, for the chosen character."""

    @property
    def healers(self) -> dict[str, Character]:
        """The patient can treat themselves, if they are awake."""
        people = {**living(self.store), self._patient_id: self.who}
        return {id: who for id, who in people.items() if not who.body.unconscious}

    @action
    def treat(self, skill: Literal["First Aid", "Medicine"], healer: str = "") -> None:
        helper = None
        if healer != self._patient_id:
            helper = (
                SEATS.need(self.store, healer) if healer else Character("Your ally", stand_in=True)
            )
        treatment = healing.first_aid if skill == "First Aid" else healing.medicine
        who, helper = self.context.apply(treatment(self.dice, self.who, helper, self.rules))
        self.keep(who)
        if helper and healer:
            SEATS.write_back(self.store, {healer: helper})

    @action
    def drink(self, magic: bool) -> None:
        self.change(healing.drink(self.dice, self.who, self.rules, magic=magic))

    @action
    def pass_week(self) -> None:
        self.change(healing.pass_week(self.dice, self.who, self.rules))

    @action
    def new_day(self) -> None:
        self.change(healing.new_day(self.who))

    @action
    def heal(self, amount: DiceText) -> None:
        self.change(healing.heal_by_magic(self.dice, self.who, amount, self.rules))

    @property
    def _patient_id(self) -> str:
        return self.who_id or SAMPLE_ID
