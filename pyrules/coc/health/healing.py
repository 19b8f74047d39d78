"""First Aid, Medicine, and the slow work of days and weeks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.rolls.checks import Difficulty, Level, check_for, net_dice
from pyrules.coc.rolls.fitness import overrule
from pyrules.coc.rolls.heard import hear_level
from pyrules.coc.rolls.luck import own_check
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet_calls import unopposed
from pyrules.dice import Dice
from pyrules.dice.replay import roll_for
from pyrules.errors import RulesError, within
from pyrules.events import Die, Event, EventList, Outcome

# Each healer's skill, or None for one who rolls their own dice and calls out the result.
Healers = Sequence[int | None]
_FIRST_AID = "coc/wounds#first-aid"


@dataclass(frozen=True)
class Care:
    """How somebody with a major wound spends the week."""

    rested: bool = False
    nursed: bool = False
    squalid: bool = False

    @property
    def bonus(self) -> int:
        return self.rested + self.nursed - self.squalid


NO_CARE = Care()


def heal(who: Character, points: int, rule: str, dice: tuple[Die, ...] = ()) -> Outcome[Character]:
    """Regain HP and come round. A major wound closes at half of maximum HP."""
    hp = max(who.hp, min(who.max_hp, who.hp + points))
    report = EventList(
        [Event(f"{hp - who.hp} HP regained", f"Now {hp} of {who.max_hp}.", rule, dice, "good")]
    )
    who = replace(who, hp=hp).with_body(unconscious=who.body.unconscious and hp == 0)
    if 2 * hp >= who.max_hp:
        who = report.follow(_close_wound(who))
    return report.end(who)


def first_aid(dice: Dice, who: Character, healers: Healers) -> Outcome[Character]:
    """One success is enough. It stabilises the dying, or else gives 1 HP, once for each injury."""
    require_treatable(who, "First Aid")
    if who.body.injured != "this hour" and not who.body.dying:
        overrule(dice, "too late", "The injury is over an hour old, and past First Aid.")
    report = EventList()
    helped = report.follow(_treat(dice, who, "First Aid", healers, Difficulty.REGULAR, _FIRST_AID))
    return report.end(report.follow(after_first_aid(who, helped)))


def after_first_aid(who: Character, helped: bool) -> Outcome[Character]:
    """What a First Aid roll comes to, whoever made it."""
    report = EventList()
    who = report.follow(_note_treatment(who, "First Aid", helped, _FIRST_AID))
    if helped and who.body.dying:
        text = "1 temporary HP. Roll CON each hour until Medicine succeeds."
        event = Event("Stabilised", text, "coc/wounds#dying", tone="good")
        return report.end(replace(who, hp=max(1, who.hp)).with_body(stabilised=True), event)
    return report.end(report.follow(heal(who, 1, _FIRST_AID)) if helped else who)


def require_treatable(who: Character, skill: str) -> None:
    who.require_alive()
    if who.body.stabilised and skill == "First Aid":
        raise RulesError(f"{who.name} is stabilised. Only Medicine can do more.")
    if who.hp >= who.max_hp and not who.body.unconscious:
        raise RulesError(f"{who.name} is not hurt.")
    if not who.body.dying and (skill in who.body.treated or _tries(who, skill) > 1):
        raise RulesError(f"{skill} has done all it can for this injury.")


def medicine(
    dice: Dice, who: Character, healers: Healers, late: bool = False
) -> Outcome[Character]:
    """An hour's work, Hard if `late` (after the day of the injury). It ends dying, and gives 1D3 HP."""
    rule = "coc/wounds#medicine"
    if who.body.dying and not who.body.stabilised:
        raise RulesError(f"Medicine takes an hour. First Aid must stabilise {who.name} first.")
    report = EventList()
    difficulty = Difficulty.HARD if late else Difficulty.REGULAR
    helped = report.follow(_treat(dice, who, "Medicine", healers, difficulty, rule))
    who = report.follow(_note_treatment(who, "Medicine", helped, rule))
    if not helped:
        return report.end(who)
    if who.body.dying:
        who = who.with_body(dying=False, stabilised=False)
        report.append(Event("No longer dying", "Weekly recovery can begin.", rule, tone="great"))
    gain = roll_for(dice, "HP from Medicine", "1D3")
    return report.end(report.follow(heal(who, gain.total, rule, gain.dice)))


def convalesce(
    dice: Dice, who: Character, bonus: int = 0, options: Options = DEFAULTS, week: int = 1
) -> Outcome[Character]:
    """The weekly CON roll of somebody with a major wound. `bonus` counts the conditions."""
    rule, report = "coc/wounds#healing", EventList()
    require_recovering(who)
    if not who.body.major_wound:
        raise RulesError("Without a major wound, HP return by the day and need no roll.")
    who, result = report.follow(
        own_check(
            dice, who, "CON", options, bonus=net_dice(bonus), purpose=f"for week {week}", rule=rule
        )
    )
    if result.level is Level.FUMBLE:
        text = "The Keeper describes a lasting injury. Write it in your backstory."
        return report.end(who, Event("A complication", text, rule, tone="dire"))
    if not result.passed:
        return report.end(who, Event("No better this week", rule=rule))
    superb = result.level >= Level.EXTREME
    gain = roll_for(dice, f"HP for week {week}", "2D3" if superb else "1D3")
    who = report.follow(heal(who, gain.total, rule, gain.dice))
    return report.end(report.follow(_close_wound(who)) if superb else who)


def _treat(
    dice: Dice, who: Character, skill: str, healers: Healers, difficulty: Difficulty, rule: str
) -> Outcome[bool]:
    require_treatable(who, skill)
    within(len(healers), 1, 2, "The number of healers")
    report, levels = EventList(), []
    name = f"Pushed {skill}" if _tries(who, skill) else skill
    for healer in healers:
        if healer is None:
            heard = hear_level(dice, "The healer", name, None, unopposed(skill, difficulty))
            levels.append(report.follow(heard).level)
        else:
            result = check_for(dice, skill, healer, difficulty, label=name)
            report.append(result.event(name, rule))
            levels.append(result.level)
    return report.end(max(levels) >= difficulty)


def _tries(who: Character, skill: str) -> int:
    """The dying can be worked on again and again; for anybody else a second try is a push."""
    return 0 if who.body.dying else who.body.tried.count(skill)


def _note_treatment(who: Character, skill: str, helped: bool, rule: str) -> Outcome[Character]:
    body = who.body
    if helped:
        return Outcome(who.with_body(treated=(*body.treated, skill)), ())
    failed = Event("The push fails", "The Keeper says what harm it does.", rule, tone="dire")
    after = who if body.dying else who.with_body(tried=(*body.tried, skill))
    return Outcome(after, [failed] if _tries(who, skill) else [])


def _close_wound(who: Character) -> Outcome[Character]:
    closed = Event("The major wound closes", rule="coc/wounds#healing", tone="great")
    return Outcome(
        who.with_body(major_wound=False, days_mending=0), [closed] if who.body.major_wound else []
    )


def require_recovering(who: Character) -> None:
    who.require_alive()
    if who.body.dying:
        raise RulesError(f"{who.name} is dying, and needs First Aid and then Medicine.")
