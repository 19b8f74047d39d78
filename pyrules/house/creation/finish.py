"""Turn a finished draft into a character, or make up a whole draft by chance."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pyrules.dice import Dice
from pyrules.errors import RulesError
from pyrules.house.creation.draft import HIGHEST, SKILL_CAP, STEP, Draft
from pyrules.house.rolls.hope import tag
from pyrules.house.sheet.character import CHARACTERISTICS, Carried, Character

SEEDS = (
    "Soldier",
    "Hunter",
    "Sharpshooter",
    "Coward",
    "Raised on River Barges",
    "Last One Off the Wall",
    "Knows Every Back Door",
    "Field Surgeon's Apprentice",
    "Owes Money Everywhere",
    "Sleeps With Boots On",
    "Can Fix It With Wire",
    "Bolts at the First Shot",
)

_NAMES = ("Isa", "Corin", "Tamsin", "Odo", "Marit", "Bex", "Jory", "Sunniva", "Teague", "Nell")
_SURNAMES = ("Ashlar", "Brightwater", "Coil", "Dunmore", "Fenn", "Garrow", "Quill", "Varga")
# Each calling's weapon, and the skills that it stars beside those that every adventurer needs.
_CALLINGS = {
    "Sellsword": ("Long sword", "Sword, Brawl, Intimidate, Craft Armour, Ride, Throw"),
    "Scout": ("Bow", "Bow, Stealth, Track, Nature, Survival, Climb"),
    "Pilot": (
        "Pistol",
        "Handgun, Pilot (Starship), Pilot (Targeting), Mechanical Repair, Navigate, Charm",
    ),
    "Medic": ("Knife", "Brawl, Medicine, Potion Making, Nature, Psychology, Persuade"),
}
_STAPLES = ("Dodge", "First Aid", "Listen", "Spot Hidden")


def finish(draft: Draft) -> Character:
    """Skill points left over are lost."""
    if not draft.name:
        raise RulesError("Give your character a name.", "name")
    for fault in (*draft.score_faults(), *draft.star_faults(), *draft.point_faults()):
        raise fault
    first, second = (
        tag(text, field) for text, field in zip(draft.experiences, ("first", "second"), strict=True)
    )
    if first.casefold() == second.casefold():
        raise RulesError("Choose two different Experiences.", "second")
    raised = [n for n in draft.skills if draft.total(n) > draft.base(n) or n in draft.own_skills]
    who = draft.outline
    return replace(
        who,
        skills={name: draft.total(name) for name in raised},
        starred=draft.starred,
        experiences=(first, second),
        hp=who.max_hp,
        mp=who.max_mp,
        stress=who.value("POW"),
        rested_stress=who.value("POW"),
        weapons=tuple(map(Carried, dict.fromkeys(["Unarmed", draft.weapon or "Unarmed"]))),
    )


def random_draft(dice: Dice) -> Draft:
    def pick(choices: Sequence[str]) -> str:
        return choices[dice.throw(1, len(choices))[0] - 1]

    calling, first = pick(list(_CALLINGS)), pick(SEEDS)
    weapon, skills = _CALLINGS[calling]
    draft = Draft(
        f"{pick(_NAMES)} {pick(_SURNAMES)}",
        calling,
        starred=(*skills.split(", "), *_STAPLES),
        experiences=(first, pick([seed for seed in SEEDS if seed != first])),
        weapon=weapon,
    )
    while draft.points_left:
        name = pick([name for name in CHARACTERISTICS if draft.scores[name] < HIGHEST])
        draft = replace(draft, scores={**draft.scores, name: draft.scores[name] + STEP})
    trained: Counter[str] = Counter()
    personal: Counter[str] = Counter()
    # The weapon's skill comes first in its list, and is given three chances in every draw.
    favoured = [*draft.starred, *draft.starred[:1] * 2]
    pools = [
        (trained, draft.occupation_left, favoured),
        (personal, draft.personal_left, favoured * 6 + draft.skills),
    ]
    for points, budget, names in pools:
        for _ in range(budget // STEP):
            room = [
                n for n in names if draft.base(n) + trained[n] + personal[n] + STEP <= SKILL_CAP
            ]
            points[pick(room)] += STEP
    return replace(draft, occupation_points=dict(trained), personal_points=dict(personal))
