"""Rolls against somebody, with somebody, or on several skills at once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from pyrules.coc.attempts import Attempt, Tried, mark, pay_luck
from pyrules.coc.character import Character
from pyrules.coc.checks import Check, Difficulty, Level, check
from pyrules.coc.heard import roll_or_hear
from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.skills import is_combat
from pyrules.dice import Dice
from pyrules.errors import RulesError
from pyrules.events import Event, Outcome, Story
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


def winner(ours: Level, our_skill: int, theirs: Level, their_skill: int) -> int:
    """1 if we win an opposed roll, −1 if they do, and 0 for a stalemate."""
    if max(ours, theirs) < Level.REGULAR or (ours, our_skill) == (theirs, their_skill):
        return 0
    return 1 if (ours, our_skill) > (theirs, their_skill) else -1


@dataclass(frozen=True)
class Contest:
    """An opposed roll. It cannot be pushed, but Luck may turn it."""

    name: str
    ours: Check
    theirs: Level
    their_skill: int

    @property
    def winner(self) -> int:
        return winner(self.ours.level, self.ours.skill, self.theirs, self.their_skill)

    def luck_price(self, who: Character, options: Options = DEFAULTS) -> int | None:
        """The least Luck that would win, if it may be spent and `who` has enough."""
        if self.winner > 0 or not options.spend_luck or self.name in ("Luck", "Sanity"):
            return None
        for level in Difficulty:
            if winner(Level(level), self.ours.skill, self.theirs, self.their_skill) > 0:
                cost = self.ours.luck_cost(level)
                return cost if cost and cost <= (who.luck or 0) else None
        return None


def settle(who: Character, contest: Contest) -> Outcome[Character]:
    """Say who won. Only a winner's skill is marked."""
    rule = "coc/contests#opposed"
    if not contest.winner:
        return Outcome(who, [Event("Stalemate", "Nobody gains, or you both roll again.", rule)])
    tied = contest.ours.level == contest.theirs
    text = "The levels are equal, so the higher value wins." if tied else "The better level wins."
    if contest.winner < 0:
        return Outcome(who, [Event("You lose", text, rule, tone="bad")])
    story = Story([Event("You win", text, rule, tone="good")])
    return story.end(story.follow(mark(who, contest.name, contest.ours)))


def buy_victory(
    who: Character, contest: Contest, options: Options = DEFAULTS
) -> Outcome[Character]:
    price = contest.luck_price(who, options)
    if price is None:
        raise RulesError("Luck cannot win that contest.")
    story = Story()
    who, lowered = story.follow(pay_luck(who, contest.name, contest.ours, price))
    return story.end(story.follow(settle(who, replace(contest, ours=lowered))))


def combined(
    dice: Dice,
    who: Character,
    names: Sequence[str],
    need_all: bool,
    difficulty: Difficulty = Difficulty.REGULAR,
) -> Tried:
    """One roll, compared with each of several skills. A push or Luck goes by the one that decides it."""
    names = list(dict.fromkeys(names))
    if len(names) < 2:
        raise RulesError("Choose two different skills.", "names")
    rule = "coc/contests#combined"
    thrown = check(dice, who.value(names[0]), difficulty, label=listed(names))
    results = {name: replace(thrown, skill=who.value(name)) for name in names}
    passed = (all if need_all else any)(result.passed for result in results.values())
    text = f"One roll of {thrown.roll}, needing {listed(names, 'and' if need_all else 'or')}."
    title = "Success" if passed else "Failure"
    story = Story([Event(title, text, rule, thrown.dice, "good" if passed else "bad", thrown.roll)])
    for name, result in results.items():
        story.append(replace(result.event(name), dice=(), total=None))
        who = story.follow(mark(who, name, result)) if passed else who
    deciding = (min if need_all else max)(names, key=who.value)
    pushable = not any(map(is_combat, names))
    made = Attempt(deciding, results[deciding], pushable, "combined", "\n".join(names))
    return Tried(who, story, made)


def combined_late(
    dice: Dice, who: Character, made: Attempt, options: Options
) -> Outcome[Character]:
    """A combined roll that passes on its push marks each skill that the new roll meets."""
    story = Story()
    for name in made.subject.splitlines():
        who = story.follow(mark(who, name, replace(made.check, skill=who.value(name))))
    return story.end(who)


def group(
    dice: Dice, party: Party, name: str, need_all: bool, difficulty: Difficulty = Difficulty.REGULAR
) -> Outcome[Party]:
    """Everybody rolls. To notice something one success is enough; to sneak, all must pass."""
    require_company(party)
    story, after, passes = Story(), {}, []
    for id, member in party.items():
        after[id], level = story.follow(roll_or_hear(dice, member, name, difficulty))
        passes.append(level >= difficulty)
    passed = all(passes) if need_all else any(passes)
    text = f"{sum(passes)} of {len(passes)} passed, and {'all had to' if need_all else 'one was enough'}."
    title = "The group succeeds" if passed else "The group fails"
    verdict = Event(title, text, "coc/contests#group", tone="good" if passed else "bad")
    return Outcome(after, [verdict, *story])


def group_luck(dice: Dice, party: Party) -> Outcome[Party]:
    """Whoever has the least Luck rolls for all."""
    require_company(party)

    def luck(id: str) -> int:
        member = party[id]
        if member.stand_in:
            return int(dice.hear(f"What is {member.name}'s Luck?", range(100)))
        return member.value("Luck")

    id = min(party, key=luck)
    (member, level), events = roll_or_hear(dice, party[id], "Luck")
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
    results = [check(dice, each, plan.difficulty, label=f"STR {each}") for each in plan.rollers]
    moved = any(result.passed for result in results)
    text = f"The resistance left after any help was {plan.remaining}."
    title = "It gives way" if moved else "It holds"
    verdict = Event(title, text, "coc/contests#strength", tone="good" if moved else "bad")
    return Outcome(moved, [verdict, *(result.event("STR") for result in results)])


def require_company(party: Party) -> None:
    if not party:
        raise RulesError("Say who is rolling: tick somebody, or add them.", "others")
