"""What Cthulhu Dark stores."""

from dataclasses import replace
from typing import Any

from lantern.widgets.core.characters import Cast
from lantern.widgets.core.store import Kind
from pyrules.dark.chase import Chase
from pyrules.dark.discovery import Clue
from pyrules.dark.investigator import Investigator
from pyrules.dark.stories import Tales
from pyrules.dark.three_part import Undertaking
from pyrules.dark.together import Group

INVESTIGATORS = Kind("dark-investigator", Investigator, "Cthulhu Dark Investigator")
STAND_INS = Kind("dark-stand-in", Investigator, "Cthulhu Dark stand-in")
CHASES = Kind("dark-chase", Chase, "Cthulhu Dark chase")
GROUPS = Kind("dark-group", Group, "Cthulhu Dark shared roll")
CLUES = Kind("dark-clue", Clue, "Cthulhu Dark clue")
TALES = Kind("dark-tales", Tales, "story within the story")
# Stored under the id of the Investigator who is attempting it.
UNDERTAKINGS = Kind("dark-undertaking", Undertaking, "three-part roll")

BOARDS: dict[Kind[Any], str] = {CHASES: "dark/chase", GROUPS: "dark/together"}

SAMPLE = Investigator(
    "Hester Quill",
    "Antiquarian",
    "Ink on her cuffs, and an umbrella in all weathers.",
    strong=("Research", "Languages"),
    fair=("Lying", "Stealth", "Driving"),
)

CAST = Cast(INVESTIGATORS, "Investigator", SAMPLE, "dark/investigators", "dark/sheet", "Keeper")


def stand_in(who: Investigator, as_of: str) -> Investigator:
    """What the Keeper's boards need to know of somebody who rolls on their own phone."""
    return replace(who, description="", notes="", follows="", link="", stand_in=True, as_of=as_of)
