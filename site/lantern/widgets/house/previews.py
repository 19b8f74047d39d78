"""What the templates need to show a roll before it is made."""

from dataclasses import replace

from lantern.widgets.table.odds import Band, level_bands
from pyrules import RulesError
from pyrules.house.checks import TASKS, Edge, level_odds
from pyrules.house.rolls import tiers
from pyrules.house.rolls.attempts import foresee, invocable
from pyrules.house.rolls.terms import Prospect, Terms, prospect
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character


class Previews:
    tasks = TASKS
    edges = tuple(Edge)
    invocable = staticmethod(invocable)

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    @property
    def situations(self) -> dict[str, int]:
        return tiers.situations(self._rules)

    def odds(self, who: Character, name: str, terms: Terms) -> Prospect | str:
        """What a roll would need, or else why it cannot be made."""
        try:
            return foresee(who, name, terms, self._rules)
        except RulesError as refusal:
            return str(refusal)

    def odds_regardless(self, who: Character, name: str, terms: Terms) -> Prospect | str:
        """The same, for a roll that the GM may allow to somebody who is unconscious."""
        return self.odds(who.with_body(unconscious=False), name, terms)

    def skill(self, who: Character, name: str) -> int:
        """What a plain roll is made against, after armour."""
        return prospect(who, name, Terms(), self._rules).skill

    def bands(self, odds: Prospect) -> list[Band]:
        return level_bands(level_odds(odds.skill, odds.edge), odds.difficulty)


def kept_experience(who: Character, experience: str) -> str:
    """A form's choice of Experience lapses when the roll passes to somebody who lacks it."""
    return experience if experience in invocable(who) else ""


def terms_for(who: Character, terms: Terms) -> Terms:
    return replace(terms, experience=kept_experience(who, terms.experience))
