"""What the templates need to show a roll before it is made."""

from lantern.widgets.table.odds import Band, level_bands
from pyrules import RulesError
from pyrules.house.checks import TASKS, Edge, level_odds
from pyrules.house.rolls import tiers
from pyrules.house.rolls.terms import Prospect, Terms, prospect
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character


class Previews:
    tasks = TASKS
    edges = tuple(Edge)
    plainly = Terms()

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    @property
    def situations(self) -> dict[str, int]:
        return tiers.situations(self._rules)

    def odds(self, who: Character, name: str, terms: Terms) -> Prospect | str:
        """What a roll would need, or else why it cannot be made."""
        try:
            return prospect(who, name, terms, self._rules)
        except RulesError as refusal:
            return str(refusal)

    def bands(self, odds: Prospect) -> list[Band]:
        return level_bands(level_odds(odds.skill, odds.edge), odds.difficulty)
