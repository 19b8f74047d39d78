from dataclasses import dataclass

from lantern.widgets.core.widget import Widget


@dataclass
class Belongings(Widget):
    """Money and gear."""
