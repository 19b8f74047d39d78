"""What each skill is for. The chapter and the roll panel both read these tables."""

from pyrules.coc.sheet.skills import common_skills, group_of
from pyrules.sheets.skill_lines import CHARACTERISTICS, SKILLS, lines_table

_OWN = {
    "Computer Use": "Program a computer, break into one, or recover what was wiped from it.",
    "Credit Rating": "Show that you have money and standing: get a loan, or get past the butler.",
    "Cthulhu Mythos": "Recognise the true horrors and their works. It lowers your maximum Sanity.",
    "Drive Auto": "Keep a car or a lorry on the road at speed, or shake off a tail.",
    "Electronics": "Mend, build or bug a device that runs on circuit boards.",
    "Fighting (Brawl)": "Punch, kick and grapple, or use a knife, a club or whatever is to hand.",
    "Firearms (Handgun)": "Shoot a revolver or an automatic pistol.",
    "Firearms (Rifle/Shotgun)": "Shoot a long gun from the shoulder, with bullets or with shot.",
    "Language (Own)": "Make sense of old, dense or crabbed writing in your mother tongue.",
    "Natural World": "Know plants, animals and weather as a farmer or a rambler does.",
    "Psychoanalysis": "Treat a troubled mind over months, or talk somebody through a delusion.",
}
# A family's line serves for any specialisation that has none of its own.
_SPECIAL = {
    "Animal Handling": "Calm, train or command a tame animal.",
    "Artillery": "Lay and fire a field gun or a mortar, with its crew.",
    "Demolitions": "Set a charge to bring down just what you intend, or make one safe.",
    "Diving": "Work under water with an air supply, and come up safely.",
    "Hypnosis": "Put a willing person in a trance, to soothe them or to reach a lost memory.",
    "Read Lips": "Follow a conversation that you can see but cannot hear.",
    "Art/Craft": SKILLS["Art/Craft"],
    "Art/Craft (Acting)": "Play a part so that an audience believes it.",
    "Art/Craft (Farming)": "Raise crops and stock, and tell when land or beasts are ailing.",
    "Art/Craft (Fine Art)": "Draw, paint or sculpt, or sketch a face from memory.",
    "Art/Craft (Forgery)": "Fake a signature, a permit or a seal, or catch another's fake.",
    "Art/Craft (Instrument)": "Play music well, or pick up a tune at one hearing.",
    "Art/Craft (Photography)": "Get a clear picture, develop it, and tell if one was doctored.",
    "Art/Craft (Technical Drawing)": "Draw or read plans, and notice the room that they leave out.",
    "Art/Craft (Writing)": "Write a story, a report or a letter that has the effect you want.",
    "Fighting": "Attack or fight back at close quarters, with one kind of weapon.",
    "Fighting (Axe)": "Fight with a hatchet or a felling axe.",
    "Fighting (Chainsaw)": "Swing a running chainsaw at somebody other than yourself.",
    "Fighting (Flail)": "Fight with a weight on a chain, or with jointed sticks.",
    "Fighting (Garrote)": "Get a cord round a throat, and keep it there.",
    "Fighting (Spear)": "Thrust with a spear, a lance or another long point.",
    "Fighting (Sword)": "Fight with a long blade, such as a sabre or a rapier.",
    "Fighting (Whip)": "Lash or entangle somebody from just beyond their reach.",
    "Firearms": "Shoot with one kind of weapon.",
    "Firearms (Bow)": "Shoot a bow or a crossbow.",
    "Firearms (Flamethrower)": "Put burning fuel on a target, and not on your friends.",
    "Firearms (Heavy Weapons)": "Fire a grenade launcher or a rocket launcher.",
    "Firearms (Machine Gun)": "Fire bursts from a gun on a bipod or a mount.",
    "Firearms (Submachine Gun)": "Fire bursts from a gun held in the hands, such as a Thompson.",
    "Language": "Speak, read and write one foreign language. Each is a skill of its own.",
    "Lore": "Recall the details of one strange subject that no college teaches.",
    "Lore (Dreams)": "Know the places, people and perils that dreamers tell of.",
    "Pilot": "Handle one kind of craft on the water or in the air.",
    "Pilot (Aircraft)": "Fly an aeroplane through bad weather, and land it in one piece.",
    "Pilot (Boat)": "Handle a boat under sail or power, among rocks or in a gale.",
    "Science": SKILLS["Science"],
    "Science (Astronomy)": "Say where the stars and planets will be, or were, on any night.",
    "Science (Biology)": "Study living tissue, and say what sort of thing it came from.",
    "Science (Botany)": "Name a plant or a fungus, where it grows and what it does.",
    "Science (Chemistry)": "Find out what a substance is made of, or mix one that you need.",
    "Science (Cryptography)": "Break a cipher, or devise one.",
    "Science (Engineering)": "See how a structure or a machine works, and where it will fail.",
    "Science (Forensics)": "Read a crime from its prints, stains and fibres.",
    "Science (Geology)": "Name and date rocks and fossils, and judge whether a cave is sound.",
    "Science (Mathematics)": "Solve a hard problem in numbers, or follow a strange geometry.",
    "Science (Meteorology)": "Forecast the weather, and know when it is not natural.",
    "Science (Pharmacy)": "Identify or prepare a drug, a poison or an antidote.",
    "Science (Physics)": "Explain or measure forces, light, magnetism and radiation.",
    "Science (Zoology)": "Name an animal from its bones, bite or habits.",
}
_ROLLS = CHARACTERISTICS | {
    "Luck": "Find out whether chance is on your side, when no skill comes into it.",
    "Idea": "Get the missing clue when you are all stuck. Fail, and it comes the hard way.",
    "Know": "See whether you happen to know a piece of general knowledge.",
}

_PRINTED = {name: _OWN.get(name) or SKILLS[name] for name in common_skills("modern")}
COMMON_LINES = lines_table("coc/skill-lines", "The skills on every sheet", _PRINTED)
SPECIAL_LINES = lines_table("coc/specialisation-lines", "The other skills", _SPECIAL)
_LINES = dict((*COMMON_LINES, *SPECIAL_LINES)) | _ROLLS


def line_of(name: str) -> str:
    """What a skill or a characteristic is rolled for. An invented skill has no line.

    >>> line_of("Language (Welsh)"), line_of("Dowsing")
    ('Speak, read and write Welsh.', '')
    """
    group = group_of(name)
    if name not in _LINES and group == "Language":
        return f"Speak, read and write {name.removeprefix(group).strip(' ()')}."
    return _LINES.get(name) or _LINES.get(group, "")
