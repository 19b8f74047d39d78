from dataclasses import dataclass

from lantern.widgets.core.widget import Widget


@dataclass
class Clocks(Widget):
    """Story clocks."""
