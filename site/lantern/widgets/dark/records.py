"""What Cthulhu Dark stores."""

from dataclasses import replace

from lantern.widgets.core.lazy import Lazy
from lantern.widgets.core.store import RecordType, Store
from lantern.widgets.dark.game import GAME
from lantern.widgets.table.boards import BoardType
from lantern.widgets.table.characters import CharacterKind
from lantern.widgets.table.records import Records
from lantern.widgets.table.seats import Seats
from pyrules.dark.chase import Chase
from pyrules.dark.discovery import Clue
from pyrules.dark.investigator import Investigator
from pyrules.dark.party import people_in, with_people
from pyrules.dark.stand_ins import stand_in
from pyrules.dark.stories import Tales
from pyrules.dark.three_part import Undertaking
from pyrules.dark.together import Group

INVESTIGATORS = RecordType(
    "dark-investigator",
    Investigator,
    "Cthulhu Dark Investigator",
    prose=("description", "notes", "link"),
)
STAND_INS = RecordType("dark-stand-in", Investigator, "Cthulhu Dark stand-in")
CHASES = RecordType("dark-chase", Chase, "Cthulhu Dark chase")
GROUPS = RecordType("dark-group", Group, "Cthulhu Dark shared roll")
CLUES = RecordType("dark-clue", Clue, "Cthulhu Dark clue")
TALES = RecordType("dark-tales", Tales, "story within the story")
# Stored under the id of the Investigator who is attempting it.
UNDERTAKINGS = RecordType("dark-undertaking", Undertaking, "three-part roll")


SAMPLE = Investigator(
    "Hester Quill",
    "Antiquarian",
    "Ink on her cuffs, and an umbrella in all weathers.",
    strong=("Research", "Languages"),
    fair=("Lying", "Stealth", "Driving"),
)

PLAYERS = CharacterKind(
    GAME, INVESTIGATORS, "Investigator", SAMPLE, "dark/investigators", "dark/sheet", "Keeper"
)


class _SampleOnly(CharacterKind[Investigator]):
    def chosen_id(self, store: Store) -> str:
        return ""


# Plays the sample, whoever has been chosen.
TRIAL = _SampleOnly(GAME, INVESTIGATORS, PLAYERS.noun, SAMPLE, PLAYERS.roster, PLAYERS.sheet)

SEATS = Seats(PLAYERS, STAND_INS, stand_in)
CHASE_BOARD = BoardType(
    CHASES,
    "dark/chase",
    SEATS,
    lambda chase: people_in(chase.runners),
    lambda chase, people: replace(chase, runners=with_people(chase.runners, people)),
    Lazy(".dark.boards.shelf:SHELF"),
)
GROUP_BOARD = BoardType(
    GROUPS,
    "dark/together",
    SEATS,
    lambda group: people_in(group.members),
    lambda group, people: replace(group, members=with_people(group.members, people)),
)
RECORDS = Records(SEATS, (CHASE_BOARD, GROUP_BOARD), (CLUES, TALES, UNDERTAKINGS))
