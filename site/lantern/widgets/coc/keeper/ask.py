from dataclasses import dataclass

from lantern.widgets.coc.base import Bonus
from lantern.widgets.coc.checks.request_text import NOT_SKILLS, read_request
from lantern.widgets.coc.game import GAME
from lantern.widgets.core.forms import Offer
from lantern.widgets.core.widget import action
from lantern.widgets.play.calls import AskWidget
from pyrules import RulesError
from pyrules.coc.sheet.skills import SPECIALISATIONS, group_of, known_skills


@dataclass
class Ask(AskWidget):
    """Makes a link and a QR code that ask every player for the same roll."""

    game = GAME
    names = (*known_skills("modern"), *NOT_SKILLS)

    @action
    def ask(self, text: str, mythos: bool, final: bool, anyway: bool, bonus: Bonus = 0) -> None:
        try:
            asked = read_request(text)
        except RulesError as refusal:
            raise RulesError(str(refusal), "text") from None
        if asked.loss and bonus:
            raise RulesError("A Sanity roll takes no bonus or penalty dice.", "bonus")
        for name in () if asked.loss or anyway else asked.names:
            if name not in self.names and group_of(name) not in (*SPECIALISATIONS, "Survival"):
                message = f"“{name}” is not a listed skill, so anybody without it rolls at 1%."
                raise Offer(message, "text", "anyway", {"Ask anyway": "true"})
        self.show(
            asked._replace(
                bonus=bonus or asked.bonus,
                mythos=mythos or asked.mythos,
                final=final or asked.final,
            )
        )
