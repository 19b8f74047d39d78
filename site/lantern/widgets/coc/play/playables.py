"""What Call of Cthulhu finds to play in a page."""

from functools import partial

from lantern.widgets.coc.play.creatures import Cast
from lantern.widgets.coc.play.phrases import phrases
from lantern.widgets.coc.play.scenes import Foes, read_chase, read_fight
from lantern.widgets.play.callouts import Callout
from lantern.widgets.play.playables import Blocks, Button, Foot, Page, Playables
from pyrules.wording import counted, listed


def _blocks(page: Page) -> Blocks:
    cast = Cast(page)
    return Blocks({"fight": partial(_fight, cast), "chase": partial(_chase, cast)}, [*cast.cards()])


def _fight(cast: Cast, callout: Callout) -> Foot:
    return _foot(cast, callout, read_fight(callout), Button("Start the fight", "start_fight"), "")


def _chase(cast: Cast, callout: Callout) -> Foot:
    route = read_chase(callout)
    obstacles = [each.obstacle for each in route.track if each.obstacle]
    barriers = sum(each.barrier for each in obstacles)
    counts = {"place": len(route.track), "hazard": len(obstacles) - barriers, "barrier": barriers}
    summary = listed(counted(count, noun) for noun, count in counts.items() if count)
    button = Button("Start the chase", "start_chase")
    return _foot(cast, callout, route.foes, button, summary and f"{summary}.")


def _foot(cast: Cast, callout: Callout, foes: list[Foes], button: Button, summary: str) -> Foot:
    """For each of the foes in turn, a tap sends a name and the stat block that has it."""
    fields, stored = [], []
    for each in foes:
        with callout.reading(each.item):
            name, source = cast.find(each.crowd.name, each.link)
            fields += [("names", name), ("blocks", source)]
            stored += [] if source else [name]
    if stored:
        summary = f"{summary} From your NPCs: {listed(stored)}.".strip()
    return Foot([button], summary, fields)


PLAYABLES = Playables(phrases, _blocks)
