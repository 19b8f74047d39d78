"""Stress: a reserve that falls under strain, and the point at which it breaks."""

from dataclasses import replace

from pyrules.dice import Dice, roll
from pyrules.errors import RulesError
from pyrules.events import Event, Outcome, Story
from pyrules.house.character import Character
from pyrules.house.rules import Rules
from pyrules.house.wounds import collapse


def costs(face: int, stress: int, rules: Rules) -> bool:
    """Whether a Stress check that shows `face` costs Stress. An equal roll never does."""
    return face > stress if rules.options.stress_check == "above" else face < stress


def stress_check(dice: Dice, who: Character, rules: Rules) -> Outcome[Character]:
    """It is no skill roll: it has no bands, and brings neither Hope nor Fear."""
    who.require_alive()
    if not rules.tracks_stress:
        raise RulesError("Your table does not track Stress.")
    test, rule = roll(dice, "1D100", label="the Stress check"), "house/stress#check"
    text = f"Rolled {test.total} against Stress {who.stress}."
    if not costs(test.total, who.stress, rules):
        return Outcome(who, [Event("You keep your nerve", text, rule, test.dice, "good")])
    loss = roll(dice, "1D10", label="Stress lost")
    who = replace(who, stress=max(0, who.stress - loss.total))
    title = f"Stress falls by {loss.total}, to {who.stress}"
    story = Story([Event(title, text, rule, test.dice + loss.dice, "bad")])
    if not who.stress or (who.stress <= who.threshold and not who.broken):
        who = story.follow(_break(dice, who))
    return story.end(who)


def _break(dice: Dice, who: Character) -> Outcome[Character]:
    """The shock ignores armour, and is never a major wound."""
    shock = roll(dice, "1D4", label="HP lost to shock")
    who = replace(who, hp=max(0, who.hp - shock.total), broken=True)
    text = f"Lose {shock.total} HP, leaving {who.hp}. The GM says how it takes you."
    story = Story([Event("Breaking point", text, "house/stress#breaking", shock.dice, "dire")])
    return story.end(story.follow(collapse(who)))
