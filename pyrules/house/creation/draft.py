"""A character in the making. It may be unfinished or overspent, and says what is still wrong."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated

from pyrules.errors import RulesError
from pyrules.house.sheet.character import CHARACTERISTICS, Character
from pyrules.house.sheet.skills import MYTHOS, base_value, skill_names
from pyrules.tables import Span
from pyrules.wording import counted

BUDGET, LOWEST, HIGHEST, STEP = 460, 40, 90, 5
STARS = 10
SKILL_CAP = 75

Points = Annotated[int, Span(0, 999)]


@dataclass(frozen=True)
class Draft:
    name: str = ""
    occupation: str = ""
    scores: Mapping[str, Points] = field(
        default_factory=lambda: dict.fromkeys(CHARACTERISTICS, LOWEST)
    )
    own_skills: tuple[str, ...] = ()
    starred: tuple[str, ...] = ()
    occupation_points: Mapping[str, Points] = field(default_factory=dict)
    personal_points: Mapping[str, Points] = field(default_factory=dict)
    experiences: tuple[str, ...] = ("", "")
    weapon: str = ""

    def __post_init__(self) -> None:
        if set(self.scores) != set(CHARACTERISTICS) or len(self.experiences) != 2:
            raise RulesError("A draft has the eight characteristics, and two Experiences.")

    @property
    def skills(self) -> list[str]:
        """Every skill that may take points."""
        return [name for name in skill_names(self.own_skills) if name != MYTHOS]

    @property
    def points_left(self) -> int:
        return BUDGET - sum(self.scores.values())

    @property
    def stars_left(self) -> int:
        return STARS - len(self.starred)

    @property
    def occupation_budget(self) -> int:
        return self.scores["EDU"] * 4

    @property
    def personal_budget(self) -> int:
        return self.scores["INT"] * 2

    @property
    def occupation_left(self) -> int:
        spent = sum(self.occupation_points.get(name, 0) for name in self.starred)
        return self.occupation_budget - spent

    @property
    def personal_left(self) -> int:
        return self.personal_budget - sum(self.personal_points.get(name, 0) for name in self.skills)

    @property
    def outline(self) -> Character:
        """Enough of a character to work out HP, MOV and the rest."""
        return Character(self.name, self.occupation, self.scores)

    def base(self, skill: str) -> int:
        return base_value(skill, self.scores)

    def total(self, skill: str) -> int:
        trained = self.occupation_points.get(skill, 0) if skill in self.starred else 0
        return self.base(skill) + trained + self.personal_points.get(skill, 0)

    def is_past_cap(self, skill: str) -> bool:
        return self.total(skill) > max(SKILL_CAP, self.base(skill))

    def score_faults(self) -> Iterator[RulesError]:
        for name, score in self.scores.items():
            if score % STEP or not LOWEST <= score <= HIGHEST:
                yield RulesError(f"{name} goes in fives from {LOWEST} to {HIGHEST}.", name)
        if left := self.points_left:
            advice = f"Place {left} more" if left > 0 else f"Take {-left} back"
            yield RulesError(f"The eight characteristics must add up to {BUDGET}. {advice}.")

    def star_faults(self) -> Iterator[RulesError]:
        if len(set(self.starred) & set(self.skills)) != STARS or len(self.starred) != STARS:
            yield RulesError(f"Star exactly {STARS} skills. You have {len(self.starred)}.")

    def point_faults(self) -> Iterator[RulesError]:
        for skill in self.skills:
            if self.is_past_cap(skill):
                yield RulesError(
                    f"{skill} comes to {self.total(skill)}. Points cannot raise it above {SKILL_CAP}.",
                    f"personal {skill}",
                )
        for pool, left in (("occupation", self.occupation_left), ("personal", self.personal_left)):
            if left < 0:
                yield RulesError(f"Take back {counted(-left, f'{pool} point')}.")
