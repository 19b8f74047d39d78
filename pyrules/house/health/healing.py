"""Getting HP back: First Aid, Medicine, the weekly roll, potions, and brewing one's own."""

from dataclasses import replace

from pyrules.dice import Dice, Roll, roll
from pyrules.dice.replay import in_hands_of, roll_for
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome
from pyrules.house.checks import Check, Difficulty, Level
from pyrules.house.rolls.attempts import amount, attempt, named
from pyrules.house.rolls.terms import Terms
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character

POTION, MEDICINE = "potion", "Medicine"
BATCHES = 3

# A patient, and whoever treated them. Somebody who treats themselves has no healer.
Treated = tuple[Character, Character | None]


def regain(who: Character, gain: Roll, rule: str) -> Outcome[Character]:
    """Any HP regained wakes the unconscious, and closes a major wound at half the maximum."""
    require_stable(who)
    after = who.gaining("HP", max(0, gain.total))
    text = f"{who.name} has {after.hp} of {after.max_hp}."
    report = EventList([Event(f"{after.hp - who.hp} HP regained", text, rule, gain.dice, "good")])
    if after.hp > who.hp:
        after = after.with_body(unconscious=False)
        if after.body.major_wound and 2 * after.hp >= after.max_hp:
            after = report.follow(_close(after))
    return report.end(after)


def require_stable(who: Character) -> None:
    who.require_alive()
    if who.body.dying:
        raise RulesError(f"{who.name} is dying. Nothing else helps until First Aid succeeds.")


def first_aid(
    dice: Dice, who: Character, healer: Character | None, rules: Rules
) -> Outcome[Treated]:
    who.require_alive()
    if who.hp and not who.body.unconscious:
        raise RulesError(
            "First Aid is for somebody at 0 HP, or unconscious. Rest, or try Medicine."
        )
    report, rule = EventList(), "house/healing#first-aid"
    who, healer, result = report.follow(_treat(dice, who, healer, "First Aid", rules))
    if result.passed:
        title = f"{who.name} is stable and awake" if who.body.dying else f"{who.name} wakes"
        report.append(Event(title, "", rule, tone="good"))
        who = who.with_body(dying=False, unconscious=False)
        if not who.hp:
            who = report.follow(regain(who, roll(dice, "1"), rule))
    return report.end((who, healer))


def medicine(
    dice: Dice, who: Character, healer: Character | None, rules: Rules
) -> Outcome[Treated]:
    require_stable(who)
    if MEDICINE in who.today:
        raise RulesError(f"{who.name} has had today's Medicine roll. Start a new day first.")
    report = EventList()
    who, healer, result = report.follow(_treat(dice, who, healer, MEDICINE, rules))
    who = replace(who, today=(*who.today, MEDICINE))
    if result.passed:
        gain = amount(dice, result, "1D3", "HP healed")
        who = report.follow(
            regain(who.with_body(needs_medicine=False), gain, "house/healing#medicine")
        )
    return report.end((who, healer))


def pass_week(dice: Dice, who: Character, rules: Rules) -> Outcome[Character]:
    require_stable(who)
    if not who.body.major_wound:
        raise RulesError("The weekly roll is for a major wound. Without one, rests heal.")
    if who.body.needs_medicine:
        raise RulesError(f"{who.name} was dying, and needs one Medicine success before this roll.")
    report = EventList()
    who, result = report.follow(attempt(dice, replace(who, today=()), "CON", rules))
    if result.passed:
        extreme = result.level >= Level.EXTREME
        gain = roll_for(dice, "HP healed", "2D3" if extreme else "1D3")
        who = report.follow(regain(who, gain, "house/healing#weekly"))
        if extreme and who.body.major_wound:
            who = report.follow(_close(who))
    return report.end(who)


def drink(dice: Dice, who: Character, rules: Rules, *, magic: bool = False) -> Outcome[Character]:
    """An ordinary potion uses up one of the drinker's own elixirs, if they have any."""
    require_stable(who)
    if magic:
        _require_magic(rules)
    elif POTION in who.today:
        raise RulesError(f"{who.name} has had today's potion. Start a new day first.")
    else:
        who = replace(who, today=(*who.today, POTION), elixirs=max(0, who.elixirs - 1))
    return regain(
        who, roll_for(dice, "HP healed", "3D4" if magic else "1D4"), "house/healing#potions"
    )


def heal_by_magic(dice: Dice, who: Character, text: str, rules: Rules) -> Outcome[Character]:
    require_stable(who)
    _require_magic(rules)
    return regain(who, roll_for(dice, "HP healed", text), "house/healing#potions")


def new_day(who: Character) -> Outcome[Character]:
    text = "A potion, a Medicine roll and a long rest are all allowed again."
    return Outcome(replace(who, today=()), [Event("A new day", text, "house/healing#potions")])


def search(dice: Dice, who: Character, rules: Rules, terms: Terms) -> Outcome[Character]:
    who.require_awake()
    report = EventList()
    who, result = report.follow(
        attempt(dice, who, "Nature", rules, replace(terms, difficulty=Difficulty.REGULAR))
    )
    who = who.gaining("Herbs", int(result.passed))
    title = "A batch of herbs" if result.passed else "No herbs"
    text = f"Three hours pass. You have {who.herbs} of the {BATCHES} batches that an elixir takes."
    return report.end(who, Event(title, text, "house/healing#brewing"))


def brew(dice: Dice, who: Character, rules: Rules, terms: Terms) -> Outcome[Character]:
    who.require_awake()
    if who.herbs < BATCHES:
        raise RulesError(f"An elixir takes {BATCHES} batches of herbs, and you have {who.herbs}.")
    report = EventList()
    hard = replace(terms, difficulty=Difficulty.HARD)
    who, result = report.follow(attempt(dice, who, "Potion Making", rules, hard))
    who = replace(who, herbs=who.herbs - BATCHES, elixirs=who.elixirs + result.passed)
    title = "One elixir" if result.passed else "The mixture spoils"
    return report.end(who, Event(title, "The herbs are used up.", "house/healing#brewing"))


def _treat(
    dice: Dice, who: Character, healer: Character | None, skill: str, rules: Rules
) -> Outcome[tuple[Character, Character | None, Check]]:
    (healer or who).require_awake()
    (roller, result), events = named(
        attempt(in_hands_of(dice, "healer") if healer else dice, healer or who, skill, rules)
    )
    return Outcome((who, roller, result) if healer else (roller, None, result), events)


def _close(who: Character) -> Outcome[Character]:
    event = Event(
        "The major wound closes", "Rests heal again.", "house/healing#weekly", tone="great"
    )
    return Outcome(who.with_body(major_wound=False, needs_medicine=False), [event])


def _require_magic(rules: Rules) -> None:
    if rules.hardcore:
        raise RulesError("Your table plays hardcore, where there is no magical healing.")
