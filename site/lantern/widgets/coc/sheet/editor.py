from dataclasses import dataclass, replace
from typing import Annotated

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.coc.sheet.scores import Scale, on_todays_scale
from lantern.widgets.core.forms import Count, DiceText, Skill
from lantern.widgets.core.widget import action
from pyrules import RulesError
from pyrules.coc.health.by_hand import remarks, within_sanity
from pyrules.coc.rolls.attempts import can_improve
from pyrules.coc.sheet.character import BODY_CONDITIONS, DERIVED, POOLS, Character
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.coc.sheet.skill_names import proper_name
from pyrules.coc.sheet.skills import Era, base_value, known_skills
from pyrules.dice.notation import parse_roll
from pyrules.events import Event
from pyrules.tables import Span
from pyrules.wording import differences

MIND = {"indefinite": "Indefinitely insane", "disbeliever": "Disbeliever", "hardened": "Hardened"}
COUNTS = {
    "lost_today": "Sanity lost today",
    "temporary_hours": "Hours of temporary insanity",
    "mythos_insanities": "Times the Mythos drove you insane",
}


@dataclass
class Editor(InvestigatorWidget):
    """Overrides any number or condition on an investigator's sheet."""

    characteristics = CHARACTERISTICS
    pools = POOLS
    derived = DERIVED
    body_conditions = BODY_CONDITIONS
    mind_conditions = MIND
    counts = COUNTS

    @property
    def worked_out(self) -> Character:
        """The same investigator with nothing overridden."""
        return replace(self.who, stated={}, stated_db="")

    @property
    def more_skills(self) -> list[str]:
        held = self.who.all_skills
        return [name for name in known_skills(self.who.era) if name not in held]

    def base(self, skill: str) -> int:
        return base_value(skill, self.who.characteristics)

    def can_mark(self, skill: str) -> bool:
        return can_improve(skill)

    @action
    def save_details(
        self,
        name: str,
        era: Era,
        age: Annotated[int, Span(1, 999)] | None,
        occupation: str = "",
        pronouns: str = "",
        residence: str = "",
        birthplace: str = "",
    ) -> None:
        who = replace(self.who, name=name, era=era, age=age, occupation=occupation)
        self._save(replace(who, pronouns=pronouns, residence=residence, birthplace=birthplace))

    @action
    def save_numbers(self, db: DiceText = "", scale: Scale = "ask") -> None:
        who = self.who
        # Only the Keeper's characters, or a number that was never there, may be left empty.
        typed = self.typed_numbers(
            {
                n: Count if n in who.characteristics and not self.npc else Count | None
                for n in CHARACTERISTICS
            }
        )
        pools = self.typed_numbers(
            {n: Count | None if getattr(who, held) is None else Count for n, held in POOLS.items()}
        )
        stated = self.typed_numbers(
            dict.fromkeys(DERIVED, Count | None) | {"Build": Annotated[int, Span(-9, 999)] | None}
        )
        try:
            parse_roll("DB", db or "0")
        except RulesError as refusal:
            raise RulesError(str(refusal), "db") from None
        scores = on_todays_scale(typed, who.characteristics, scale)
        who = replace(
            who,
            characteristics=scores,
            stated=stated,
            stated_db=db,
            armour=self.typed(Count, "Armour"),
        )
        for name, value in pools.items():
            who = who.with_value(name, value)
        self._save(who)

    @action
    def save_skills(self, marks: tuple[str, ...]) -> None:
        who = self.who
        # A skill that came while the form was open has no row in it, and stays as it is.
        shown = [name for name in who.all_skills if f"skill:{name}" in self.context.form]
        typed = {
            **who.skills,
            **{name: self.typed(Skill | None, f"skill:{name}") for name in shown},
        }
        skills = {name: value for name, value in typed.items() if value is not None}
        unseen = [name for name in who.marks if name not in shown]
        self._save(replace(who, skills=skills, marks=(*filter(can_improve, marks), *unseen)))

    @action
    def add_skill(self, skill: str, value: Skill | None) -> None:
        name = proper_name(skill, tuple(self.who.skills))
        if name.upper() in (
            each.upper() for each in (*CHARACTERISTICS, *POOLS, *DERIVED, "Armour")
        ):
            raise RulesError(f"{name} is not a skill. Change it under Numbers.", "skill")
        self._save(self.who.with_value(name, self.who.skill(name) if value is None else value))

    @action
    def save_conditions(self, held: tuple[str, ...]) -> None:
        mind = {name: name in held for name in MIND} | self.typed_numbers(
            dict.fromkeys(COUNTS, Count)
        )
        totals = {name: self.typed(Count, f"horror:{name}") for name in self.who.mind.horrors}
        horrors = {name: total for name, total in totals.items() if total}
        self._save(self.who.with_conditions(held).with_mind(**mind, horrors=horrors))

    def _save(self, who: Character) -> None:
        who = within_sanity(self.who, who)
        title = "Nothing to change" if who == self.who else "Changed by hand"
        self.context.tell(Event(title, differences(_summary(self.who), _summary(who))))
        self.context.tell(*remarks(self.who, who))
        self.keep(who)


def _summary(who: Character) -> dict[str, object]:
    numbers = {name: getattr(who, held) for name, held in (POOLS | DERIVED).items()}
    others = {"Name": who.name, "Damage bonus": who.db, "Armour": who.armour}
    others["Conditions:"] = ", ".join(who.conditions) or "none"
    return {**who.characteristics, **numbers, **who.all_skills, **others}
