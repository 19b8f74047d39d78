from dataclasses import dataclass

from lantern.widgets.core.widget import Widget


@dataclass
class Notebook(Widget):
    """Private pages, kept on this device."""
