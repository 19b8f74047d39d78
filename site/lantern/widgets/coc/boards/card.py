from dataclasses import dataclass

from lantern.widgets.core.widget import Widget


@dataclass
class Card(Widget):
    """One stat block, with its notes."""
