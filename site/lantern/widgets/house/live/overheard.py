"""What the players read of a step on the GM's boards: its headline, with no enemy's numbers."""

from lantern.widgets.core.context import TapContext
from lantern.widgets.core.store import CURRENT, Store
from lantern.widgets.house.records import BATTLES, GM_BOARDS, SEATS
from pyrules.events import Event
from pyrules.house.orders import TakeDamage

# The sections that explain a headline which names no number of an enemy's.
_PLAIN = ("house/combat#turns", "house/combat#dodge", "house/combat#enemies", "house/wounds#damage")
_BLOWS = ("house/combat#attack", "house/ships#shields")


def overheard(context: TapContext) -> list[Event]:
    store = context.store
    if not store.writes.keys() & {GM_BOARDS.key(CURRENT), BATTLES.key(CURRENT)}:
        return []
    headlines = (each for each in context.events if each.weight == "headline")
    titled = ((_title(store, each), each) for each in headlines if each.audience == "table")
    return [Event(title, rule=each.rule, tone=each.tone) for title, each in titled if title]


def _title(store: Store, event: Event) -> str:
    if isinstance(event.order, TakeDamage):
        who = SEATS.find(store, event.concerns)
        return f"{who.name} is hit for {event.order.amount}" if who else ""
    if event.rule not in _BLOWS:
        return event.title if event.rule in _PLAIN else ""
    # The damage that got through would give away an enemy's DR, or its Shields.
    board, battle = store.get(GM_BOARDS, CURRENT), store.get(BATTLES, CURRENT)
    if board and (enemy := board.enemies.get(event.concerns)):
        return f"{enemy.name} is {'out' if enemy.beaten else 'hit'}"
    if battle and (ship := battle.ships.get(event.concerns)):
        return f"{ship.name} is {'hit' if ship.hp else 'adrift'}" if ship.enemy else event.title
    return ""
