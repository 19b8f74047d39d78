"""Occupations: their skill points, Credit Rating and eight skills."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from pyrules.coc.sheet.skills import CREDIT_RATING, MYTHOS, OWN_LANGUAGE, SOCIAL, group_of
from pyrules.tables import Origin, Span, Table
from pyrules.wording import listed

# The skills, or groups of skills, that may fill one of the eight places. Empty means any.
Slot = tuple[str, ...]
ANY: Slot = ()


@dataclass(frozen=True)
class Occupation:
    """Its points are EDU × 2, plus twice the best of `second`, which may be EDU again."""

    name: str
    second: tuple[str, ...]
    credit: Span
    slots: tuple[Slot, ...] = (ANY,) * 8
    modern: bool = False

    def points(self, characteristics: Mapping[str, int]) -> int:
        return 2 * characteristics["EDU"] + 2 * max(characteristics[name] for name in self.second)

    @property
    def formula(self) -> str:
        return "EDU × 4" if self.second == ("EDU",) else f"(EDU + {listed(self.second, 'or')}) × 2"

    @property
    def skills(self) -> str:
        counts = {slot: self.slots.count(slot) for slot in self.slots}
        return "; ".join(_describe(slot, count) for slot, count in counts.items())


def _describe(slot: Slot, count: int) -> str:
    if slot in (ANY, SOCIAL):
        return f"{count} social" if slot else f"any {count}"
    return f"{count} of {listed(slot)}" if count > 1 else listed(slot, "or")


def fitting(slot: Slot, skills: Iterable[str]) -> list[str]:
    """Those of `skills` that may fill `slot`."""
    open_skills = [skill for skill in skills if skill not in (MYTHOS, CREDIT_RATING)]
    groups = {skill: skill if skill == OWN_LANGUAGE else group_of(skill) for skill in open_skills}
    return [skill for skill, group in groups.items() if not slot or skill in slot or group in slot]


def _job(name: str, second: str, low: int, high: int, skills: str, social: int = 0) -> Occupation:
    """`skills` are parted by commas, and alternatives by bars. The places left over are free."""
    slots = [tuple(slot.split("|")) for slot in skills.split(", ")] + [SOCIAL] * social
    slots += [ANY] * (8 - len(slots))
    return Occupation(name, tuple(second.split()), Span(low, high), tuple(slots), name == "Hacker")


_CRIMES = "Appraise|Disguise|Fighting|Firearms|Locksmith|Mechanical Repair|Sleight of Hand"
_DRILL = "First Aid|Language|Mechanical Repair"

# fmt: off
OCCUPATIONS = Table(
    "coc/occupations",
    "Occupations",
    Origin.BASE_GAME,
    {"Occupation": "name", "Points": "formula", "Credit Rating": "credit", "Skills": "skills"},
    (
        _job("Antiquarian", "EDU", 30, 70,
             "Appraise, Art/Craft, History, Language, Library Use, Spot Hidden", 1),
        _job("Artist", "DEX POW", 9, 50,
             "Art/Craft, History|Natural World, Language, Psychology, Spot Hidden", 1),
        _job("Athlete", "DEX STR", 9, 70, "Fighting (Brawl), Climb, Jump, Ride, Swim, Throw", 1),
        _job("Author", "EDU", 9, 30,
             "Art/Craft (Writing), History, Language, Language (Own), Library Use, "
             "Natural World|Occult, Psychology"),
        _job("Clergy", "EDU", 9, 60, "Accounting, History, Language, Library Use, Listen, Psychology", 1),
        _job("Criminal", "DEX STR", 5, 65, "Psychology, Spot Hidden, Stealth" + f", {_CRIMES}" * 4, 1),
        _job("Dilettante", "APP", 50, 99, "Art/Craft, Firearms, Language, Ride", 1),
        _job("Doctor", "EDU", 30, 80,
             "Science (Biology), First Aid, Language (Latin), Medicine, Science (Pharmacy), Psychology"),
        _job("Drifter", "APP DEX STR", 0, 5, "Climb, Jump, Listen, Navigate, Stealth", 1),
        _job("Engineer", "EDU", 30, 60,
             "Art/Craft (Technical Drawing), Electrical Repair, Science (Engineering), Library Use, "
             "Mechanical Repair, Operate Heavy Machinery, Science (Physics)"),
        _job("Entertainer", "APP", 9, 70, "Art/Craft (Acting), Disguise, Listen, Psychology", 2),
        _job("Farmer", "DEX STR", 9, 30,
             "Art/Craft (Farming), Drive Auto, Mechanical Repair, Natural World, "
             "Operate Heavy Machinery, Track", 1),
        _job("Hacker", "EDU", 10, 70,
             "Computer Use, Electrical Repair, Electronics, Library Use, Spot Hidden", 1),
        _job("Journalist", "EDU", 9, 30,
             "Art/Craft (Photography), History, Language (Own), Library Use, Psychology", 1),
        _job("Lawyer", "EDU", 30, 80, "Accounting, Law, Library Use, Psychology", 2),
        _job("Librarian", "EDU", 9, 35, "Accounting, Language, Language (Own), Library Use"),
        _job("Military officer", "DEX STR", 20, 70,
             "Accounting, Firearms, Navigate, Psychology, Survival", 2),
        _job("Missionary", "EDU", 0, 30,
             "Art/Craft, First Aid, Mechanical Repair, Medicine, Natural World", 1),
        _job("Musician", "DEX POW", 9, 30, "Art/Craft (Instrument), Listen, Psychology", 1),
        _job("Parapsychologist", "EDU", 9, 30,
             "Anthropology, Art/Craft (Photography), History, Language, Library Use, Occult, Psychology"),
        _job("Pilot", "DEX", 20, 70,
             "Science (Astronomy), Electrical Repair, Mechanical Repair, Navigate, "
             "Operate Heavy Machinery, Pilot (Aircraft)"),
        _job("Police detective", "DEX STR", 20, 50,
             "Art/Craft (Acting)|Disguise, Firearms, Law, Listen, Psychology, Spot Hidden", 1),
        _job("Police officer", "DEX STR", 9, 30,
             "Fighting (Brawl), Drive Auto|Ride, Firearms, First Aid, Law, Psychology, Spot Hidden", 1),
        _job("Private investigator", "DEX STR", 9, 30,
             "Art/Craft (Photography), Disguise, Law, Library Use, Psychology, Spot Hidden", 1),
        _job("Professor", "EDU", 20, 70, "Language, Language (Own), Library Use, Psychology"),
        _job("Soldier", "DEX STR", 9, 30,
             f"Climb|Swim, Dodge, Fighting, Firearms, Stealth, Survival, {_DRILL}, {_DRILL}"),
        _job("Tribe member", "DEX STR", 0, 15,
             "Climb, Fighting|Throw, Listen, Natural World, Occult, Spot Hidden, Survival, Swim"),
        _job("Zealot", "APP POW", 0, 30, "History, Psychology, Stealth", 2),
    ),
)
# fmt: on
