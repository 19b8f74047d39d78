from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from lantern.widgets.core.widget import action
from lantern.widgets.dark.base import in_play
from lantern.widgets.dark.keeper.clues import Revealing
from lantern.widgets.dark.play.phrases import Asked
from lantern.widgets.dark.play.request import OwnRoll
from lantern.widgets.dark.play.scenes import read_chase, read_clue
from lantern.widgets.dark.records import CHASE_BOARD
from lantern.widgets.dark.rolls.rolling import Setup
from lantern.widgets.play.callouts import SceneText, sent_callout
from lantern.widgets.play.panel import PlayWidget
from pyrules.dark import calls, chase
from pyrules.dark.investigator import Investigator
from pyrules.dark.options import Options
from pyrules.dark.party import Entrant
from pyrules.dark.pools import Pool
from pyrules.tables import Span


@dataclass
class Play(PlayWidget[Investigator, Options, Asked], OwnRoll, Revealing):
    """Plays what is tapped in a page: a roll, a clue or a chase."""

    choices = (Setup,)

    def can_roll(self, who: Investigator) -> bool:
        return who.active

    def present(self, people: dict[str, Investigator]) -> dict[str, Investigator]:
        return in_play(self.store, people)

    def leaves_a_choice(self, call: Asked) -> bool:
        return call.kind != "mind"

    def roll_for_party(
        self, call: Asked, party: Mapping[str, Investigator], secretly: bool
    ) -> Mapping[str, Investigator]:
        if call.kind == "mind":
            return self.context.apply(calls.all_face_horror(self.dice, party, secretly, self.rules))
        experts = self.context.form.get("experts", ())
        people = [Entrant(id, who, Pool(occupation=id in experts)) for id, who in party.items()]
        self.context.tell(
            *calls.all_attempt(self.dice, people, call.kind, call.failure_die, secretly, self.rules)
        )
        return party

    @action
    def reveal(self, scene: SceneText, best: Annotated[int, Span(1, 6)]) -> None:
        callout = sent_callout(scene)
        clue = read_clue(callout)
        callout.require_understood()
        self.begin()
        self.read_out(clue, best)

    @action
    def start_chase(self, scene: SceneText) -> None:
        callout = sent_callout(scene)
        pursuer = read_chase(callout)
        callout.require_understood()
        if self.goes_back_to(CHASE_BOARD, callout.title):
            return
        self.begin()
        people = [Entrant(id, who) for id, who in self.party.items()]
        begun = self.context.apply(chase.begin(people, pursuer.name, pursuer.monster, self.rules))
        CHASE_BOARD.start(self.context, begun, callout.title)
