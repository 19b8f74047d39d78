"""What a skill is for, in a line. These are the skills that more than one game has."""

from collections.abc import Mapping
from typing import NamedTuple

from pyrules.tables import Origin, Table


class SkillLine(NamedTuple):
    name: str
    line: str


def lines_table(id: str, title: str, lines: Mapping[str, str]) -> Table[SkillLine]:
    rows = tuple(SkillLine(name, lines[name]) for name in sorted(lines, key=str.casefold))
    return Table(id, title, Origin.DEFAULT, {"Skill": "name", "Use it to": "line"}, rows)


SKILLS = {
    "Accounting": "Follow the money through ledgers, and notice where the books were cooked.",
    "Anthropology": "Work out a living people's customs by spending time among them.",
    "Appraise": "Say what a thing is worth, and how well it was made.",
    "Archaeology": "Date a ruin or a relic, say who left it, and dig without wrecking it.",
    "Art/Craft": "Make or perform something in one art or trade, or judge another's work.",
    "Charm": "Get your way by being liked: flatter, flirt or make a friend.",
    "Climb": "Get up or down a wall, a tree or a cliff without falling.",
    "Disguise": "Pass for somebody else, in dress, voice and manner.",
    "Dodge": "Get out of the way of a blow, or of something thrown or falling.",
    "Electrical Repair": "Mend, rig or cut wiring, motors, lights and alarms.",
    "Fast Talk": "Bluff or hustle somebody in moments. They see through it once they can think.",
    "First Aid": "Patch up a fresh injury on the spot, or keep the dying alive.",
    "History": "Recall what happened in a place or an age, and who was there.",
    "Intimidate": "Get your way by fear: threaten, loom or shout. They will resent it.",
    "Jump": "Clear a gap, reach a ledge or land well from a drop.",
    "Law": "Know what is allowed, which loophole helps, and how a court will act.",
    "Library Use": "Find the page that you need in a library or an archive, given some hours.",
    "Listen": "Catch a faint sound, or make out the words behind a door.",
    "Locksmith": "Open a lock without its key, or get past a catch or a safe.",
    "Mechanical Repair": "Mend or bodge anything with moving parts, from a pump to an engine.",
    "Medicine": "Name an illness or a cause of death, and treat the hurt properly. It is slow.",
    "Navigate": "Find the way by map, landmark or stars, and know where you are.",
    "Occult": "Know the magic, cults and folklore that people believe in, true or not.",
    "Operate Heavy Machinery": "Work a crane, a digger, a locomotive or another huge machine.",
    "Persuade": "Win somebody over with reasons. It takes a long talk, and they stay convinced.",
    "Psychology": "Read somebody: what they feel, what they want, and whether they are lying.",
    "Ride": "Handle a mount, and stay on when it bolts or jumps.",
    "Science": "Apply one science: test a sample, explain a result or see what cannot be.",
    "Sleight of Hand": "Palm, plant or pocket something small while people are watching.",
    "Spot Hidden": "See what is easy to miss: a clue, a secret door, somebody lying in wait.",
    "Stealth": "Move without being heard, or hide without being seen.",
    "Survival": "Find water, food and shelter in harsh country, and see its dangers coming.",
    "Swim": "Stay afloat and make headway when the water is against you.",
    "Throw": "Land a stone, a knife or a rope where you meant it to go.",
    "Track": "Follow the trail that a person, a beast or a vehicle has left.",
}
CHARACTERISTICS = {
    "STR": "Strength: lift, shove, break or hold on.",
    "CON": "Constitution: endure pain, poison, illness or a long run.",
    "SIZ": "Size: be big or heavy enough.",
    "DEX": "Dexterity: be quick, nimble or steady of hand.",
    "APP": "Appearance: make a good first impression.",
    "INT": "Intelligence: work something out from what you have seen.",
    "POW": "Willpower: keep your nerve, or resist another's will.",
    "EDU": "Education: remember something that you were taught.",
}
