"""Changing HP, Sanity, Luck or MP by hand, and what follows from it even so."""

from dataclasses import replace

from pyrules.coc.health.wounds import collapse
from pyrules.coc.sheet.character import Character
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome


def adjust(who: Character, pool: str, by: int) -> Outcome[Character]:
    before = who.value(pool)
    # Magic points may be held above their maximum, though they do not come back to there.
    most = {"HP": who.max_hp, "Sanity": who.max_sanity, "Luck": 99, "MP": 999}[pool]
    if before + by < 0 or (by > 0 and before + by > most):
        raise RulesError(f"{pool} runs from 0 to {most}. The Edit tab can set any number.")
    who = who.with_value(pool, before + by)
    report = EventList([Event(f"{pool} {before + by}", f"Changed by hand from {before}.")])
    if pool == "HP" and who.hp == 0:
        who = report.follow(collapse(who))
    elif pool == "HP" and before == 0:
        who = who.with_body(unconscious=False, dying=False, stabilised=False)
    return report.end(who)


def within_sanity(before: Character, after: Character) -> Character:
    """An edit that lowers maximum Sanity brings Sanity down with it."""
    if after.sanity is not None and after.max_sanity < min(before.max_sanity, after.sanity):
        return replace(after, sanity=after.max_sanity)
    return after
