"""Setting up a check and seeing its odds, for the sheet and for the text alike."""

from dataclasses import dataclass
from fractions import Fraction

from lantern.widgets.coc.base import Bonus
from lantern.widgets.core.memos import memo
from lantern.widgets.table.odds import Band, level_bands
from pyrules.coc.rolls import checks
from pyrules.coc.rolls.checks import Difficulty
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.coc.sheet.skills import common_skills

# What the Keeper can have a whole party roll.
COMMON_ROLLS = (*sorted(common_skills("modern")), *CHARACTERISTICS)


@memo("setup")
@dataclass(frozen=True)
class Setup:
    name: str
    difficulty: Difficulty = Difficulty.REGULAR
    bonus: Bonus = 0


@dataclass(frozen=True)
class Prospect:
    """A check that has not been rolled yet."""

    skill: int
    setup: Setup

    @property
    def chance(self) -> Fraction:
        return checks.pass_chance(self.skill, self.setup.difficulty, self.setup.bonus)

    @property
    def bands(self) -> list[Band]:
        odds = checks.level_odds(self.skill, self.setup.difficulty, self.setup.bonus)
        return level_bands(odds, self.setup.difficulty)


def rollable(who: Character) -> dict[str, str]:
    """Everything that `who` can roll, each labelled with its value, for a list to choose from."""
    values = who.all_skills | {
        n: who.characteristics[n] for n in CHARACTERISTICS if n in who.characteristics
    }
    values |= {} if who.luck is None else {"Luck": who.luck}
    return {name: f"{name} {value}" for name, value in values.items()}
