from collections.abc import Mapping
from dataclasses import dataclass

from lantern.widgets.core.widget import action
from lantern.widgets.house.gm.banking import has_rolled_fear, with_rolled_fear
from lantern.widgets.house.play.phrases import Asked
from lantern.widgets.house.play.playables import read_fight
from lantern.widgets.house.play.request import OwnRoll
from lantern.widgets.house.records import GM_BOARD
from lantern.widgets.play.callouts import SceneText, sent_callout
from lantern.widgets.play.crowds import singular
from lantern.widgets.play.panel import PlayWidget
from pyrules.events import Event, EventList
from pyrules.house import calls
from pyrules.house.gm import fight
from pyrules.house.gm.board import GmBoard
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character
from pyrules.wording import listed


@dataclass
class Play(PlayWidget[Character, Rules, Asked], OwnRoll):
    """Plays what is tapped in a page: a roll or a fight."""

    def can_roll(self, who: Character) -> bool:
        return not who.body.dead

    def leaves_a_choice(self, call: Asked) -> bool:
        return bool(call.names) and self.can_invoke

    def roll_for_party(
        self, call: Asked, party: Mapping[str, Character], secretly: bool
    ) -> Mapping[str, Character]:
        if not call.names:
            return self.context.apply(
                calls.check_party_stress(self.dice, party, secretly, self.rules)
            )
        after = self.context.apply(
            calls.roll_party(self.dice, party, call.names, call.terms, secretly, self.rules)
        )
        if has_rolled_fear(self.context):
            board = GM_BOARD.load(self.store) or GmBoard()
            GM_BOARD.save(self.context, with_rolled_fear(self.context, board))
        return after

    @action
    def start_fight(self, scene: SceneText) -> None:
        callout = sent_callout(scene)
        enemies = read_fight(callout)
        callout.require_understood()
        if self.goes_back_to(GM_BOARD, callout.title):
            return
        self.begin()
        board, rolled = GmBoard(party=self.party), EventList()
        for crowd, tier in enemies:
            if count := rolled.follow(crowd.numbered(self.dice)):
                name = crowd.name if crowd.amount == "1" else singular(crowd.name)
                board = fight.add_enemies(
                    board, name[:1].upper() + name[1:], tier, count, self.rules
                ).state
        cast = listed(each.name for each in board.enemies.values()) or "nobody"
        self.context.tell(
            Event(callout.title or "A fight", f"Against {cast}.", weight="headline"), *rolled
        )
        GM_BOARD.start(self.context, board, callout.title)
