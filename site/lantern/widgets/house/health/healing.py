from dataclasses import dataclass, replace
from typing import Literal

from lantern.widgets.core.forms import DiceText
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.house.base import SheetWidget, living
from lantern.widgets.house.records import SEATS
from lantern.widgets.table.characters import SAMPLE_ID
from pyrules.house.health import healing, time
from pyrules.house.sheet.character import Character


@memo("treatment")
@dataclass(frozen=True)
class Treatment:
    """The last healer and the last spell, since both tend to be tried again."""

    healer: str = ""
    amount: str = ""


@dataclass
class Healing(SheetWidget):
    """First Aid, Medicine, potions and magic, for the chosen character."""

    is_mending = staticmethod(time.is_mending)
    days_to_roll = staticmethod(time.days_to_roll)

    @property
    def last(self) -> Treatment:
        last = self.context.memo(Treatment) or Treatment()
        return last if last.healer in self.healers else replace(last, healer="")

    @property
    def healers(self) -> dict[str, Character]:
        """The patient can treat themselves, if they are awake."""
        people = {**living(self.store), self._patient_id: self.who}
        return {id: who for id, who in people.items() if who.is_awake}

    @action
    def treat(self, skill: Literal["First Aid", "Medicine"], healer: str = "") -> None:
        helper = None
        if healer != self._patient_id:
            helper = (
                SEATS.need(self.store, healer) if healer else Character("Your ally", stand_in=True)
            )
        treatment = healing.first_aid if skill == "First Aid" else healing.medicine
        treated = treatment(self.dice, self.who, helper, self.rules, healer or "ally")
        who, helper = self.context.apply(treated)
        self.keep(who)
        self.context.remember(replace(self.last, healer=healer))
        if helper and healer:
            SEATS.write_back(self.store, {healer: helper})

    @action
    def drink(self, magic: bool) -> None:
        self.change(healing.drink(self.dice, self.who, self.rules, magic=magic))

    @action
    def heal(self, amount: DiceText) -> None:
        self.change(healing.heal_by_magic(self.dice, self.who, amount, self.rules))
        self.context.remember(replace(self.last, amount=amount))

    @property
    def _patient_id(self) -> str:
        return self.who_id or SAMPLE_ID
