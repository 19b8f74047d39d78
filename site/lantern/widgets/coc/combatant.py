"""A sheet's own side of a fight, played by the same rules as the boards."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.coc.refereed import Refereed
from pyrules.coc.retakes import Take
from pyrules.coc.scene import Scene

SELF = "self"


@dataclass
class Combatant(InvestigatorWidget, Refereed):
    @property
    def scene(self) -> Scene:
        return Scene({SELF: self.who})

    @property
    def take(self) -> Take | None:
        """An offer of Luck belongs to the investigator who rolled."""
        return super().take if self.result and self.result.who == self.who.name else None

    def step(self, rule: Callable[..., None], *arguments: Any) -> None:
        self.who.require_alive()
        ref = self.referee(self.scene)
        rule(ref, SELF, *arguments)
        self.keep(ref.who(SELF))
        self.report(ref)
