from dataclasses import dataclass, replace
from typing import Annotated

from lantern.widgets.catalog import GAMES
from lantern.widgets.common.recap import is_bare_roll
from lantern.widgets.core import journal
from lantern.widgets.core.forms import DiceText, read
from lantern.widgets.core.memos import memo
from lantern.widgets.core.prompts import PREFERENCES, preferences
from lantern.widgets.core.results import arranged
from lantern.widgets.core.widget import Widget, action
from pyrules import RulesError
from pyrules.dice import roll
from pyrules.dice.notation import Part, parse
from pyrules.dice.repeats import repeats
from pyrules.events import Event
from pyrules.tables import Span

# Longer than the parser allows, so that the parser is the one to say so.
Typed = Annotated[str, 100_000]


@memo("last typed")
@dataclass(frozen=True)
class LastTyped:
    """`whose` names the character that `db` was taken from, if it was not typed."""

    text: str
    db: str = "0"
    whose: str = ""


@dataclass
class DiceTray(Widget):
    """Rolls any dice notation. With a `log` above 1, it lists that many of the newest steps."""

    text: DiceText = ""
    log: Annotated[int, Span(1, 50)] = 1

    @property
    def last(self) -> LastTyped:
        return self.context.memo(LastTyped) or LastTyped(self.text)

    @property
    def sides(self) -> dict[str, str]:
        """The parts of a Sanity pair or of range bands, each under its meaning."""
        parts = [part.text for part in self._last_parts]
        if len(parts) == 2:
            return dict(zip(("Passed, or near", "Failed, or far"), parts, strict=True))
        return {f"Range band {band}": part for band, part in enumerate(parts, 1) if parts[1:]}

    @property
    def uses_db(self) -> bool:
        return any(part.bonuses for part in self._last_parts)

    @property
    def entries(self) -> list[journal.Entry]:
        """A step from elsewhere is cut to its headline, since its own widget shows the rest."""
        if self.log == 1:
            return [self.result] if self.result else []
        entries = journal.newest(self.store, self.log)
        return [each if _is_the_trays(each) else _headline_only(each) for each in entries]

    @property
    def real_dice(self) -> bool:
        return preferences(self.store).real_dice

    @action
    def roll(self, text: Typed = "", db: str = "", game: str = "") -> None:
        """Dice in a page's text come with its `game`."""
        try:
            parts = _parts(text)
        except RulesError as refusal:
            refusal.field = "text"
            raise
        typed = LastTyped(text, read(DiceText, db, "db") or self.last.db)
        played = self._played(text, game) if any(part.bonuses for part in parts) else None
        self.context.remember(played or typed)
        if len(parts) == 1:
            self.roll_part(text)
        else:
            self.context.effects.announce = "Choose the part to roll."

    @action
    def roll_part(self, text: Typed) -> None:
        times, once = repeats(text)
        results = [roll(self.dice, once, self.last.db) for _ in range(times)]
        first = results[0]
        terms = f"{first.label}: {first.text}" if first.label else first.text
        if parse(once).parts[0].bonuses:
            whose = f"{self.last.whose}'s" if self.last.whose else "a"
            terms += f", with {whose} damage bonus of {self.last.db}"
        events = [
            Event(f"{each.total:,}".replace("-", "−"), terms, dice=each.dice, total=each.total)
            for each in results
        ]
        if times > 1:
            totals = Event(" · ".join(each.title for each in events), f"{terms}, {times} times")
            events = [totals, *(replace(each, weight="working") for each in events)]
        self.context.tell(*events)

    @action
    def switch(self, real_dice: bool) -> None:
        self.store.put(PREFERENCES, "device", replace(preferences(self.store), real_dice=real_dice))

    @property
    def _last_parts(self) -> tuple[Part, ...]:
        try:
            return _parts(self.last.text)
        except RulesError:
            return ()  # Nothing was typed, or an older version took what this one refuses.

    def _played(self, text: str, game_id: str) -> LastTyped | None:
        game = GAMES.get(game_id)
        if game is None or game.damage_bonus is None:
            return None
        who = game.records.load().seats.players.playing(self.store)
        return LastTyped(text, game.damage_bonus(who), who.name)


def _parts(text: str) -> tuple[Part, ...]:
    return parse(repeats(text)[1]).parts


def _is_the_trays(entry: journal.Entry) -> bool:
    """A repeat ends, as a single roll does, with a bare total."""
    return is_bare_roll(replace(entry, events=entry.events[-1:]))


def _headline_only(entry: journal.Entry) -> journal.Entry:
    if not entry.events:
        return entry
    headline = arranged(entry.events).headline
    return replace(entry, events=(Event(headline.title, headline.text, tone=headline.tone),))
