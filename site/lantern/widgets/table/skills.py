"""The order of a sheet's skills: the trained, a few recent ones, and then all the rest.

A roll moves no button. The recent skills have a fixed number of places, and a newcomer takes
the place of the one rolled longest ago. It also keeps its own place among the rest.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from lantern.widgets.core.store import SCRATCH, RecordType
from lantern.widgets.table.characters import SAMPLE_ID, CharacterWidget

# They fill whole rows in two columns or in three.
PLACES = 6
# These fill the places until others have been rolled.
_OFTEN_ROLLED = (
    "Spot Hidden",
    "Listen",
    "Dodge",
    "Psychology",
    "Stealth",
    "First Aid",
    "Climb",
    "Persuade",
    "Library Use",
    "Jump",
    "Throw",
    "Swim",
    "Track",
)


@dataclass(frozen=True)
class Recent:
    """In the order of their places. The highest `turns` is the skill that was rolled last."""

    turns: Mapping[str, int] = field(default_factory=dict)


RECENT = RecordType(f"{SCRATCH}recent", Recent, "list of recent skills", expendable=True)


class SkillList:
    """For a character who has `all_skills` and `is_trained`."""

    def __init__(self, sheet: CharacterWidget[Any, Any]) -> None:
        self._store, who = sheet.store, sheet.who
        self._id = f"{sheet.character_kind.record.name}-{sheet.who_id or SAMPLE_ID}"
        values: dict[str, int] = who.all_skills
        self.trained = {name: value for name, value in values.items() if who.is_trained(name)}
        self.others = {name: value for name, value in values.items() if name not in self.trained}

    @property
    def recent(self) -> dict[str, int]:
        return {name: self.others[name] for name in self._turns}

    def note_roll(self, name: str) -> None:
        if name not in self.others:
            return
        turns = self._turns
        leaving = name if name in turns else min(reversed(turns), key=turns.__getitem__)
        places = [name if each == leaving else each for each in turns]
        turns = turns | {name: max(turns.values()) + 1}
        self._store.put(RECENT, self._id, Recent({each: turns[each] for each in places}))

    @cached_property
    def _turns(self) -> dict[str, int]:
        turns = (self._store.get(RECENT, self._id) or Recent()).turns
        names = dict.fromkeys((*turns, *_OFTEN_ROLLED, *self.others))
        places = [name for name in names if name in self.others][:PLACES]
        return {name: turns.get(name, 0) for name in places}
