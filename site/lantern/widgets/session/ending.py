from dataclasses import dataclass

from lantern.widgets.core.widget import Widget


@dataclass
class EndSession(Widget):
    """Ends an evening's play."""

    game: str = ""
