from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from lantern.widgets.coc.checks.request_text import Asked
from lantern.widgets.coc.checks.requested import OwnRoll, call_of
from lantern.widgets.coc.play.creatures import BlockText, people_in
from lantern.widgets.coc.play.mustering import Muster, another
from lantern.widgets.coc.play.scenes import read_chase, read_fight
from lantern.widgets.coc.records import CHASE_BOARD, FIGHT_BOARD
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import OTHER_VERSION, action
from lantern.widgets.play.callouts import SceneText, sent_callout
from lantern.widgets.play.panel import PlayWidget
from pyrules import RulesError
from pyrules.coc import calls
from pyrules.coc.chase import runners
from pyrules.coc.chase.state import Chase, Runner
from pyrules.coc.combat import fight
from pyrules.coc.combat.referee import Referee
from pyrules.coc.combat.scene import Fight
from pyrules.coc.options import Options
from pyrules.coc.rolls.contests import group_luck
from pyrules.coc.sanity.group import group_sanity_roll
from pyrules.coc.sanity.insanity import Horror
from pyrules.coc.sheet.character import Character, named
from pyrules.coc.sheet.quick import kind_of
from pyrules.events import Event, in_secret
from pyrules.tables import Span
from pyrules.wording import listed


@dataclass(frozen=True)
class OnCard:
    """Somebody on a card: its stat block, and which of that block's columns."""

    block: BlockText
    column: Annotated[int, Span(0, 999)] = 0

    @property
    def who(self) -> Character:
        people = people_in(self.block)
        if self.column >= len(people):
            raise RulesError(OTHER_VERSION)
        return people[self.column]


@memo("joined")
@dataclass(frozen=True)
class Joined:
    name: str


@dataclass
class Play(PlayWidget[Character, Options, Asked], OwnRoll):
    """Plays what is tapped in a page: a roll, a stat block, a fight or a chase."""

    @property
    def horror(self) -> str:
        return kind_of(Character(self.called.about)) if self.called else ""

    @property
    def joined(self) -> Joined | None:
        return self.offered(Joined)

    def can_roll(self, who: Character) -> bool:
        return not who.body.dead

    def amended(self, call: Asked) -> Asked:
        return call._replace(mythos=self.ticked("mythos"))

    def roll_for_party(
        self, call: Asked, party: Mapping[str, Character], secretly: bool
    ) -> Mapping[str, Character]:
        if call.loss:
            horror = Horror(self.horror, call.mythos)
            outcome = group_sanity_roll(self.dice, party, call.loss, horror, secretly, self.rules)
        elif call.manner == "group":
            outcome = group_luck(self.dice, party)
            outcome = outcome._replace(events=in_secret(outcome.events)) if secretly else outcome
        else:
            outcome = calls.roll_party(self.dice, party, call_of(call), secretly, self.rules)
        return self.context.apply(outcome)

    @action
    def roll_creature(self, card: OnCard, name: str) -> None:
        self.begin()
        self.context.tell(calls.creature_rolls(self.dice, card.who, name))

    @action
    def attack(self, card: OnCard, name: str) -> None:
        self.begin()
        who = card.who
        self.context.tell(*calls.creature_attacks(self.dice, who, named(who.weapons, name)))

    @action
    def add_to_fight(self, card: OnCard, older: bool) -> None:
        from pyrules.importers.found import converted

        self.begin()
        scene = FIGHT_BOARD.load(self.store) or Fight()
        model = converted(card.who) if older else card.who
        who = another(model, {each.name for each in scene.people.values()})
        party = {} if scene.people else self.party
        ref = Referee(self.dice, scene, self.rules)
        fight.join_together(ref, {self.store.new_id(): who, **party})
        FIGHT_BOARD.save(self.context, self.context.apply(ref.outcome))
        self.context.offer(Joined(who.name))

    @action
    def go_to_fight(self) -> None:
        FIGHT_BOARD.return_to(self.context)

    @action
    def start_fight(
        self, scene: SceneText, names: tuple[str, ...], blocks: tuple[BlockText, ...]
    ) -> None:
        callout = sent_callout(scene)
        foes = read_fight(callout)
        callout.require_understood()
        if self.goes_back_to(FIGHT_BOARD, callout.title):
            return
        muster = Muster(self.context, foes, names, blocks)
        ref = Referee(self.dice, Fight(), self.rules)
        fight.join_together(ref, self.party | muster.next(foes))
        self._announce(callout.title or "A fight", ref.scene.people, muster)
        FIGHT_BOARD.start(self.context, ref.scene, callout.title)

    @action
    def start_chase(
        self, scene: SceneText, names: tuple[str, ...], blocks: tuple[BlockText, ...]
    ) -> None:
        callout = sent_callout(scene)
        route = read_chase(callout)
        callout.require_understood()
        if self.goes_back_to(CHASE_BOARD, callout.title):
            return
        muster = Muster(self.context, route.foes, names, blocks)
        ref = Referee(self.dice, Chase(track=tuple(route.track)), self.rules)
        runners.join_together(ref, self.party, Runner(route.party_side, route.vehicle))
        for team in route.teams:
            if people := muster.next(team.foes):
                runners.join_together(ref, people, Runner(team.side, team.vehicle))
        self._announce(callout.title or "A chase", ref.scene.people, muster)
        CHASE_BOARD.start(self.context, ref.scene, callout.title)

    def _announce(self, title: str, people: Mapping[str, Character], muster: Muster) -> None:
        self.begin()
        cast = listed(who.name for who in people.values())
        self.context.tell(Event(title, f"With {cast}.", weight="headline"), *muster.rolled)
