"""An investigator in the making."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from pyrules.coc.creation.occupations import OCCUPATIONS, Occupation
from pyrules.coc.sheet.characteristics import AGES, CHARACTERISTICS, Age
from pyrules.coc.sheet.skills import Era, known_skills
from pyrules.errors import RulesError, within
from pyrules.tables import Span
from pyrules.wording import listed

Method = Literal["rolled", "array", "points"]
Points = Mapping[str, int]

ARRAY = (40, 50, 50, 50, 60, 60, 70, 80)
QUICK_ARRAY = (70, 60, 60, 50, 50, 50, 40, 40, 40)
OWN_OCCUPATION = "My own"


@dataclass(frozen=True)
class Draft:
    """Each method keeps its own numbers, so that trying another throws none away.

    `edu_rolls` and `edu_gains` hold the dice of each EDU check; a gain of 0 is not yet thrown.
    `quick_values` go to the eight occupation skills in order, and the last to Credit Rating.
    """

    name: str = ""
    age: int = 30
    era: Era = "1920s"
    pronouns: str = ""
    residence: str = ""
    birthplace: str = ""

    method: Method = "rolled"
    rolled: Points = field(default_factory=dict)
    array: Points = field(default_factory=lambda: dict(zip(CHARACTERISTICS, ARRAY, strict=True)))
    points: Points = field(default_factory=lambda: dict.fromkeys(CHARACTERISTICS, 50))

    deductions: Points = field(default_factory=dict)
    edu_rolls: tuple[int, ...] = ()
    edu_gains: tuple[int, ...] = ()
    luck_rolls: tuple[int, ...] = ()

    occupation: str = "Antiquarian"
    own_occupation: Occupation = Occupation("", ("EDU",), Span(9, 50))
    picks: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    custom_skills: tuple[str, ...] = ()

    quick: bool = False
    occupation_points: Points = field(default_factory=dict)
    interest_points: Points = field(default_factory=dict)
    quick_values: tuple[int, ...] = QUICK_ARRAY
    quick_credit: int | None = None
    hobbies: tuple[str, ...] = ()
    spare_points: Points = field(default_factory=dict)

    weapons: tuple[str, ...] = ()
    gear: str = ""
    backstory: Mapping[str, str] = field(default_factory=dict)
    key_connection: str = ""

    def __post_init__(self) -> None:
        """Refuse what no step of creation could have left, since a link can bring anything."""
        within(self.age, 15, 89, "Age", "age")
        job = self.job
        sound = {
            "array": self.array.keys() == set(CHARACTERISTICS),
            "quick array": len(self.quick_values) == len(QUICK_ARRAY),
            "EDU checks": len(self.edu_rolls) == len(self.edu_gains),
            "occupation": len(job.slots) == len(QUICK_ARRAY) - 1
            and bool(job.second)
            and set(job.second) <= set(CHARACTERISTICS),
        }
        if broken := [name for name, holds in sound.items() if not holds]:
            raise RulesError(f"This draft's {listed(broken)} cannot be right.")

    @property
    def scores(self) -> Points:
        """The characteristics before age has its say."""
        return {"rolled": self.rolled, "array": self.array, "points": self.points}[self.method]

    @property
    def age_row(self) -> Age:
        return AGES.row(self.age)

    @property
    def job(self) -> Occupation:
        return (
            self.own_occupation
            if self.occupation == OWN_OCCUPATION
            else OCCUPATIONS.row(self.occupation)
        )

    @property
    def skill_names(self) -> list[str]:
        return sorted({*known_skills(self.era), *self.custom_skills}, key=str.casefold)
