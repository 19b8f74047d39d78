"""A character's weapons, and the roll to hit with one."""

from dataclasses import replace

from pyrules.dice import Dice, Roll
from pyrules.dice.questions import ANY_AMOUNT, Question
from pyrules.dice.replay import hear_amount, open_roll, roll_for
from pyrules.dice.rolling import maximum
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome
from pyrules.house.checks import Check, Difficulty, Level
from pyrules.house.rolls.attempts import Rolled, attempt
from pyrules.house.rolls.sheet_calls import RollDamage
from pyrules.house.rolls.terms import RANGES, Terms
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Carried, Character
from pyrules.house.tables import BONUSES, MELEE, THROWN, WEAPONS, Weapon

FLAWS = {"metal": "Weak metal", "damage": "Poor: −1 damage", "bonus": "Poor: less DB"}


def carried(who: Character, name: str) -> Carried:
    """A stand-in may have picked up anything since the GM last heard."""
    for each in who.weapons:
        if each.name == name:
            return each
    if who.stand_in:
        return Carried(name)
    raise RulesError(f"“{name}” is not on {who.name}'s sheet.")


def weapon(item: Carried, rules: Rules) -> Weapon:
    """The weapon as its flaws leave it. One that the table lacks is no better than a fist."""
    made = item.own or rules.rows(WEAPONS).get(item.name) or rules.row(WEAPONS, "Unarmed")
    step = max(BONUSES.index(made.db), int("metal" in item.flaws)) + ("bonus" in item.flaws)
    damage = made.damage + ("-1" if "damage" in item.flaws else "")
    return made._replace(damage=damage, db=BONUSES[min(step, len(BONUSES) - 1)])


def wielded(who: Character, name: str, rules: Rules) -> Weapon:
    """The weapon in their hands, with its skill spelled as their sheet has it."""
    made = weapon(carried(who, name), rules)
    return made._replace(skill=who.spelling(made.skill))


def must_reload(who: Character, name: str, rules: Rules) -> bool:
    item = carried(who, name)
    return item.empty and weapon(item, rules).reload == "yes" and not who.stand_in


def damage_dice(made: Weapon) -> str:
    return made.damage + {"full": "+DB", "half": "+½DB", "none": ""}[made.db]


def reaches(who: Character, made: Weapon) -> dict[str, int]:
    """The yards at which each range band ends. There are none for a weapon held in the hand."""
    if made.range == MELEE:
        return {}
    short = who.value("STR") // 5 if made.range == THROWN else int(made.range)
    return {row.band: short * row.times for row in RANGES}


def fitted(terms: Terms, made: Weapon) -> Terms:
    """Range and aim mean nothing hand to hand."""
    return replace(terms, band="short", aim="no") if made.range == MELEE else terms


def roll_to_hit(
    dice: Dice, who: Character, name: str, terms: Terms, rules: Rules
) -> Outcome[Rolled]:
    who.require_awake()
    if must_reload(who, name, rules):
        raise RulesError(f"The {name.lower()} is empty. Reloading takes an action.")
    made = wielded(who, name, rules)
    if made.reload == "yes" and not who.stand_in:
        who = _holding(who, replace(carried(who, name), empty=True))
    return attempt(
        dice, who, made.skill, rules, fitted(terms, made), weapon=name, reason="to attack"
    )


def roll_damage(dice: Dice, who: Character, name: str, hit: Check, rules: Rules) -> Roll:
    """If the hit was heard, its damage is heard too."""
    made, critical = weapon(carried(who, name), rules), hit.level is Level.CRITICAL
    if not hit.heard:
        return deal(dice, who, made, critical)
    words = f"What damage does {who.name} call out, before DR?"
    most = max(20, maximum(damage_dice(made), who.damage_bonus.dice))
    question = Question("damage", words, ANY_AMOUNT, most=most, call=RollDamage(name, critical))
    how = "their own roll" if hit.sent else "as heard"
    return Roll(hear_amount(dice, question, f"{who.name}'s damage"), (), how, "")


def deal(dice: Dice, who: Character, made: Weapon, critical: bool) -> Roll:
    """A Critical deals the most that the weapon and the damage bonus can."""
    text, db = damage_dice(made), who.damage_bonus.dice
    if critical:
        most = open_roll(dice, "most damage").stands_as(str(max(0, maximum(text, db))), ANY_AMOUNT)
        return Roll(int(most), (), f"the most that {text} can do", "")
    rolled = roll_for(dice, "damage", text, db)
    return rolled._replace(total=max(0, rolled.total))


def attack(dice: Dice, who: Character, name: str, terms: Terms, rules: Rules) -> Outcome[Character]:
    """An attack from the player's own phone. The GM deals with the dodge and the DR."""
    report = EventList()
    who, hit = report.follow(roll_to_hit(dice, who, name, terms, rules))
    if hit.passed:
        damage = roll_damage(dice, who, name, hit, rules)
        title = f"Tell the GM: {hit.level.label}, {damage.total} damage"
        text = f"{name}, {damage.text}, before the enemy's dodge and DR."
        report.insert(1, Event(title, text, "house/combat#attack", damage.dice, "good"))
    return report.end(who)


def dodge(
    dice: Dice, who: Character, blow: Difficulty, terms: Terms, rules: Rules
) -> Outcome[Rolled]:
    """A dodge escapes a hit by matching its level."""
    return attempt(
        dice,
        who,
        "Dodge",
        rules,
        replace(terms, difficulty=blow, tier=None),
        reason="to avoid a hit",
    )


def reload(who: Character, name: str) -> Outcome[Character]:
    who.require_awake()
    event = Event(f"{name} reloaded", "That takes an action.", "house/combat#weapons")
    return Outcome(_holding(who, replace(carried(who, name), empty=False)), [event])


def _holding(who: Character, item: Carried) -> Character:
    return replace(
        who, weapons=tuple(item if each.name == item.name else each for each in who.weapons)
    )
