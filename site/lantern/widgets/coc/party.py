from dataclasses import dataclass, replace
from typing import Annotated

from lantern.widgets.coc import people
from lantern.widgets.coc.records import INVESTIGATORS, STAND_INS
from lantern.widgets.core.widget import Widget, action
from pyrules.coc.character import Body, Character, Mind
from pyrules.coc.stand_ins import known
from pyrules.events import Event


@dataclass
class Party(Widget):
    """The party at a glance: the sheets on this device, and stand-ins for those on other phones."""

    numbers = ("DEX", "HP", "Sanity", "Spot Hidden", "Listen", "Psychology")

    @property
    def members(self) -> dict[str, Character]:
        return people.everybody(self.store, (STAND_INS, INVESTIGATORS))

    def glance(self, who: Character) -> dict[str, int | None]:
        return {name: who.hp if name == "HP" else known(who, name) for name in self.numbers}

    @action
    def add(self, name: Annotated[str, 60]) -> None:
        numbers = people.typed_numbers(self, self.numbers)
        self.store.add(STAND_INS, people.sketch(name, numbers, True, self.play.now))
        self.play.tell(Event(f"Added a stand-in for {name}", rule="coc/keeper#stand-ins"))

    @action
    def update(self, id: str, name: Annotated[str, 60], recovered: bool) -> None:
        who = replace(self.store.need(STAND_INS, id), name=name, as_of=self.play.now)
        for each, value in people.typed_numbers(self, (*self.numbers, "Max HP")).items():
            who = who.with_value(each, value)
        if recovered:
            who = replace(who, body=Body(), mind=Mind())
        self.store.put(STAND_INS, id, who)
        self.play.tell(Event(f"Changed the stand-in for {name}"))

    @action
    def remove(self, id: str) -> None:
        self.play.tell(Event(f"Removed the stand-in for {self.store.need(STAND_INS, id).name}"))
        self.store.delete(STAND_INS, id)


WIDGET = Party
