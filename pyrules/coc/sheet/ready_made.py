"""People to play, and things to set on them, without any preparation."""

from dataclasses import replace

from pyrules.coc.sheet.armoury import UNARMED, WEAPONS, Weapon
from pyrules.coc.sheet.character import Character, Spell
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.coc.sheet.money import dollars, wealth
from pyrules.coc.sheet.skills import BRAWL, CREDIT_RATING


def _loaded(name: str) -> Weapon:
    return replace(WEAPONS[name], loaded=WEAPONS[name].capacity or 0)


def _rested(who: Character) -> Character:
    return replace(who, hp=who.max_hp, mp=who.max_mp)


def _scores(*scores: int) -> dict[str, int]:
    """In the order of `CHARACTERISTICS`. A 0 is one that the creature does not have."""
    return {name: score for name, score in zip(CHARACTERISTICS, scores, strict=True) if score}


def _investigator(
    who: Character,
    trained: dict[str, int],
    hobbies: tuple[str, ...],
    weapon: str,
    tie: str,
    gear: tuple[str, ...],
) -> Character:
    """Made with the two arrays: `trained` holds final values, and each hobby is 20 above its base."""
    money = wealth(trained[CREDIT_RATING])
    return replace(
        _rested(who),
        skills=trained | {name: who.skill(name) + 20 for name in hobbies},
        occupation_skills=tuple(name for name in trained if name != CREDIT_RATING),
        sanity=who.characteristics["POW"],
        weapons=(UNARMED, _loaded(weapon)),
        backstory={"Significant people": tie},
        key_connection="Significant people",
        gear="\n".join(gear),
        cash=dollars(money.cash),
        assets=dollars(money.assets),
    )


# fmt: off
INVESTIGATORS = (
    _investigator(
        Character("Dr Miriam Okafor", _scores(40, 60, 50, 60, 50, 70, 50, 80), luck=55, age=38,
                  occupation="Doctor"),
        {"Medicine": 70, "First Aid": 60, "Psychology": 60, "Science (Biology)": 50, "Spot Hidden": 50,
         "Persuade": 50, "Science (Pharmacy)": 40, "Language (Latin)": 40, CREDIT_RATING: 40},
        ("Dodge", "Drive Auto", "Library Use", "Listen"), "Small knife",
        "Her old anatomy tutor, whose letters have lately turned to the subject of gills.",
        ("Doctor's bag", "Bandages ×6", "Ampoules of morphine ×3", "Specimen jars ×4", "Electric torch"),
    ),
    _investigator(
        Character("Frank Dudek", _scores(60, 70, 60, 80, 40, 50, 50, 50), luck=45, age=34,
                  occupation="Private investigator"),
        {"Spot Hidden": 70, "Firearms (Handgun)": 60, "Psychology": 60, "Fast Talk": 50, "Law": 50,
         "Library Use": 50, "Disguise": 50, "Art/Craft (Photography)": 40, CREDIT_RATING: 30},
        (BRAWL, "Drive Auto", "Locksmith", "Stealth"), ".38 revolver",
        "His daughter Wanda, who believes that he sells insurance.",
        ("Folding camera", "Rolls of film ×2", "Lockpicks", "Spare .38 rounds ×12", "Electric torch"),
    ),
    _investigator(
        Character("Lionel Ashby", _scores(40, 50, 50, 50, 60, 80, 60, 70), luck=60, age=29,
                  occupation="Antiquarian"),
        {"Library Use": 70, "History": 60, "Occult": 60, "Appraise": 50, "Language (Latin)": 50,
         "Spot Hidden": 50, "Charm": 40, "Art/Craft (Fine Art)": 40, CREDIT_RATING: 40},
        ("Dodge", "Fighting (Sword)", "Listen", "Persuade"), "Rapier",
        "The aunt who left him the shop, and the key to every room of it but one.",
        ("Magnifying glass", "Notebook and pencil", "Latin dictionary", "Candles ×4", "Box of matches"),
    ),
    _investigator(
        Character("Nell Carrick", _scores(80, 70, 60, 60, 50, 50, 50, 40), luck=65, age=26,
                  occupation="Farmer"),
        {"Firearms (Rifle/Shotgun)": 70, "Natural World": 60, "Track": 60, "Drive Auto": 50,
         "Mechanical Repair": 50, "Art/Craft (Farming)": 50, "Intimidate": 50,
         "Operate Heavy Machinery": 40, CREDIT_RATING: 30},
        (BRAWL, "Climb", "Listen", "Spot Hidden"), "20-gauge shotgun",
        "Her twin, Rob, who walked up to the top field one night and has not spoken since.",
        ("Storm lantern", "Rope, 50 feet", "Shotgun shells ×10", "Crowbar", "Flask of tea"),
    ),
)

CULTIST = _rested(Character(
    "Cultist", _scores(60, 55, 60, 55, 45, 50, 45, 50),
    {BRAWL: 45, "Dodge": 30, "Drive Auto": 40, "Climb": 40, "Stealth": 45},
    role="npc", weapons=(UNARMED, WEAPONS["Medium knife"]),
))
GUNMAN = _rested(Character(
    "Gunman", _scores(65, 60, 70, 65, 45, 50, 50, 45),
    {BRAWL: 55, "Dodge": 35, "Drive Auto": 55, "Firearms (Handgun)": 50, "Firearms (Submachine Gun)": 45},
    role="npc", weapons=(UNARMED, _loaded(".45 automatic"), _loaded("Thompson")),
))
GUARD_DOG = _rested(Character(
    "Guard dog", _scores(45, 50, 35, 70, 0, 0, 35, 0), {"Fighting": 45, "Dodge": 40, "Listen": 75},
    stated={"MOV": 9}, role="creature", weapons=(Weapon("Bite", "Fighting", "1D6"),),
))
WEIR_WIFE = _rested(Character(
    "Weir-wife", _scores(95, 70, 85, 45, 0, 65, 75, 0),
    {"Fighting": 50, "Dodge": 25, "Stealth": 70, "Swim": 95},
    armour=2, role="creature", attacks_per_round="2", sanity_loss="1/1D8",
    weapons=(Weapon("Long fingers", "Fighting", "1D4+DB"),),
    spells=(Spell("Borrow a Voice", mp="4", rounds=1, stage="cast", notes="Calls out as somebody drowned."),),
    secret_notes="It holds first, and then walks backwards into the water. It will not cross salt.",
))
# fmt: on

NPCS = (CULTIST, GUNMAN, GUARD_DOG, WEIR_WIFE)
