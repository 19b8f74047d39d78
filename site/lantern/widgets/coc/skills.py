from dataclasses import dataclass
from typing import Literal

from lantern.widgets.coc.base import Failed
from lantern.widgets.coc.contesting import Contestant, Lost
from lantern.widgets.coc.rolling import Prospect, Setup
from lantern.widgets.core.widget import action
from pyrules.coc.attempts import attempt
from pyrules.coc.characteristics import CHARACTERISTICS
from pyrules.coc.checks import Level, check
from pyrules.coc.contests import Contest
from pyrules.coc.heard import hear_level
from pyrules.events import Event

STANDS_FOR = {"Idea": "INT", "Know": "EDU"}
_THEIR_SKILL = {"Higher": 1, "The same": 0, "Lower": -1}
_IDEA = Event(
    "The clue is yours either way", "After a failure it comes with trouble.", "coc/contests#idea"
)


@dataclass
class Skills(Contestant):
    """Every characteristic and skill of an investigator, each rolled in two taps."""

    pending = (Failed, Lost, Setup)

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
    def roll(self, setup: Setup, kind: Literal["check", "chase", "opposed"] = "check") -> None:
        name, is_idea = STANDS_FOR.get(setup.name, setup.name), setup.name == "Idea"
        if kind == "opposed":
            self._oppose(name, setup.bonus)
            return
        pushable = kind == "check" and not is_idea
        self.tried(
            attempt(self.dice, self.who, name, setup.difficulty, setup.bonus, pushable=pushable)
        )
        if is_idea:
            self.play.tell(_IDEA)

    def _oppose(self, name: str, bonus: int) -> None:
        """Their skill is asked for only where a tie, rolled or bought, would turn on it."""
        self.who.require_alive()
        ours = check(self.dice, self.who.value(name), bonus=bonus, label=f"your {name}")
        theirs, heard = hear_level(self.dice, "Your opponent", f"against your {name}")
        edge = 0
        if theirs >= max(ours.level, Level.REGULAR):
            question = f"Is their skill higher than your {ours.skill}?"
            edge = _THEIR_SKILL[self.dice.hear(question, list(_THEIR_SKILL))]
        self.contested(Contest(name, ours, theirs, ours.skill + edge), *heard)


WIDGET = Skills
