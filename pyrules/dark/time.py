"""Time passing. Nothing in this game heals by the clock: Exhaustion lifts between mysteries."""

from collections.abc import Mapping
from dataclasses import replace

from pyrules.dark.investigator import Investigator
from pyrules.dark.options import DEFAULTS, Options
from pyrules.duration import Duration
from pyrules.events import Event, Outcome


def time_matters(who: Investigator, rules: Options) -> bool:
    return rules.exhaustion and who.active


def pass_time(
    who: Investigator, duration: Duration, mystery_over: bool = False, rules: Options = DEFAULTS
) -> Outcome[Investigator]:
    """However long it is, time mends Exhaustion only once the mystery is over, and never the mind."""
    who.need_active()
    rule = "dark/exhaustion#recovery"
    passed = Event(f"Time passes: {duration}", weight="headline")
    if not rules.exhaustion or who.exhaustion == 1:
        return Outcome(who, [replace(passed, text="There is no Exhaustion to lift.", rule=rule)])
    if not mystery_over:
        text = "It lifts only between one mystery and the next."
        return Outcome(who, [passed, Event(f"Exhaustion stays at {who.exhaustion}", text, rule)])
    rested = Event("Exhaustion is back to 1", "The mystery is over.", rule, tone="good")
    return Outcome(replace(who, exhaustion=1), [passed, rested])


def pass_time_together(
    party: Mapping[str, Investigator], duration: Duration, mystery_over: bool, rules: Options
) -> Outcome[dict[str, Investigator]]:
    """The same time for everybody who is still in play."""
    text = "The mystery is over." if mystery_over else ""
    after, events = dict(party), [Event(f"Time passes: {duration}", text, weight="headline")]
    for id, who in party.items():
        if who.active:
            after[id], (_, *rest) = pass_time(who, duration, mystery_over, rules)
            events += [each.about(who.name, id) for each in rest]
    return Outcome(after, events)
