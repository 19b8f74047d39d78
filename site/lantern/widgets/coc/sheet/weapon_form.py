"""A weapon as somebody types it."""

from dataclasses import dataclass, replace
from typing import Annotated

from lantern.widgets.core.forms import Count, read
from pyrules.coc.sheet.armoury import Feed, Weapon
from pyrules.coc.sheet.skill_names import proper_name
from pyrules.dice.notation import parse
from pyrules.tables import Span


def _damage(text: str) -> None:
    if text:
        parse(text)


@dataclass(frozen=True)
class WeaponForm:
    name: str
    skill: str
    capacity: Annotated[int, Span(1, 9_999)] | None
    malfunction: Annotated[int, Span(2, 100)] | None
    impales: bool
    jams: bool
    thrown: bool
    automatic: bool
    damage: Annotated[str, 200, _damage] = ""
    ranges: str = ""
    shots: Annotated[int, Span(1, 9)] = 1
    burst: Annotated[int, Span(0, 9)] = 0
    feed: Feed = "loose"

    def weapon(self, old: Weapon | None, own_skills: tuple[str, ...] = ()) -> Weapon:
        """A new weapon comes loaded. An old one keeps what the form does not show."""
        ranges = tuple(
            read(Count, each, "ranges") for each in self.ranges.split("/") if each.strip()
        )
        typed = {**vars(self), "ranges": ranges, "skill": proper_name(self.skill, own_skills)}
        full = self.capacity or 0
        loaded = min(old.loaded, full) if old and old.capacity else full
        return replace(old or Weapon("", "", ""), **typed, loaded=loaded)
