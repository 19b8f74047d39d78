"""What the house game stores."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from lantern.widgets.core.lazy import Lazy
from lantern.widgets.core.store import RecordType
from lantern.widgets.house.game import GAME
from lantern.widgets.table.boards import BoardType
from lantern.widgets.table.characters import CharacterKind
from lantern.widgets.table.records import Records
from lantern.widgets.table.seats import Seats
from pyrules.editable import Edits
from pyrules.house.creation.draft import Draft
from pyrules.house.gm.board import GmBoard, Stock
from pyrules.house.gm.clocks import StoryClock
from pyrules.house.sheet.character import Ability, Carried, Character, Piece, Spell
from pyrules.house.sheet.stand_ins import stand_in
from pyrules.house.ships.battle import Battle
from pyrules.house.tables import EDITABLE
from pyrules.tables import Span

Step = Annotated[int, Span(0, 3)]


@dataclass(frozen=True)
class Progress:
    draft: Draft = Draft()
    step: Step = 0


@dataclass(frozen=True)
class TableEdits:
    """The cells that the GM has changed, by table, row and column."""

    tables: Edits = field(default_factory=dict)


CHARACTERS = RecordType(
    "house-character", Character, "house game character", prose=("gear", "notes", "money")
)
STAND_INS = RecordType("house-stand-in", Character, "house game stand-in")
DRAFTS = RecordType("house-draft", Progress, "unfinished character")
# Fear comes and goes between the steps of a fight, and must not bar Undo of one that left it alone.
GM_BOARDS = RecordType("house-board", GmBoard, "GM's board", prose=("fear",))
BATTLES = RecordType("house-battle", Battle, "ship battle")
STOCK = RecordType("house-stock", Stock, "stock of salvage")
CLOCKS = RecordType("house-clock", StoryClock, "story clock")
TABLE_EDITS = RecordType("house-tables", TableEdits, "set of table edits")


_TRADE = {
    "Bow": 60,
    "Climb": 60,
    "Craft Armour": 45,
    "Dodge": 45,
    "Mechanical Repair": 40,
    "Nature": 40,
    "Pilot (Starship)": 65,
    "Pilot (Targeting)": 60,
    "Stealth": 40,
    "Sword": 50,
}
SAMPLE = Character(
    name="Wren Halloway",
    occupation="Salvager",
    characteristics={
        "STR": 60,
        "CON": 50,
        "SIZ": 60,
        "DEX": 70,
        "APP": 40,
        "INT": 60,
        "POW": 55,
        "EDU": 65,
    },
    skills=_TRADE | {"First Aid": 32, "Potion Making": 10, "Spot Hidden": 30},
    starred=tuple(_TRADE),
    experiences=("Hunter", "Raised on River Barges"),
    hp=11,
    mp=11,
    stress=55,
    rested_stress=55,
    weapons=(Carried("Unarmed"), Carried("Short sword"), Carried("Bow")),
    armour=(Piece(1, 1),),
    elixirs=1,
    used=("Bow", "Climb", "Sword"),
    money="30 credits",
    gear="Cutting torch\nRope, 50 feet\nArrows ×20\nRations ×3",
    spells=(Spell("Marsh Light", 2, notes="A pale flame follows you for an hour."),),
    abilities=(Ability("Scrounger", 2, notes="You have just the small part that is needed."),),
)

PLAYERS = CharacterKind(
    GAME, CHARACTERS, "character", SAMPLE, "house/characters", "house/sheet", "GM"
)


SEATS = Seats(PLAYERS, STAND_INS, stand_in)
GM_BOARD = BoardType(
    GM_BOARDS,
    "house/gm",
    SEATS,
    lambda board: board.party,
    lambda board, party: replace(board, party=party),
    Lazy(".house.gm.shelf:SHELF"),
)
BATTLE = BoardType(
    BATTLES,
    "house/battle",
    SEATS,
    lambda battle: battle.crew,
    lambda battle, crew: replace(battle, crew=crew),
    Lazy(".house.ships.shelf:SHELF"),
)
RECORDS = Records(SEATS, (GM_BOARD, BATTLE), (DRAFTS, STOCK, CLOCKS), TABLE_EDITS, EDITABLE)
