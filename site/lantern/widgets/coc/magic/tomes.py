from dataclasses import dataclass, replace
from typing import Annotated

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.core.forms import DiceText, Skill
from lantern.widgets.core.widget import action
from pyrules.coc.magic import tomes
from pyrules.coc.rolls.checks import Difficulty
from pyrules.coc.sheet.character import Tome, named
from pyrules.coc.sheet.skill_names import proper_name
from pyrules.coc.sheet.skills import group_of
from pyrules.events import Event
from pyrules.sheets.lists import saved, without
from pyrules.tables import Span


@dataclass(frozen=True)
class TomeForm:
    name: str
    first_gain: Skill
    full_gain: Skill
    rating: Skill
    weeks: Annotated[int, Span(1, 9_999)]
    occult: bool
    language: str = ""
    sanity: DiceText = "0"
    spells: Annotated[str, 2_000] = ""


@dataclass
class Tomes(InvestigatorWidget):
    """An investigator's tomes and occult books: the first reading, full study, and looking things up."""

    numbers = ("Sanity", "Cthulhu Mythos", "Language (Latin)")
    blank = Tome("")

    def weeks(self, tome: Tome) -> int:
        return tomes.study_weeks(tome)

    @action
    def read(self, name: str, difficulty: Difficulty | None) -> None:
        self.tried(tomes.first_reading(self.dice, self.who, name, difficulty, self.rules))

    @action
    def study(self, name: str) -> None:
        self.change(tomes.full_study(self.dice, self.who, name, self.rules))

    @action
    def look_up(self, name: str) -> None:
        self.change(tomes.look_up(self.dice, self.who, name, self.rules))

    @action
    def believe(self) -> None:
        self.change(tomes.come_to_believe(self.dice, self.who, self.rules))

    @action
    def save(self, form: TomeForm, was: str = "") -> None:
        who, language = self.who, form.language
        if language:
            skill = (
                language if group_of(language).lower() == "language" else f"Language ({language})"
            )
            language = proper_name(skill, tuple(who.skills))
        tome = replace(named(who.tomes, was) if was else self.blank, **vars(form))
        self.keep(replace(who, tomes=saved(who.tomes, replace(tome, language=language), was)))
        self.context.tell(Event(f"{'Changed' if was else 'Added'} {tome.name}"))

    @action
    def remove(self, name: str) -> None:
        self.keep(replace(self.who, tomes=without(self.who.tomes, name)))
        self.context.tell(Event(f"Removed {name}"))
