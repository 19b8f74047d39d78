"""Creation: characteristics, age and Luck."""

from collections.abc import Sequence
from dataclasses import replace

from pyrules.coc.creation.draft import ARRAY, Draft
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.dice import Dice
from pyrules.dice.replay import on_occasion, roll_for
from pyrules.errors import RulesError, within
from pyrules.events import Event, EventList, Outcome
from pyrules.wording import listed

BUDGET = 460
LOWEST, HIGHEST = 15, 90


def dice_for(characteristic: str) -> str:
    return "(2D6+6)×5" if characteristic in ("SIZ", "INT", "EDU") else "3D6×5"


def roll_characteristics(dice: Dice, draft: Draft) -> Outcome[Draft]:
    rolls = {name: roll_for(dice, name, dice_for(name)) for name in CHARACTERISTICS}
    report = EventList(
        Event(f"{name} {each.total}", dice=each.dice, weight="working")
        for name, each in rolls.items()
    )
    report.headline(Event("Characteristics", ", ".join(each.title for each in report)))
    return report.end(replace(draft, rolled={name: each.total for name, each in rolls.items()}))


def rearranged(before: Sequence[int], after: Sequence[int]) -> tuple[int, ...]:
    """Placing one value of an array: whichever place held it takes the old one in exchange.

    >>> rearranged([40, 50, 80], [80, 50, 80])
    (80, 50, 40)
    """
    values = list(before)
    for place, (old, new) in enumerate(zip(before, after, strict=True)):
        if new != old and new in values and values[place] != new:
            other = max(index for index, value in enumerate(values) if value == new)
            values[place], values[other] = new, values[place]
    return tuple(values)


def points_left(draft: Draft) -> int:
    return BUDGET - sum(draft.points.values())


def check_characteristics(draft: Draft) -> None:
    scores = draft.scores
    for name in CHARACTERISTICS:
        if name not in scores:
            raise RulesError("Roll the characteristics, or type in the ones that you rolled.", name)
        if 3 <= scores[name] < LOWEST:
            score = scores[name]
            message = f"{name} {score} looks like an old edition's score. Here it is {score * 5}."
            raise RulesError(message, name)
        within(scores[name], LOWEST, HIGHEST, name, name)
    if draft.method == "array" and sorted(scores.values()) != list(ARRAY):
        raise RulesError(f"Use each of {listed(ARRAY)} once.")
    if draft.method == "points" and points_left(draft) < 0:
        raise RulesError(f"That is {-points_left(draft)} more than your {BUDGET} points.")


def education(draft: Draft) -> int | None:
    """EDU after its checks, each against the EDU that the last one left. None if dice are wanting."""
    edu = draft.scores["EDU"] - draft.age_row.edu_loss
    for index in range(draft.age_row.edu_checks):
        if index >= len(draft.edu_rolls) or (
            draft.edu_rolls[index] > edu and not draft.edu_gains[index]
        ):
            return None
        if draft.edu_rolls[index] > edu:
            edu = min(99, edu + draft.edu_gains[index])
    return edu


def luck(draft: Draft) -> int | None:
    wanted = draft.age_row.luck_rolls
    return max(draft.luck_rolls[:wanted]) if len(draft.luck_rolls) >= wanted else None


def roll_for_age(dice: Dice, draft: Draft) -> Outcome[Draft]:
    """Throw whatever the EDU checks and Luck still need. Dice already thrown stand."""
    report, rolls, gains = EventList(), list(draft.edu_rolls), list(draft.edu_gains)
    edu = draft.scores["EDU"] - draft.age_row.edu_loss
    for index in range(draft.age_row.edu_checks):
        thrown = []
        if index == len(rolls):
            thrown.append(roll_for(dice, "an EDU check", "1D100"))
            rolls.append(thrown[-1].total)
            gains.append(0)
        if rolls[index] > edu and not gains[index]:
            thrown.append(roll_for(on_occasion(dice, f"check {index + 1}"), "EDU gained", "1D10"))
            gains[index] = thrown[-1].total
        text = f"Rolled {rolls[index]} against {edu}."
        if rolls[index] > edu:
            edu = min(99, edu + gains[index])
        report.append(
            Event(f"EDU {edu}", text, "coc/creation#age", tuple(d for r in thrown for d in r.dice))
        )
    lucks = list(draft.luck_rolls)
    while len(lucks) < draft.age_row.luck_rolls:
        rolled = roll_for(dice, "Luck", "3D6×5")
        lucks.append(rolled.total)
        report.append(Event(f"Luck {rolled.total}", dice=rolled.dice))
    return report.end(
        replace(draft, edu_rolls=tuple(rolls), edu_gains=tuple(gains), luck_rolls=tuple(lucks))
    )


def owed(draft: Draft) -> int:
    """How much of age's physical loss is still to be placed."""
    row = draft.age_row
    return row.physical_loss - sum(draft.deductions.get(name, 0) for name in row.lost_from)


def aged(draft: Draft) -> dict[str, int]:
    """The characteristics as they will be on the sheet."""
    row, scores = draft.age_row, dict(draft.scores)
    for name in row.lost_from:
        scores[name] -= draft.deductions.get(name, 0)
    scores["APP"] = max(1, scores["APP"] - row.app_loss)
    scores["EDU"] = education(draft) or scores["EDU"] - row.edu_loss
    return scores


def check_age(draft: Draft) -> None:
    row = draft.age_row
    if education(draft) is None or luck(draft) is None:
        raise RulesError("Roll for education and Luck first.")
    if owed(draft):
        message = f"Take exactly {row.physical_loss} from {listed(row.lost_from)} together."
        raise RulesError(message, row.lost_from[0])
    for name in row.lost_from:
        if aged(draft)[name] < 1:
            raise RulesError(f"That leaves no {name} at all. Take the loss elsewhere.", name)
