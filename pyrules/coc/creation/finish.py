"""Creation: from a draft to an investigator, and a whole investigator by chance."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from pyrules.coc.creation import scores, training
from pyrules.coc.creation.draft import Draft
from pyrules.coc.creation.occupations import OCCUPATIONS, fitting
from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.sheet.armoury import UNARMED, listed_weapon
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.money import dollars, wealth
from pyrules.coc.sheet.skills import CREDIT_RATING, MYTHOS, Era, base_value, common_skills
from pyrules.dice import Dice
from pyrules.errors import RulesError, within

T = TypeVar("T")

_GIVEN = (
    "Ada Amos Beatrix Cyrus Delia Ezra Greta Horace Inez Jonah Lenore Milo Nadia Oskar Ruth Tobias"
)
_FAMILY = "Abara Blackwood Costa Dunmore Eklund Farrow Hale Ishida Kessler Lindqvist Marsh Novak Quill Vane"
_USEFUL = (
    "Spot Hidden",
    "Listen",
    "Library Use",
    "Dodge",
    "First Aid",
    "Stealth",
    "Fighting (Brawl)",
)


def check_person(draft: Draft) -> None:
    if not draft.name:
        raise RulesError("Give your investigator a name.", "name")
    within(draft.age, 15, 89, "Age", "age")


def finish(draft: Draft, options: Options = DEFAULTS) -> Character:
    """The investigator, or a refusal that names the first thing wrong with the draft."""
    check_person(draft)
    scores.check_characteristics(draft)
    scores.check_age(draft)
    training.check_occupation(draft)
    training.check_skills(draft, options)
    characteristics, skills = scores.aged(draft), training.skill_values(draft)
    money = wealth(skills[CREDIT_RATING], draft.era)
    carried = [listed_weapon(name) for name in dict.fromkeys(draft.weapons) if name != UNARMED.name]
    who = Character(
        name=draft.name,
        characteristics=characteristics,
        skills=skills,
        sanity=characteristics["POW"],
        luck=scores.luck(draft),
        era=draft.era,
        age=draft.age,
        occupation=draft.job.name,
        pronouns=draft.pronouns,
        residence=draft.residence,
        birthplace=draft.birthplace,
        occupation_skills=tuple(training.picks(draft)),
        weapons=(UNARMED, *(replace(each, loaded=each.capacity or 0) for each in carried)),
        backstory={heading: text for heading, text in draft.backstory.items() if text.strip()},
        key_connection=draft.key_connection,
        gear=draft.gear,
        cash=dollars(money.cash),
        assets=dollars(money.assets),
    )
    return replace(who, hp=who.max_hp, mp=who.max_mp)


def random_draft(dice: Dice, era: Era = "1920s") -> Draft:
    """A legal draft with every point spent, and no skill raised past 75."""
    name = f"{_pick(dice, _GIVEN.split())} {_pick(dice, _FAMILY.split())}"
    job = _pick(dice, [job for job in OCCUPATIONS if era == "modern" or not job.modern])
    draft = Draft(name=name, age=_pick(dice, range(21, 50)), era=era, occupation=job.name)
    draft = scores.roll_for_age(dice, scores.roll_characteristics(dice, draft).state).state
    if row := draft.age_row.lost_from:
        draft = replace(
            draft, deductions={max(row, key=draft.scores.__getitem__): draft.age_row.physical_loss}
        )
    chosen: list[str] = []
    for slot in job.slots:
        names = fitting(slot, draft.skill_names if slot else common_skills(era))
        chosen.append(_pick(dice, [name for name in names if name not in chosen]))
    draft = replace(draft, picks={job.name: tuple(chosen)})

    values = {name: base_value(name, scores.aged(draft)) for name in draft.skill_names}
    work, leisure = training.remainders(draft).values()
    credit = _pick(dice, range(job.credit.low, min(job.credit.high, job.credit.low + 20) + 1))
    occupation = _spread(dice, work - credit, chosen, values) | {CREDIT_RATING: credit}
    others = [name for name in common_skills(era) if name not in (MYTHOS, CREDIT_RATING, *_USEFUL)]
    interests = _spread(dice, leisure, [*_USEFUL, _pick(dice, others)], values)
    return replace(draft, occupation_points=occupation, interest_points=interests)


def _spread(
    dice: Dice, points: int, names: Sequence[str], values: dict[str, int]
) -> dict[str, int]:
    """Deal out points in fives, and keep `values` up to date."""
    spent: dict[str, int] = {}
    while points > 0 and (room := [name for name in names if values[name] < 75]):
        name = _pick(dice, room)
        step = min(5, points, 75 - values[name])
        spent[name] = spent.get(name, 0) + step
        values[name] += step
        points -= step
    return spent


def _pick(dice: Dice, items: Sequence[T]) -> T:
    return items[dice.throw(1, len(items), "a choice")[0] - 1]
