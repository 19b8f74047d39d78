"""Characters as other programs and books lay them out. All are invented."""

import json

from pyrules.importers import read

KEEPER = """Tobias Wren, age 61, sexton
STR 60 CON 55 SIZ 70 DEX 45 INT 65
APP 40 POW 50 EDU 55 SAN 44 HP 12
DB: +1D4 Build: 1 Move: 4 MP: 10 Luck: —
Combat
Brawl 40% (20/8), damage 1D3+1D4, or spade 1D8
.38 revolver 35% (17/7), damage 1D10
20-g shotgun 50% (25/10), damage 2D6/1D6/1D3
Dodge 22% (11/4)
Skills
Listen 55%, Electrical Re-
pair 30%, Art/Craft (Bell ringing) 70%, Library
Use 45%, Science (Botany 35%, Geology 20%).
Languages: English 55%, Cornish 25%.
"""

MONSTER = """BELFRY LODGER, thing in the rafters
char. average roll
STR 90 (2D6+11) ×5
CON 65 (2D6+6) x5
SIZ 80 (3D6+6)*5
DEX 70 4D6 ×5
POW 50 3D6 ×5
Hit Points: 14
Average Damage Bonus: +1D6
Average Build: 2
Average Magic Points: 10
Move: 5 / 12 flying
ATTACKS
Attacks per round: 2 (1 in daylight)
Fighting 55% (27/11), damage 1D8 + damage bonus
Carry off (mnvr) 55% (27/11), dropped unless STR 60 is beaten
Dodge n/a
Armor: 2-point felt; flame goes through it.
Sanity Loss: 1/1D8+1 Sanity points to see it unfold.
"""


def row(name, value, subskill=None, **more):
    return {
        "name": name,
        "value": str(value),
        **({"subskill": subskill} if subskill else {}),
        **more,
    }


def dholes(**sections):
    scores = {
        "STR": 45,
        "DEX": 70,
        "INT": 80,
        "CON": 50,
        "APP": 55,
        "POW": 65,
        "SIZ": 60,
        "EDU": 78,
    }
    scores |= {"Move": 8, "Luck": 30, "Sanity": 0, "HitPts": 9, "HitPtsMax": 11, "Build": 0}
    document = {
        "Header": {"GameType": "Classic (1920's)"},
        "PersonalDetails": {"Name": "Zoë Brandt", "Occupation": "Pilot", "Age": "29", "Gender": ""},
        "Characteristics": {key: str(value) for key, value in scores.items()},
        "Skills": {
            "Skill": [
                row("Navigate", 58, occupation="true"),
                row("Operate Heavy Machine", 21),
                row("Firearms", 37, "Handgun"),
                row("Language (Own)", 78, "Danish"),
                row("Language (Other)", 31, "Faroese"),
                row("Science", 1, "None", occupation="true"),
                row("Survival", 26, "None"),
                row("Misc", 44, "Wing walking"),
            ]
        },
        "Weapons": {
            "weapon": {"name": "Signal gun", "skillname": "Handgun", "regular": "20"}
            | {
                "damage": "1d10+1",
                "range": "10 yards",
                "attacks": "1 (2)",
                "ammo": "2",
                "malf": "98",
            }
        },
        "Combat": {"DamageBonus": "None", "Dodge": {"value": "41"}},
        "Backstory": {"traits": "Whistles\r\nNever lands twice", "injurues": "Burnt thumb"},
        "Possessions": {"item": {"description": "Lamp"}},
        "Talents": None,
    }
    return {"Investigator": document | sections}


def actor(kind="character", key="system", items=(), **system):
    scores = {
        "str": 70,
        "con": 60,
        "siz": 65,
        "dex": 51,
        "app": 45,
        "int": 60,
        "pow": 55,
        "edu": 70,
    }
    payload = {"characteristics": {name: {"value": value} for name, value in scores.items()}}
    return {"name": "Ines Calloway", "type": kind, key: payload | system, "items": list(items)}


def item(kind, name, key="system", **system):
    return {"_id": f"id-{name}", "type": kind, "name": name, key: system}


def imported(source):
    return read((source if isinstance(source, str) else json.dumps(source)).encode())


def one(source):
    (who,) = imported(source).characters
    return who


def arms(who):
    return {weapon.name: (who.skill(weapon.skill), weapon.damage) for weapon in who.weapons}
