"""Creation: the occupation's skills, and the points that go on them and on interests."""

from collections.abc import Iterable

from pyrules.coc.creation.draft import QUICK_ARRAY, Draft, Points
from pyrules.coc.creation.occupations import fitting
from pyrules.coc.creation.scores import aged
from pyrules.coc.options import Options
from pyrules.coc.sheet.skills import CREDIT_RATING, MYTHOS, base_value, common_skills
from pyrules.errors import RulesError
from pyrules.wording import listed

HOBBIES = 4
HOBBY_POINTS = 20


def picks(draft: Draft) -> list[str]:
    """The eight occupation skills. A place that is not yet chosen takes the first skill that fits."""
    slots, names = draft.job.slots, draft.skill_names
    wanted = [*draft.picks.get(draft.occupation, ()), *[""] * len(slots)]
    chosen = [
        pick if pick in fitting(slot, names) else ""
        for slot, pick in zip(slots, wanted, strict=False)
    ]
    for index, slot in enumerate(slots):
        if not chosen[index]:
            common = common_skills(draft.era)
            chosen[index] = min(
                fitting(slot, names) or slot, key=lambda name: (name in chosen, name not in common)
            )
    return chosen


def occupation_skills(draft: Draft) -> list[str]:
    return [*picks(draft), CREDIT_RATING]


def open_skills(draft: Draft) -> list[str]:
    """No points of any kind buy Cthulhu Mythos."""
    return [name for name in draft.skill_names if name != MYTHOS]


def check_occupation(draft: Draft) -> None:
    job, chosen = draft.job, picks(draft)
    if job.modern and draft.era != "modern":
        raise RulesError(f"There is no {job.name.lower()} in the 1920s.", "occupation")
    if not job.name:
        raise RulesError("Give your occupation a name.", "title")
    if job.credit.low > job.credit.high:
        raise RulesError("The lowest Credit Rating is above the highest.", "low")
    for index, name in enumerate(chosen):
        if name in chosen[:index]:
            raise RulesError(
                f"{name} is chosen twice. The eight skills must differ.", f"pick{index}"
            )


def credit_rating(draft: Draft) -> int:
    """By the quick array: the value placed on it, or less if the occupation or the player says so."""
    placed = min(draft.quick_values[-1], draft.job.credit.high)
    return placed if draft.quick_credit is None else min(draft.quick_credit, draft.quick_values[-1])


def hobbies(draft: Draft) -> list[str]:
    allowed = set(open_skills(draft)) - set(occupation_skills(draft))
    return [name for name in draft.hobbies if name in allowed]


def remainders(draft: Draft) -> dict[str, int]:
    """What is left to spend, under the name of each pool."""
    if draft.quick:
        surplus = draft.quick_values[-1] - credit_rating(draft)
        spare = {"spare points": surplus - sum(_spare(draft).values())} if surplus else {}
        return {"hobbies": HOBBIES - len(hobbies(draft)), **spare}
    scores = aged(draft)
    return {
        "occupation points": draft.job.points(scores) - sum(_occupation(draft).values()),
        "interest points": 2 * scores["INT"] - sum(_interests(draft).values()),
    }


def skill_values(draft: Draft) -> dict[str, int]:
    """The final value of every skill that creation has touched."""
    scores, values = aged(draft), {}
    if draft.quick:
        values = dict(zip(occupation_skills(draft), draft.quick_values, strict=True))
        values[CREDIT_RATING] = credit_rating(draft)
        additions = [dict.fromkeys(hobbies(draft), HOBBY_POINTS), _spare(draft)]
    else:
        additions = [
            dict.fromkeys(occupation_skills(draft), 0),
            _occupation(draft),
            _interests(draft),
        ]
    for points in (dict.fromkeys(draft.custom_skills, 0), *additions):
        for name, added in points.items():
            values[name] = values.get(name, base_value(name, scores)) + added
    return values


def skill_cap(options: Options) -> int:
    return 75 if options.skill_cap else 99


def check_skills(draft: Draft, options: Options) -> None:
    pool = "spare" if draft.quick else "interest"
    for name, left in remainders(draft).items():
        if left < 0:
            raise RulesError(f"Too many {name}: take back {-left}.")
    if draft.quick and sorted(draft.quick_values) != sorted(QUICK_ARRAY):
        raise RulesError(f"Use each of {listed(QUICK_ARRAY)} once.")
    values, scores, credit = skill_values(draft), aged(draft), draft.job.credit
    if not credit.holds(values[CREDIT_RATING]):
        field = "quick_credit" if draft.quick else f"occupation:{CREDIT_RATING}"
        message = f"This occupation's Credit Rating is from {credit.low} to {credit.high}"
        raise RulesError(f"{message}, not {values[CREDIT_RATING]}.", field)
    for name, value in values.items():
        if value > max(skill_cap(options), base_value(name, scores)):
            raise RulesError(
                f"{name} is {value}, and the limit is {skill_cap(options)}.", f"{pool}:{name}"
            )


def _occupation(draft: Draft) -> Points:
    return _only(draft.occupation_points, occupation_skills(draft))


def _interests(draft: Draft) -> Points:
    return _only(draft.interest_points, open_skills(draft))


def _spare(draft: Draft) -> Points:
    has_surplus = draft.quick_values[-1] > credit_rating(draft)
    return _only(
        draft.spare_points, set(open_skills(draft)) - {CREDIT_RATING} if has_surplus else ()
    )


def _only(points: Points, names: Iterable[str]) -> Points:
    """Points on a skill that no longer qualifies are kept in the draft, but do not count."""
    allowed = set(names)
    return {name: each for name, each in points.items() if each and name in allowed}
