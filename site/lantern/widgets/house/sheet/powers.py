from dataclasses import dataclass

from lantern.widgets.core.widget import Widget


@dataclass
class Powers(Widget):
    """Spells and daily abilities."""
