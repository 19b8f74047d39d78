from dataclasses import dataclass

from lantern.widgets.core.widget import action
from lantern.widgets.dark.game import GAME
from lantern.widgets.dark.play.phrases import Asked, Kind
from lantern.widgets.play.calls import AskWidget
from lantern.widgets.table.options import table_options
from pyrules import RulesError
from pyrules.dark.rolls import failure_barred


@dataclass
class Ask(AskWidget):
    """Makes a link and a QR code that ask every player for the same roll."""

    game = GAME

    @property
    def kinds(self) -> dict[Kind, str]:
        track = table_options(self.context, GAME).track
        return {"act": "Act", "investigate": "Investigate", "clue": "Vital clue", "mind": track}

    @action
    def ask(self, kind: Kind, failure_die: bool) -> None:
        if failure_die:
            rules = table_options(self.context, GAME)
            if kind == "mind":
                raise RulesError(f"An {rules.track} roll has no Failure die.", "failure_die")
            if reason := failure_barred(kind, rules):
                raise RulesError(reason, "failure_die")
        self.show(Asked(kind, failure_die))
