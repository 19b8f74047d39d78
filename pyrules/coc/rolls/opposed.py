"""The opposed roll. It cannot be pushed, but Luck may turn it."""

from dataclasses import dataclass

from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.rolls.attempts import STANDS_FOR, mark
from pyrules.coc.rolls.checks import Level, check_for
from pyrules.coc.rolls.fitness import require_fit
from pyrules.coc.rolls.heard import hear_level
from pyrules.coc.rolls.luck import own_roll
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet_calls import RollCheck
from pyrules.dice import Dice
from pyrules.dice.questions import Question
from pyrules.events import Event, EventList, Outcome

_RULE = "coc/contests#opposed"
_EDGES = {"1": "Higher", "0": "The same", "-1": "Lower"}


@dataclass(frozen=True)
class Rival:
    """One who is `heard` rolls their own dice. Their `skill` may then be unknown."""

    skill: int | None = None
    bonus: int = 0
    heard: bool = True


def winner(ours: Level, our_skill: int, theirs: Level, their_skill: int) -> int:
    """1 if we win an opposed roll, −1 if they do, and 0 for a stalemate."""
    if max(ours, theirs) < Level.REGULAR or (ours, our_skill) == (theirs, their_skill):
        return 0
    return 1 if (ours, our_skill) > (theirs, their_skill) else -1


def opposed_roll(
    dice: Dice, who: Character, name: str, rival: Rival, bonus: int = 0, options: Options = DEFAULTS
) -> Outcome[Character]:
    """Only a winner's skill is marked."""
    require_fit(dice, who, name)
    name = STANDS_FOR.get(name, name)
    rolled, (first, *paid) = own_roll(dice, who, name, bonus=bonus)
    ours, report = rolled.check, EventList([first.about("You"), *paid])
    theirs = report.follow(_their_roll(dice, name, rival))
    their_skill = rival.skill or 0
    # An unknown skill is asked for only where a tie, rolled or bought, would turn on it.
    if rival.skill is None and theirs >= max(ours.level, Level.REGULAR):
        text = f"Is their skill higher than your {ours.skill}?"
        their_skill = ours.skill + int(
            dice.ask(Question("their skill", text, _EDGES, "game master"))
        )
    rolled.offer_luck(lambda level: winner(level, ours.skill, theirs, their_skill) > 0, options)
    verdict = winner(ours.level, ours.skill, theirs, their_skill)
    report.headline(_verdict(verdict, ours.level, theirs))
    return report.end(report.follow(mark(rolled.who, name, ours)) if verdict > 0 else rolled.who)


def _their_roll(dice: Dice, name: str, rival: Rival) -> Outcome[Level]:
    if rival.heard or rival.skill is None:
        call = RollCheck(name, bonus=rival.bonus)
        called, events = hear_level(dice, "Your opponent", f"against your {name}", None, call)
        return Outcome(called.level, events)
    result = check_for(dice, "your opponent's roll", rival.skill, bonus=rival.bonus)
    return Outcome(result.level, [result.event("Skill").about("Opponent")])


def _verdict(verdict: int, ours: Level, theirs: Level) -> Event:
    if not verdict:
        return Event("Stalemate", "Nobody gains, or you both roll again.", _RULE)
    text = f"You got {ours.label}, and they got {theirs.label}."
    if ours == theirs:
        text = f"You both got {ours.label}, so the higher value wins."
    if verdict < 0:
        return Event("You lose", text, _RULE, tone="bad")
    return Event("You win", text, _RULE, tone="good")
