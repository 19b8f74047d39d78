"""Changing a sheet by hand. It is always allowed, and says which rule it went round."""

from dataclasses import replace

from pyrules.dark.investigator import LOST, SUPPRESS_FROM, Investigator
from pyrules.dark.mind import may_suppress
from pyrules.dark.options import Options
from pyrules.dark.stand_ins import Shift, Track
from pyrules.errors import within
from pyrules.events import Event, Outcome
from pyrules.stand_ins import ordered


def adjust(who: Investigator, track: Track, by: int, rules: Options) -> Outcome[Investigator]:
    """Move Insanity or Exhaustion."""
    name, before = rules.track if track == "insanity" else "Exhaustion", getattr(who, track)
    after = within(before + by, 1, LOST, name)
    changed = with_track(who, track, after)
    event = Event(f"{name} {after}", f"Changed by hand from {before}.", weight="headline")
    events = [event, *gone_round(who, changed, rules)]
    return ordered(Outcome(changed, events), Shift(track, name, by))


def with_track(who: Investigator, track: Track, value: int) -> Investigator:
    return who.with_insanity(value) if track == "insanity" else replace(who, exhaustion=value)


def gone_round(before: Investigator, after: Investigator, rules: Options) -> list[Event]:
    """What the rules would have asked for, to get from one sheet to the other."""
    track, notes = rules.track, []
    if after.dead and not before.dead:
        settled = " It was settled that they survive." if after.fate == "survives" else ""
        notes.append(Event("Dead, by hand", f"No die decided it.{settled}", tone="dire"))
    elif before.dead and not after.dead:
        notes.append(Event("Alive again, by hand", "No rule brings back the dead."))
    elif after.exhaustion < before.exhaustion:
        text = "By the rules, Exhaustion lifts only between mysteries."
        notes.append(Event("Lowered by hand", text, "dark/exhaustion#recovery"))
    if after.insanity == LOST > before.insanity:
        notes.append(Event("Insane, by hand", f"No {track} roll was made.", tone="dire"))
    elif before.insanity == LOST > after.insanity:
        text = f"By the rules, a mind that reaches {LOST} is gone for good."
        notes.append(Event("Back in play, by hand", text, "dark/insanity#roll"))
    elif after.insanity < before.insanity:
        text = f"By the rules, {track} falls only by suppressing knowledge."
        notes.append(Event("Lowered by hand", text, "dark/insanity#suppress"))
    if may_suppress(after) and not may_suppress(before) and after.insanity < SUPPRESS_FROM:
        text = f"By the rules, it starts once {track} has reached {SUPPRESS_FROM}."
        notes.append(Event("Suppression allowed by hand", text, "dark/insanity#suppress"))
    return notes
