"""The GM's side: who can sit at a board, and the Fear pool that every board shares."""

from dataclasses import dataclass, replace

from lantern.widgets.core.store import CURRENT, Kind, Store, new_id
from lantern.widgets.core.widget import action
from lantern.widgets.house.base import HouseWidget, LastTake
from lantern.widgets.house.records import CAST, CHARACTERS, GM_BOARD, STAND_INS, stand_in
from pyrules import RulesError
from pyrules.house import fear
from pyrules.house.board import Board, Party
from pyrules.house.character import Character
from pyrules.house.rolls import Level

SAMPLE_ID = "sample"
# Starts the id of a stand-in who was typed into a board, and so has no record to look for.
_TYPED = "typed-"


def available(store: Store) -> dict[str, Character]:
    """The living on this device: sheets, and stand-ins that have none here. Failing those, the sample."""
    everybody = store.all(STAND_INS) | store.all(CHARACTERS)
    living = [(id, who) for id, who in everybody.items() if not who.body.dead]
    return dict(sorted(living, key=lambda item: item[1].name.casefold())) or {
        SAMPLE_ID: need(store, SAMPLE_ID)
    }


def sheet(store: Store, id: str) -> Character | None:
    return store.get(_kind(id), id) or (CAST.sample if id == SAMPLE_ID else None)


def need(store: Store, id: str) -> Character:
    return sheet(store, id) or store.need(STAND_INS, id)


def keep(store: Store, id: str, who: Character) -> None:
    """Write a character back to their sheet, if it is on this device."""
    if not who.stand_in and who != sheet(store, id):
        store.put(_kind(id), id, who)


def typed_in(name: str, skills: dict[str, int | None]) -> tuple[str, Character]:
    """A new id, and a stand-in who is only a name and whichever numbers were given."""
    known = {skill: value for skill, value in skills.items() if value is not None}
    return _TYPED + new_id(), Character(name, skills=known, stand_in=True)


def refreshed(store: Store, copies: Party) -> Party:
    """A board's people as they now are. One whose sheet has gone plays on as a stand-in."""
    stored = [id for id in copies if not id.startswith(_TYPED)]
    found = {id: sheet(store, id) or store.get(STAND_INS, id) for id in stored}
    return {id: found.get(id) or replace(copy, stand_in=True) for id, copy in copies.items()}


def kept(store: Store, party: Party, now: str) -> Party:
    """Write back every sheet, and give the copies that the board holds."""
    for id, who in party.items():
        keep(store, id, who)
    return {id: who if who.stand_in else stand_in(who, now) for id, who in party.items()}


def _kind(id: str) -> Kind[Character]:
    return CAST.practice if id == SAMPLE_ID else CHARACTERS


@dataclass
class BoardWidget(HouseWidget):
    @property
    def board(self) -> Board:
        board = self.store.get(GM_BOARD, CURRENT) or Board()
        return replace(board, party=refreshed(self.store, board.party))

    @property
    def available(self) -> dict[str, Character]:
        return available(self.store)

    @property
    def fears_rolled(self) -> int:
        rolls = self.last_take.tape.rolls if self.last_take else ()
        return sum(noted.player and noted.level is Level.FEAR for noted in rolls)

    @property
    def can_overrule(self) -> bool:
        return self.last_take is not None

    def keep_board(self, board: Board) -> None:
        self.store.put(
            GM_BOARD, CURRENT, replace(board, party=kept(self.store, board.party, self.play.now))
        )

    @action
    def settle_fear(self, spend: bool) -> None:
        """The GM's choice after a player's roll of 90 or more. Of several, one is spent."""
        rolled = self.fears_rolled
        if not rolled:
            raise RulesError("That Fear has already been settled.")
        self.play.forget(LastTake)
        if spend:
            self.play.tell(fear.critical_failure())
        if rolled - spend:
            self.keep_board(self.play.apply(fear.bank(self.board, rolled - spend)))
