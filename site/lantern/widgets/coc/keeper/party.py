from collections.abc import Mapping
from dataclasses import dataclass, replace

from lantern.widgets.coc.game import GAME
from lantern.widgets.coc.records import SEATS
from lantern.widgets.core import forms
from lantern.widgets.core.forms import Count, Skill
from lantern.widgets.core.seated import is_seated
from lantern.widgets.core.widget import action
from lantern.widgets.desk.party import PartyWidget, Pool
from pyrules.coc.health import by_hand
from pyrules.coc.options import Options
from pyrules.coc.orders import Adjust, LoseSanity, PoolName
from pyrules.coc.sanity.group import heard_loss, pass_on_loss
from pyrules.coc.sanity.insanity import lose_sanity
from pyrules.coc.sheet.character import Body, Character, Mind
from pyrules.coc.sheet.quick import ORDINARY, quick_character
from pyrules.coc.sheet.stand_ins import known
from pyrules.events import Outcome

_HEADINGS = {"Spot Hidden": "Spot", "Psychology": "Psych."}


@dataclass
class Party(PartyWidget[Character, Options]):
    """The party at a glance: the sheets on this device, and stand-ins for those on other phones."""

    game = GAME
    seats = SEATS
    numbers = dict.fromkeys(
        ("DEX", "HP", "Sanity", "Luck", "Dodge", "Spot Hidden", "Listen", "Psychology"),
        Skill | None,
    )
    glance = (
        *("HP", "Sanity", "Luck", "MP", "Build"),
        *("DEX", "Dodge", "Spot Hidden", "Listen", "Psychology"),
    )
    usual = ORDINARY
    headings = _HEADINGS

    def value(self, who: Character, name: str) -> int | None:
        if name == "Build":
            return who.build if "Build" in who.stated or "SIZ" in who.characteristics else None
        if name == "MP":
            return who.mp if who.max_mp else None
        return who.hp if name == "HP" else known(who, name)

    def conditions(self, who: Character) -> list[str]:
        return who.conditions

    def skills(self, who: Character) -> Mapping[str, int]:
        return who.skills

    def scores(self, who: Character) -> Mapping[str, int]:
        # A stand-in who was typed in has no characteristics, and nothing can be assumed of them.
        skills = who.all_skills if "EDU" in who.characteristics else who.skills
        luck = {} if who.luck is None else {"Luck": who.luck}
        return {**who.characteristics, **luck, **skills}

    def pools(self, who: Character) -> dict[str, Pool]:
        limits = {"HP": who.max_hp, "Sanity": who.max_sanity, "Luck": None, "MP": who.max_mp}
        values = {name: self.value(who, name) for name in limits}
        return {name: Pool(has, limits[name]) for name, has in values.items() if has is not None}

    def adjusted(self, who: Character, pool: str, by: int) -> Outcome[Character]:
        if pool == "HP" and by > 0 and who.body.dead:
            self.confirm(
                f"{who.name} is dead, and no rule brings back the dead.", "Bring them back"
            )
        after, (first, *others) = by_hand.adjust(who, pool, by)
        order = Adjust(forms.read(PoolName, pool, "pool"), by) if who.stand_in else None
        return Outcome(after, [replace(first, order=order), *others])

    @action
    def lose_sanity(self, id: str, lost: Count) -> None:
        who = SEATS.need(self.store, id)
        if is_seated(self.store, id):
            self.change(id, pass_on_loss(who, LoseSanity(lost)))
        elif who.stand_in:
            self.change(id, heard_loss(self.dice, who, lost))
        else:
            self.change(id, lose_sanity(self.dice, who, lost, options=self.rules))

    def max_hp(self, who: Character) -> int:
        return who.max_hp

    def typed_in(self, name: str, numbers: Mapping[str, int]) -> Character:
        return quick_character(name, numbers, stand_in=True)

    def changed(self, who: Character, numbers: Mapping[str, int], recovered: bool) -> Character:
        for name, value in numbers.items():
            who = who.with_value(name, value)
        return replace(who, body=Body(), mind=Mind()) if recovered else who
