from dataclasses import dataclass

from lantern.widgets.core.widget import Widget


@dataclass
class Handouts(Widget):
    """The handouts that this device has been given."""
