from dataclasses import dataclass, replace
from functools import cached_property

from lantern.widgets.coc.creation.steps import STEPS, Steps
from lantern.widgets.coc.game import GAME
from lantern.widgets.coc.records import DRAFTS, PLAYERS, Progress
from lantern.widgets.core.forms import Prose
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import action, part
from lantern.widgets.table.retakes import GameWidget
from pyrules import RulesError
from pyrules.coc.creation import scores, training
from pyrules.coc.creation.draft import ARRAY, OWN_OCCUPATION, QUICK_ARRAY, Draft
from pyrules.coc.creation.finish import finish, random_draft
from pyrules.coc.creation.occupations import OCCUPATIONS, Slot, fitting
from pyrules.coc.options import Options
from pyrules.coc.sheet.armoury import UNARMED, WEAPONS
from pyrules.coc.sheet.character import BACKSTORY, DERIVED, POOLS, Character
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.coc.sheet.money import Wealth, wealth
from pyrules.coc.sheet.skill_names import proper_name
from pyrules.coc.sheet.skills import CREDIT_RATING, MYTHOS, base_value, common_skills
from pyrules.dice import Fair
from pyrules.events import Event


@dataclass
class Create(GameWidget[Options]):
    """Makes an investigator step by step. It can be left and taken up again."""

    game = GAME
    titles = STEPS
    names = CHARACTERISTICS
    array = tuple(sorted(set(ARRAY)))
    quick_array = tuple(sorted(set(QUICK_ARRAY)))
    own = OWN_OCCUPATION
    headings = BACKSTORY
    weapons = tuple(name for name in WEAPONS if name != UNARMED.name)
    # The templates read the rules of each step through these.
    scoring = scores
    training = training

    @part
    def steps(self) -> Steps:
        return Steps(self)

    @property
    def draft(self) -> Draft:
        return self.steps.draft

    @cached_property
    def preview(self) -> Character:
        """The investigator so far, for the values that are derived from the characteristics."""
        return Character("", scores.aged(self.draft), age=self.draft.age)

    @property
    def occupations(self) -> list[str]:
        era, chosen = self.draft.era, self.draft.occupation
        listed = [
            job.name
            for job in OCCUPATIONS
            if era == "modern" or not job.modern or job.name == chosen
        ]
        return [*listed, OWN_OCCUPATION]

    @property
    def other_skills(self) -> list[str]:
        """The skills outside the occupation that are worth a line."""
        draft = self.draft
        shown = {*common_skills(draft.era), *training.skill_values(draft)} - {MYTHOS}
        return sorted(shown - set(training.occupation_skills(draft)), key=str.casefold)

    @property
    def wealth(self) -> Wealth:
        return wealth(training.skill_values(self.draft)[CREDIT_RATING], self.draft.era)

    def fitting(self, slot: Slot) -> list[str]:
        return fitting(slot, self.draft.skill_names)

    def base(self, skill: str) -> int:
        return base_value(skill, self.preview.characteristics)

    @action
    def roll_characteristics(self) -> None:
        self.steps.keep(self.context.apply(scores.roll_characteristics(self.dice, self.draft)))

    @action
    def roll_for_age(self) -> None:
        self.steps.keep(self.context.apply(scores.roll_for_age(self.dice, self.draft)))

    @action
    def add_skill(self, skill: str) -> None:
        draft = self.draft
        name = proper_name(skill, draft.custom_skills)
        if name.upper() in (each.upper() for each in (*CHARACTERISTICS, *POOLS, *DERIVED, MYTHOS)):
            raise RulesError(f"{name} cannot be bought as a skill.", "skill")
        self.steps.keep(
            replace(draft, custom_skills=tuple(dict.fromkeys((*draft.custom_skills, name))))
        )
        self.context.effects.announce = f"{name} is now in the lists."

    @action
    def make_one(self) -> None:
        if self.draft != Draft(name=self.draft.name, era=self.draft.era):
            self._confirm_loss("Replace them")
        # The choices are not dice that anybody would want to throw, even with real dice on.
        draft = random_draft(Fair(), self.draft.era)
        self.store.put(
            DRAFTS,
            CURRENT,
            Progress(replace(draft, name=self.draft.name or draft.name), len(STEPS) - 1),
        )
        self.context.tell(
            Event(f"Meet {self.draft.name}", "Finish, or go back and change anything.")
        )

    @action
    def start_again(self) -> None:
        if self.draft != Draft():
            self._confirm_loss("Start again")
        self.store.delete(DRAFTS, CURRENT)
        self.context.tell(Event("Started again"))

    @action
    def finish(self, weapons: tuple[str, ...], gear: Prose = "", key_connection: str = "") -> None:
        self.steps.story(weapons, gear, key_connection)
        who = finish(self.draft, self.rules)
        self.store.delete(DRAFTS, CURRENT)
        PLAYERS.meet(self.context, who, who.occupation)

    def _confirm_loss(self, go_ahead: str) -> None:
        name = self.draft.name or "Your investigator"
        self.confirm(f"{name} is half made. What you have rolled and chosen will go.", go_ahead)
