from dataclasses import dataclass

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.live.answering import AnswerWidget
from lantern.widgets.live.questions import Answer
from pyrules.coc import answers
from pyrules.coc.options import Options
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet_calls import ChooseDefence, RollCheck, RollDamage, RollJam, RollSanity
from pyrules.dice.questions import SheetCall
from pyrules.events import Outcome


@dataclass
class CallAnswer(AnswerWidget[Character, Options], InvestigatorWidget):
    """At a live table, rolls what the Keeper's device asks of this phone's investigator."""

    chance = staticmethod(answers.chance)

    def roll_call(self, call: SheetCall) -> None:
        if isinstance(call, ChooseDefence) and self.asked:
            said = self.asked.question.read(self.typed(str, "heard"))
        else:
            who, said = self.context.apply(self._rolled(call))
            self.keep(who)
        self.hold(Answer(said))

    def _rolled(self, call: SheetCall) -> Outcome[answers.Answered]:
        if isinstance(call, RollCheck):
            return answers.check(self.dice, self.who, call, self.rules)
        if isinstance(call, RollDamage):
            return answers.damage(self.dice, self.who, call)
        if isinstance(call, RollSanity):
            return answers.sanity(self.dice, self.who, call)
        if isinstance(call, RollJam):
            return answers.jam(self.dice, self.who)
        return answers.luck(self.who)
