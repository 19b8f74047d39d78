"""A roll that the Keeper asks for. It travels as the words that they would say."""

import re
from typing import NamedTuple

from pyrules import RulesError
from pyrules.coc.rolls.checks import Difficulty
from pyrules.coc.sanity.insanity import read_loss
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.coc.sheet.skill_names import proper_name
from pyrules.wording import counted

NOT_SKILLS = (*CHARACTERISTICS, "Luck", "Idea", "Know")

_SANITY = re.compile(r"san(?:ity)?\b(?: roll| loss)?:? ?(.*?)(, Mythos)?", re.IGNORECASE)
_CHECK = re.compile(
    r"(?:(regular|hard|extreme) )?(?:(combined|group(?= luck)) )?(.+?)"
    r"(?:, ([12]) (bonus|penalty) dic?e)?(, no push)?",
    re.IGNORECASE,
)


class Asked(NamedTuple):
    """A Sanity roll has a `loss`, and neither a difficulty nor extra dice. `final` bars a push.

    Any of `names` will do, unless its `manner` is "combined". For "group" Luck, one rolls for all.
    """

    names: tuple[str, ...]
    difficulty: Difficulty = Difficulty.REGULAR
    bonus: int = 0
    loss: str = ""
    mythos: bool = False
    final: bool = False
    manner: str = ""

    def __str__(self) -> str:
        if self.loss:
            return f"Sanity {self.loss}" + (", Mythos" if self.mythos else "")
        level = "" if self.difficulty is Difficulty.REGULAR else f"{self.difficulty.name.title()} "
        kind = "bonus" if self.bonus > 0 else "penalty"
        dice = f", {counted(abs(self.bonus), f'{kind} die', f'{kind} dice')}" if self.bonus else ""
        names = (" and " if self.manner == "combined" else " or ").join(self.names)
        return (
            level + f"{self.manner} {names}".lstrip() + dice + (", no push" if self.final else "")
        )


def read_request(text: str) -> Asked:
    text = " ".join(text.split())
    if sanity := _SANITY.fullmatch(text):
        if not sanity[1]:
            raise RulesError("Give the loss too, as in Sanity 1/1D6.")
        passed, failed = read_loss(sanity[1])
        loss = f"{passed}/{failed}" if passed != failed else passed
        return Asked(("Sanity",), loss=loss.upper(), mythos=bool(sanity[2]))
    check = _CHECK.fullmatch(text)
    if check is None or _SANITY.fullmatch(check[3]):
        raise RulesError("Ask for a roll such as Hard Spot Hidden, or Sanity 1/1D6.")
    level, manner, name, count, kind, final = check.groups("")
    bonus = int(count or 0) * (-1 if kind.lower() == "penalty" else 1)
    difficulty = Difficulty[level.upper() or "REGULAR"]
    manner = manner.lower()
    parts = re.split(rf" {'and' if manner == 'combined' else 'or'} (?![^(]*\))", name)
    names = tuple(dict.fromkeys(proper_name(each, NOT_SKILLS) for each in parts))
    if manner == "combined" and not names[1:]:
        raise RulesError("A combined roll takes two skills, as in combined STR and DEX.")
    return Asked(names, difficulty, bonus, final=bool(final), manner=manner)
