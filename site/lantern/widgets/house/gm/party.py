from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from lantern.widgets.core.forms import Skill
from lantern.widgets.desk.party import PartyWidget, Pool
from lantern.widgets.house.base import house_rules
from lantern.widgets.house.game import GAME
from lantern.widgets.house.records import SEATS
from pyrules.events import Outcome
from pyrules.house.health import by_hand
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Body, Character
from pyrules.house.sheet.stand_ins import typed_in


@dataclass
class Party(PartyWidget[Character, Rules]):
    """The party at a glance: the sheets on this device, and stand-ins for those on other phones."""

    game = GAME
    seats = SEATS
    numbers = dict.fromkeys(("HP", "Dodge", "Listen", "Stealth"), Skill | None)
    glance = ("HP", "Hope", "Luck", "Stress", "Build", "Dodge", "Listen", "Stealth")

    @cached_property
    def rules(self) -> Rules:
        return house_rules(self.context)

    def value(self, who: Character, name: str) -> int | None:
        if name == "HP":
            return who.hp if who.hp_is_known else None
        if name in self.numbers:
            return who.value(name) if who.knows(name) else None
        # A stand-in who was typed in has no characteristics, nor anything that comes of them.
        if not who.characteristics or (name == "Stress" and not self.rules.tracks_stress):
            return None
        return who.damage_bonus.build if name == "Build" else who.value(name)

    def conditions(self, who: Character) -> list[str]:
        return who.conditions

    def skills(self, who: Character) -> Mapping[str, int]:
        return who.skills

    def scores(self, who: Character) -> Mapping[str, int]:
        return {**who.characteristics, **who.all_skills} if who.characteristics else who.skills

    def pools(self, who: Character) -> dict[str, Pool]:
        values = {name: self.value(who, name) for name in ("HP", "Hope", "Luck", "Stress", "MP")}
        return {
            name: Pool(has, None if name in ("Luck", "Stress") else who.most(name))
            for name, has in values.items()
            if has is not None
        }

    def adjusted(self, who: Character, pool: str, by: int) -> Outcome[Character]:
        return by_hand.adjust(who, pool, by)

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
