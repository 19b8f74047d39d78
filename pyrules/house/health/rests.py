"""Short and long rests: each character's picks, and the Fear that the pause gives the GM."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from pyrules.dice import Dice, Roll
from pyrules.dice.replay import roll_for
from pyrules.dice.rolling import limits
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome
from pyrules.house.health import healing
from pyrules.house.health.wounds import come_round
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character
from pyrules.house.tables import ALL, RESTS, SETTLE, TEND, TEND_HARDCORE, WORK, Pick
from pyrules.wording import counted

Length = Literal["short", "long"]
PICKS = {"short": 1, "long": 2}
MOST_SHORT_RESTS = 3
LONG_REST, TENDED, TEND_ALLY = "long rest", "tended", "Tend an ally"

_RULE = "house/rests#picks"


def menu(length: Length, rules: Rules) -> dict[str, str]:
    """The picks that give something on a rest of this length, each with what it gives."""
    names = [
        TEND,
        TEND_ALLY,
        *(name for name in rules.rows(RESTS) if name not in (TEND, TEND_HARDCORE)),
    ]
    offered = {}
    for name in names:
        row = _row(name, rules)
        size = getattr(row, length)
        if (size == ALL or limits(size).high) and (name != SETTLE or rules.tracks_stress):
            offered[name] = (
                f"{size} {'roll' if row.gives == 'Rolls' and size == '1' else row.gives}"
            )
    return offered


def rest(
    dice: Dice,
    who: Character,
    length: Length,
    picks: Sequence[str],
    rules: Rules,
    *,
    new_day: bool = True,
) -> Outcome[Character]:
    """One character's rest. A pick may be taken twice. `new_day` is for a long rest that ends one."""
    healing.require_stable(who)
    who = replace(who, today=()) if length == "long" and new_day else who
    _require_allowed(who, length, picks, rules)
    report = EventList()
    who = report.follow(come_round(who))
    for name in picks:
        who = report.follow(_take(dice, who, name, length, rules))
    who = replace(who, armour=tuple(replace(piece, soaked=0) for piece in who.armour))
    if length == "short":
        who, text = replace(who, short_rests=who.short_rests + 1), "Armour is repaired."
    else:
        who = replace(who.gaining("MP", who.max_mp), short_rests=0, today=(*who.today, LONG_REST))
        who = replace(who, rested_stress=who.stress, broken=False)
        text = "Armour is repaired. MP and daily abilities are refilled."
    return Outcome(
        who, [Event(f"{who.name} takes a {length} rest", text, "house/rests#rests"), *report]
    )


def be_tended(dice: Dice, who: Character, length: Length, rules: Rules) -> Outcome[Character]:
    """An ally has spent a pick on `who`."""
    _require_tendable(who)
    if TEND not in menu(length, rules):
        raise RulesError(f"Tending gives nothing on a {length} rest at your table.")
    if rules.hardcore and length == "long" and LONG_REST not in who.today:
        raise RulesError("Take your own long rest first, and then be tended.")
    return _take(dice, who, TEND, length, rules)


def _require_allowed(who: Character, length: Length, picks: Sequence[str], rules: Rules) -> None:
    if length == "short" and who.short_rests >= MOST_SHORT_RESTS:
        raise RulesError(f"{who.name} has had three short rests running. The next must be long.")
    if length == "long" and LONG_REST in who.today:
        raise RulesError(f"{who.name} has had today's long rest.", "new_day")
    if len(picks) > PICKS[length]:
        raise RulesError(f"A {length} rest allows {counted(PICKS[length], 'pick')}.")
    for name in picks:
        if name not in menu(length, rules):
            raise RulesError(f"“{name}” gives nothing on a {length} rest at your table.")
    if TEND in picks:
        _require_tendable(who)


def _require_tendable(who: Character) -> None:
    if who.body.major_wound:
        raise RulesError(f"{who.name} has a major wound, which no rest heals. Pick something else.")


def _row(name: str, rules: Rules) -> Pick:
    tending = TEND_HARDCORE if rules.hardcore else TEND
    return rules.row(RESTS, tending if name in (TEND, TEND_ALLY) else name)


def _take(
    dice: Dice, who: Character, name: str, length: Length, rules: Rules
) -> Outcome[Character]:
    if name == TEND_ALLY:
        return Outcome(who, [Event(name, "Tell them to tap “An ally tends me”.", _RULE)])
    if name == TEND and rules.hardcore:
        if TENDED in who.today:
            raise RulesError("In hardcore play, wounds are tended once a rest.")
        who = replace(who, today=(*who.today, TENDED))
    row = _row(name, rules)
    if name == WORK:
        text = f"{menu(length, rules)[name]} to craft, refit, brew or search for herbs."
        return Outcome(who, [Event(name, text.capitalize(), _RULE)])
    size = getattr(row, length)
    gain = (
        Roll(who.most(row.gives), (), size, "")
        if size == ALL
        else roll_for(dice, name.lower(), size)
    )
    if name == TEND:
        return healing.regain(who, gain, _RULE)
    after = who.gaining(row.gives, gain.total)
    text = f"{row.gives} goes from {who.value(row.gives)} to {after.value(row.gives)}."
    return Outcome(after, [Event(name, text, _RULE, gain.dice, "good")])
