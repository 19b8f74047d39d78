from dataclasses import dataclass

from lantern.widgets.core.widget import Widget


@dataclass
class Campaigns(Widget):
    """The campaigns on this device."""
