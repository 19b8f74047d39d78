from dataclasses import dataclass, replace
from typing import Annotated

from lantern.widgets.coc import people
from lantern.widgets.core.forms import names_in
from lantern.widgets.core.widget import Widget, action
from pyrules.coc import contests
from pyrules.coc.character import Character
from pyrules.coc.characteristics import CHARACTERISTICS
from pyrules.coc.checks import Difficulty
from pyrules.coc.skills import common_skills
from pyrules.events import Outcome


@dataclass(frozen=True)
class Company:
    """Those left out are remembered, and not those ticked, so that a newcomer is in."""

    absent: tuple[str, ...] = ()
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
        return people.party(self.store)

    @action
    def roll(self, company: Company, members: tuple[str, ...], luck: bool) -> None:
        self.play.remember(replace(company, absent=tuple(self.roster.keys() - set(members))))
        party = {id: who for id, who in self.roster.items() if id in members}
        names = names_in(company.others)
        party |= {f"heard {n}": Character(name, stand_in=True) for n, name in enumerate(names)}
        outcome: Outcome[contests.Party]
        if luck:
            outcome = contests.group_luck(self.dice, party)
        else:
            outcome = contests.group(
                self.dice, party, company.name, company.need_all, company.difficulty
            )
        people.write_back(self.store, self.play.apply(outcome))


WIDGET = Group
