"""Handfuls of six-sided dice, whose best face the Keeper may overrule."""

from pyrules.dark.investigator import FACES
from pyrules.dice import Dice
from pyrules.dice.questions import named_choices
from pyrules.dice.replay import open_roll

FACE_CHOICES = named_choices(FACES)


def throw_handful(
    dice: Dice, purpose: str, count: int, label: str = "", *, lowest: bool = False
) -> tuple[int, ...]:
    """After a ruling, the die that is read (the best, or the `lowest`) shows it, and none beats it."""
    if not count:
        return ()
    this, read = open_roll(dice, purpose, label), min if lowest else max
    faces = this.throw(count, 6)
    ruled = int(this.stands_as(str(read(faces)), FACE_CHOICES))
    return tuple(
        ruled if face == read(faces) or read(face, ruled) != ruled else face for face in faces
    )
