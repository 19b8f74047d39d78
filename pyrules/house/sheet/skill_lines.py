"""What each skill is for. The chapter and the roll panel both read this table."""

from pyrules.house.sheet.skills import skill_names
from pyrules.sheets.skill_lines import CHARACTERISTICS, SKILLS, lines_table

_OWN = {
    "Axe": "Fight with a hatchet or a battle axe.",
    "Bow": "Shoot a bow or a crossbow.",
    "Brawl": "Punch, kick and grapple, or use a knife or a club.",
    "Craft Armour": "Build armour out of salvage, or refit a piece so that it hampers you less.",
    "Credit Rating": "Show that you have money and standing: get a loan, or get an audience.",
    "Cthulhu Mythos": "Recognise the true horrors and their works. It lowers your maximum Stress.",
    "Drive": "Keep a cart, a car or another land vehicle on its way at speed.",
    "Handgun": "Shoot a pistol of any kind.",
    "Nature": "Know plants, animals and weather, and find healing herbs.",
    "Other Language": "Speak and read a language that you did not grow up with.",
    "Own Language": "Make sense of old, dense or crabbed writing in your mother tongue.",
    "Pilot (Starship)": "Fly a ship. In battle it wins you Power to spend, and the first move.",
    "Pilot (Targeting)": "Hit another ship with your own ship's cannon.",
    "Potion Making": "Brew healing herbs into an elixir.",
    "Psychoanalysis": "Understand a troubled mind, and talk somebody through their fears.",
    "Rifle/Shotgun": "Shoot a long gun from the shoulder.",
    "Spear": "Thrust with a spear, a lance or another long point.",
    "Sword": "Fight with a blade that is longer than a knife.",
}

_LISTED = {name: _OWN.get(name) or SKILLS[name] for name in skill_names()}
LINES = lines_table("house/skill-lines", "What each skill is for", _LISTED)
_LINES = dict(LINES.rows) | CHARACTERISTICS


def line_of(name: str) -> str:
    """An invented skill has no line, unless it is a kind of a listed one: "Science (Botany)"."""
    return _LINES.get(name) or _LINES.get(name.partition(" (")[0], "")
