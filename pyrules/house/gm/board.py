"""What the GM keeps track of: Fear, the fight in hand, and the party's salvage."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from pyrules.errors import RulesError
from pyrules.house.sheet.character import Character
from pyrules.house.tables import TierNumber
from pyrules.tables import Span

MOST_FEAR = 12

Side = Literal["players", "gm"]
Party = Mapping[str, Character]


@dataclass(frozen=True)
class Enemy:
    """It holds the HP `lost` and not those left, so that it follows an edit to its Tier.

    Once it is `beaten` it stays so, whatever becomes of the table.
    """

    name: str
    tier: TierNumber
    lost: Annotated[int, Span(0, 999)] = 0
    salvaged: bool = False
    beaten: bool = False


@dataclass(frozen=True)
class GmBoard:
    """`acted` holds the ids that have acted this round; `dying`, those dying when it began."""

    fear: Annotated[int, Span(0, MOST_FEAR)] = 0
    party: Party = field(default_factory=dict)
    enemies: Mapping[str, Enemy] = field(default_factory=dict)
    round: int = 1
    side: Side = "players"
    acted: tuple[str, ...] = ()
    dying: tuple[str, ...] = ()

    def member(self, id: str) -> Character:
        if id not in self.party:
            raise RulesError("That character is not on the board. Add them first.")
        return self.party[id]

    def enemy(self, id: str) -> Enemy:
        if id not in self.enemies:
            raise RulesError("That enemy is not on the board.")
        return self.enemies[id]

    def with_member(self, id: str, who: Character) -> "GmBoard":
        return replace(self, party={**self.party, id: who})

    def with_enemy(self, id: str, enemy: Enemy) -> "GmBoard":
        return replace(self, enemies={**self.enemies, id: enemy})


@dataclass(frozen=True)
class Stock:
    """The party's parts, in percent of one piece, for Tiers 1 to 4."""

    parts: tuple[Annotated[int, Span(0, 10**9)], ...] = (0, 0, 0, 0)

    def of(self, tier: int) -> int:
        return sum(self.parts[tier - 1 : tier])

    def adding(self, tier: int, amount: int) -> "Stock":
        if self.of(tier) + amount < 0:
            raise RulesError(
                f"That takes {-amount}% of Tier {tier} parts, and the party has {self.of(tier)}%."
            )
        return Stock(tuple(self.of(each) + (amount if each == tier else 0) for each in range(1, 5)))
