from collections.abc import Mapping
from dataclasses import dataclass, replace

from lantern.widgets.core.forms import Skill
from lantern.widgets.house.game import GAME
from lantern.widgets.house.records import SEATS
from lantern.widgets.table.party import PartyWidget
from pyrules.house.health import by_hand
from pyrules.house.options import Options
from pyrules.house.sheet.character import Body, Character
from pyrules.house.sheet.stand_ins import typed_in


@dataclass
class Party(PartyWidget[Character, Options]):
    """The party at a glance: the sheets on this device, and stand-ins for those on other phones."""

    game = GAME
    seats = SEATS
    numbers = dict.fromkeys(("HP", "Dodge", "Listen", "Stealth"), Skill | None)

    def value(self, who: Character, name: str) -> int | None:
        is_known = who.hp_is_known if name == "HP" else who.knows(name)
        return who.value(name) if is_known else None

    def conditions(self, who: Character) -> list[str]:
        return who.conditions

    def skills(self, who: Character) -> Mapping[str, int]:
        return who.skills

    def max_hp(self, who: Character) -> int | None:
        return who.max_hp if who.hp_is_known else None

    def typed_in(self, name: str, numbers: Mapping[str, int]) -> Character:
        skills = {each: value for each, value in numbers.items() if each != "HP"}
        return typed_in(name, skills, numbers.get("HP"))

    def changed(self, who: Character, numbers: Mapping[str, int], recovered: bool) -> Character:
        before = who
        most = numbers.get("Max HP") or self.max_hp(who) or numbers.get("HP")
        if most != self.max_hp(who):
            who = replace(who, stated_hp=most, hp=most or 1)
        for name in self.numbers.keys() & numbers.keys():
            if numbers[name] != self.value(who, name):
                who = who.with_value(name, numbers[name])
        self.context.tell(*by_hand.over_limits(before, who))
        return replace(who, body=Body()) if recovered else who
