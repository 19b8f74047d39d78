from dataclasses import dataclass, replace
from typing import Annotated, Any

from lantern.widgets.core.memos import memo
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import action
from lantern.widgets.house.base import HouseWidget
from lantern.widgets.house.records import DRAFTS, PLAYERS, Progress, Step
from pyrules import RulesError
from pyrules.events import Event
from pyrules.house.creation import finish
from pyrules.house.creation.draft import Draft
from pyrules.house.sheet.character import CHARACTERISTICS, POOLS
from pyrules.house.tables import WEAPONS
from pyrules.tables import Span

Points = Annotated[int, Span(0, 999)] | None

STEPS = {
    "Characteristics": "house/creation#characteristics",
    "Occupation": "house/creation#skills",
    "Skill points": "house/creation#skills",
    "Experiences": "house/hope#experiences",
}


@memo("started again")
@dataclass(frozen=True)
class StartedAgain:
    """Says that the result on show threw a draft away."""

    step: int


@dataclass
class Create(HouseWidget):
    """Make a house game character in four steps, saved as it is typed."""

    steps = STEPS
    seeds = finish.SEEDS
    weapons = tuple(row.name for row in WEAPONS.rows)

    @property
    def progress(self) -> Progress:
        return self.store.get(DRAFTS, CURRENT) or Progress()

    @property
    def draft(self) -> Draft:
        return self.progress.draft

    @property
    def started_again(self) -> bool:
        return self.offered(StartedAgain) is not None

    @action
    def save(self, step: Step) -> None:
        read = (self._scores, self._stars, self._points, self._person)[step]
        self.store.put(DRAFTS, CURRENT, Progress(replace(self.draft, **read()), step))

    @action
    def advance(self, step: Step) -> None:
        self.save(step)
        if step < len(STEPS) - 1:
            self.turn(step + 1)
            return
        who = finish.finish(self.draft)
        self.store.delete(DRAFTS, CURRENT)
        PLAYERS.meet(self.context, who, who.occupation)

    @action
    def turn(self, step: Step) -> None:
        """Going back is always allowed; going on needs the steps before to be right."""
        draft = self.draft
        for faults in (draft.score_faults(), draft.star_faults(), draft.point_faults())[:step]:
            if step > self.progress.step and (fault := next(faults, None)):
                raise fault
        self.store.put(DRAFTS, CURRENT, Progress(draft, step))
        self.context.effects.focus = ".widget-title"

    @action
    def add_skill(self, name: Annotated[str, 40]) -> None:
        draft = self.draft
        known = replace(draft.outline, skills=dict.fromkeys(draft.own_skills, 1))
        if known.spelling(name) in (*known.all_skills, *CHARACTERISTICS, *POOLS):
            raise RulesError(f"{known.spelling(name)} is on the sheet already.", "name")
        self.store.put(
            DRAFTS, CURRENT, Progress(replace(draft, own_skills=(*draft.own_skills, name)), 1)
        )

    @action
    def start_again(self) -> None:
        if self.draft != Draft():
            name = self.draft.name or "Your half-made character"
            self.confirm(f"{name} will be thrown away.", "Start again")
        self.context.offer(StartedAgain(self.progress.step))
        self.store.delete(DRAFTS, CURRENT)
        self.context.tell(Event("A fresh start"))

    def _scores(self) -> dict[str, Any]:
        return {"scores": {name: self.typed(Points, name) or 0 for name in CHARACTERISTICS}}

    def _stars(self) -> dict[str, Any]:
        ticked = self.context.form.get("starred", ())
        starred = tuple(name for name in self.draft.skills if name in ticked)
        return {"occupation": self.typed(str, "occupation"), "starred": starred}

    def _points(self) -> dict[str, Any]:
        pools = {"occupation": self.draft.starred, "personal": self.draft.skills}
        return {
            f"{pool}_points": {n: p for n in names if (p := self.typed(Points, f"{pool} {n}"))}
            for pool, names in pools.items()
        }

    def _person(self) -> dict[str, Any]:
        tags = tuple(self.typed(Annotated[str, 80], field) for field in ("first", "second"))
        weapon = self.rules.row(WEAPONS, self.typed(str, "weapon")).name
        return {"name": self.typed(str, "name"), "experiences": tags, "weapon": weapon}
