"""Recognise the armoury's guns under the names that books give them."""

import re

from pyrules.coc.sheet.armoury import WEAPONS, Weapon

_AUTOMATIC = r"auto(?:matic)?\b|acp\b|pistol|handgun"
_SHOTGUN = r"shot ?gun|\d[- ]?(?:gauge|ga?|bore)\b"
AS_A_CLUB = re.compile(r"\b(?:butt|stock|clubbed|bayonet)\b|pistol[- ]whip", re.IGNORECASE)
_UNLISTED = re.compile(r"\b(?:flare|signal|air|toy)\b")
# The first row fits whose every pattern is in the name.
_NAMES = (
    ("Thompson", r"\btommy[- ]?gun|\bthompson\b(?!['’])"),
    ("M16A2 (modern)", r"\bm-?16"),
    ("Glock 17 (modern)", r"\bglock"),
    ("Luger P08", r"\bluger|\bp-?08\b"),
    ("Elephant gun", r"elephant (?:gun|rifle)"),
    ("Crossbow", r"\bcross-?bow"),
    (".25 derringer", r"derringer"),
    ("12-gauge, sawn off", _SHOTGUN, r"\bsaw(?:n|ed)\b"),
    ("20-gauge shotgun", _SHOTGUN, r"\b20(?!\d)"),
    ("12-gauge shotgun", _SHOTGUN),
    (".30-06 bolt-action rifle", r"\b30[-./]?06\b"),
    (".22 bolt-action rifle", r"\b22(?!\d)", r"rifle|bolt"),
    (".45 revolver", r"\b45(?!\d)", r"revolver"),
    (".32 revolver", r"\b32(?!\d)", r"revolver"),
    (".38 revolver", r"revolver|six[- ](?:gun|shooter)|\b38 ?(?:special|spl|snub)|^\.38$"),
    (".45 automatic", r"\bm?1911|\bcolt \.?45$"),
    (".45 automatic", r"\b45(?!\d)", _AUTOMATIC),
    (".32 automatic", r"\b32(?!\d)", _AUTOMATIC),
    (".22 automatic", r"\b22(?!\d)", _AUTOMATIC),
    ("Luger P08", r"\b(?:9 ?mm|38(?!\d))", _AUTOMATIC),
)


def nearest_gun(name: str) -> Weapon | None:
    """
    >>> [nearest_gun(name).name for name in ("Tommy gun", ".45 auto", "Sawed-off 12g")]
    ['Thompson', '.45 automatic', '12-gauge, sawn off']
    """
    name = name.lower()
    if AS_A_CLUB.search(name) or _UNLISTED.search(name):
        return None
    for listed, *patterns in _NAMES:
        if all(re.search(pattern, name) for pattern in patterns):
            return WEAPONS[listed]
    return None
