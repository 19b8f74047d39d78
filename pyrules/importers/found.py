"""What an import gives, and the corrections that a preview offers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.characteristics import from_old_edition
from pyrules.errors import RulesError

MAX_CHARACTERS = 500

_OLD_BONUSES = {"-1D4": "-1", "-1D6": "-2"}


@dataclass(frozen=True)
class Found:
    """`unread` is the text that was not understood. It is also in the character's notes.

    `dice` holds the rolls behind any characteristics that were given as dice.
    `portrait` is a data address, if the file held a picture.
    """

    character: Character
    warnings: tuple[str, ...] = ()
    unread: str = ""
    dice: Mapping[str, str] = field(default_factory=dict)
    portrait: str = ""


@dataclass(frozen=True)
class Imported:
    """`remarks` are the warnings about the file as a whole."""

    found: tuple[Found, ...]
    remarks: tuple[str, ...] = ()

    @property
    def characters(self) -> list[Character]:
        return [each.character for each in self.found]

    @property
    def warnings(self) -> list[str]:
        own = (f"{each.character.name}: {text}" for each in self.found for text in each.warnings)
        return [*self.remarks, *own]


def check_count(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise RulesError(
            f"That holds over {MAX_CHARACTERS} characters. Bring them in a few at a time."
        )


def looks_old(who: Character) -> bool:
    """Older editions ran from 3 to 18. A small animal passes this test too, so only offer."""
    return 0 < max(who.characteristics.values(), default=0) <= 30


def converted(who: Character) -> Character:
    """A character of an older edition, on today's scale."""
    scores = {name: from_old_edition(name, value) for name, value in who.characteristics.items()}
    return rescored(replace(who, stated_db=_OLD_BONUSES.get(who.stated_db, who.stated_db)), scores)


def rescored(who: Character, scores: Mapping[str, int]) -> Character:
    """`who` with other characteristics. A pool that was full stays full."""
    new = replace(who, characteristics=scores)
    hp = new.max_hp if who.hp == who.max_hp else who.hp
    return replace(new, hp=hp, mp=new.max_mp if who.mp == who.max_mp else who.mp)
