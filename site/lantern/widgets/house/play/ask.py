from dataclasses import dataclass, replace

from lantern.widgets.core.forms import Offer
from lantern.widgets.core.widget import action
from lantern.widgets.house.game import GAME
from lantern.widgets.house.play.phrases import NAMES, STRESS, read_request
from lantern.widgets.play.calls import AskWidget
from pyrules import RulesError
from pyrules.house.checks import Edge


@dataclass
class Ask(AskWidget):
    """Makes a link and a QR code that ask every player for the same roll."""

    game = GAME
    names = (*NAMES, STRESS)
    edges = tuple(Edge)

    @action
    def ask(self, text: str, anyway: bool, edge: Edge = Edge.NONE) -> None:
        try:
            asked = read_request(text)
        except RulesError as refusal:
            raise RulesError(str(refusal), "text") from None
        if edge and not asked.names:
            raise RulesError("A Stress check has no edge.", "edge")
        for name in () if anyway else asked.names:
            if name not in NAMES:
                message = f"“{name}” is not a listed skill, so anybody without it rolls at 1%."
                raise Offer(message, "text", "anyway", {"Ask anyway": "true"})
        self.show(asked._replace(terms=replace(asked.terms, edge=edge or asked.terms.edge)))
