from dataclasses import dataclass

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.coc.checks.request_text import Asked, read_request
from lantern.widgets.coc.checks.rolling import Prospect, Setup
from lantern.widgets.play.calls import CallWidget, RequestWidget
from pyrules.coc import calls
from pyrules.coc.options import Options
from pyrules.coc.rolls.attempts import STANDS_FOR
from pyrules.coc.sanity.insanity import Horror, sanity_roll
from pyrules.coc.sheet.character import Character


def call_of(asked: Asked) -> calls.Call:
    need_all = asked.manner == "combined"
    return calls.Call(asked.names, need_all, asked.difficulty, asked.bonus, asked.final)


@dataclass
class OwnRoll(CallWidget[Character, Options, Asked], InvestigatorWidget):
    @property
    def horror(self) -> str:
        """What a Sanity roll is for, if that is known."""
        return ""

    def read(self, words: str) -> Asked:
        return read_request(words)

    def prospect(self, asked: Asked) -> Prospect:
        name = call_of(asked).deciding(self.who)
        skill = self.who.value(STANDS_FOR.get(name, name))
        return Prospect(skill, Setup(name, asked.difficulty, asked.bonus))

    def check(self, call: Asked) -> None:
        self.prospect(call)

    def roll_own(self, call: Asked) -> None:
        if call.loss:
            horror = Horror(self.horror, call.mythos, self.ticked("alone"))
            self.change(sanity_roll(self.dice, self.who, call.loss, horror, self.rules))
        else:
            self.tried(calls.roll_own(self.dice, self.who, call_of(call), self.rules))


@dataclass
class Requested(RequestWidget[Character, Options, Asked], OwnRoll):
    """The roll that the Keeper last asked for by link, ready for this device's investigator."""
