from dataclasses import dataclass

from lantern.widgets.coc.story import Backstory
from pyrules.coc.characteristics import CHARACTERISTICS


@dataclass
class Paper(Backstory):
    """An investigator on two printed pages. A page that holds it prints it and nothing else."""

    characteristics = CHARACTERISTICS


WIDGET = Paper
