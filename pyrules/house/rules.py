"""The game as one table plays it: its options, and its tables with every edit applied."""

from dataclasses import dataclass, field
from typing import Any

from pyrules.editable import Editable, Edits, Row
from pyrules.errors import RulesError, within
from pyrules.house.options import Options
from pyrules.house.tables import ARMOUR, PRICES, TIERS, TOP_TIER, Armour, Price, Tier


@dataclass(frozen=True)
class Rules:
    """Each of `layers` is laid over the last: a site's edits, say, and then the GM's."""

    options: Options = Options()
    layers: tuple[Edits, ...] = ()
    _rows: dict[str, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    def rows(self, table: Editable[Row]) -> dict[str, Row]:
        if table.id not in self._rows:
            self._rows[table.id] = table.edited(*(layer.get(table.id, {}) for layer in self.layers))
        rows: dict[str, Row] = self._rows[table.id]
        return rows

    def row(self, table: Editable[Row], name: str) -> Row:
        if name not in self.rows(table):
            raise RulesError(f"The table “{table.title}” has no row “{name:.40}”.")
        return self.rows(table)[name]

    def tier(self, number: int) -> Tier:
        return self.row(TIERS, f"Tier {within(number, 0, TOP_TIER, 'A Tier', 'tier')}")

    def armour(self, tier: int) -> Armour:
        within(tier, 1, TOP_TIER, "An armour's Tier", "tier")
        return list(self.rows(ARMOUR).values())[tier - 1]

    def price(self, name: str) -> Price:
        return self.row(PRICES, name)

    @property
    def hardcore(self) -> bool:
        return self.options.healing_mode == "hardcore"

    @property
    def tracks_stress(self) -> bool:
        return self.options.stress_check != "off"


DEFAULTS = Rules()
