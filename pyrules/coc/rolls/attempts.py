"""A character's own roll, and the improvement marks that it earns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.rolls.checks import Check, Difficulty, Level
from pyrules.coc.rolls.fitness import require_fit
from pyrules.coc.rolls.luck import own_check
from pyrules.coc.sheet.character import DERIVED, POOLS, Character
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.coc.sheet.skills import CREDIT_RATING, MYTHOS, is_combat
from pyrules.dice import Dice
from pyrules.dice.replay import roll_for
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome

# The two rolls that go by another name.
STANDS_FOR = {"Idea": "INT", "Know": "EDU"}


@dataclass(frozen=True)
class Attempt:
    """A roll that might be pushed.

    `purpose` names what a late success would bring about, and `subjects` what it is done with.
    """

    name: str
    check: Check
    pushable: bool = True
    purpose: Literal["", "combined", "reading", "learning"] = ""
    subjects: tuple[str, ...] = ()

    @property
    def can_push(self) -> bool:
        settled = self.check.passed or self.check.level is Level.FUMBLE
        return self.pushable and not (settled or self.name == "Luck" or is_combat(self.name))


class Tried(NamedTuple):
    """An outcome, with the roll that may still be pushed."""

    state: Character
    events: Sequence[Event]
    attempt: Attempt


def attempt(
    dice: Dice,
    who: Character,
    name: str,
    difficulty: Difficulty = Difficulty.REGULAR,
    bonus: int = 0,
    *,
    pushable: bool = True,
    options: Options = DEFAULTS,
) -> Tried:
    """Roll a skill, a characteristic, Luck, Idea or Know. A skill that succeeds is marked."""
    require_fit(dice, who, name)
    if name == "Sanity":
        raise RulesError(
            "A Sanity roll has rules of its own. Make it with its loss, such as 0/1D6."
        )
    report, is_idea, name = EventList(), name == "Idea", STANDS_FOR.get(name, name)
    who, result = report.follow(own_check(dice, who, name, options, difficulty, bonus))
    who = report.follow(mark(who, name, result))
    if name == "Luck" and result.level is Level.CRITICAL:
        who = report.follow(grow_power(dice, who))
    if is_idea:
        text = "After a failure it comes with trouble."
        report.append(Event("The clue is yours either way", text, "coc/contests#idea"))
    return Tried(who, report, Attempt(name, result, pushable and not is_idea))


def mark(who: Character, name: str, result: Check) -> Outcome[Character]:
    """Mark a skill for improvement, if this roll has earned it."""
    unaided = result.bonus <= 0 and not result.luck_spent and result.ruling is None
    earned = result.passed and unaided
    if not (earned and can_improve(name) and who.role == "investigator") or name in who.marks:
        return Outcome(who, ())
    event = Event(f"{name} is marked", "It may improve.", "coc/development#marks", weight="working")
    return Outcome(replace(who, marks=(*who.marks, name)), [event])


def can_improve(name: str) -> bool:
    return name not in (*CHARACTERISTICS, *POOLS, *DERIVED, CREDIT_RATING, MYTHOS)


def improvement(
    dice: Dice, name: str, value: int, rule: str, *, sure_from: int = 96
) -> Outcome[int]:
    """Roll 1D100: above `value`, or `sure_from` and up, gains 1D10. Gives the gain."""
    test = roll_for(dice, f"improving {name}", "1D100")
    if test.total <= value and test.total < sure_from:
        text = f"Rolled {test.total}, which is not above it."
        stays = Event(f"{name} stays at {value}", text, rule, test.dice, weight="working")
        return Outcome(0, [stays])
    gain = roll_for(dice, f"{name} gained", "1D10")
    text = f"Rolled {test.total} against {value}."
    event = Event(f"{name} gains {gain.total}", text, rule, test.dice + gain.dice, "good")
    return Outcome(gain.total, [event])


def grow_power(dice: Dice, who: Character) -> Outcome[Character]:
    """After a 01 on a Luck roll, or winning a spell's contest of POW. Sanity does not follow."""
    who.require_alive()
    gain, events = improvement(dice, "POW", who.value("POW"), "coc/magic#power")
    return Outcome(who.with_value("POW", who.value("POW") + gain), events)
