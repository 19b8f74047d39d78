"""Changing a sheet by hand. It is always allowed, and says which rule it went round."""

from collections.abc import Mapping
from dataclasses import replace

from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome
from pyrules.house.health import wounds
from pyrules.house.orders import Adjust
from pyrules.house.sheet.character import POOLS, Body, Character
from pyrules.stand_ins import ordered


def adjust(who: Character, pool: str, by: int) -> Outcome[Character]:
    """Nudge a pool, within its limits."""
    value = who.value(pool) + by
    if value < 0 or (by > 0 and value > who.most(pool)):
        raise RulesError(f"{pool} can be from 0 to {who.most(pool)}.")
    report = EventList([Event(f"{pool} {value}", f"Changed by hand from {who.value(pool)}.")])
    after = report.follow(_follow_up(who, who.with_value(pool, value)))
    return ordered(report.end(after), Adjust(pool, by))


def set_values(who: Character, values: Mapping[str, int]) -> Outcome[Character]:
    """Type over any numbers. A Stress that is typed is the one that the breaking point counts from."""
    changed = {name: value for name, value in values.items() if value != who.value(name)}
    after = who
    for name, value in changed.items():
        after = after.with_value(name, value)
    if "Stress" in changed:
        after = replace(after, rested_stress=after.stress)
    if after.stress != who.stress:
        changed["Stress"] = after.stress  # A rise in Cthulhu Mythos can lower it.
    text = ", ".join(f"{name} {value}" for name, value in changed.items())
    report = EventList([Event("Changed by hand" if changed else "Nothing was changed", text)])
    if after.threshold != who.threshold:
        text = "Typing a new Stress moves the breaking point too. For a loss in play, use the − button."
        report.append(Event(f"Breaking point at {after.threshold}", text, "house/stress#breaking"))
    return report.end(report.follow(_follow_up(who, after)), *over_limits(who, after))


def set_body(who: Character, body: Body) -> Outcome[Character]:
    who = replace(who, body=body)
    report = EventList([Event("Conditions set", ", ".join(who.conditions) or "None.")])
    if who.is_dying and (who.hp or not body.major_wound):
        text = "By the rules, that takes 0 HP and a major wound."
        report.append(Event(f"Dying on {who.hp} HP", text, "house/wounds#dying"))
    elif who.is_awake and not who.hp:
        text = "By the rules, they would be unconscious."
        report.append(Event("Awake on 0 HP", text, "house/wounds#damage"))
    return report.end(who)


def over_limits(before: Character, after: Character) -> list[Event]:
    """A remark on each pool that a change has left above its limit."""
    return [
        Event(f"{pool} {after.value(pool)} is over its limit of {after.most(pool)}", tone="bad")
        for pool in POOLS
        if after.value(pool) > after.most(pool)
        if (before.value(pool), before.most(pool)) != (after.value(pool), after.most(pool))
    ]


def _follow_up(before: Character, after: Character) -> Outcome[Character]:
    report = EventList()
    if after.hp > before.hp:
        after = report.follow(_raised(before, after))
    elif after.hp < before.hp:
        after = report.follow(wounds.collapse(after))
    if after.stress <= after.threshold == before.threshold < before.stress and not after.broken:
        text = "No shock was rolled: a Stress check does that."
        report.append(Event("At the breaking point", text, "house/stress#breaking"))
    return report.end(after)


def _raised(before: Character, after: Character) -> Outcome[Character]:
    """HP wake the unconscious as any healing does, and go further than any healing can."""
    name, body, rule = after.name, before.body, "house/wounds#dying"
    report = EventList()
    if body.dead:
        report.append(Event(f"{name} is alive again", "By hand: no rule raises the dead.", rule))
    elif body.dying:
        text = "By hand: the rules would need First Aid."
        report.append(Event(f"{name} is no longer dying", text, rule))
    elif body.unconscious:
        report.append(Event(f"{name} wakes", "Any healing does that.", "house/wounds#damage"))
    if body.major_wound and 2 * before.hp < after.max_hp <= 2 * after.hp:
        text = "Healing to half would close it. By hand, clear it under Edit."
        report.append(Event("The major wound stays open", text, "house/healing#weekly"))
    return report.end(after.with_body(dead=False, dying=False, unconscious=False))
