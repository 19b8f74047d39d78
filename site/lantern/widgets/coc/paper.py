from dataclasses import dataclass

from lantern.widgets.coc.story import Backstory
from pyrules.coc.characteristics import CHARACTERISTICS


@dataclass
class Paper(Backstory):
    """An investigator on two printed pages, or an NPC on one. Its page prints it and nothing else."""

    @property
    def characteristics(self) -> dict[str, int]:
        scores = self.who.characteristics
        return {name: scores[name] for name in CHARACTERISTICS if name in scores}


WIDGET = Paper
