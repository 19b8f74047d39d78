from dataclasses import dataclass, replace
from fractions import Fraction

from lantern.widgets.core.widget import action
from lantern.widgets.dark.base import InvestigatorWidget
from lantern.widgets.dark.game import GAME
from lantern.widgets.table.options import choose_options, declared_by
from pyrules.dark import mind, skills
from pyrules.dark.options import SanitySkill
from pyrules.dark.skill_lines import LINES
from pyrules.events import Event
from pyrules.options import Option


@dataclass
class Skills(InvestigatorWidget):
    """Chooses an Investigator's five skills, and shows what the Sanity skill would do to them."""

    samples = tuple(skills.sample_names(skills.SKILLS))
    lines = LINES

    @property
    def reading(self) -> Option:
        return declared_by(GAME)["sanity_skill"]

    @property
    def sanity_odds(self) -> dict[int, tuple[Fraction, Fraction]]:
        """At each Insanity, the chance of a rise with the skill and without. Empty for most people."""
        if skills.sanity_rating(self.who, self.rules) == 1:
            return {}
        without = replace(self.rules, skills=False)
        minds = [replace(self.who, insanity=insanity) for insanity in range(1, 6)]
        return {
            who.insanity: (mind.rise_chance(who, self.rules), mind.rise_chance(who, without))
            for who in minds
        }

    @action
    def learn(self, strong: tuple[str, ...], fair: tuple[str, ...]) -> None:
        who = skills.learn(self.who, strong, fair)
        self.keep(who)
        self.context.tell(
            Event("Skills saved", ", ".join(who.strong + who.fair), "dark/skills#dice")
        )

    @action
    def read_sanity(self, reading: SanitySkill) -> None:
        choose_options(self.context, GAME, {"sanity_skill": reading})
        option = self.reading
        self.context.tell(Event(option.title, f"{option.choices[reading]}.", option.rule))
