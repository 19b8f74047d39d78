from dataclasses import dataclass

from lantern.widgets.dark.base import InvestigatorWidget
from pyrules.dark.mind import STATES


@dataclass
class Paper(InvestigatorWidget):
    """An Investigator on one printed page. A page that holds it prints it and nothing else."""

    states = STATES
