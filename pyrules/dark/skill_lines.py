"""What each sample skill is for. The chapter and the roll panel both read this table."""

from pyrules.names import matching
from pyrules.sheets.skill_lines import lines_table

LINES = lines_table(
    "dark/skill-lines",
    "What each skill is for",
    {
        "Athletics": "Run, climb, swim or leap.",
        "Breaking & Entering": "Get past a lock, a window or an alarm.",
        "Driving": "Keep a vehicle on the road at speed, or in the dark.",
        "Fighting": "Beat a person hand to hand. It is no use against a horror.",
        "Languages": "Read or speak a foreign tongue, living or dead.",
        "Lying": "Be believed when what you say is false.",
        "Research": "Dig a fact out of books, records or old newspapers.",
        "Sanity": "Throw more green dice whenever you would throw one.",
        "Shooting": "Hit what you aim a gun at. It will not stop a horror.",
        "Social Standing": "Open doors with your name, your manners or your friends.",
        "Stealth": "Hide, creep or follow somebody unnoticed.",
        "Woodsmanship": "Track, camp and find your way in wild country.",
    },
)


def line_of(name: str) -> str:
    """However the player has spelled it. A skill that they made up has no line."""
    lines = dict(LINES.rows)
    return lines.get(matching(name, lines) or "", "")
