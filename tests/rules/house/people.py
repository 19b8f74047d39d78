from pyrules.dice import Scripted
from pyrules.house.options import Options
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import CHARACTERISTICS, Carried, Character

SCORES = dict(zip(CHARACTERISTICS, (60, 50, 60, 70, 40, 60, 55, 65), strict=True))
ANN = Character(
    "Ann",
    characteristics=SCORES,
    skills={
        "Sword": 60,
        "Bow": 65,
        "Craft Armour": 60,
        "Pilot (Starship)": 70,
        "Pilot (Targeting)": 80,
    },
    experiences=("Soldier", "Coward"),
    hp=11,
    mp=11,
    stress=55,
    rested_stress=55,
    weapons=(Carried("Bow"), Carried("Crossbow"), Carried("Long sword")),
)


def table(**options):
    return Rules(Options(**options))


def play(rule, faces, *arguments, heard=(), **keywords):
    """Run a rule with scripted dice, check that it threw them all, and give its state."""
    dice = Scripted(faces, heard)
    outcome = rule(dice, *arguments, **keywords)
    assert dice.used == len(faces)
    return outcome.state
