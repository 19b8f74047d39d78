"""Taking damage, major wounds and dying, and what comes of regaining HP."""

from dataclasses import replace

from pyrules.dice import Dice, Roll
from pyrules.errors import RulesError, within
from pyrules.events import Event, EventList, Outcome, Tone
from pyrules.house.orders import Become
from pyrules.house.rolls.attempts import attempt, named
from pyrules.house.rules import Rules
from pyrules.house.sheet.armour import absorb
from pyrules.house.sheet.character import Character, Harm
from pyrules.stand_ins import ordered


def hurt(
    dice: Dice,
    who: Character,
    damage: int,
    harm: Harm | None,
    rules: Rules,
    stayed_conscious: bool | None = None,
) -> Outcome[Character]:
    """One blow. Armour of the type `harm` comes off first; with no type, none does.

    `stayed_conscious` is how the CON roll for a major wound went, if it has been made already.
    """
    who.require_alive()
    within(damage, 0, 99_999, "Damage", "damage")
    who, stopped = absorb(who, damage, harm, rules) if harm else (who, 0)
    through = damage - stopped
    armour = f"Armour stops {stopped} of {damage}. " if stopped else ""
    who = who.with_value("HP", max(0, who.hp - through))
    text = f"{armour}{who.hp} HP left."
    tone: Tone = "bad" if through else "plain"
    report = EventList()
    report.headline(Event(f"{who.name} takes {through}", text, "house/wounds#damage", tone=tone))
    if through >= who.max_hp:
        return report.end(report.follow(die(who, "One blow dealt their maximum HP.")))
    if through >= who.major_wound_at:
        who = report.follow(_major_wound(dice, who, damage, rules, stayed_conscious))
    return report.end(report.follow(collapse(who)) if through else who)


def calls_for_con(who: Character, damage: int, harm: Harm, rules: Rules) -> bool:
    """Whether this blow is a major wound that leaves them with a CON roll to stay conscious."""
    through = damage - absorb(who, damage, harm, rules)[1]
    return who.major_wound_at <= through < who.hp and not who.body.unconscious


def collapse(who: Character) -> Outcome[Character]:
    """What comes of being at 0 HP, however it came about."""
    if who.hp or who.body.dying or who.body.dead:
        return Outcome(who, ())
    if who.body.major_wound:
        text = "Roll CON as each round ends, from the next. Only First Aid helps."
        event = Event(f"{who.name} is dying", text, "house/wounds#dying", tone="dire")
        who = who.with_body(unconscious=True, dying=True, needs_medicine=True)
        return Outcome(replace(who, days_mending=0), [event])
    event = Event(
        f"{who.name} is unconscious", "Any healing wakes them.", "house/wounds#damage", tone="bad"
    )
    return Outcome(who.with_body(unconscious=True), [event])


def dying_roll(dice: Dice, who: Character, rules: Rules) -> Outcome[Character]:
    """A dying character's CON roll at the end of a round."""
    if not who.body.dying:
        raise RulesError(f"{who.name} is not dying.")
    report = EventList()
    who, result = report.follow(named(attempt(dice, who, "CON", rules, reason="to stay alive")))
    if result.passed:
        return report.end(
            who, Event(f"{who.name} holds on", "For one more round.", "house/wounds#dying")
        )
    return report.end(report.follow(ordered(die(who, "The CON roll failed."), Become("dead"))))


def die(who: Character, cause: str) -> Outcome[Character]:
    event = Event(f"{who.name} is dead", cause, "house/wounds#dying", tone="dire")
    return Outcome(who.with_body(dead=True), [event])


def rouse(who: Character) -> Outcome[Character]:
    """What First Aid does when it succeeds."""
    rule = "house/healing#first-aid"
    title = f"{who.name} is stable and awake" if who.body.dying else f"{who.name} wakes"
    report = EventList([Event(title, "", rule, tone="good")])
    who = who.with_body(dying=False, unconscious=False)
    return report.end(who if who.hp else report.follow(regain(who, Roll(1, (), "1", ""), rule)))


def regain(who: Character, gain: Roll, rule: str) -> Outcome[Character]:
    """Any HP regained wakes the unconscious, and closes a major wound at half the maximum."""
    require_stable(who)
    after = who.gaining("HP", max(0, gain.total))
    text = f"{who.name} has {after.hp} of {after.max_hp}."
    report = EventList([Event(f"{after.hp - who.hp} HP regained", text, rule, gain.dice, "good")])
    if after.hp > who.hp:
        after = after.with_body(unconscious=False)
        if after.body.major_wound and 2 * after.hp >= after.max_hp:
            after = report.follow(close_wound(after))
    return report.end(after)


def require_stable(who: Character) -> None:
    who.require_alive()
    if who.body.dying:
        raise RulesError(f"{who.name} is dying. Nothing else helps until First Aid succeeds.")


def close_wound(who: Character) -> Outcome[Character]:
    event = Event(
        "The major wound closes", "Rests heal again.", "house/healing#weekly", tone="great"
    )
    return Outcome(who.with_body(major_wound=False, needs_medicine=False), [event])


def come_round(who: Character) -> Outcome[Character]:
    """Somebody felled by the shock of a wound wakes when the fight is over."""
    if not (who.body.unconscious and who.hp) or who.body.dead:
        return Outcome(who, ())
    event = Event(f"{who.name} comes round", "", "house/wounds#major", tone="good")
    return ordered(Outcome(who.with_body(unconscious=False), [event]), Become("awake"))


def _major_wound(
    dice: Dice, who: Character, damage: int, rules: Rules, stayed_conscious: bool | None
) -> Outcome[Character]:
    rule = "house/wounds#major"
    report = EventList(
        [Event("Major wound", f"At least half of {who.max_hp} HP in one blow.", rule, tone="dire")]
    )
    who = replace(who, days_mending=0).with_body(major_wound=True)
    if who.hp and not who.body.unconscious:
        if stayed_conscious is None:
            reason = f"to stay conscious after {damage} damage"
            who, result = report.follow(attempt(dice, who, "CON", rules, reason=reason))
            stayed_conscious = result.passed
        if not stayed_conscious:
            event = Event(
                f"{who.name} is unconscious", "Until healed, or the fight ends.", rule, tone="bad"
            )
            return report.end(who.with_body(unconscious=True), event)
    return report.end(who)
