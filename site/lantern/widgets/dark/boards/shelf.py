"""How a chase is prepared, and brought out again."""

from lantern.widgets.core.context import TapContext
from lantern.widgets.dark.base import in_play
from lantern.widgets.dark.game import GAME
from lantern.widgets.dark.records import CHASE_BOARD, SEATS
from lantern.widgets.preparation.shelf import Shelf
from lantern.widgets.table.options import table_options
from pyrules import RulesError
from pyrules.dark import chase
from pyrules.dark.chase import Chase
from pyrules.dark.investigator import Investigator
from pyrules.dark.party import MOST_PEOPLE, Entrant


class ChaseShelf(Shelf[Chase, Investigator]):
    board = CHASE_BOARD
    noun = "chase"
    example = "Through the marsh"

    def blank(self, context: TapContext) -> Chase:
        return Chase(())

    def features(self, state: Chase) -> list[str]:
        return [state.pursuer]

    def progress(self, state: Chase) -> str:
        return f"roll {state.roll}"

    def is_in_play(self, state: Chase) -> bool:
        return bool(state.running)

    def rewound(self, state: Chase) -> Chase:
        return Chase((), state.pursuer, state.monster)

    def for_tonight(self, context: TapContext, state: Chase) -> Chase:
        people = in_play(context.store, SEATS.party_or_sample(context.store))
        party = [Entrant(id, who) for id, who in people.items() if who.active]
        if not 1 <= len(party) <= MOST_PEOPLE:
            raise RulesError(
                f"A chase takes 1 to {MOST_PEOPLE} Investigators, and {len(party)} are able to run."
            )
        return chase.begin(party, state.pursuer, state.monster, table_options(context, GAME)).state


SHELF = ChaseShelf()
