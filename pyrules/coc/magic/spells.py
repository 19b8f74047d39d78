"""Learning and casting spells."""

from dataclasses import replace
from typing import NamedTuple

from pyrules.coc.health.healing import require_recovering
from pyrules.coc.magic.points import spend_magic_points
from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.rolls.attempts import Tried, attempt
from pyrules.coc.rolls.checks import Difficulty, check_for
from pyrules.coc.rolls.fitness import require_fit
from pyrules.coc.rolls.luck import own_check
from pyrules.coc.sanity.insanity import Horror, lose_sanity
from pyrules.coc.sheet.character import Character, Spell, Stage, named, swapped
from pyrules.coc.time import spend_time
from pyrules.dice import Dice, Roll
from pyrules.dice.replay import roll_for
from pyrules.duration import Duration
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome
from pyrules.tables import Origin, Table
from pyrules.wording import counted


class Teacher(NamedTuple):
    name: str
    dice: str
    unit: str
    difficulty: Difficulty

    @property
    def cost(self) -> str:
        return f"{self.dice} {self.unit}{'' if self.unit == 'Sanity' else 's'}"


TEACHERS = Table(
    "coc/learning",
    "Learning a spell",
    Origin.HANDBOOK,
    {"From": "name", "It takes": "cost", "INT roll": "difficulty"},
    (
        Teacher("A tome", "2D6", "week", Difficulty.HARD),
        Teacher("A person", "1D8", "day", Difficulty.HARD),
        Teacher("A Mythos entity", "1D6", "Sanity", Difficulty.REGULAR),
    ),
)

_MYTHOS = Horror(mythos=True)


def learn(
    dice: Dice,
    who: Character,
    name: str,
    teacher: str,
    needs_roll: bool = True,
    options: Options = DEFAULTS,
) -> Tried | Outcome[Character]:
    """Learn a spell, or under the option, learn it again after a failed first casting."""
    rule = "coc/magic#learning"
    spell, source = named(who.spells, name), TEACHERS.row(teacher)
    if spell.stage != "unlearned" and not (spell.stage == "failed" and options.relearning):
        raise RulesError(f"You have already learned {name}.")
    require_recovering(who)
    require_fit(dice, who)
    cost = roll_for(dice, "learning", source.dice, label=f"{source.cost}, to learn it")
    report = EventList()
    if source.unit == "Sanity":
        who = report.follow(lose_sanity(dice, who, cost.total, _MYTHOS, options, cost.dice))
    else:
        duration = Duration(cost.total, "weeks" if source.unit == "week" else "days")
        report.append(Event(f"It takes {duration}", rule=rule, dice=cost.dice, weight="working"))
        who = report.follow(spend_time(dice, who, duration, options))
    if not needs_roll:
        return report.end(report.follow(commit_to_memory(who, name)))
    who, events, made = attempt(dice, who, "INT", source.difficulty, options=options)
    report += events
    if made.check.passed:
        who = report.follow(commit_to_memory(who, name))
    else:
        text = f"{events[0].text} The Keeper says how long a new try takes."
        report.headline(Event("It will not stay in your head", text, rule, tone="bad"))
    return Tried(who, report, replace(made, purpose="learning", subjects=(name,)))


def commit_to_memory(who: Character, name: str) -> Outcome[Character]:
    event = Event(f"You have learned {name}", rule="coc/magic#learning", tone="good")
    learned = _staged(who, named(who.spells, name), "learned")
    return Outcome(learned, [event.weighing("headline")])


