"""The optional rules, each switched by itself, and the points that a table may play another way."""

from dataclasses import dataclass
from typing import Any, Literal

from pyrules.options import option
from pyrules.tables import Origin

OptionalRule = Literal[
    "states_of_mind",
    "exhaustion",
    "skills",
    "ladder",
    "drawbacks",
    "chase",
    "three_part",
    "stories",
    "replacement",
]
SanitySkill = Literal["highest", "actions", "lowest"]


def _switch(title: str, rule: str, on: bool = True) -> Any:
    choices = {each: "On" if each else "Off" for each in (on, not on)}
    return option(title, rule, choices, Origin.DEFAULT)


@dataclass(frozen=True)
class Options:
    edition: Literal[2010, 2017] = option(
        "Edition",
        "dark/optional#editions",
        {2010: "The free rules of 2010", 2017: "The book of 2017, where Insanity is Insight"},
        Origin.BASE_GAME,
    )
    states_of_mind: bool = _switch("States of mind", "dark/insanity#states")
    exhaustion: bool = _switch("Exhaustion", "dark/exhaustion#die")
    # The one optional rule that replaces a basic one, so a table has to ask for it.
    skills: bool = _switch("Skills", "dark/skills#dice", on=False)
    sanity_skill: SanitySkill = option(
        "The Sanity skill",
        "dark/skills#sanity",
        {
            "highest": "Extra green dice on every roll; read the highest",
            "actions": "Extra green dice on actions only",
            "lowest": "Extra green dice only to keep or mend your mind; read the lowest",
        },
    )
    ladder: bool = _switch("Discovery ladder", "dark/investigation#ladder")
    drawbacks: bool = _switch("Drawbacks", "dark/investigation#drawbacks")
    drawback_trigger: Literal["any", "best"] = option(
        "What brings a drawback",
        "dark/investigation#drawbacks",
        {"any": "Any die shows 1", "best": "The best die shows 1 or 4"},
    )
    chase: bool = _switch("Chases", "dark/chases#track")
    tracker_spaces: int = option(
        "Length of the chase track",
        "dark/chases#track",
        {spaces: f"{spaces} spaces" for spaces in (11, 7, 9, 13, 15)},
        Origin.DEFAULT,
    )
    late_insanity: Literal["reroll", "added"] = option(
        "Adding the green die late in a chase",
        "dark/chases#risks",
        {"reroll": "Throw all your dice again", "added": "Throw only the green die"},
        Origin.DEFAULT,
    )
    three_part: bool = _switch("Three-part rolls", "dark/three-part#parts")
    stories: bool = _switch("Stories within the story", "dark/stories#within")
    replacement: bool = _switch("Linked replacements", "dark/replacement#link")

    @property
    def track(self) -> str:
        """What this edition calls the number, and its die."""
        return "Insight" if self.edition == 2017 else "Insanity"


DEFAULTS = Options()
