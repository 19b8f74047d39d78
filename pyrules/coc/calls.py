"""Rolls that a scenario calls for: of one investigator, of the party, or of a creature on its page."""

from collections.abc import Sequence
from typing import NamedTuple

from pyrules.coc.combat.attacks import roll_damage
from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.rolls.attempts import STANDS_FOR, Tried, attempt
from pyrules.coc.rolls.checks import Difficulty, Level, check_for
from pyrules.coc.rolls.contests import Party, combined, require_company
from pyrules.coc.rolls.heard import hear_level
from pyrules.coc.rolls.secret import roll_in_secret
from pyrules.coc.sheet.armoury import Weapon
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.skill_names import is_group, proper_name
from pyrules.coc.sheet.skills import group_of
from pyrules.coc.sheet.stand_ins import known
from pyrules.coc.sheet_calls import unopposed
from pyrules.dice import Dice
from pyrules.dice.replay import in_hands_of
from pyrules.events import Event, EventList, Outcome, in_secret
from pyrules.wording import listed


class Call(NamedTuple):
    """One roll against any of `names`, or with `need_all`, against every one. `final` bars a push."""

    names: Sequence[str]
    need_all: bool = False
    difficulty: Difficulty = Difficulty.REGULAR
    bonus: int = 0
    final: bool = False

    def deciding(self, who: Character) -> str:
        """The best of their skills where any will do, and else the worst."""
        values = {name: known(who, STANDS_FOR.get(name, name)) or 0 for name in self.spelled(who)}
        return (min if self.need_all else max)(values, key=values.__getitem__)

    def spelled(self, who: Character) -> list[str]:
        """The names as this sheet has them. A bare "Science" is the best that they have of its kind."""
        names = []
        for name in (proper_name(each, tuple(who.skills)) for each in self.names):
            kinds = [each for each in who.all_skills if is_group(name) and group_of(each) == name]
            names.append(max(kinds, key=who.skill, default=name))
        return names


def roll_own(dice: Dice, who: Character, call: Call, options: Options = DEFAULTS) -> Tried:
    if call.need_all and not (call.bonus or call.final):
        names = [STANDS_FOR.get(name, name) for name in call.spelled(who)]
        return combined(dice, who, names, True, call.difficulty, options)
    name, pushable = call.deciding(who), not call.final
    return attempt(dice, who, name, call.difficulty, call.bonus, pushable=pushable, options=options)


def roll_party(
    dice: Dice, party: Party, call: Call, secretly: bool = False, options: Options = DEFAULTS
) -> Outcome[Party]:
    """Each rolls for themselves. A stand-in is asked, unless it is done `secretly`, which marks nothing."""
    require_company(party)
    report, after, passed = EventList(), dict(party), []
    for id, who in party.items():
        name = call.deciding(who)
        rolled, theirs = STANDS_FOR.get(name, name), in_hands_of(dice, id)
        if secretly:
            passes, (_, *events) = roll_in_secret(
                dice, {id: who}, rolled, call.difficulty, call.bonus
            )
            success = bool(passes)
        elif who.stand_in:
            asked = unopposed(rolled, call.difficulty, call.bonus)
            called, heard = hear_level(theirs, who.name, name, known(who, rolled), asked)
            success, events = called.level >= call.difficulty, list(heard)
        else:
            after[id], (first, *others), tried = roll_own(theirs, who, call, options)
            success, events = (
                tried.check.passed,
                [first.weighing("consequence").about(who.name), *others],
            )
        report.follow(Outcome(None, events), id)
        passed += [who.name] if success else []
    title = f"{listed(passed)} passed" if passed else "Nobody passed"
    text = listed(call.names, "and" if call.need_all else "or") + (
        ", in secret." if secretly else "."
    )
    report.headline(Event(title, text, tone="good" if passed else "bad"))
    return Outcome(after, in_secret(report) if secretly else report)


def creature_rolls(dice: Dice, who: Character, name: str) -> Event:
    result = check_for(dice, name, who.value(name), label=f"{who.name}'s {name}")
    return result.event(name).about(who.name)


def creature_attacks(dice: Dice, who: Character, weapon: Weapon) -> list[Event]:
    """One blow, or one shot at base range, with no target: the damage stands unless they do better."""
    label = f"{who.name}'s {weapon.name}"
    result = check_for(dice, weapon.skill, who.value(weapon.skill), label=label)
    events = [result.event(weapon.name).about(who.name)]
    if weapon.malfunction and result.ruling is None and result.roll >= weapon.malfunction:
        text = f"It fails on {weapon.malfunction} or more."
        return [*events, Event("Malfunction", text, "coc/weapons#malfunction", tone="dire")]
    if not result.passed:
        return events
    damage, extreme = next(iter(weapon.bands), ""), result.level >= Level.EXTREME
    hurt = roll_damage(dice, damage, who.db, extreme=extreme, impales=weapon.impales)
    return [*events, *hurt.events]
