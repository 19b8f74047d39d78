from dataclasses import dataclass

from lantern.widgets.core.widget import Widget, action
from lantern.widgets.live.courier import Courier, courier_at_table
from pyrules import RulesError


@dataclass
class Handing(Widget):
    """Sends a handout that has been packed, as the `delivery` with this id, to the players who are ticked."""

    delivery: str = ""

    @property
    def courier(self) -> Courier | None:
        return courier_at_table(self.context)

    @action
    def send(self, to: tuple[str, ...]) -> None:
        if self.courier is None:
            raise RulesError("Nobody is at the live table now.")
        if not to:
            raise RulesError("Tick somebody to send it to.")
        self.courier.send_on(self.delivery, to)
        self.context.effects.announce = "On its way."
