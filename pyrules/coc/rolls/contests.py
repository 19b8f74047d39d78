"""Rolls that an opponent makes harder, rolls in company, and rolls on several skills at once."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.rolls.attempts import Attempt, Tried, mark
from pyrules.coc.rolls.checks import Difficulty, Level, check_for
from pyrules.coc.rolls.fitness import require_fit
from pyrules.coc.rolls.heard import roll_or_hear
from pyrules.coc.rolls.luck import own_check
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.skills import is_combat
from pyrules.coc.sheet_calls import SayLuck
from pyrules.dice import Dice
from pyrules.dice.questions import Question
from pyrules.dice.replay import in_hands_of
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome, Tone
from pyrules.tables import Origin, Span, Table
from pyrules.wording import listed

Party = Mapping[str, Character]


class Opposition(NamedTuple):
    value: Span
    difficulty: Difficulty


OPPOSITION = Table(
    "coc/opposition",
    "Difficulty from an opponent",
    Origin.HANDBOOK,
    {"Their skill or characteristic": "value", "You need": "difficulty"},
    (
        Opposition(Span(0, 49), Difficulty.REGULAR),
        Opposition(Span(50, 89), Difficulty.HARD),
        Opposition(Span(90, 999), Difficulty.EXTREME),
    ),
)

ATTITUDES = {"willing": None, "neutral": 0, "firmly against": 1, "utterly against": 2}


def difficulty_against(value: int) -> Difficulty:
    return OPPOSITION.row(min(value, 999)).difficulty


def social_difficulty(
    skill: int, psychology: int, attitude: str = "neutral", leverage: bool = False
) -> Difficulty | Literal["no roll", "impossible"]:
    """How hard it is to sway somebody who resists with the better of `skill` and `psychology`."""
    shift = ATTITUDES[attitude]
    if shift is None:
        return "no roll"
    steps = max(1, difficulty_against(max(skill, psychology)) + shift - leverage)
    return Difficulty(steps) if steps <= Difficulty.EXTREME else "impossible"


def combined(
    dice: Dice,
    who: Character,
    names: Sequence[str],
    need_all: bool,
    difficulty: Difficulty = Difficulty.REGULAR,
    options: Options = DEFAULTS,
) -> Tried:
    """One roll, compared with each of several skills. A push or Luck goes by the one that decides it."""
    require_fit(dice, who)
    names = list(dict.fromkeys(names))
    if len(names) < 2:
        raise RulesError("Choose two different skills.", "names")
    deciding = (min if need_all else max)(names, key=who.value)
    values = {name: who.value(name) for name in names}
    (who, thrown), (_, *paid) = own_check(dice, who, deciding, options, difficulty)
    report = EventList(paid)
    for name, value in values.items():
        result = replace(thrown, skill=value)
        report.append(replace(result.event(name), dice=(), total=None))
        if thrown.passed:
            who = report.follow(mark(who, name, result))
    text = f"One roll of {thrown.roll}, needing {listed(names, 'and' if need_all else 'or')}."
    tone: Tone = "good" if thrown.passed else "bad"
    title = "Success" if thrown.passed else "Failure"
    report.headline(Event(title, text, "coc/contests#combined", thrown.dice, tone, thrown.roll))
    pushable = not any(map(is_combat, names))
    return Tried(who, report, Attempt(deciding, thrown, pushable, "combined", tuple(names)))


def group(
    dice: Dice,
    party: Party,
    name: str,
    need_all: bool,
    difficulty: Difficulty = Difficulty.REGULAR,
    options: Options = DEFAULTS,
) -> Outcome[Party]:
    """Everybody rolls. To notice something one success is enough; to sneak, all must pass."""
    require_company(party)
    report, after, passes = EventList(), {}, []
    for id, member in party.items():
        rolled = roll_or_hear(in_hands_of(dice, id), member, name, difficulty, options)
        after[id], level = report.follow(rolled, id)
        passes.append(level >= difficulty)
    passed = all(passes) if need_all else any(passes)
    text = f"{sum(passes)} of {len(passes)} passed, and {'all had to' if need_all else 'only one had to'}."
    title = "The group succeeds" if passed else "The group fails"
    verdict = Event(title, text, "coc/contests#group", tone="good" if passed else "bad")
    return Outcome(after, [verdict, *report])


def group_luck(dice: Dice, party: Party) -> Outcome[Party]:
    """Whoever has the least Luck rolls for all."""
    require_company(party)

    def luck(id: str) -> int:
        member = party[id]
        if member.stand_in:
            text = f"What is {member.name}'s Luck?"
            question = Question("Luck held", text, Span(0, 99), who=id, call=SayLuck())
            return int(in_hands_of(dice, id).ask(question))
        return member.value("Luck")

    id = min(party, key=luck)
    (member, level), events = roll_or_hear(in_hands_of(dice, id), party[id], "Luck")
    lucky = level >= Level.REGULAR
    title = "Luck is with the group" if lucky else "Luck is against the group"
    text = f"{member.name} has the least, and rolled for all."
    verdict = Event(title, text, "coc/contests#group", tone="good" if lucky else "bad")
    return Outcome({**party, id: member}, [verdict, *events])


class Heave(NamedTuple):
    """`helpers` come off the resistance. Each of `rollers` rolls against what remains."""

    helpers: tuple[int, ...]
    remaining: int
    rollers: tuple[int, ...]

    @property
    def difficulty(self) -> Difficulty:
        return difficulty_against(self.remaining)


def pool_strength(resistance: int, strengths: Sequence[int]) -> Heave:
    """
    >>> pool_strength(150, [70, 40, 50])
    Heave(helpers=(40, 50), remaining=60, rollers=(70,))
    """
    rollers, helpers = sorted(strengths), []
    while len(rollers) > 1 and rollers[0] < resistance:
        helpers.append(rollers.pop(0))
        resistance -= helpers[-1]
    able = tuple(strength for strength in rollers if resistance <= strength + 100)
    return Heave(tuple(helpers), resistance, able)


def heave(dice: Dice, plan: Heave) -> Outcome[bool]:
    if not plan.rollers:
        raise RulesError(
            f"A resistance of {plan.remaining} is beyond anybody here. Find more help."
        )
    results = [
        check_for(dice, "heave", each, plan.difficulty, label=f"STR {each}")
        for each in plan.rollers
    ]
    moved = any(result.passed for result in results)
    best = max(result.level for result in results)
    text = f"A resistance of {plan.remaining} needs {plan.difficulty.label}. You got {best.label}."
    title = "It gives way" if moved else "It holds"
    verdict = Event(title, text, "coc/contests#strength", tone="good" if moved else "bad")
    return Outcome(moved, [verdict, *(result.event("STR") for result in results)])


def require_company(party: Party) -> None:
    if not party:
        raise RulesError("Say who is rolling: tick somebody, or add them.", "others")
