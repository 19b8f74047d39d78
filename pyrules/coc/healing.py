"""First Aid, Medicine, and the slow work of days and weeks."""

from collections.abc import Sequence
from dataclasses import replace

from pyrules.coc.attempts import Attempt, Tried
from pyrules.coc.character import Character
from pyrules.coc.checks import Difficulty, Level, check, net_dice
from pyrules.coc.heard import hear_level
from pyrules.coc.options import DEFAULTS, Options
from pyrules.dice import Dice, roll
from pyrules.errors import RulesError, within
from pyrules.events import Die, Event, Outcome, Story

# Each healer's skill, or None for one who rolls their own dice and calls out the result.
Healers = Sequence[int | None]


def heal(who: Character, points: int, rule: str, dice: tuple[Die, ...] = ()) -> Outcome[Character]:
    """Regain HP and come round. A major wound closes at half of maximum HP."""
    hp = max(who.hp, min(who.max_hp, who.hp + points))
    story = Story(
        [Event(f"{hp - who.hp} HP regained", f"Now {hp} of {who.max_hp}.", rule, dice, "good")]
    )
    who = replace(who, hp=hp).with_body(unconscious=who.body.unconscious and hp == 0)
    if 2 * hp >= who.max_hp:
        who = story.follow(_close_wound(who))
    return story.end(who)


def first_aid(dice: Dice, who: Character, healers: Healers) -> Outcome[Character]:
    """One success is enough. It stabilises the dying, or else gives 1 HP, once for each injury."""
    rule = "coc/wounds#first-aid"
    if who.body.stabilised:
        raise RulesError(f"{who.name} is stabilised. Only Medicine can do more.")
    story = Story()
    who, helped = story.follow(_treat(dice, who, "First Aid", healers, Difficulty.REGULAR, rule))
    if helped and who.body.dying:
        text = "1 temporary HP. Roll CON each hour until Medicine succeeds."
        event = Event("Stabilised", text, "coc/wounds#dying", tone="good")
        return story.end(replace(who, hp=1).with_body(stabilised=True), event)
    return story.end(story.follow(heal(who, 1, rule)) if helped else who)


def medicine(
    dice: Dice, who: Character, healers: Healers, late: bool = False
) -> Outcome[Character]:
    """An hour's work, Hard if `late` (after the day of the injury). It ends dying, and gives 1D3 HP."""
    rule = "coc/wounds#medicine"
    if who.body.dying and not who.body.stabilised:
        raise RulesError(f"Medicine takes an hour. First Aid must stabilise {who.name} first.")
    story = Story()
    difficulty = Difficulty.HARD if late else Difficulty.REGULAR
    who, helped = story.follow(_treat(dice, who, "Medicine", healers, difficulty, rule))
    if not helped:
        return story.end(who)
    if who.body.dying:
        who = who.with_body(dying=False, stabilised=False)
        story.append(Event("No longer dying", "Weekly recovery can begin.", rule, tone="great"))
    gain = roll(dice, "1D3", label="HP from Medicine")
    return story.end(story.follow(heal(who, gain.total, rule, gain.dice)))


def rest(who: Character, days: int) -> Outcome[Character]:
    """1 HP a day, without a major wound."""
    _require_recovering(who)
    if who.body.major_wound:
        raise RulesError("A major wound heals by the week, with a CON roll.")
    return heal(who, within(days, 1, 365, "Days", "days"), "coc/wounds#healing")


def convalesce(dice: Dice, who: Character, bonus: int = 0) -> Tried:
    """The weekly CON roll of somebody with a major wound. `bonus` counts the conditions."""
    rule = "coc/wounds#healing"
    _require_recovering(who)
    if not who.body.major_wound:
        raise RulesError("Without a major wound, HP return by the day and need no roll.")
    result = check(dice, who.value("CON"), bonus=net_dice(bonus), label="CON, for the week")
    made = Attempt("CON", result, pushable=False, purpose="recovery")
    who, events = week_ends(dice, who, made)
    return Tried(who, [result.event("CON", rule), *events], made)


def week_ends(
    dice: Dice, who: Character, made: Attempt, options: Options = DEFAULTS
) -> Outcome[Character]:
    """What the weekly roll comes to, as it fell or as Luck has left it."""
    rule, story, result = "coc/wounds#healing", Story(), made.check
    if result.level is Level.FUMBLE:
        text = "The Keeper describes a lasting injury. Write it in your backstory."
        return story.end(who, Event("A complication", text, rule, tone="dire"))
    if not result.passed:
        return story.end(who, Event("No better this week", rule=rule))
    superb = result.level >= Level.EXTREME
    gain = roll(dice, "2D3" if superb else "1D3", label="HP for the week")
    who = story.follow(heal(who, gain.total, rule, gain.dice))
    return story.end(story.follow(_close_wound(who)) if superb else who)


def _treat(
    dice: Dice, who: Character, skill: str, healers: Healers, difficulty: Difficulty, rule: str
) -> Outcome[tuple[Character, bool]]:
    who.require_alive()
    body = who.body
    # The dying can be worked on again and again; for anybody else a second try is a push.
    tries = 0 if body.dying else body.tried.count(skill)
    if who.hp >= who.max_hp and not body.unconscious:
        raise RulesError(f"{who.name} is not hurt.")
    if not body.dying and (skill in body.treated or tries > 1):
        raise RulesError(f"{skill} has done all it can for this injury.")
    within(len(healers), 1, 2, "The number of healers")
    story, levels = Story(), []
    name = f"Pushed {skill}" if tries else skill
    for healer in healers:
        if healer is None:
            levels.append(story.follow(hear_level(dice, "The healer", name, None, difficulty)))
        else:
            result = check(dice, healer, difficulty, label=name)
            story.append(result.event(name, rule))
            levels.append(result.level)
    if max(levels) >= difficulty:
        return story.end((who.with_body(treated=(*body.treated, skill)), True))
    if tries:
        story.append(
            Event("The push fails", "The Keeper says what harm it does.", rule, tone="dire")
        )
    return story.end((who if body.dying else who.with_body(tried=(*body.tried, skill)), False))


def _close_wound(who: Character) -> Outcome[Character]:
    closed = Event("The major wound closes", rule="coc/wounds#healing", tone="great")
    return Outcome(who.with_body(major_wound=False), [closed] if who.body.major_wound else [])


def _require_recovering(who: Character) -> None:
    who.require_alive()
    if who.body.dying:
        raise RulesError(f"{who.name} is dying, and needs First Aid and then Medicine.")
