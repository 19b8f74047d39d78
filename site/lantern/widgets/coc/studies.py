from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from lantern.widgets.core.forms import Skill
from lantern.widgets.table.study import Chances, Study
from pyrules.coc.combat.melee import exchange_odds
from pyrules.coc.rolls import checks
from pyrules.coc.rolls.checks import Check, Difficulty, Level
from pyrules.coc.sanity.insanity import read_loss
from pyrules.coc.sanity.odds import insanity_odds
from pyrules.errors import RulesError
from pyrules.tables import Span

Bonus = Annotated[int, Span(-checks.MAX_EXTRA_DICE, checks.MAX_EXTRA_DICE)]


@dataclass(frozen=True)
class OneCheck(Study):
    skill: Skill = 50
    difficulty: Difficulty = Difficulty.REGULAR
    bonus_dice: Bonus = 0

    @property
    def caption(self) -> str:
        extra = f", {checks.extra_dice(self.bonus_dice)}" if self.bonus_dice else ""
        return f"Skill {self.skill}{extra}"

    def chances(self) -> Chances:
        odds = checks.level_odds(self.skill, self.difficulty, self.bonus_dice)
        return {level.label: odds[level] for level in Level}


@dataclass(frozen=True)
class SecondChance(Study):
    choice: Literal["push", "spend Luck"] = "push"
    skill: Skill = 50
    difficulty: Difficulty = Difficulty.REGULAR
    rolled: Annotated[int, Span(2, 100)] = 62
    luck: Annotated[int, Span(0, 99)] = 55

    ordered = False

    @property
    def cost(self) -> int:
        cost = Check(self.skill, self.difficulty, 0, self.rolled, ()).luck_cost()
        if cost is None:
            raise RulesError("Give a roll that failed, and was not a fumble.", "rolled")
        return cost

    @property
    def caption(self) -> str:
        return "Push" if self.choice == "push" else f"Spend {self.cost} Luck"

    def chances(self) -> Chances:
        pays = self.cost <= self.luck and self.choice != "push"
        succeeds = (
            checks.pass_chance(self.skill, self.difficulty)
            if self.choice == "push"
            else Fraction(pays)
        )
        return {
            "You succeed": succeeds,
            "It goes badly": 1 - succeeds if self.choice == "push" else Fraction(),
            "Next Luck roll passes": checks.pass_chance(self.luck - self.cost * pays),
        }


@dataclass(frozen=True)
class Defence(Study):
    defence: Literal["dodge", "fight back"] = "dodge"
    your_skill: Skill = 40
    their_skill: Skill = 50
    their_bonus_dice: Bonus = 0

    @property
    def caption(self) -> str:
        return f"{self.defence.capitalize()} at {self.your_skill}"

    def chances(self) -> Chances:
        odds = exchange_odds(self.their_skill, self.defence, self.your_skill, self.their_bonus_dice)
        return {"You are hit": odds.hit, "No hit": odds.neither, "They are hit": odds.countered}


@dataclass(frozen=True)
class Insanity(Study):
    loss: Annotated[str, 200, read_loss] = "1/1D10"
    sanity: Annotated[int, Span(1, 99)] = 55
    intelligence: Skill = 65
    lost_today: Annotated[int, Span(0, 98)] = 0

    @property
    def caption(self) -> str:
        return f"{self.loss} at Sanity {self.sanity}, INT {self.intelligence}"

    def chances(self) -> Chances:
        return insanity_odds(self.sanity, self.intelligence, self.loss, self.lost_today)
