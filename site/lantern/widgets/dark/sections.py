"""By page, the anchors that the code links to. A page that replaces one of these must keep them."""

SECTIONS = {
    "dark/chase": "",
    "dark/chases": "ending legs risks running track",
    "dark/clues": "",
    "dark/exhaustion": "die recovery",
    "dark/insanity": "roll states suppress",
    "dark/investigation": "drawbacks extras ladder",
    "dark/investigators": "",
    "dark/optional": "editions",
    "dark/replacement": "arrival link party",
    "dark/rolls": "failure pool reading",
    "dark/sheet": "details",
    "dark/skills": "dice sanity",
    "dark/stories": "settled within",
    "dark/three-part": "parts",
    "dark/together": "competing",
}
