from dataclasses import dataclass

from lantern.widgets.coc.base import Bonus
from lantern.widgets.coc.checks.request_text import NOT_SKILLS, read_request
from lantern.widgets.core.forms import Offer
from lantern.widgets.core.widget import Widget, action
from lantern.widgets.sharing import links
from lantern.widgets.table.sending import Request
from pyrules import RulesError
from pyrules.coc.sheet.skills import SPECIALISATIONS, group_of, known_skills


@dataclass
class Ask(Widget):
    """Makes a link and a QR code that ask every player for the same roll."""

    names = (*known_skills("modern"), *NOT_SKILLS)

    @property
    def request(self) -> Request | None:
        return self.context.memo(Request)

    @property
    def link(self) -> str | None:
        return links.pack({"request": self.request.text}) if self.request else None

    @action
    def ask(self, text: str, mythos: bool, final: bool, anyway: bool, bonus: Bonus = 0) -> None:
        try:
            asked = read_request(text)
        except RulesError as refusal:
            raise RulesError(str(refusal), "text") from None
        if asked.loss and bonus:
            raise RulesError("A Sanity roll takes no bonus or penalty dice.", "bonus")
        is_known = asked.name in self.names or group_of(asked.name) in (
            *SPECIALISATIONS,
            "Survival",
        )
        if not (is_known or asked.loss or anyway):
            message = f"“{asked.name}” is not a listed skill, so anybody without it rolls at 1%."
            raise Offer(message, "text", "anyway", {"Ask anyway": "true"})
        asked = asked._replace(
            bonus=bonus or asked.bonus, mythos=mythos or asked.mythos, final=final or asked.final
        )
        self.context.remember(Request(str(asked)))
        self.context.effects.focus = ".name"

    @action
    def another(self) -> None:
        self.context.forget(Request)
