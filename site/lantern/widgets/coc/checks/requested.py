from dataclasses import dataclass

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.coc.checks.request_text import Asked, read_request
from lantern.widgets.coc.checks.rolling import Prospect, Setup
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import action
from lantern.widgets.table.sending import REQUEST
from pyrules import RulesError
from pyrules.coc.rolls.attempts import STANDS_FOR, attempt
from pyrules.coc.sanity.insanity import Horror, sanity_roll
from pyrules.coc.sheet.skill_names import proper_name


@dataclass
class Requested(InvestigatorWidget):
    """The roll that the Keeper last asked for by link, ready for this device's investigator."""

    @property
    def words(self) -> str:
        request = self.store.get(REQUEST, CURRENT)
        return request.text if request else ""

    @property
    def asked(self) -> Asked:
        asked = read_request(self.words)
        return asked._replace(name=proper_name(asked.name, tuple(self.who.skills)))

    @property
    def fault(self) -> str:
        """Why this cannot be rolled, if it cannot."""
        try:
            self.who.value(self._rolled)
        except RulesError as refusal:
            return str(refusal)
        return ""

    @property
    def prospect(self) -> Prospect:
        asked = self.asked
        return Prospect(
            self.who.value(self._rolled), Setup(asked.name, asked.difficulty, asked.bonus)
        )

    @action
    def roll(self, alone: bool) -> None:
        if not self.words:
            raise RulesError("That roll has already been made.")
        asked, who = self.asked, self.who
        if asked.loss:
            horror = Horror("", asked.mythos, alone)
            self.change(sanity_roll(self.dice, who, asked.loss, horror, self.rules))
        else:
            self.tried(
                attempt(
                    self.dice,
                    who,
                    asked.name,
                    asked.difficulty,
                    asked.bonus,
                    pushable=not asked.final,
                    options=self.rules,
                )
            )
        self.decline()

    @action
    def decline(self) -> None:
        self.store.delete(REQUEST, CURRENT)

    @property
    def _rolled(self) -> str:
        return STANDS_FOR.get(self.asked.name, self.asked.name)
