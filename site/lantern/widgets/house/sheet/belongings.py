from dataclasses import dataclass

from lantern.widgets.core.widget import part
from lantern.widgets.house.base import SheetWidget
from lantern.widgets.sheets import belongings as shared


@dataclass
class Belongings(SheetWidget):
    """A house game character's money, which adds up, and their gear, in rows."""

    panels = (shared.Changing,)

    @part
    def belongings(self) -> shared.Belongings:
        return shared.Belongings(self)
