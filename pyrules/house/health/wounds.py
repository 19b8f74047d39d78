"""Taking damage, major wounds and dying."""

from pyrules.dice import Dice
from pyrules.errors import RulesError, within
from pyrules.events import Event, EventList, Outcome
from pyrules.house.rolls.attempts import attempt
from pyrules.house.rules import Rules
from pyrules.house.sheet.armour import absorb
from pyrules.house.sheet.character import Character, Harm


def hurt(
    dice: Dice, who: Character, damage: int, harm: Harm | None, rules: Rules
) -> Outcome[Character]:
    """One blow. Armour of the type `harm` comes off first; with no type, none does."""
    who.require_alive()
    within(damage, 0, 99_999, "Damage", "damage")
    who, stopped = absorb(who, damage, harm, rules) if harm else (who, 0)
    through = damage - stopped
    armour = f"Armour stops {stopped} of {damage}. " if stopped else ""
    who = who.with_value("HP", max(0, who.hp - through))
    text = f"{armour}{who.name} has {who.hp} HP left."
    report = EventList(
        [
            Event(
                f"{through} damage", text, "house/wounds#damage", tone="bad" if through else "plain"
            )
        ]
    )
    if through >= who.max_hp:
        return report.end(who.with_body(dead=True), _death(who, "One blow dealt their maximum HP."))
    if through >= who.major_wound_at:
        who = report.follow(_major_wound(dice, who, rules))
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
        text = "Roll CON when the next round ends, and after each one from then on. Only First Aid helps."
        event = Event(f"{who.name} is dying", text, "house/wounds#dying", tone="dire")
        return Outcome(who.with_body(unconscious=True, dying=True, needs_medicine=True), [event])
    event = Event(
        f"{who.name} is unconscious", "Any healing wakes them.", "house/wounds#damage", tone="bad"
    )
    return Outcome(who.with_body(unconscious=True), [event])


def dying_roll(dice: Dice, who: Character, rules: Rules) -> Outcome[Character]:
    """A dying character's CON roll at the end of a round."""
    if not who.body.dying:
        raise RulesError(f"{who.name} is not dying.")
    report = EventList()
    who, result = report.follow(attempt(dice, who, "CON", rules))
    if result.passed:
        return report.end(
            who, Event(f"{who.name} holds on", "For one more round.", "house/wounds#dying")
        )
    return report.end(who.with_body(dead=True), _death(who, "The CON roll failed."))


def adjust(who: Character, pool: str, by: int) -> Outcome[Character]:
    """Change a pool by hand. HP still fell somebody at 0, and wake them above it."""
    before = who.value(pool)
    if before + by < 0 or (by > 0 and before + by > who.most(pool)):
        raise RulesError(f"{pool} can be from 0 to {who.most(pool)}.")
    who = who.with_value(pool, before + by)
    report = EventList([Event(f"{pool} {before + by}", f"Changed by hand from {before}.")])
    if pool == "HP" and before == 0:
        who = who.with_body(unconscious=False, dying=False)
    return report.end(report.follow(collapse(who)) if pool == "HP" else who)


def come_round(who: Character) -> Outcome[Character]:
    """Somebody felled by the shock of a wound wakes when the fight is over."""
    if not (who.body.unconscious and who.hp) or who.body.dead:
        return Outcome(who, ())
    event = Event(f"{who.name} comes round", "", "house/wounds#major", tone="good")
    return Outcome(who.with_body(unconscious=False), [event])


def _major_wound(dice: Dice, who: Character, rules: Rules) -> Outcome[Character]:
    rule = "house/wounds#major"
    report = EventList(
        [Event("Major wound", f"At least half of {who.max_hp} HP in one blow.", rule, tone="dire")]
    )
    who = who.with_body(major_wound=True)
    if who.hp and not who.body.unconscious:
        who, result = report.follow(attempt(dice, who, "CON", rules))
        if not result.passed:
            event = Event(
                f"{who.name} is unconscious", "Until healed, or the fight ends.", rule, tone="bad"
            )
            return report.end(who.with_body(unconscious=True), event)
    return report.end(who)


def _death(who: Character, text: str) -> Event:
    return Event(f"{who.name} is dead", text, "house/wounds#dying", tone="dire")
