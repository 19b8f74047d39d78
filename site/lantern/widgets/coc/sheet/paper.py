from dataclasses import dataclass

from lantern.widgets.coc.base import InvestigatorWidget
from pyrules.coc.magic.tomes import study_weeks
from pyrules.coc.sheet.character import STAGES
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.coc.sheet.money import Wealth, wealth_of


@dataclass
class Paper(InvestigatorWidget):
    """An investigator on two printed pages, or an NPC on one. Its page prints it and nothing else."""

    stages = STAGES
    study_weeks = staticmethod(study_weeks)

    @property
    def wealth(self) -> Wealth:
        return wealth_of(self.who)

    @property
    def characteristics(self) -> dict[str, int]:
        scores = self.who.characteristics
        return {name: scores[name] for name in CHARACTERISTICS if name in scores}
