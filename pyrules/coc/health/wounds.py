"""Taking damage: armour, major wounds, unconsciousness, dying and death."""

from dataclasses import replace

from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.rolls.luck import own_check
from pyrules.coc.sheet.character import Character
from pyrules.dice import Dice
from pyrules.errors import RulesError, within
from pyrules.events import Event, EventList, Outcome


def take_damage(
    dice: Dice,
    who: Character,
    damage: int,
    options: Options = DEFAULTS,
    *,
    armour: bool = True,
    awake: bool | None = None,
) -> Outcome[Character]:
    """One blow, with all that follows from it. Armour does not stop poison, suffocation or magic.

    `awake` is how the CON roll for a major wound went, if it has been made already.
    """
    who, events, must_stay_conscious = wound(who, damage, options, armour=armour)
    report, rule = EventList(events), "coc/wounds#major-wound"
    if must_stay_conscious and awake is None:
        rolled = own_check(dice, who, "CON", options, purpose="to stay conscious", rule=rule)
        who, result = report.follow(rolled)
        awake = result.passed
    if must_stay_conscious and not awake:
        event = Event("Unconscious", "The pain is too much.", rule, tone="dire")
        return report.end(who.with_body(unconscious=True), event)
    return report.end(who)


def wound(
    who: Character, damage: int, options: Options = DEFAULTS, *, armour: bool = True
) -> tuple[Character, list[Event], bool]:
    """The part of a blow that needs no dice. The flag says that a CON roll is due."""
    who.require_alive()
    within(damage, -999, 99_999, "Damage", "damage")
    stopped = min(max(damage, 0), who.armour) if armour else 0
    damage = max(0, damage - stopped)
    note = f"Armour stops {stopped}. " if stopped else ""
    if not damage:
        return (
            who,
            [Event("No harm done", f"{note}HP stay at {who.hp}.", "coc/wounds#armour")],
            False,
        )
    who = replace(who, hp=max(0, who.hp - damage))
    who = who.with_body(tried=(), treated=(), injured="this hour")
    left = f"{note}{who.hp} of {who.max_hp} HP left."
    events = [Event(f"{damage} damage", left, "coc/wounds#damage", tone="bad")]
    if damage > who.max_hp or (damage == who.max_hp and options.instant_death == "equal"):
        text = f"Nobody with {who.max_hp} HP survives such a blow."
        return (
            die(who),
            [*events, Event("Killed outright", text, "coc/wounds#damage", tone="dire")],
            False,
        )
    major = damage >= who.major_wound_at
    if major:
        who = who.with_body(major_wound=True, prone=True, days_mending=0)
        text = "Half of maximum HP or more, in one blow. It knocks the victim down."
        events.append(Event("Major wound", text, "coc/wounds#major-wound", tone="dire"))
    if who.hp == 0:
        who, fell = collapse(who)
        events += fell
    return who, events, major and not who.body.unconscious


def collapse(who: Character) -> Outcome[Character]:
    """At 0 HP: unconscious, and with a major wound, dying."""
    who = who.with_body(unconscious=True, prone=True, dying=who.body.major_wound, stabilised=False)
    if who.body.dying:
        text = "Roll CON when the next round ends, and every round after, until First Aid comes."
        return Outcome(who, [Event("Dying", text, "coc/wounds#dying", tone="dire")])
    text = "At 0 HP, but with no major wound, and so not dying."
    return Outcome(who, [Event("Unconscious", text, "coc/wounds#dying", tone="dire")])


def die(who: Character) -> Character:
    return replace(who, hp=0).with_body(dead=True, dying=False, stabilised=False)


def get_up(who: Character) -> Outcome[Character]:
    """Stand, and if need be come round first."""
    if not can_get_up(who):
        raise RulesError(f"{who.name} cannot get up.")
    return Outcome(who.with_body(prone=False, unconscious=False), [Event("On your feet")])


def can_get_up(who: Character) -> bool:
    body = who.body
    return (body.prone or body.unconscious) and who.hp > 0 and not (body.dead or body.dying)


def dying_roll(dice: Dice, who: Character, options: Options = DEFAULTS) -> Outcome[Character]:
    """CON each round while dying, or each hour once stabilised."""
    who.require_alive()
    if not who.body.dying:
        raise RulesError(f"{who.name} is not dying.")
    report = EventList()
    who, result = report.follow(
        own_check(dice, who, "CON", options, purpose="to cling to life", rule="coc/wounds#dying")
    )
    return report.end(report.follow(cling_to_life(who, result.passed)))


def cling_to_life(who: Character, passed: bool) -> Outcome[Character]:
    """What a dying character's CON roll comes to, whoever threw it."""
    rule = "coc/wounds#dying"
    if passed:
        span = "hour" if who.body.stabilised else "round"
        return Outcome(who, [Event("Still alive", f"Roll again in another {span}.", rule)])
    if who.body.stabilised:
        return collapse(replace(who, hp=0))
    return Outcome(die(who), [Event("Dead", f"{who.name} slips away.", rule, tone="dire")])
