from dataclasses import dataclass

from lantern.widgets.core.forms import Skill
from lantern.widgets.table.study import Chances, Study
from pyrules.house import hit_chance
from pyrules.house.checks import Edge, Level, level_odds
from pyrules.house.tables import TOP_TIER


@dataclass(frozen=True)
class OneRoll(Study):
    skill: Skill = 50
    edge: Edge = Edge.NONE

    @property
    def caption(self) -> str:
        return f"Skill {self.skill}" + (f", {self.edge.label}" if self.edge else "")

    def chances(self) -> Chances:
        odds = level_odds(self.skill, self.edge)
        return {level.label: odds[level] for level in sorted(Level)}


@dataclass(frozen=True)
class Tiers(Study):
    skill: Skill = 60

    ordered = False

    @property
    def caption(self) -> str:
        return f"Skill {self.skill}, on the stock Tiers"

    def chances(self) -> Chances:
        return {f"Tier {tier}": hit_chance(self.skill, tier) for tier in range(TOP_TIER + 1)}
