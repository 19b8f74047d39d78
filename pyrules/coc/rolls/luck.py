"""A roll from somebody's own sheet, which their Luck may yet turn."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pyrules.coc.options import Options
from pyrules.coc.rolls.checks import Check, Difficulty, Level, as_ruled, check
from pyrules.coc.sheet.character import Character
from pyrules.dice import Dice
from pyrules.dice.replay import OpenRoll, open_roll
from pyrules.errors import RulesError
from pyrules.events import Event, Outcome

_RULE = "coc/checks#luck"


class OwnRoll(NamedTuple):
    """`who` has paid any Luck that was spent on the roll of `name`."""

    who: Character
    name: str
    check: Check
    dice: OpenRoll

    def offer_luck(self, wins: Callable[[Level], bool], options: Options) -> None:
        """If the roll has not won, offer the least Luck with which it would."""
        if wins(self.check.level) or not options.spend_luck or self.name in ("Luck", "Sanity"):
            return
        enough = (self.check.luck_cost(each) for each in Difficulty if wins(Level(each)))
        if price := next(enough, None):
            self.dice.offer_luck(price, self.who.luck or 0)


def own_roll(
    dice: Dice,
    who: Character,
    name: str,
    difficulty: Difficulty = Difficulty.REGULAR,
    bonus: int = 0,
    *,
    purpose: str = "",
    value: int | None = None,
    called: str = "",
    rule: str = "coc/checks#levels",
) -> Outcome[OwnRoll]:
    """Roll `name`, or `value` in its place. `purpose` follows the name: "to stay conscious".

    Where that is too long for a button, the roll is `called` something shorter.
    """
    terms = f"{name} {purpose}".strip()
    this = open_roll(dice, terms, f"{who.name}'s {called or terms}")
    skill = who.value(name) if value is None else value
    result, paid = check(this, skill, difficulty, bonus, label=this.label), []
    if spent := this.luck_spent:
        if spent > (who.luck or 0):
            raise RulesError(f"{who.name} no longer has {spent} Luck to spend.")
        who, rule = who.with_value("Luck", who.value("Luck") - spent), _RULE
        result = replace(result, roll=result.roll - spent, luck_spent=spent)
        text = "A roll bought with Luck earns no mark."
        paid.append(Event(f"Luck falls to {who.luck}", text, rule))
    result = as_ruled(this, result)
    return Outcome(OwnRoll(who, name, result, this), [result.event(name, rule), *paid])


def own_check(
    dice: Dice,
    who: Character,
    name: str,
    options: Options,
    difficulty: Difficulty = Difficulty.REGULAR,
    bonus: int = 0,
    *,
    purpose: str = "",
    rule: str = "coc/checks#levels",
) -> Outcome[tuple[Character, Check]]:
    """An unopposed roll, with its offer of Luck."""
    rolled, events = own_roll(dice, who, name, difficulty, bonus, purpose=purpose, rule=rule)
    rolled.offer_luck(lambda level: level >= difficulty, options)
    return Outcome((rolled.who, rolled.check), events)
