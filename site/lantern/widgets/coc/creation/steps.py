"""The steps of creation, and what each one's form does to the draft."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Annotated

from lantern.widgets.coc.records import DRAFTS, Progress
from lantern.widgets.core.forms import Prose, Skill
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import Part, action
from lantern.widgets.table.retakes import GameWidget
from pyrules import RulesError
from pyrules.coc.creation import scores, training
from pyrules.coc.creation.draft import OWN_OCCUPATION, Draft, Method
from pyrules.coc.creation.finish import check_person
from pyrules.coc.creation.occupations import Occupation
from pyrules.coc.options import Options
from pyrules.coc.sheet.character import BACKSTORY
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.coc.sheet.skills import Era
from pyrules.tables import Span

STEPS = {
    "Person": "coc/creation#age",
    "Characteristics": "coc/creation#characteristics",
    "Age": "coc/creation#age",
    "Occupation": "coc/creation#occupation",
    "Skills": "coc/creation#points",
    "Story": "coc/creation#backstory",
}

Rating = Annotated[int, Span(0, 99)]


class Steps(Part[GameWidget[Options]]):
    """Each step's action runs as the reader types, and again with `onward` set when they go on."""

    @property
    def progress(self) -> Progress:
        return self.store.get(DRAFTS, CURRENT) or Progress()

    @property
    def step(self) -> int:
        """Where the reader left off, or else the first step before it that is not done."""
        progress = self.progress
        checks = self._checks[: max(0, progress.step)]
        for step, check in enumerate(checks):
            try:
                check(progress.draft)
            except RulesError:
                return step
        return len(checks)

    @property
    def _checks(self) -> list[Callable[[Draft], None]]:
        """What must hold before each step is left."""
        return [
            check_person,
            scores.check_characteristics,
            scores.check_age,
            training.check_occupation,
            lambda draft: training.check_skills(draft, self.widget.rules),
        ]

    @property
    def draft(self) -> Draft:
        return self.progress.draft

    def keep(self, draft: Draft, onward: bool = False) -> None:
        self.store.put(DRAFTS, CURRENT, Progress(draft, self.step))
        if onward:
            self.turn(self.progress.step + 1)

    @action
    def turn(self, step: Annotated[int, Span(0, len(STEPS) - 1)]) -> None:
        for check in self._checks[: step if step > self.step else 0]:
            check(self.draft)
        self.store.put(DRAFTS, CURRENT, replace(self.progress, step=step))
        self.widget.dismiss()
        self.context.effects.focus = ".widget-title"

    @action
    def person(
        self,
        age: Annotated[int, Span(15, 89)],
        era: Era,
        onward: bool,
        name: str = "",
        pronouns: str = "",
        residence: str = "",
        birthplace: str = "",
    ) -> None:
        draft = replace(self.draft, name=name, age=age, era=era, pronouns=pronouns)
        self.keep(replace(draft, residence=residence, birthplace=birthplace), onward)

    @action
    def method(self, method: Method) -> None:
        self.keep(replace(self.draft, method=method))

    @action
    def characteristics(self, onward: bool) -> None:
        draft, typed = self.draft, self._points("", CHARACTERISTICS, {}, keep_zero=True)
        if draft.method == "array":
            before, after = (
                [each[name] for name in CHARACTERISTICS] for each in (draft.array, typed)
            )
            draft = replace(
                draft,
                array=dict(zip(CHARACTERISTICS, scores.rearranged(before, after), strict=True)),
            )
        else:
            draft = (
                replace(draft, rolled=typed)
                if draft.method == "rolled"
                else replace(draft, points=typed)
            )
        self.keep(draft, onward)

    @action
    def age(self, onward: bool) -> None:
        deductions = self._points("", CHARACTERISTICS, self.draft.deductions)
        self.keep(replace(self.draft, deductions=deductions), onward)

    @action
    def occupation(self, occupation: str) -> None:
        self.keep(replace(self.draft, occupation=occupation))

    @action
    def occupation_skills(
        self, onward: bool, title: str = "", second: str = "EDU", low: Rating = 0, high: Rating = 99
    ) -> None:
        draft = self.draft
        if draft.occupation == OWN_OCCUPATION:
            if second not in CHARACTERISTICS:
                raise RulesError("Choose a characteristic.", "second")
            draft = replace(draft, own_occupation=Occupation(title, (second,), Span(low, high)))
        picks = tuple(self.typed(str, f"pick{index}") for index in range(len(draft.job.slots)))
        self.keep(replace(draft, picks={**draft.picks, draft.occupation: picks}), onward)

    @action
    def spending(self, quick: bool) -> None:
        self.keep(replace(self.draft, quick=quick))

    @action
    def skills(
        self,
        onward: bool,
        values: tuple[Skill, ...],
        hobbies: tuple[str, ...],
        quick_credit: Rating | None,
    ) -> None:
        draft, names = self.draft, self.draft.skill_names
        if draft.quick:
            draft = replace(
                draft,
                quick_values=scores.rearranged(draft.quick_values, values),
                quick_credit=quick_credit,
                hobbies=hobbies,
                spare_points=self._points("spare:", names, draft.spare_points),
            )
        else:
            draft = replace(
                draft,
                occupation_points=self._points("occupation:", names, draft.occupation_points),
                interest_points=self._points("interest:", names, draft.interest_points),
            )
        self.keep(draft, onward)

    @action
    def story(self, weapons: tuple[str, ...], gear: Prose = "", key_connection: str = "") -> None:
        backstory = {heading: self.typed(Prose, heading) for heading in BACKSTORY}
        draft = replace(self.draft, weapons=tuple(filter(None, weapons)), gear=gear)
        self.keep(replace(draft, backstory=backstory, key_connection=key_connection))

    def _points(
        self, prefix: str, names: Iterable[str], before: Mapping[str, int], keep_zero: bool = False
    ) -> dict[str, int]:
        """The numbers typed for `names`. One whose field is not on the screen stays as it was."""
        shown = (name for name in names if prefix + name in self.context.form)
        points = {**before, **{name: self.typed(Skill | None, prefix + name) for name in shown}}
        return {name: each for name, each in points.items() if each or (keep_zero and each == 0)}
