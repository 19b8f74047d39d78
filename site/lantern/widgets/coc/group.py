from dataclasses import dataclass
from typing import Annotated

from lantern.widgets.coc.records import INVESTIGATORS
from lantern.widgets.core.widget import Widget, action
from pyrules.coc import contests
from pyrules.coc.character import Character
from pyrules.coc.characteristics import CHARACTERISTICS
from pyrules.coc.checks import Difficulty
from pyrules.coc.skills import common_skills
from pyrules.events import Outcome


@dataclass(frozen=True)
class Company:
    members: tuple[str, ...] = ()
    others: Annotated[str, 500] = ""
    name: str = "Listen"
    need_all: bool = False
    difficulty: Difficulty = Difficulty.REGULAR


@dataclass
class Group(Widget):
    """A group roll or a group Luck roll. Sheets on this device are rolled; other people are asked."""

    difficulties = tuple(Difficulty)
    skills = (*sorted(common_skills("modern")), *CHARACTERISTICS)

    @property
    def company(self) -> Company:
        return self.play.memo(Company) or Company()

    @property
    def roster(self) -> dict[str, Character]:
        return {id: who for id, who in self.store.all(INVESTIGATORS).items() if not who.body.dead}

    @action
    def roll(self, company: Company, luck: bool) -> None:
        self.play.remember(company)
        party = {id: self.store.need(INVESTIGATORS, id) for id in company.members}
        names = [name.strip() for name in company.others.split(",") if name.strip()]
        party |= {f"heard {n}": Character(name, stand_in=True) for n, name in enumerate(names)}
        outcome: Outcome[contests.Party]
        if luck:
            outcome = contests.group_luck(self.dice, party)
        else:
            outcome = contests.group(
                self.dice, party, company.name, company.need_all, company.difficulty
            )
        after = self.play.apply(outcome)
        for id in company.members:
            self.store.put(INVESTIGATORS, id, after[id])


WIDGET = Group
