from dataclasses import dataclass

from lantern.widgets.house.base import SheetWidget


@dataclass
class Vitals(SheetWidget):
    """A house game character's name and conditions, with plus and minus on their pools."""
