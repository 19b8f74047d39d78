from dataclasses import dataclass

from lantern.widgets.coc.base import Bonus
from lantern.widgets.core.forms import Skill
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import Widget, action
from lantern.widgets.table.odds import Band
from pyrules.coc.combat.melee import Defence, exchange_odds


@memo("match")
@dataclass(frozen=True)
class Match:
    attack: Skill = 50
    dodge: Skill = 30
    fighting: Skill = 45
    bonus: Bonus = 0


@dataclass
class Exchange(Widget):
    """The exact odds of one melee attack against each defence."""

    @property
    def match(self) -> Match:
        return self.context.memo(Match) or Match()

    @property
    def odds(self) -> dict[str, list[Band]]:
        match = self.match
        defences: dict[str, tuple[Defence, int]] = {
            "Dodging": ("dodge", match.dodge),
            "Fighting back": ("fight back", match.fighting),
            "Doing nothing": ("none", 0),
        }
        looks = (("You are hit", "fumble"), ("No hit", "failure"), ("They are hit", "extreme"))
        return {
            name: [
                Band(label, chance, tone)
                for (label, tone), chance in zip(
                    looks, exchange_odds(match.attack, *defence, match.bonus), strict=True
                )
            ]
            for name, defence in defences.items()
        }

    @action
    def compare(self, match: Match) -> None:
        self.context.remember(match)
