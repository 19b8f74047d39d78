"""The editable preview of Call of Cthulhu characters that came from another tool."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from lantern.widgets.coc.importing import corrections
from lantern.widgets.coc.records import NPC_KIND, PLAYERS
from lantern.widgets.core.memos import memo
from lantern.widgets.core.store import RecordType
from lantern.widgets.core.widget import action
from lantern.widgets.sharing.secrecy import with_secrets
from lantern.widgets.table.foreign import ForeignReview, Onward, Reviewing
from lantern.widgets.table.pictures import PORTRAITS, Picture
from pyrules import RulesError
from pyrules.coc.sheet.character import DERIVED, Character
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.dice import roll
from pyrules.events import Event
from pyrules.importers.found import Found, converted, looks_old, rescored
from pyrules.importers.reading import read_text
from pyrules.wording import counted, listed


@memo("waiting")
@dataclass(frozen=True)
class Waiting:
    """`found` is by id. `open` is the id of the one being edited, and `skipped` those not wanted."""

    found: dict[str, Found]
    remarks: tuple[str, ...] = ()
    open: str = ""
    skipped: tuple[str, ...] = ()
    updating: tuple[str, ...] = ()


class Review(ForeignReview):
    template = "coc/importing/review.html"
    characteristics = CHARACTERISTICS
    derived = DERIVED
    looks_old = staticmethod(looks_old)

    @cached_property
    def waiting(self) -> Waiting:
        return self.context.memo(Waiting) or Waiting({})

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

    def start(self, text: str, remarks: tuple[str, ...]) -> None:
        imported = read_text(text, remarks)
        found = {str(number): each for number, each in enumerate(imported.found)}
        self.context.remember(Waiting(found, imported.remarks, "0" if len(found) == 1 else ""))

    def close(self) -> None:
        self.context.forget(Waiting, Reviewing)

    @action
    def open(self, id: str = "") -> None:
        self._keep(open=id)
        self.context.effects.focus = ".name"

    @action
    def pick(self, take: tuple[str, ...]) -> None:
        self._keep(skipped=tuple(id for id in self.waiting.found if id not in take))

    @action
    def correct(self, id: str, update: bool, then: str = "") -> None:
        self._swap(id, corrections.corrected(self._found(id).character, self))
        others = tuple(each for each in self.waiting.updating if each != id)
        self._keep(updating=(*others, id) if update else others)
        if then == "close":
            self.open()
        elif then == "add":
            self.add()

    @action
    def convert(self, id: str) -> None:
        self._swap(id, converted(self._found(id).character))

    @action
    def roll(self, id: str) -> None:
        found = self._found(id)
        who, dice = found.character, self.context.dice
        scores = {name: roll(dice, text).total for name, text in found.dice.items()}
        scores = {**who.characteristics, **scores}
        # What was stated is an average too, and no longer fits.
        kept = {name: value for name, value in who.stated.items() if name == "MOV"}
        who = replace(who, stated=kept, stated_db="")
        self._swap(id, rescored(replace(who, hp=who.max_hp, mp=who.max_mp), scores))
        self.context.tell(
            Event(f"Rolled {who.name}", listed(f"{n} {scores[n]}" for n in found.dice))
        )

    @action
    def add(self) -> None:
        wanted = self.wanted
        if not wanted:
            raise RulesError("Tick somebody to bring in.")
        ids = [self._save(who, id in self.waiting.updating) for id, who in wanted.items()]
        for id, saved in zip(wanted, ids, strict=True):
            if portrait := self.waiting.found[id].portrait:
                self.store.put(PORTRAITS, saved, Picture(portrait))
        self.close()
        names = listed(each.name for each in wanted.values())
        many = Event(f"Imported {counted(len(wanted), 'character')}", f"{names:.300}.")
        self.context.tell(many if len(wanted) > 1 else Event(f"Imported {names}"))
        if any(each.role != "investigator" for each in wanted.values()):
            self.context.offer(Onward("See your NPCs and creatures", NPC_KIND.roster))
        elif len(wanted) > 1:
            self.context.offer(Onward("Choose who to play", PLAYERS.roster))
        else:
            PLAYERS.choose(self.store, ids[0])
            self.context.offer(Onward("Open the sheet", PLAYERS.sheet))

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
        self.context.remember(self.waiting)


def _kind(who: Character) -> RecordType[Character]:
    return PLAYERS.record if who.role == "investigator" else NPC_KIND.record
