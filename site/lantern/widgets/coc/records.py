"""What Call of Cthulhu stores."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from lantern.widgets.coc.game import GAME
from lantern.widgets.core.lazy import Lazy
from lantern.widgets.core.store import RecordType
from lantern.widgets.table.boards import BoardType
from lantern.widgets.table.characters import CharacterKind
from lantern.widgets.table.records import Records
from lantern.widgets.table.seats import Seats
from pyrules.coc.chase.state import Chase
from pyrules.coc.combat.scene import AnyScene, Fight
from pyrules.coc.creation.draft import Draft
from pyrules.coc.sheet.armoury import UNARMED, WEAPONS
from pyrules.coc.sheet.character import Character, Spell, Tome
from pyrules.coc.sheet.ready_made import WEIR_WIFE
from pyrules.coc.sheet.stand_ins import stand_in


@dataclass(frozen=True)
class Progress:
    draft: Draft = Draft()
    step: int = 0


DRAFTS = RecordType("coc-draft", Progress, "unfinished investigator")
_PROSE = ("notes", "secret_notes", "backstory", "gear", "cash", "assets")
INVESTIGATORS = RecordType(
    "coc-investigator", Character, "Call of Cthulhu investigator", prose=_PROSE
)
NPCS = RecordType("coc-npc", Character, "Call of Cthulhu NPC or creature", prose=_PROSE)
STAND_INS = RecordType("coc-stand-in", Character, "Call of Cthulhu stand-in")
FIGHTS = RecordType("coc-fight", Fight, "Call of Cthulhu fight")
CHASES = RecordType("coc-chase", Chase, "Call of Cthulhu chase")

SAMPLE = Character(
    name="Edith Marlowe",
    occupation="Journalist",
    age=31,
    characteristics={
        "STR": 50,
        "CON": 60,
        "SIZ": 60,
        "DEX": 60,
        "APP": 50,
        "INT": 70,
        "POW": 60,
        "EDU": 75,
    },
    skills={
        "Credit Rating": 25,
        "Fighting (Brawl)": 45,
        "Firearms (Handgun)": 40,
        "First Aid": 45,
        "Language (Latin)": 40,
        "Library Use": 60,
        "Persuade": 55,
        "Psychology": 50,
        "Spot Hidden": 60,
        "Stealth": 45,
    },
    hp=12,
    mp=12,
    sanity=60,
    luck=55,
    marks=("Library Use",),
    weapons=(UNARMED, WEAPONS["Small knife"], replace(WEAPONS[".32 automatic"], loaded=8)),
    spells=(Spell("Still the Water", mp="8", sanity="1D4", rounds=1),),
    tomes=(
        Tome("The Salt Psalter", "Language (Latin)", "1D6", 2, 5, 21, 8, spells="Still the Water"),
    ),
    backstory={
        "Significant people": "Her brother Hugh, who came back from the war and will not say how."
    },
    gear="Notebook and pencil\nPress card\nElectric torch\nSpare .32 rounds ×8",
    key_connection="Significant people",
)

PLAYERS = CharacterKind(
    GAME, INVESTIGATORS, "investigator", SAMPLE, "coc/investigators", "coc/sheet", "Keeper"
)
NPC_KIND = CharacterKind(GAME, NPCS, "creature", WEIR_WIFE, "coc/npcs", "coc/npc")
SEATS = Seats(PLAYERS, STAND_INS, stand_in, (NPC_KIND,))


def _seat(scene: AnyScene, people: Mapping[str, Character]) -> AnyScene:
    return replace(scene, people=people)


FIGHT_BOARD = BoardType(
    FIGHTS,
    "coc/fight",
    SEATS,
    lambda fight: fight.people,
    _seat,
    Lazy(".coc.boards.shelves:FIGHT_SHELF"),
)
CHASE_BOARD = BoardType(
    CHASES,
    "coc/chase",
    SEATS,
    lambda chase: chase.people,
    _seat,
    Lazy(".coc.boards.shelves:CHASE_SHELF"),
)
RECORDS = Records(SEATS, (FIGHT_BOARD, CHASE_BOARD), (DRAFTS,))
