"""A sheet's own side of a fight, played by the same rules as the boards."""

from collections.abc import Callable
from typing import Any

from lantern.widgets.coc.base import InvestigatorWidget
from pyrules.coc.combat.referee import Referee
from pyrules.coc.combat.scene import Scene
from pyrules.coc.sheet.character import Character

SELF = "self"


def alone(who: Character) -> Scene:
    return Scene({SELF: who})


def step_alone(widget: InvestigatorWidget, rule: Callable[..., None], *arguments: Any) -> None:
    widget.who.require_alive()
    ref = Referee(widget.dice, alone(widget.who), widget.rules)
    rule(ref, SELF, *arguments)
    widget.keep(widget.context.apply(ref.outcome).people[SELF])
