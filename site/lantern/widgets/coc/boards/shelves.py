"""How fights and chases are prepared, and brought out again."""

from itertools import count

from lantern.widgets.coc.boards.stat_block import COPY, original
from lantern.widgets.coc.records import CHASE_BOARD, FIGHT_BOARD, FIGHTS, NPCS, SEATS
from lantern.widgets.core.context import TapContext
from lantern.widgets.core.store import CURRENT, Store
from lantern.widgets.preparation.shelf import Shelf, tallied
from pyrules.coc.chase import staging as chases
from pyrules.coc.chase import switching
from pyrules.coc.chase.state import Chase
from pyrules.coc.combat import staging as fights
from pyrules.coc.combat.scene import AnyScene, Fight
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.quick import fresh_copy
from pyrules.wording import counted


class SceneShelf(Shelf[AnyScene, Character]):
    def blank(self, context: TapContext) -> AnyScene:
        return self.board.record.shape()

    def features(self, state: AnyScene) -> list[str]:
        return tallied([who.name for who in fights.cast_of(state).values()])

    def progress(self, state: AnyScene) -> str:
        return f"round {state.round}" if state.round else "not begun"

    def is_in_play(self, state: AnyScene) -> bool:
        return bool(state.people)

    def company(
        self, store: Store, state: AnyScene
    ) -> tuple[dict[str, str], dict[str, Character], dict[str, Character]]:
        """Who plays each of the Keeper's parts, those people, and the party.

        An NPC comes in person if they can. If they are hurt, or are in the middle of another
        scene, a copy comes, so that neither their wounds nor that scene are lost.
        """
        busy, ids, cast = FIGHT_SHELF.seated(store) | CHASE_SHELF.seated(store), {}, {}
        for id, who in fights.cast_of(state).items():
            in_person = store.readable(NPCS, id) and fights.is_unharmed(who) and id not in busy
            copies = (f"{original(id)}{COPY}{number}" for number in count(1))
            free = (each for each in copies if each not in busy and each not in cast)
            ids[id] = id if in_person else next(free)
            cast[ids[id]] = fresh_copy(who, who.name)
        return ids, cast, {id: who for id, who in SEATS.party(store).items() if not who.body.dead}


class FightShelf(SceneShelf[Fight]):
    board = FIGHT_BOARD
    noun = "fight"
    example = "Ambush at the weir"

    def rewound(self, state: Fight) -> Fight:
        return fights.rewound(state)

    def for_tonight(self, context: TapContext, state: Fight) -> Fight:
        return fights.recast(state, *self.company(context.store, state))

    def following(self, context: TapContext, old: Fight, new: Fight | None) -> Fight | None:
        """The chase that it came from may have gone while it was put aside."""
        return new and switching.parted(new)


class ChaseShelf(SceneShelf[Chase]):
    board = CHASE_BOARD
    noun = "chase"
    example = "Over the rooftops"

    def features(self, state: Chase) -> list[str]:
        route = [counted(len(state.track), "location")] if state.track else []
        return super().features(state) + route

    def is_in_play(self, state: Chase) -> bool:
        return bool(state.people or state.track)

    def rewound(self, state: Chase) -> Chase:
        return chases.rewound(state)

    def for_tonight(self, context: TapContext, state: Chase) -> Chase:
        return chases.recast(state, *self.company(context.store, state))

    def following(self, context: TapContext, old: Chase, new: Chase | None) -> Chase | None:
        """A fight that the old chase was waiting for has nothing to do with the new."""
        if fight := context.store.readable(FIGHTS, CURRENT):
            context.store.put(FIGHTS, CURRENT, switching.parted(fight))
        return new


FIGHT_SHELF, CHASE_SHELF = FightShelf(), ChaseShelf()
