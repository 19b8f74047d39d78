"""The editable preview of Call of Cthulhu characters that came from another tool."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from lantern.widgets.coc.records import CAST, NPC_CAST
from lantern.widgets.core import forms
from lantern.widgets.core.store import Kind
from lantern.widgets.core.widget import Widget
from lantern.widgets.sharing import corrections
from lantern.widgets.sharing.secrecy import with_secrets
from pyrules import RulesError, importers
from pyrules.coc.character import DERIVED, Character
from pyrules.coc.characteristics import CHARACTERISTICS
from pyrules.dice import roll
from pyrules.events import Event
from pyrules.importers.found import Found, converted, looks_old, rescored
from pyrules.wording import counted, listed


@dataclass(frozen=True)
class Waiting:
    """`found` is by id. `open` is the id of the one being edited, and `skipped` those not wanted."""

    found: dict[str, Found]
    remarks: tuple[str, ...] = ()
    open: str = ""
    skipped: tuple[str, ...] = ()
    updating: tuple[str, ...] = ()


class Review:
    characteristics = CHARACTERISTICS
    derived = DERIVED
    looks_old = staticmethod(looks_old)

    def __init__(self, widget: Widget) -> None:
        self.widget, self.play, self.store = widget, widget.play, widget.store

    @cached_property
    def waiting(self) -> Waiting:
        return self.play.memo(Waiting) or Waiting({})

    @property
    def wanted(self) -> dict[str, Character]:
        found = self.waiting.found.items()
        return {id: each.character for id, each in found if id not in self.waiting.skipped}

    def namesake(self, who: Character) -> str | None:
        """The id of a character already here that `who` may be a newer copy of."""
        held = self.store.all(_kind(who)).items()
        return next((id for id, each in held if each.name.casefold() == who.name.casefold()), None)

    def worked_out(self, who: Character) -> Character:
        return replace(who, stated={}, stated_db="")

    def start(self, data: bytes) -> None:
        imported = importers.read(data)
        found = {str(number): each for number, each in enumerate(imported.found)}
        self.play.remember(Waiting(found, imported.remarks, "0" if len(found) == 1 else ""))

    def close(self) -> None:
        self.play.forget(Waiting)

    def perform(self, step: str) -> tuple[str, str] | None:
        """Once the characters are saved, gives the label and address of the page to go on to."""
        steps: dict[str, Callable[..., Any]] = {
            "open": self._open,
            "pick": self._pick,
            "correct": self._correct,
            "convert": self._convert,
            "roll": self._roll,
            "add": self._add,
        }
        if step not in steps:
            raise RulesError("This button belongs to another version. Reload the page.")
        onward: tuple[str, str] | None = steps[step](**forms.arguments(steps[step], self.play.form))
        return onward

    def _open(self, id: str = "") -> None:
        self._keep(open=id)
        self.play.effects["focus"] = ".name"

    def _pick(self, take: tuple[str, ...]) -> None:
        self._keep(skipped=tuple(id for id in self.waiting.found if id not in take))

    def _correct(self, id: str, update: bool, then: str = "") -> tuple[str, str] | None:
        self._swap(id, corrections.corrected(self._found(id).character, self.widget))
        others = tuple(each for each in self.waiting.updating if each != id)
        self._keep(updating=(*others, id) if update else others)
        if then == "close":
            self._open()
        return self._add() if then == "add" else None

    def _convert(self, id: str) -> None:
        self._swap(id, converted(self._found(id).character))

    def _roll(self, id: str) -> None:
        found = self._found(id)
        who, dice = found.character, self.play.dice
        scores = {name: roll(dice, text).total for name, text in found.dice.items()}
        scores = {**who.characteristics, **scores}
        # What was stated is an average too, and no longer fits.
        kept = {name: value for name, value in who.stated.items() if name == "MOV"}
        who = replace(who, stated=kept, stated_db="")
        self._swap(id, rescored(replace(who, hp=who.max_hp, mp=who.max_mp), scores))
        self.play.tell(Event(f"Rolled {who.name}", listed(f"{n} {scores[n]}" for n in found.dice)))

    def _add(self) -> tuple[str, str]:
        wanted = self.wanted
        if not wanted:
            raise RulesError("Tick somebody to bring in.")
        ids = [self._save(who, id in self.waiting.updating) for id, who in wanted.items()]
        self.close()
        names = listed(each.name for each in wanted.values())
        many = Event(f"Imported {counted(len(wanted), 'character')}", f"{names:.300}.")
        self.play.tell(many if len(wanted) > 1 else Event(f"Imported {names}"))
        if any(each.role != "investigator" for each in wanted.values()):
            return "See your NPCs and creatures", NPC_CAST.roster
        if len(wanted) > 1:
            return "Choose who to play", CAST.roster
        CAST.choose(self.store, ids[0])
        return "Open the sheet", CAST.sheet

    def _save(self, who: Character, update: bool) -> str:
        id = self.namesake(who) if update else None
        if id is None:
            return self.store.add(_kind(who), who)
        self.store.put(_kind(who), id, with_secrets(who, self.store.need(_kind(who), id)))
        return id

    def _found(self, id: str) -> Found:
        if id not in self.waiting.found:
            raise RulesError("That has already been dealt with.")
        return self.waiting.found[id]

    def _swap(self, id: str, who: Character) -> None:
        self._keep(found={**self.waiting.found, id: replace(self._found(id), character=who)})

    def _keep(self, **changes: Any) -> None:
        self.waiting = replace(self.waiting, **changes)
        self.play.remember(self.waiting)


def _kind(who: Character) -> Kind[Character]:
    return CAST.kind if who.role == "investigator" else NPC_CAST.kind
