from dataclasses import astuple, dataclass
from typing import Literal

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.coc.checks.rolling import Prospect, Setup
from lantern.widgets.core.widget import action
from pyrules.coc.rolls.attempts import STANDS_FOR, attempt
from pyrules.coc.rolls.opposed import Rival, opposed_roll
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.coc.sheet.skill_lines import line_of


@dataclass
class Skills(InvestigatorWidget):
    """Every characteristic and skill of an investigator, each rolled in two taps."""

    panels = (Setup,)
    line_of = staticmethod(line_of)

    @property
    def characteristics(self) -> dict[str, int]:
        who = self.who
        values = {name: who.characteristics.get(name) for name in CHARACTERISTICS}
        values["Luck"] = who.luck
        values |= {name: who.characteristics.get(rolled) for name, rolled in STANDS_FOR.items()}
        return {name: value for name, value in values.items() if value is not None}

    @property
    def prospect(self) -> Prospect | None:
        setup = self.context.memo(Setup)
        if setup is None:
            return None
        return Prospect(self.who.value(STANDS_FOR.get(setup.name, setup.name)), setup)

    @action
    def choose(self, setup: Setup) -> None:
        self.dismiss()
        self.preview(setup)
        self.context.effects.focus = ".dock .primary"

    @action
    def preview(self, setup: Setup) -> None:
        self.context.remember(setup)

    @action
    def roll(self, setup: Setup, kind: Literal["check", "chase", "opposed"] = "check") -> None:
        dice, who, (name, difficulty, bonus) = self.dice, self.who, astuple(setup)
        if kind == "opposed":
            self.change(opposed_roll(dice, who, name, Rival(), bonus, self.rules))
            self.skill_list.note_roll(name)
        else:
            pushable = kind == "check"
            self.tried(
                attempt(dice, who, name, difficulty, bonus, pushable=pushable, options=self.rules)
            )
