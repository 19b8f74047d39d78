"""A character's own roll: improvement marks, and what may be done about a failure."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pyrules.coc.character import DERIVED, POOLS, Character
from pyrules.coc.characteristics import CHARACTERISTICS
from pyrules.coc.checks import Check, Difficulty, Level, check
from pyrules.coc.options import Options
from pyrules.coc.skills import CREDIT_RATING, MYTHOS, is_combat
from pyrules.dice import Dice, roll
from pyrules.errors import RulesError
from pyrules.events import Event, Outcome, Story


@dataclass(frozen=True)
class Attempt:
    """A roll that a push or Luck might yet change.

    `purpose` names what a late success would bring about, and `subject` what it is done with.
    """

    name: str
    check: Check
    pushable: bool = True
    purpose: str = ""
    subject: str = ""

    @property
    def can_push(self) -> bool:
        return self.pushable and self._can_change and not is_combat(self.name)

    def luck_price(self, who: Character, options: Options) -> int | None:
        """The Luck that would make this a success, if it may be spent and `who` has enough."""
        cost = self.check.luck_cost() if self._can_change and options.spend_luck else None
        return cost if cost and cost <= (who.luck or 0) else None

    @property
    def _can_change(self) -> bool:
        settled = self.check.passed or self.check.level is Level.FUMBLE
        return not settled and self.name not in ("Luck", "Sanity")


class Tried(NamedTuple):
    """An outcome, with the roll that is still open to a push or to Luck."""

    state: Character
    events: Sequence[Event]
    attempt: Attempt | None = None


def attempt(
    dice: Dice,
    who: Character,
    name: str,
    difficulty: Difficulty = Difficulty.REGULAR,
    bonus: int = 0,
    *,
    pushable: bool = True,
) -> Tried:
    """Roll a skill, a characteristic or Luck. A skill that succeeds is marked."""
    who.require_alive()
    if name == "Sanity":
        raise RulesError(
            "A Sanity roll has rules of its own. Make it with its loss, such as 0/1D6."
        )
    result = check(dice, who.value(name), difficulty, bonus, label=f"{who.name}'s {name}")
    story = Story([result.event(name)])
    who = story.follow(mark(who, name, result))
    if name == "Luck" and result.level is Level.CRITICAL:
        who = story.follow(grow_power(dice, who))
    return Tried(who, story, Attempt(name, result, pushable))


def mark(who: Character, name: str, result: Check) -> Outcome[Character]:
    """Mark a skill for improvement, if this roll has earned it."""
    earned = result.passed and result.bonus <= 0 and not result.luck_spent
    if not (earned and can_improve(name) and who.role == "investigator") or name in who.marks:
        return Outcome(who, ())
    event = Event(f"{name} is marked", "It may improve.", "coc/development#marks")
    return Outcome(replace(who, marks=(*who.marks, name)), [event])


def can_improve(name: str) -> bool:
    return name not in (*CHARACTERISTICS, *POOLS, *DERIVED, CREDIT_RATING, MYTHOS)


def improvement(
    dice: Dice, name: str, value: int, rule: str, *, sure_from: int = 96
) -> Outcome[int]:
    """Roll 1D100: above `value`, or `sure_from` and up, gains 1D10. Gives the gain."""
    test = roll(dice, "1D100", label=f"improving {name}")
    if test.total <= value and test.total < sure_from:
        text = f"Rolled {test.total}, which is not above it."
        return Outcome(0, [Event(f"{name} stays at {value}", text, rule, test.dice)])
    gain = roll(dice, "1D10", label=f"{name} gained")
    text = f"Rolled {test.total} against {value}."
    event = Event(f"{name} gains {gain.total}", text, rule, test.dice + gain.dice, "good")
    return Outcome(gain.total, [event])


def grow_power(dice: Dice, who: Character) -> Outcome[Character]:
    """After a 01 on a Luck roll, or winning a spell's contest of POW. Sanity does not follow."""
    gain, events = improvement(dice, "POW", who.value("POW"), "coc/magic#power")
    return Outcome(who.with_value("POW", who.value("POW") + gain), events)


def pay_luck(
    who: Character, name: str, result: Check, cost: int
) -> Outcome[tuple[Character, Check]]:
    """Lower a roll by `cost`, at the price of as much Luck."""
    lowered = replace(result, roll=result.roll - cost, luck_spent=result.luck_spent + cost)
    who = who.with_value("Luck", who.value("Luck") - cost)
    paid = Event(
        f"Luck falls to {who.luck}", "A roll bought with Luck earns no mark.", "coc/checks#luck"
    )
    return Outcome((who, lowered), [lowered.event(name, "coc/checks#luck"), paid])
