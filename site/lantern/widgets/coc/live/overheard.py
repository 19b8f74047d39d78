"""What the players' logs get of the Keeper's steps: who hit whom, and how a chase began or ended."""

from typing import Any

from lantern.widgets.coc.records import CHASES, FIGHTS
from lantern.widgets.core.context import TapContext
from lantern.widgets.core.store import CURRENT, RecordType
from pyrules.events import Event

# A headline under one of these rules has names in its title, and none of a creature's numbers.
_IN_THE_OPEN = (
    "coc/combat#exchange",
    "coc/firearms#range",
    "coc/firearms#automatic",
    "coc/chases#ramming",
    "coc/chases#start",
    "coc/chases#end",
)


def overheard(context: TapContext) -> list[Event]:
    store, first = context.store, context.events[0]
    boards: tuple[RecordType[Any], ...] = (FIGHTS, CHASES)
    written = [each for each in boards if store.writes.get(each.key(CURRENT))]
    if not written or first.rule not in _IN_THE_OPEN:
        return []
    for scene in (store.need(each, CURRENT) for each in written):
        hidden = (who.name for id, who in scene.people.items() if scene.stance(id).hidden)
        if any(name in first.title for name in hidden):
            return []
    return [Event(first.title, rule=first.rule)]
