from dataclasses import dataclass
from typing import Annotated, Literal

from lantern.widgets.table.study import Chances, Study
from pyrules.dark import best_die_odds, escape_chance
from pyrules.tables import Span
from pyrules.wording import counted


@dataclass(frozen=True)
class BestDie(Study):
    pool: Annotated[int, Span(1, 8)] = 2

    @property
    def caption(self) -> str:
        return counted(self.pool, "die", "dice")

    def chances(self) -> Chances:
        return best_die_odds(self.pool)


@dataclass(frozen=True)
class Escape(Study):
    spaces: Literal[7, 9, 11, 13, 15] = 11

    ordered = False

    @property
    def caption(self) -> str:
        return f"Escape on {self.spaces} spaces"

    def chances(self) -> Chances:
        return {
            counted(pool, "die", "dice"): escape_chance(pool, self.spaces) for pool in range(1, 6)
        }
