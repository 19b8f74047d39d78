"""What the game's widgets share: the table's rules, and second thoughts about the last roll."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar
from zlib import crc32

from lantern.widgets.core.characters import Cast, CharacterWidget
from lantern.widgets.core.odds import Band, level_bands
from lantern.widgets.core.options import table_options
from lantern.widgets.core.play import SCRATCH
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import Widget, action
from lantern.widgets.house.records import CAST, TABLE_EDITS, TableEdits
from pyrules import RulesError
from pyrules.events import Event
from pyrules.house import tiers
from pyrules.house.character import CHARACTERISTICS, Character
from pyrules.house.options import Options
from pyrules.house.rolls import TASKS, Edge, Level, level_odds
from pyrules.house.rules import Rules
from pyrules.house.tables import REROLL
from pyrules.house.takes import Amendment, Take, Tape
from pyrules.house.terms import Prospect, Terms, prospect

_LEVELS = {level.label: level for level in reversed(Level)}


@dataclass(frozen=True)
class LastTake:
    """The last action that rolled, ready to be played again.

    `before` holds the records that it changed; `left` is a checksum of each one that it used.
    """

    action: str
    form: Mapping[str, tuple[str, ...]]
    tape: Tape
    before: Mapping[str, str | None]
    left: Mapping[str, int]


@dataclass
class HouseWidget(Widget):
    """An action that rolls must take all its choices from its form, and none from a memo."""

    pending: ClassVar[tuple[type, ...]] = (LastTake,)
    tasks = TASKS
    edges = tuple(Edge)
    plainly = Terms()

    @cached_property
    def rules(self) -> Rules:
        edits = self.store.get(TABLE_EDITS, CURRENT) or TableEdits()
        layers = (self.play.site.tables.get("house", {}), edits.tables)
        return Rules(table_options(self.play, Options), layers)

    @property
    def situations(self) -> dict[str, int]:
        return tiers.situations(self.rules)

    def odds(self, who: Character, name: str, terms: Terms) -> Prospect | str:
        """What a roll would need, or else why it cannot be made."""
        try:
            return prospect(who, name, terms, self.rules)
        except RulesError as refusal:
            return str(refusal)

    def bands(self, odds: Prospect) -> list[Band]:
        return level_bands(level_odds(odds.skill, odds.edge), odds.difficulty)

    @cached_property
    def last_take(self) -> LastTake | None:
        """The last action that rolled, unless something that it used has changed since."""
        last = self.play.memo(LastTake)
        fresh = last and all(self._checksum(key) == left for key, left in last.left.items())
        return last if fresh else None

    @property
    def lucky(self) -> int | None:
        """The number of the roll that Luck could buy again: only ever the players' latest."""
        rolls = self.last_take.tape.rolls if self.last_take else ()
        ours = [number for number, noted in enumerate(rolls) if noted.player]
        return ours[-1] if ours and rolls[ours[-1]].lucky else None

    @property
    def reroll_price(self) -> str:
        return self.rules.price(REROLL).label

    def perform(self, name: str) -> None:
        if name in ("reroll", "overrule"):
            super().perform(name)
        else:
            self._take(name, None, {})

    @action
    def reroll(self) -> None:
        if self.lucky is None:
            raise RulesError("That roll has already been settled.")
        self._retake(Amendment(self.lucky))

    @action
    def overrule(self) -> None:
        rolls = self._need_take().tape.rolls
        calls = [f"{at}. {each.label}: {each.level.label}" for at, each in enumerate(rolls, 1)]
        at = calls.index(self.dice.hear("Which result do you overrule?", calls)) if rolls[1:] else 0
        question = f"{rolls[at].label} was {rolls[at].level.label}. What is it instead?"
        level = _LEVELS[self.dice.hear(question, list(_LEVELS))]
        self._retake(Amendment(at, level))
        text = f"{rolls[at].label} counts as {level.label}, in place of the last result."
        self.play.tell(Event("Overruled", text))

    def _need_take(self) -> LastTake:
        if self.last_take is None:
            raise RulesError("Things have changed since that roll, so it stands.")
        return self.last_take

    def _retake(self, amendment: Amendment) -> None:
        last = self._need_take()
        for key, text in last.before.items():
            self.store.write(key, text)
        self.play.form = last.form
        self._take(last.action, last.tape.amended(amendment), last.before)

    def _take(self, name: str, tape: Tape | None, restored: Mapping[str, str | None]) -> None:
        take = self.play.dice = Take(self.dice, tape)
        super().perform(name)
        if take.tape.rolls:
            used = [
                key
                for key in self.store.queries
                if not (key.startswith(SCRATCH) or key.endswith("/"))
            ]
            before = {key: self.store.before(key) for key in used if key in self.store.writes}
            form = {field: tuple(texts) for field, texts in self.play.form.items()}
            left = {key: self._checksum(key) for key in used}
            self.play.remember(LastTake(name, form, take.tape, {**before, **restored}, left))
        elif self.play.events:
            self.play.forget(LastTake)

    def _checksum(self, key: str) -> int:
        return crc32((self.store.text(key) or "").encode())


@dataclass
class SheetWidget(HouseWidget, CharacterWidget[Character]):
    """Plays the chosen character, or else the sample."""

    @property
    def cast(self) -> Cast[Character]:
        return CAST

    @property
    def characteristics(self) -> dict[str, int]:
        return {name: self.who.value(name) for name in CHARACTERISTICS}
