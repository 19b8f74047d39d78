"""What fights and chases share: who is there, whose turn it is, and how each of them stands."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, TypeVar

from pyrules.coc.sheet.armoury import UNARMED, Weapon
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.skills import group_of
from pyrules.plain import Malformed
from pyrules.tables import Span

MOST_PEOPLE = 24
ROUND_END = "end"
# Saved boards from older versions may hold more people than can join one.
_MOST_STORED = 4 * MOST_PEOPLE

Distance = Literal["still", "short", "far"]
Tally = Annotated[int, Span(0, 999_999)]


@dataclass(frozen=True)
class Casting:
    """A spell that needs this many more `turns`. If it is `opposed`, its target resists with POW."""

    spell: str
    turns: Annotated[int, Span(1, 999)]
    target: str = ""
    opposed: bool = False


@dataclass(frozen=True)
class Stance:
    """`attacks` and `defences` count those made this round, and `after` is whom they wait for.

    `dived` costs the next attack; `covered` says that the dive worked. `labour` is the rounds of
    work left on a jam or a belt. `clung` is the last round that needs no dying roll.
    The players at a live table are not shown somebody who is `hidden`.
    """

    readied: bool = False
    aiming: bool = False
    held: bool = False
    holder: str = ""
    dived: bool = False
    covered: bool = False
    moved: Distance = "still"
    after: str = ""
    attacks: Tally = 0
    defences: Tally = 0
    labour: Tally = 0
    clung: Tally = 0
    casting: Casting | None = None
    hidden: bool = False


@dataclass(frozen=True)
class Scene:
    """Round 0 is the setting up. `done` lists those who have had their turn this round."""

    people: Mapping[str, Character] = field(default_factory=dict)
    stances: Mapping[str, Stance] = field(default_factory=dict)
    round: Tally = 0
    done: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if len(self.people) > _MOST_STORED:
            raise Malformed(f"it has {len(self.people):,} people, and a board holds {MOST_PEOPLE}.")
        if "" in self.people or ROUND_END in self.people:
            raise Malformed("one of its people has no proper id.")

    @property
    def order(self) -> list[str]:
        return list(self.people)

    @property
    def turn(self) -> str:
        """Whose turn it is, or "" once the round is over."""
        waiting = (id for id in self.order if id not in self.done and self.can_act(id))
        return next(waiting, "") if self.round else ""

    @property
    def dying_rolls(self) -> list[str]:
        """Who must roll CON before this round can end."""
        return [
            id
            for id, who in self.people.items()
            if who.body.dying and not who.body.stabilised and self.stance(id).clung < self.round
        ]

    def stance(self, id: str) -> Stance:
        return self.stances.get(id, Stance())

    def can_act(self, id: str) -> bool:
        return is_up(self.people[id])

    def attacks_left(self, id: str) -> int:
        stance = self.stance(id)
        return max(0, attacks_per_round(self.people[id]) - stance.attacks - stance.dived)

    def shelter(self, id: str) -> int:
        """Armour that comes from where somebody is, on top of what they wear."""
        return 0


@dataclass(frozen=True)
class Fight(Scene):
    """`from_chase` says that a chase is waiting for it to end."""

    from_chase: bool = False

    @property
    def order(self) -> list[str]:
        """By DEX, with 50 more for a readied gun, and then by combat skill. Delays come after."""
        ranked = sorted(
            self.people,
            key=lambda id: (-self.initiative(id), -combat_skill(self.people[id])),
        )

        def followed(id: str) -> list[str]:
            waiting = (each for each in ranked if self.stance(each).after == id)
            return [one for each in waiting for one in (each, *followed(each))]

        order = [*followed(""), *followed(ROUND_END)]
        return order + [id for id in ranked if id not in order]

    def initiative(self, id: str) -> int:
        dexterity = self.people[id].characteristics.get("DEX", 0)
        return dexterity + 50 if self.stance(id).readied else dexterity


AnyScene = TypeVar("AnyScene", bound=Scene)


def carry_over(old: Scene, new: AnyScene) -> AnyScene:
    """`new`, with the holds, spells and unfinished work on guns of those who come from `old`."""
    stances = dict(new.stances)
    for id in old.people.keys() & new.people.keys():
        was = old.stance(id)
        held = was.held and was.holder in ("", *new.people)
        stance = replace(new.stance(id), held=held, holder=was.holder if held else "")
        stances[id] = replace(stance, labour=was.labour, casting=was.casting, hidden=was.hidden)
    return replace(new, stances=stances)


def is_up(who: Character) -> bool:
    return not (who.body.dead or who.body.unconscious or who.body.dying)


def attacks_per_round(who: Character) -> int:
    """The first number in what the stat block says. Dice, such as 1D4, allow their most."""
    found = re.search(r"(\d{1,3})(?:[dD](\d{1,3}))?", who.attacks_per_round)
    return max(1, int(found[1]) * int(found[2] or 1)) if found else 1


def combat_skill(who: Character) -> int:
    fighting = (name for name in who.skills if group_of(name) in ("Fighting", "Firearms"))
    return max(map(who.skill, {*fighting, *(each.skill for each in arms(who))}))


def arms(who: Character) -> tuple[Weapon, ...]:
    """The weapons that they have not dropped. With nothing to strike with, there are hands."""
    held = tuple(each for each in who.weapons if not each.dropped)
    return held if any(not each.is_ranged for each in held) else (UNARMED, *held)
