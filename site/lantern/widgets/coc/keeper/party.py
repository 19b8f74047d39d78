from collections.abc import Mapping
from dataclasses import dataclass, replace

from lantern.widgets.coc.game import GAME
from lantern.widgets.coc.health.care import CaringClock
from lantern.widgets.coc.records import SEATS
from lantern.widgets.core.forms import Skill
from lantern.widgets.core.widget import action, part
from lantern.widgets.table.party import PartyWidget
from lantern.widgets.table.time import Lapse
from pyrules.coc.options import Options
from pyrules.coc.sheet.character import Body, Character, Mind
from pyrules.coc.sheet.quick import ORDINARY, quick_character
from pyrules.coc.sheet.stand_ins import known
from pyrules.coc.time import pass_time_together

_HEADINGS = {"Spot Hidden": "Spot", "Psychology": "Psych."}


class Time(CaringClock["Party"]):
    @action
    def let_pass(self, lapse: Lapse) -> None:
        self.note_care()
        party, rules = self.widget.members, self.widget.rules
        passed = pass_time_together(self.dice, party, lapse.duration, self.care, rules)
        SEATS.write_back(self.store, self.context.apply(passed))
        self.context.forget(Lapse)


@dataclass
class Party(PartyWidget[Character, Options]):
    """The party at a glance: the sheets on this device, and stand-ins for those on other phones."""

    game = GAME
    seats = SEATS
    numbers = dict.fromkeys(
        ("DEX", "HP", "Sanity", "Spot Hidden", "Listen", "Psychology"), Skill | None
    )
    usual = ORDINARY
    headings = _HEADINGS
    panels = (Lapse,)

    @part
    def time(self) -> Time:
        return Time(self)

    def value(self, who: Character, name: str) -> int | None:
        return who.hp if name == "HP" else known(who, name)

    def conditions(self, who: Character) -> list[str]:
        return who.conditions

    def skills(self, who: Character) -> Mapping[str, int]:
        return who.skills

    def max_hp(self, who: Character) -> int:
        return who.max_hp

    def typed_in(self, name: str, numbers: Mapping[str, int]) -> Character:
        return quick_character(name, numbers, stand_in=True)

    def changed(self, who: Character, numbers: Mapping[str, int], recovered: bool) -> Character:
        for name, value in numbers.items():
            who = who.with_value(name, value)
        return replace(who, body=Body(), mind=Mind()) if recovered else who
