from dataclasses import dataclass

from lantern.widgets.core.widget import Widget


@dataclass
class Play(Widget):
    """Rolls what a page asks for."""
