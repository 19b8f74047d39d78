from dataclasses import dataclass

from lantern.widgets.core.widget import Widget


@dataclass
class Gear(Widget):
    """What an investigator carries, and their cash."""
