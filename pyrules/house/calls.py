"""Rolls that a scenario calls for, made by the GM for the whole party."""

from collections.abc import Sequence
from dataclasses import replace

from pyrules.dice import Dice
from pyrules.dice.replay import in_hands_of
from pyrules.events import Event, EventList, Outcome, in_secret
from pyrules.house.checks import check
from pyrules.house.gm.board import Party
from pyrules.house.health.stress import stress_check
from pyrules.house.orders import CheckStress
from pyrules.house.rolls.attempts import attempt, named
from pyrules.house.rolls.terms import Terms, prospect
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character
from pyrules.stand_ins import addressed
from pyrules.wording import listed


def deciding(who: Character, names: Sequence[str]) -> str:
    """The best of their skills, where any will do."""
    return max(map(who.spelling, names), key=who.value)


def roll_party(
    dice: Dice, party: Party, names: Sequence[str], terms: Terms, secretly: bool, rules: Rules
) -> Outcome[Party]:
    """Each rolls for themselves. A secret roll changes no sheet, and brings neither Hope nor Fear."""
    report, after, passed = EventList(), dict(party), []
    for id, who in party.items():
        name, theirs = deciding(who, names), in_hands_of(dice, id)
        if not secretly:
            after[id], result = report.follow(named(attempt(theirs, who, name, rules, terms)), id)
        elif who.knows(name):
            odds = prospect(who, name, terms, rules)
            result = check(
                theirs, odds.skill, odds.difficulty, odds.edge, label=f"{who.name}'s {name}"
            )
            report.append(result.event(name, player=False).about(who.name, id))
        else:
            report.append(Event(f"{who.name}: not rolled", f"Their {name} is not on this device."))
            continue
        passed += [who.name] if result.passed else []
    title = f"{listed(passed)} passed" if passed else "Nobody passed"
    text = listed(names, "or") + (", in secret." if secretly else ".")
    report.headline(Event(title, text, tone="good" if passed else "bad"))
    return Outcome(after, in_secret(report) if secretly else report)


def check_party_stress(dice: Dice, party: Party, secretly: bool, rules: Rules) -> Outcome[Party]:
    """A stand-in is told to check, unless it is made `secretly` and their Stress is on this device."""
    report, after, changes = EventList(), dict(party), []
    for id, who in party.items():
        if who.stand_in and not (secretly and who.knows("POW")) and rules.tracks_stress:
            report.append(replace(CheckStress().event(who.name, ""), concerns=id))
            continue
        after[id], events = stress_check(in_hands_of(dice, id), who, rules)
        report += [each.about(addressed(who.name, each), id) for each in events]
        changes.append(f"{who.name} {who.stress} → {after[id].stress}")
    report.headline(Event("Stress check", "; ".join(changes), "house/stress#check"))
    return Outcome(after, in_secret(report) if secretly else report)
