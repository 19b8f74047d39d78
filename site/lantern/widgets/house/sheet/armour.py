from dataclasses import dataclass, replace
from typing import Annotated

from lantern.widgets.core.widget import action
from lantern.widgets.house.base import SheetWidget
from pyrules import RulesError
from pyrules.events import Event
from pyrules.house.gm.crafting import EASE
from pyrules.house.sheet import armour
from pyrules.house.sheet.character import Harm
from pyrules.house.tables import ARMOUR
from pyrules.tables import Span


@dataclass
class Armour(SheetWidget):
    """The armour that a character owns: what is worn, its soak and its DEX penalty."""

    penalty = staticmethod(armour.penalty)
    soak_left = staticmethod(armour.soak_left)
    dex_penalty = staticmethod(armour.dex_penalty)

    @property
    def kinds(self) -> dict[int, str]:
        return {row.tier: name for name, row in self.rules.rows(ARMOUR).items()}

    @action
    def add(self, tier: int, against: Harm, eased: Annotated[int, Span(0, 100)] = 0) -> None:
        self.change(armour.acquire(self.who, tier, against, eased, self.rules))

    @action
    def wear(self, id: int, worn: bool) -> None:
        self.keep(armour.with_piece(self.who, replace(armour.piece_of(self.who, id), worn=worn)))
        self._report(id, "put on" if worn else "taken off")

    @action
    def ease(self, id: int) -> None:
        piece = armour.piece_of(self.who, id)
        self.keep(armour.with_piece(self.who, replace(piece, eased=piece.eased + EASE)))
        self._report(id, "refitted")

    @action
    def adjust(self, id: int, by: int) -> None:
        piece = armour.piece_of(self.who, id)
        most, left = self.rules.armour(piece.tier).soak, armour.soak_left(piece, self.rules) + by
        if not 0 <= left <= most:
            raise RulesError(f"Its soak can be from 0 to {most}.")
        self.keep(armour.with_piece(self.who, replace(piece, soaked=most - left)))
        self.context.tell(Event(f"Soak {left}", "Changed by hand."))

    @action
    def discard(self, id: int) -> None:
        who = self.who
        name = self.kinds[armour.piece_of(who, id).tier]
        self.keep(replace(who, armour=tuple(piece for piece in who.armour if piece.id != id)))
        self.context.tell(Event(f"{name} discarded"))

    def _report(self, id: int, what: str) -> None:
        name = self.kinds[armour.piece_of(self.who, id).tier]
        text = f"Your DEX penalty is {armour.dex_penalty(self.who, self.rules)}."
        self.context.tell(Event(f"{name} {what}", text, "house/armour#penalty"))
