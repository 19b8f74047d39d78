from dataclasses import dataclass
from functools import partial

from lantern.widgets.coc.game import GAME
from lantern.widgets.coc.records import SEATS
from lantern.widgets.coc.session.standing import standing
from lantern.widgets.session.ending import Debt, EndingWidget
from pyrules.coc import development
from pyrules.coc.options import Options
from pyrules.coc.sheet.character import Character
from pyrules.wording import counted


@dataclass
class EndSession(EndingWidget[Character, Options]):
    """Ends an evening: what is owed, a note for next time, a recap for the group, and the backup."""

    game = GAME
    seats = SEATS
    standing = staticmethod(standing)

    @property
    def homework(self) -> str:
        marks = "If the story is over, roll your marked skills, under Development."
        return f"Roll to recover Luck. {marks}" if self.rules.spend_luck else marks

    def debts(self, who: Character) -> dict[str, Debt[Character]]:
        debts = {}
        if self.rules.spend_luck and who.luck is not None:
            recover = partial(development.recover_luck, self.dice, who)
            debts["luck"] = Debt("Recover Luck", f"now {who.luck}", recover)
        if who.marks:
            improve = partial(development.improve_marked, self.dice, who)
            debts["marks"] = Debt("Roll the marks", counted(len(who.marks), "skill"), improve)
        return debts
