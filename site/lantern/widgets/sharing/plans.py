"""What one campaign's worth of a bundle would do here, as things for the reader to tick."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from lantern.widgets.catalog import RECORDS
from lantern.widgets.core.context import TapContext
from lantern.widgets.core.store import Store
from lantern.widgets.sharing import bundles, logs
from lantern.widgets.sharing.bundles import Change, Contents
from lantern.widgets.table.pictures import PORTRAITS
from pyrules.wording import counted, listed

_MOST_NAMED = 6


@dataclass(frozen=True)
class Thing:
    """Records that are of no use apart: a sheet and its portrait, or a note's card and its text."""

    changes: list[Change]

    @property
    def lead(self) -> Change:
        return self.changes[0]

    @property
    def news(self) -> list[Change]:
        return [each for each in self.changes if each.is_news and self.lead.effect != "living"]

    @property
    def effect(self) -> str:
        """It counts as an addition only if it would write over nothing."""
        replaces = any(each.effect == "replace" for each in self.changes)
        return "add" if self.lead.effect == "add" and not replaces else "replace"

    @property
    def portrait(self) -> Change | None:
        return next((each for each in self.changes[1:] if each.ref.type is PORTRAITS), None)

    @property
    def own_name(self) -> str:
        return next((each.own_name for each in self.changes if each.own_name), "")

    @property
    def name(self) -> str:
        return self.own_name or self.lead.name

    @property
    def noun(self) -> str:
        deleted = getattr(self.lead.value, "deleted", "")
        return f"{'deleted ' if deleted else ''}{self.lead.ref.type.title}"


@dataclass(frozen=True)
class Tick:
    """One line of the preview: a thing of a game's, or all the notes, say, that would be added."""

    value: str
    things: list[Thing]

    @property
    def effect(self) -> str:
        return self.things[0].effect

    @property
    def label(self) -> str:
        if len(self.things) == 1:
            return self.things[0].name
        titles = Counter(each.noun for each in self.things)
        return listed(
            counted(count, title, _plural(title)) for title, count in titles.most_common()
        )

    @property
    def names(self) -> str:
        return _some_of(each.own_name for each in self.things if each.own_name)

    @property
    def edited(self) -> int:
        """How many would replace a note that was last changed here, and so is in no file."""
        return sum(bool(getattr(each.lead.old, "edited", False)) for each in self.things)


class Plan:
    """`store` is that of the campaign into which `contents` would go."""

    def __init__(self, contents: Contents, whole: bool, store: Store, context: TapContext) -> None:
        self.contents = contents
        self.changes = bundles.changes(contents, whole, store, context)
        self.entries = logs.missing(store, contents.log) if contents.log else []

    @cached_property
    def things(self) -> list[Thing]:
        people = {
            each.ref.id: each.ref.key for each in reversed(self.changes) if each.ref.is_character
        }
        found = defaultdict(list)
        for change in self.changes:
            ref = change.ref
            owner = people.get(ref.id) if ref.type is PORTRAITS else None
            found[owner or ref.belongs_with].append(change)
        return [Thing(sorted(each, key=_rank)) for each in found.values()]

    @cached_property
    def ticks(self) -> list[Tick]:
        found = defaultdict(list)
        for thing in (each for each in self.things if each.news):
            ref = thing.lead.ref
            is_one_of_many = ref.family in RECORDS and not ref.is_for_a_game
            found[f"{thing.effect} {ref.family}" if is_one_of_many else ref.key].append(thing)
        return [Tick(value, things) for value, things in found.items()]

    @property
    def is_news(self) -> bool:
        return bool(self.ticks or self.entries)

    @property
    def only(self) -> Thing | None:
        """The one thing that it holds, if that is all."""
        is_alone = len(self.things) == 1 and not (self.contents.log or self.living)
        return self.things[0] if is_alone else None

    @property
    def living(self) -> list[str]:
        return [each.name for each in self.changes if each.effect == "living"]

    @property
    def same(self) -> int:
        return sum(each.effect == "same" for each in self.changes)

    @property
    def summary(self) -> str:
        """The whole of it in a sentence or three, for a backup of several campaigns."""
        said = []
        for effect, verb in {"add": "Adds", "replace": "Replaces"}.items():
            ticks = [each for each in self.ticks if each.effect == effect]
            said += [f"{verb} {_briefly(ticks)}."] if ticks else []
        if self.entries:
            said.append(f"Puts {counted(len(self.entries), 'entry', 'entries')} in its log.")
        if self.living:
            said.append(f"Leaves {listed(self.living)} in play, though deleted in the backup.")
        return " ".join(said)


def _rank(change: Change) -> tuple[bool, int]:
    """A thing is called after its character, or else after the record with the plainest title."""
    ref = change.ref
    return not (ref.is_character or ref.board), len(ref.type.title)


def _plural(title: str) -> str:
    """
    >>> _plural("notebook page"), _plural("passing of time")
    ('notebook pages', 'passings of time')
    """
    return re.sub(r"(?= (?:of|in) )|$", "s", title, count=1)


def _briefly(ticks: list[Tick]) -> str:
    """The first few by name, each heap by its size, and a count of the rest."""
    heaps = [each.label for each in ticks if each.things[1:]]
    singles = [each.things[0].own_name for each in ticks if not each.things[1:]]
    names = [name for name in singles if name][:_MOST_NAMED]
    rest = len(singles) - len(names)
    others = counted(rest, "other record" if names or heaps else "record")
    return listed([*names, *heaps, *([others] if rest else [])])


def _some_of(every_name: Iterable[str]) -> str:
    names = list(every_name)
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1:,} more"]
    return listed(names)