def cast(
    dice: Dice, who: Character, name: str, options: Options = DEFAULTS, *, timed: bool = True
) -> Outcome[Character]:
    """Pay for a spell and cast it. The first time takes a Hard POW roll, and the second is its push.

    It says when the spell works if it is `timed`. A board has counted the rounds already.
    """
    rule = "coc/magic#casting"
    require_fit(dice, who)
    spell, costs = _begin(dice, who, name)
    report, times, when = EventList(), 1, timing(spell) if timed else "now"
    if spell.stage == "cast" or who.role != "investigator":
        if timed:
            report.append(Event(f"{name} takes effect", f"It works {when}.", rule, tone="great"))
    elif spell.stage == "failed":
        result = check_for(dice, f"POW, to cast {name}", who.value("POW"), Difficulty.HARD)
        report.append(result.event("Pushed POW", rule))
        who = report.follow(_mastered(who, spell, when))
        times += 0 if result.passed else report.follow(_backlash(dice))
    else:
        who, result = report.follow(
            own_check(dice, who, "POW", options, Difficulty.HARD, purpose="to cast", rule=rule)
        )
        who = report.follow(_mastered(who, spell, when) if result.passed else _fizzled(who, spell))
    return report.end(report.follow(_pay(dice, who, costs, times, options)))


def interrupted(
    dice: Dice, who: Character, name: str, backlash: bool = False, options: Options = DEFAULTS
) -> Outcome[Character]:
    """The spell fails, and its MP and Sanity are still paid. The Keeper may add the `backlash`."""
    _, costs = _begin(dice, who, name, power=False)
    report = EventList(
        [Event(f"{name} is interrupted", "It fails.", "coc/magic#interruption", tone="bad")]
    )
    times = 1 + (report.follow(_backlash(dice)) if backlash else 0)
    return report.end(report.follow(_pay(dice, who, costs, times, options)))


def timing(spell: Spell) -> str:
    if spell.rounds < 2:
        return "at your DEX this round" if spell.rounds else "at once, at DEX + 50"
    return "at your DEX next round" if spell.rounds == 2 else f"at your DEX in round {spell.rounds}"


def _begin(
    dice: Dice, who: Character, name: str, power: bool = True
) -> tuple[Spell, dict[str, Roll]]:
    who.require_alive()
    spell = named(who.spells, name)
    if spell.stage == "unlearned" and who.role == "investigator":
        raise RulesError(f"You must learn {name} before you can cast it.")
    costs = {"MP": spell.mp, "Sanity": spell.sanity, "POW": spell.pow if power else ""}
    return spell, {
        pool: roll_for(dice, f"{pool} for {name}", cost or "0") for pool, cost in costs.items()
    }


def _pay(
    dice: Dice, who: Character, costs: dict[str, Roll], times: int, options: Options
) -> Outcome[Character]:
    mp, sanity, power = (cost._replace(total=max(0, cost.total) * times) for cost in costs.values())
    report = EventList()
    if power.total:
        who = who.with_value("POW", max(0, who.value("POW") - power.total))
        left = f"{who.value('POW')} left, for good."
        report.append(
            Event(f"{power.total} POW spent", left, "coc/magic#points", power.dice, "bad")
        )
    if mp.total:
        who = report.follow(spend_magic_points(dice, who, mp, options))
    if sanity.total and who.sanity and not who.body.dead:
        who = report.follow(lose_sanity(dice, who, sanity.total, _MYTHOS, options, sanity.dice))
    return report.end(who)


def _backlash(dice: Dice) -> Outcome[int]:
    more = roll_for(dice, "how many more times you pay", "1D6")
    text = (
        f"You pay its costs {counted(more.total, 'more time')}, and the Keeper adds a side effect."
    )
    return Outcome(
        more.total, [Event("The spell turns on you", text, "coc/magic#casting", more.dice, "dire")]
    )


def _mastered(who: Character, spell: Spell, when: str) -> Outcome[Character]:
    text = f"It works {when}, and will never need a roll again."
    event = Event(f"{spell.name} takes effect", text, "coc/magic#casting", tone="great")
    return Outcome(_staged(who, spell, "cast"), [event])


def _fizzled(who: Character, spell: Spell) -> Outcome[Character]:
    text = "Your next try, whenever it comes, is a push."
    event = Event("Nothing happens", text, "coc/magic#casting", tone="bad")
    return Outcome(_staged(who, spell, "failed"), [event])


def _staged(who: Character, spell: Spell, stage: Stage) -> Character:
    return replace(who, spells=swapped(who.spells, replace(spell, stage=stage)))
