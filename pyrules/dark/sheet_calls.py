"""What the Keeper asks of a sheet that is on another phone, and how that sheet's answer is read."""

import re
from dataclasses import dataclass

from pyrules.dark.pools import Pool, Task, Throw
from pyrules.dice.questions import SheetCall
from pyrules.plain import Malformed

_KINDS = ("human", "occupation", "skill", "insanity", "exhaustion")
_DIE = re.compile("([a-z]+) ([1-6])")
_INSANITY = re.compile("now ([1-6])")


@dataclass(frozen=True)
class ThrowDice(SheetCall):
    """`pool` is the dice that the Keeper expects, `against` the face to match, and `news` says why.

    Somebody who is asked again has their `last` throw, and may only keep it or take a second chance.
    """

    pool: Pool
    task: Task
    against: int | None = None
    last: Throw | None = None
    news: str = ""

    def accepts(self, answer: str) -> bool:
        return read_throw(answer) is not None


@dataclass(frozen=True)
class FaceHorror(SheetCall):
    def accepts(self, answer: str) -> bool:
        return read_insanity(answer) is not None


@dataclass(frozen=True)
class TellInsanity(SheetCall):
    """Nothing is rolled: it breaks a tie."""


def written_throw(throw: Throw) -> str:
    """Every die, so that the board can show them. Of a throw that was heard, only the best is known."""
    if throw.heard:
        return str(throw.best)
    dice = [f"{die.kind} {die.face}" for die in throw.dice]
    return ", ".join([*dice, "strained"] if throw.strained else dice)


def read_throw(answer: str) -> Throw | None:
    """
    >>> throw = read_throw("human 2, occupation 5, insanity 3")
    >>> throw.best, throw.green, written_throw(throw)
    (5, (3,), 'human 2, occupation 5, insanity 3')
    """
    dice = _DIE.findall(answer)
    faces = {kind: tuple(int(face) for its, face in dice if its == kind) for kind in _KINDS}
    strained, green, black = answer.endswith("strained"), faces["insanity"], faces["exhaustion"]
    try:
        held = (bool(faces["human"]), bool(faces["occupation"]), len(faces["skill"]) or None)
        pool = Pool(*held, insanity=bool(green), exhaustion=bool(black) and not strained)
        plain = faces["skill"] or faces["human"] + faces["occupation"]
        throw = Throw(pool, plain, green, black, strained=strained)
    except Malformed:
        return None
    return throw if pool.can_be_thrown and written_throw(throw) == answer else None


def written_insanity(insanity: int) -> str:
    return f"now {insanity}"


def read_insanity(answer: str) -> int | None:
    found = _INSANITY.fullmatch(answer)
    return int(found[1]) if found else None
