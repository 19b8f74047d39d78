"""What the house game stores."""

from dataclasses import dataclass, field, replace
from typing import Any

from lantern.widgets.core.characters import Cast
from lantern.widgets.core.store import Kind
from pyrules.house.board import Board, Stock
from pyrules.house.character import Carried, Character, Piece
from pyrules.house.draft import Draft
from pyrules.house.editable import Edits
from pyrules.house.ships.battle import Battle


@dataclass(frozen=True)
class Progress:
    draft: Draft = Draft()
    step: int = 0


@dataclass(frozen=True)
class TableEdits:
    """The cells that the GM has changed, by table, row and column."""

    tables: Edits = field(default_factory=dict)


CHARACTERS = Kind("house-character", Character, "house game character")
STAND_INS = Kind("house-stand-in", Character, "house game stand-in")
DRAFTS = Kind("house-draft", Progress, "unfinished character")
GM_BOARD = Kind("house-board", Board, "GM's board")
BATTLE = Kind("house-battle", Battle, "ship battle")
STOCK = Kind("house-stock", Stock, "stock of salvage")
TABLE_EDITS = Kind("house-tables", TableEdits, "set of table edits")

BOARDS: dict[Kind[Any], str] = {GM_BOARD: "house/gm", BATTLE: "house/battle"}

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
)

CAST = Cast(CHARACTERS, "character", SAMPLE, "house/characters", "house/sheet", "GM")


def stand_in(who: Character, as_of: str) -> Character:
    """The copy that a player sends to the GM: what the boards need, and nothing private."""
    return replace(
        who, starred=(), used=(), today=(), gear="", notes="", stand_in=True, as_of=as_of
    )
