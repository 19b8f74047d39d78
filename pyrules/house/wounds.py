"""Taking damage, major wounds and dying."""

from pyrules.dice import Dice
from pyrules.errors import RulesError, within
from pyrules.events import Event, Outcome, Story
from pyrules.house.armour import absorb
from pyrules.house.attempts import attempt
from pyrules.house.character import Character, Harm
from pyrules.house.rules import Rules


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
    story = Story(
        [
            Event(
                f"{through} damage", text, "house/wounds#damage", tone="bad" if through else "plain"
            )
        ]
    )
    if through >= who.max_hp:
        return story.end(who.with_body(dead=True), _death(who, "One blow dealt their maximum HP."))
    if 2 * through >= who.max_hp:
        who = story.follow(_major_wound(dice, who, rules))
    return story.end(story.follow(collapse(who)) if through else who)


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


def cling_on(dice: Dice, who: Character, rules: Rules) -> Outcome[Character]:
    """A dying character's CON roll at the end of a round."""
    if not who.body.dying:
        raise RulesError(f"{who.name} is not dying.")
    story = Story()
    who, result = story.follow(attempt(dice, who, "CON", rules))
    if result.passed:
        return story.end(
            who, Event(f"{who.name} holds on", "For one more round.", "house/wounds#dying")
        )
    return story.end(who.with_body(dead=True), _death(who, "The CON roll failed."))


def come_round(who: Character) -> Outcome[Character]:
    """Somebody felled by the shock of a wound wakes when the fight is over."""
    if not (who.body.unconscious and who.hp) or who.body.dead:
        return Outcome(who, ())
    event = Event(f"{who.name} comes round", "", "house/wounds#major", tone="good")
    return Outcome(who.with_body(unconscious=False), [event])


def _major_wound(dice: Dice, who: Character, rules: Rules) -> Outcome[Character]:
    rule = "house/wounds#major"
    story = Story(
        [Event("Major wound", f"At least half of {who.max_hp} HP in one blow.", rule, tone="dire")]
    )
    who = who.with_body(major_wound=True)
    if who.hp and not who.body.unconscious:
        who, result = story.follow(attempt(dice, who, "CON", rules))
        if not result.passed:
            event = Event(
                f"{who.name} is unconscious", "Until healed, or the fight ends.", rule, tone="bad"
            )
            return story.end(who.with_body(unconscious=True), event)
    return story.end(who)


def _death(who: Character, text: str) -> Event:
    return Event(f"{who.name} is dead", text, "house/wounds#dying", tone="dire")
