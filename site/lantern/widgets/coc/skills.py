from dataclasses import dataclass

from lantern.widgets.coc.base import Failed, InvestigatorWidget
from lantern.widgets.coc.rolling import Prospect, Setup
from lantern.widgets.core.widget import action
from pyrules.coc.attempts import attempt
from pyrules.coc.characteristics import CHARACTERISTICS
from pyrules.events import Event

STANDS_FOR = {"Idea": "INT", "Know": "EDU"}
_IDEA = Event(
    "The clue is yours either way", "After a failure it comes with trouble.", "coc/contests#idea"
)


@dataclass
class Skills(InvestigatorWidget):
    """Every characteristic and skill of an investigator, each rolled in two taps."""

    pending = (Failed, Setup)

    @property
    def characteristics(self) -> dict[str, int]:
        who = self.who
        values = {name: who.characteristics.get(name) for name in CHARACTERISTICS}
        values["Luck"] = who.luck
        values |= {name: who.characteristics.get(rolled) for name, rolled in STANDS_FOR.items()}
        return {name: value for name, value in values.items() if value is not None}

    @property
    def prospect(self) -> Prospect | None:
        setup = self.play.memo(Setup)
        if setup is None:
            return None
        return Prospect(self.who.value(STANDS_FOR.get(setup.name, setup.name)), setup)

    @action
    def choose(self, setup: Setup) -> None:
        self.dismiss()
        self.preview(setup)
        self.play.effects["focus"] = ".dock .primary"

    @action
    def preview(self, setup: Setup) -> None:
        self.play.remember(setup)

    @action
    def roll(self, setup: Setup) -> None:
        name, is_idea = STANDS_FOR.get(setup.name, setup.name), setup.name == "Idea"
        self.tried(
            attempt(self.dice, self.who, name, setup.difficulty, setup.bonus, pushable=not is_idea)
        )
        if is_idea:
            self.play.tell(_IDEA)


WIDGET = Skills
