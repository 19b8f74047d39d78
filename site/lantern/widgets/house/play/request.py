from dataclasses import dataclass, replace

from lantern.widgets.house.base import SheetWidget
from lantern.widgets.house.play.phrases import Asked, read_request
from lantern.widgets.play.calls import CallWidget, RequestWidget
from pyrules import RulesError
from pyrules.house.calls import deciding
from pyrules.house.health import stress
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character
from pyrules.house.tables import INVOKE


@dataclass
class OwnRoll(CallWidget[Character, Rules, Asked], SheetWidget):
    deciding = staticmethod(deciding)
    stress_risk = staticmethod(stress.risk)

    @property
    def can_invoke(self) -> bool:
        price = self.rules.price(INVOKE)
        return bool(self.who.experiences) and self.who.value(price.pool) >= price.cost

    def read(self, words: str) -> Asked:
        return read_request(words)

    def check(self, call: Asked) -> None:
        self.who.require_alive()
        if not (call.names or self.rules.tracks_stress):
            raise RulesError("Your table does not track Stress.")

    def roll_own(self, call: Asked) -> None:
        if call.names:
            terms = replace(call.terms, experience=self.typed(str, "experience"))
            self.roll_named(deciding(self.who, call.names), terms)
        else:
            self.change(stress.stress_check(self.dice, self.who, self.rules))


@dataclass
class Requested(RequestWidget[Character, Rules, Asked], OwnRoll):
    """The roll that the GM last asked for by link, ready for this device's character."""
