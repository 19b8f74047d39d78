"""Who was hurt, who went mad and who died, between the end of one session and the next."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from lantern.widgets.core.store import Store
from lantern.widgets.session.records import EVENINGS, Evening, Standing
from pyrules.wording import listed

Standings = Mapping[str, Standing]


def worst_of(earlier: Standings, now: Standings) -> dict[str, Standing]:
    """Each person as they are now, but with the worst hurt and madness that they have had."""
    worst = dict(now)
    for id in earlier.keys() & now.keys():
        was = earlier[id]
        if was.harm > worst[id].harm:
            worst[id] = replace(worst[id], harm=was.harm, hurts=was.hurts)
        if was.madness > worst[id].madness:
            worst[id] = replace(worst[id], madness=was.madness, mind=was.mind)
    return worst


def note_worst(store: Store, game: str, now: Standings, last: Standings) -> None:
    """Call this before time mends anybody. What they brought from the `last` session is no news."""
    evening = store.get(EVENINGS, game) or Evening()
    news = {id: _news(each, last.get(id)) for id, each in now.items()}
    store.put(EVENINGS, game, replace(evening, worst=worst_of(evening.worst, news)))


def fates(evening: Evening, now: Standings, last: Standings, madness: str) -> Iterator[str]:
    """A line for each kind of misfortune that has befallen anybody. `madness` labels its line."""
    news = {id: _news(each, last.get(id)) for id, each in now.items()}
    people = worst_of(evening.worst, news).values()
    lines = {
        "Hurt": [f"{who.name} ({who.hurts})" for who in people if who.harm and not who.dead],
        madness: [f"{who.name} ({who.mind})" for who in people if who.madness],
        "Died": [who.name for who in people if who.dead],
    }
    yield from (f"{label}: {listed(names)}." for label, names in lines.items() if names)


def _news(now: Standing, last: Standing | None) -> Standing:
    last = last or Standing(now.name)
    return replace(
        now,
        harm=now.harm if now.harm > last.harm else 0,
        madness=now.madness if now.madness > last.madness else 0,
        dead=now.dead and not last.dead,
    )
