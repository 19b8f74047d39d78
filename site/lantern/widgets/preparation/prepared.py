from dataclasses import dataclass

from lantern.widgets.core.widget import Widget


@dataclass
class Prepared(Widget):
    """Fights, routes and battles that are kept until wanted."""

    game: str = ""
