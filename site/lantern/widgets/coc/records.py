"""What Call of Cthulhu stores."""

from dataclasses import dataclass, replace
from typing import Any

from lantern.widgets.core.characters import Cast
from lantern.widgets.core.store import Kind
from pyrules.coc.armoury import UNARMED, WEAPONS
from pyrules.coc.character import Character, Spell, Tome
from pyrules.coc.chase.state import Chase
from pyrules.coc.creation.draft import Draft
from pyrules.coc.ready_made import WEIR_WIFE
from pyrules.coc.scene import Fight
from pyrules.coc.stand_ins import stand_in as stand_in


@dataclass(frozen=True)
class Progress:
    draft: Draft = Draft()
    step: int = 0


DRAFTS = Kind("coc-draft", Progress, "unfinished investigator")
INVESTIGATORS = Kind("coc-investigator", Character, "Call of Cthulhu investigator")
NPCS = Kind("coc-npc", Character, "Call of Cthulhu NPC or creature")
STAND_INS = Kind("coc-stand-in", Character, "Call of Cthulhu stand-in")
FIGHTS = Kind("coc-fight", Fight, "Call of Cthulhu fight")
CHASES = Kind("coc-chase", Chase, "Call of Cthulhu chase")
BOARDS: dict[Kind[Any], str] = {FIGHTS: "coc/fight", CHASES: "coc/chase"}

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
    key_connection="Significant people",
)

CAST = Cast(INVESTIGATORS, "investigator", SAMPLE, "coc/investigators", "coc/sheet", "Keeper")
NPC_CAST = Cast(NPCS, "creature", WEIR_WIFE, "coc/npcs", "coc/npc")
