"""Casting a spell on somebody's turn."""

from dataclasses import dataclass, replace
from types import ModuleType
from typing import Annotated, Any

from lantern.widgets.coc.boards.board import Plan, SceneWidget
from lantern.widgets.coc.boards.stat_block import spell_terms
from lantern.widgets.core.forms import DiceText
from lantern.widgets.core.widget import Part, action
from pyrules.coc.combat import casting, turns
from pyrules.coc.combat.referee import Referee
from pyrules.coc.combat.scene import Scene
from pyrules.coc.sheet.character import Spell, named
from pyrules.tables import Span


@dataclass(frozen=True)
class Costs:
    rounds: Annotated[int, Span(0, 999)] = 0
    mp: DiceText = "0"
    sanity: DiceText = "0"
    pow: DiceText = "0"


class Spells(Part[SceneWidget[Any]]):
    """`rules` has this board's own `cast` and `keep_casting`."""

    castable = staticmethod(casting.castable)
    terms = staticmethod(spell_terms)

    def __init__(self, widget: SceneWidget[Any], rules: ModuleType) -> None:
        super().__init__(widget)
        self.rules = rules

    def chosen(self, scene: Scene) -> Spell | None:
        """The spell being set up, while it is still its caster's turn."""
        plan = self.context.memo(Plan)
        if not (plan and plan.id == scene.turn and plan.spell):
            return None
        known = casting.castable(scene.people[plan.id])
        return next((each for each in known if each.name == plan.spell), None)

    @action
    def choose(self, id: str, name: str) -> None:
        turns.require_unspent(self.widget.referee(), id)
        self.widget.dismiss()
        self.widget.cancel()
        self.context.remember(Plan(id, spell=name))
        self.context.effects.focus = ".plan [name=target]"

    @action
    def cast(self, id: str, name: str, costs: Costs, opposed: bool, target: str = "") -> None:
        def rule(ref: Referee[Any]) -> None:
            casting.restate(ref, id, replace(named(ref.who(id).spells, name), **vars(costs)))
            self.rules.cast(ref, id, name, target, opposed)

        self.widget.step(rule)

    @action
    def carry_on(self, id: str) -> None:
        self.widget.step(self.rules.keep_casting, id)

    @action
    def break_off(self, id: str, backlash: bool) -> None:
        self.widget.step(casting.break_off, id, backlash)
