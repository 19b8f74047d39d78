"""Second thoughts. An action is played as a take, and can be played again with one roll amended.

A Luck reroll and the GM's overruling both change a roll that other things have already followed
from. Replaying the action from its first state gets all of those right, whatever the action was.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pyrules.dice import Dice
from pyrules.house.rolls import Check, Level


@dataclass(frozen=True)
class Amendment:
    """Roll number `roll` is overruled as `level`, or with no level is rerolled for Luck."""

    roll: int
    level: Level | None = None


@dataclass(frozen=True)
class Noted:
    """One d100 roll of a take. `lucky` says that Luck could buy another."""

    label: str
    level: Level
    player: bool
    lucky: bool


@dataclass(frozen=True)
class Tape:
    faces: tuple[int, ...] = ()
    heard: tuple[str, ...] = ()
    amendments: tuple[Amendment, ...] = ()
    rolls: tuple[Noted, ...] = ()

    def amended(self, amendment: Amendment) -> "Tape":
        """Whatever was amended later in the action may now never happen."""
        earlier = (
            each
            for each in self.amendments
            if each.roll < amendment.roll or each == Amendment(amendment.roll)
        )
        return replace(self, amendments=(*earlier, amendment))


class Take(Dice):
    """Repeats `tape` as far as its last amendment, and from there on throws `source`."""

    def __init__(self, source: Dice, tape: Tape | None = None) -> None:
        tape = tape or Tape()
        self._source = source
        self._faces, self._heard = deque(tape.faces), deque(tape.heard)
        self.tape = Tape(amendments=tape.amendments)

    def throw(self, count: int, sides: int, label: str = "") -> tuple[int, ...]:
        if len(self._faces) >= count:
            faces = tuple(self._faces.popleft() for _ in range(count))
        else:
            faces = self._source.throw(count, sides, label)
        self.tape = replace(self.tape, faces=self.tape.faces + faces)
        return faces

    def hear(self, question: str, choices: Sequence[str] | range) -> str:
        answer = self._heard.popleft() if self._heard else self._source.hear(question, choices)
        self.tape = replace(self.tape, heard=(*self.tape.heard, answer))
        return answer

    def settle(self, first: Check, label: str, player: bool, lucky: bool) -> tuple[Check, bool]:
        """The roll as it finally stands, and whether it was rerolled."""
        number, final, rerolled = len(self.tape.rolls), first, False
        for amendment in (each for each in self.tape.amendments if each.roll == number):
            rest = self._cut() if amendment == self.tape.amendments[-1] else None
            if amendment.level is None:
                final = replace(first, faces=self.throw(len(first.faces), 100, f"{label}, again"))
                rerolled = True
                # A second failure changes nothing, so it does not buy a second try at the damage.
                if rest and not final.passed:
                    self._faces, self._heard = rest
            else:
                final = replace(final, stated=amendment.level)
        amended = any(each.roll >= number for each in self.tape.amendments)
        noted = Noted(label, final.level, player, lucky and not amended)
        self.tape = replace(self.tape, rolls=(*self.tape.rolls, noted))
        return final, rerolled

    def _cut(self) -> tuple[deque[int], deque[str]]:
        rest = self._faces, self._heard
        self._faces, self._heard = deque(), deque()
        return rest


def settle(
    dice: Dice, first: Check, label: str, *, player: bool = True, lucky: bool = False
) -> tuple[Check, bool]:
    """Every d100 roll passes through here. Outside a take, it stands as it fell."""
    return dice.settle(first, label, player, lucky) if isinstance(dice, Take) else (first, False)
