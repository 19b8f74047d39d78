from dataclasses import dataclass

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.live.answering import AnswerWidget
from lantern.widgets.live.questions import Answer
from pyrules.coc import answers
from pyrules.coc.options import Options
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.stand_ins import known
from pyrules.coc.sheet_calls import ChooseDefence
from pyrules.dice.questions import SheetCall


@dataclass
class CallAnswer(AnswerWidget[Character, Options], InvestigatorWidget):
    """At a live table, rolls what the Keeper's device asks of this phone's investigator."""

    chance = staticmethod(answers.chance)
    known = staticmethod(known)

    def roll_call(self, call: SheetCall) -> None:
        if isinstance(call, ChooseDefence) and self.asked:
            said = self.asked.question.read(self.typed(str, "heard"))
        else:
            who, said = self.context.apply(answers.answer(self.dice, self.who, call, self.rules))
            self.keep(who)
        self.hold(Answer(said))
