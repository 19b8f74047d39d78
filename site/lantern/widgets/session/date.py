from dataclasses import dataclass

from lantern.widgets.core.widget import Widget


@dataclass
class Date(Widget):
    """The campaign's date, and the passing of time for everybody."""

    game: str = ""
