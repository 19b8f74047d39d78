from dataclasses import dataclass
from typing import Annotated

from lantern.widgets.coc.base import KeeperWidget
from lantern.widgets.coc.checks.rolling import COMMON_ROLLS
from lantern.widgets.coc.records import SEATS
from lantern.widgets.core.forms import names_in
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from pyrules.coc.rolls import contests
from pyrules.coc.rolls.checks import Difficulty
from pyrules.coc.sheet.character import Character
from pyrules.events import Outcome


@memo("company")
@dataclass(frozen=True)
class Company:
    others: Annotated[str, 500] = ""
    name: str = "Listen"
    need_all: bool = False
    difficulty: Difficulty = Difficulty.REGULAR


@dataclass
class Group(KeeperWidget):
    """A group roll or a group Luck roll. Sheets on this device are rolled; other people are asked."""

    skills = COMMON_ROLLS

    @property
    def company(self) -> Company:
        return self.context.memo(Company) or Company()

    @action
    def roll(self, company: Company, members: tuple[str, ...], luck: bool) -> None:
        self.context.remember(company)
        party = self.take_part(members)
        names = names_in(company.others)
        party |= {f"heard {n}": Character(name, stand_in=True) for n, name in enumerate(names)}
        outcome: Outcome[contests.Party]
        if luck:
            outcome = contests.group_luck(self.dice, party)
        else:
            outcome = contests.group(
                self.dice, party, company.name, company.need_all, company.difficulty, self.rules
            )
        SEATS.write_back(self.store, self.context.apply(outcome))
