"""Turning the names in a scene into people at a board."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count, cycle

from lantern.widgets.coc.play.creatures import answering_to, people_in
from lantern.widgets.coc.play.scenes import Foes
from lantern.widgets.coc.records import NPCS
from lantern.widgets.core.context import TapContext
from lantern.widgets.core.widget import OTHER_VERSION
from pyrules import RulesError
from pyrules.coc.sheet import ready_made
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.quick import fresh_copy, kind_of
from pyrules.events import EventList


def another(who: Character, taken: Collection[str], numbered: bool = False) -> Character:
    """A fresh one, with a name that nobody at the board has."""
    kind = kind_of(who)
    if not (numbered or who.name in taken or (f"{kind} 1" in taken and kind == who.name)):
        return who
    names = (f"{kind} {number}" for number in count(2 if kind in taken else 1))
    return fresh_copy(who, next(name for name in names if name not in taken))


class Muster:
    """`names` and `blocks` are what the page found for each of the foes. They live on the board alone."""

    def __init__(
        self, context: TapContext, foes: Sequence[Foes], names: Sequence[str], blocks: Sequence[str]
    ) -> None:
        if not len(foes) == len(names) == len(blocks):
            raise RulesError(OTHER_VERSION)
        self._context = context
        self._found = iter(zip(names, blocks, strict=True))
        self._people: dict[str, Character] = {}
        self.rolled = EventList()

    def next(self, foes: Sequence[Foes]) -> dict[str, Character]:
        """The foes must be asked for in their order."""
        people = {}
        for each in foes:
            number = self.rolled.follow(each.crowd.numbered(self._context.dice))
            for id, who in self._crowd(number, *next(self._found)):
                people[id] = self._people[id] = who
        return people

    def _crowd(self, number: int, name: str, block: str) -> Iterator[tuple[str, Character]]:
        store = self._context.store
        if block:
            written = people_in(block)
            models = answering_to(name, written) or written
        else:
            own = store.all(NPCS)
            models = answering_to(name, own.values()) or answering_to(name, ready_made.NPCS)
            if not models:
                raise RulesError(
                    f"There is no “{name}” on this page or among your NPCs. "
                    "Write a stat block for them, or link to the page that has one."
                )
            free = [id for id, who in own.items() if who in models and id not in self._people]
            # One of the Keeper's own comes in person, wounds and all, if there are enough of them.
            if len(living := [id for id in free if not own[id].body.dead]) >= number:
                yield from ((id, own[id]) for id in living[:number])
                return
            models = [fresh_copy(who, who.name) for who in models]
        for model, _ in zip(cycle(models), range(number)):
            taken = {who.name for who in self._people.values()}
            yield store.new_id(), another(model, taken, number > 1 and not models[1:])
