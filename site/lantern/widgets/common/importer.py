import base64
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Annotated

from lantern.widgets.core.forms import spell
from lantern.widgets.core.options import OPTIONS, declared_by, settings
from lantern.widgets.core.sending import REQUEST, Request
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import Widget, action
from lantern.widgets.sharing import links, parcels, restoring
from lantern.widgets.sharing.parcels import Change, Parcel
from pyrules import RulesError
from pyrules.events import Event
from pyrules.importers.documents import at, documents, line
from pyrules.importers.text import MAX_BYTES, decode
from pyrules.wording import counted, listed

if TYPE_CHECKING:
    from lantern.widgets.sharing.review import Review

Bulk = Annotated[str, 2 * MAX_BYTES]


@dataclass(frozen=True)
class Reviewing:
    """Set while characters from another tool wait in the preview, whose code is loaded only then."""

    game: str = "coc"


@dataclass(frozen=True)
class Onward:
    """Where to go to use what has just come in."""

    label: str
    address: str


@dataclass
class Importer(Widget):
    """One box for a file, a paste, a link or a QR code. It shows what it found before it saves any."""

    pending = (Onward,)

    @cached_property
    def parcel(self) -> Parcel | None:
        return self.play.memo(Parcel)

    @cached_property
    def changes(self) -> list[Change]:
        return parcels.changes(self.parcel or Parcel(), self.store, self.play.site)

    @property
    def log_length(self) -> int:
        return len(parcels.log_of(self.parcel or Parcel()))

    @property
    def has_log(self) -> bool:
        return restoring.has_log(self.store)

    @property
    def onward(self) -> Onward | None:
        return self.play.memo(Onward)

    @cached_property
    def review(self) -> "Review | None":
        return self._review() if self.play.memo(Reviewing) else None

    def options_in(self, change: Change) -> list[str]:
        """The table options that would be played another way, in words."""
        if change.place.kind is not OPTIONS or change.place.id not in self.play.site.games:
            return []
        now = settings(self.play, change.place.id)
        return [
            f"{option.title}: {label}"
            for name, option in declared_by(change.place.id).items()
            for choice, label in option.choices.items()
            if spell(choice) == change.value.chosen.get(name) and choice != now[name]
        ]

    @action
    def read_text(self, text: Bulk) -> None:
        try:
            self._read(text.encode(errors="replace"))
        except RulesError as refusal:
            raise RulesError(str(refusal), "text") from None

    @action
    def read_file(self, data: Bulk = "") -> None:
        self._read(base64.b64decode(data))

    @action
    def discard(self) -> None:
        if self.review:
            self.review.close()
        self.play.forget(Parcel, Reviewing)

    @action
    def accept(self, take: tuple[str, ...], log: bool, as_copy: bool) -> None:
        if self.parcel is None:
            raise RulesError("That has already been dealt with.")
        taken = [each for each in self.changes if each.place.key in take]
        entries = parcels.log_of(self.parcel) if log and not self.has_log else {}
        if not (taken or entries):
            raise RulesError("Tick something to bring in.")
        for change in taken:
            if as_copy:
                self.store.add(
                    change.place.kind, replace(change.value, name=f"{change.name} (copy)")
                )
            else:
                restoring.apply(self.store, change)
        restoring.start_log(self.store, entries)
        self.play.forget(Parcel)
        self.play.tell(_report(taken, len(entries), as_copy))
        if len(self.changes) == len(taken) == 1 and not as_copy:
            self._point_to(taken[0])

    @action
    def review_step(self, step: str) -> None:
        """Hand a tap on the preview of another tool's characters to that preview."""
        if self.review is None:
            raise RulesError("That has already been dealt with.")
        if onward := self.review.perform(step):
            self.play.forget(Reviewing)
            self.play.remember(Onward(*onward))

    def _read(self, data: bytes) -> None:
        text, _ = decode(data)
        self.discard()
        self.dismiss()
        self.play.effects["focus"] = ".name"
        if (contents := links.unpack(text)) is not None:
            return self._open_link(contents)
        values, _ = documents(text)
        if len(values) == 1 and at(values[0], "lantern"):
            return self.play.remember(parcels.from_file(values[0], self.play.site))
        self._need_coc("This is not a link or a backup from this handbook.")
        self._review().start(data)
        return self.play.remember(Reviewing())

    def _open_link(self, contents: dict[str, object]) -> None:
        if request := line(contents, "request"):
            self._need_coc(
                "This asks for a Call of Cthulhu roll, and this site leaves that game out."
            )
            self.store.put(REQUEST, CURRENT, Request(request))
            self.play.effects["go"] = "request/"
        else:
            self.play.remember(parcels.from_link(contents, self.play.site))

    def _need_coc(self, otherwise: str) -> None:
        if "coc" not in self.play.site.games:
            raise RulesError(otherwise)

    def _review(self) -> "Review":
        from lantern.widgets.sharing.review import Review

        return Review(self)

    def _point_to(self, change: Change) -> None:
        kind, game = change.place.kind, change.place.game
        if game and kind == game.cast.kind:
            if game.cast.chosen_id(self.store) in ("", change.place.id):
                game.cast.choose(self.store, change.place.id)
                self.play.remember(Onward("Open the sheet", game.cast.sheet))
            else:
                self.play.remember(Onward("Choose who to play", game.cast.roster))
        elif game and kind in game.boards:
            self.play.remember(Onward("Open the board", game.boards[kind]))
        elif game and kind in game.characters:
            roster = game.casts[game.characters.index(kind)].roster
            self.play.remember(Onward("See the list", roster))


def _report(taken: list[Change], entries: int, as_copy: bool) -> Event:
    if len(taken) == 1 and not entries:
        is_new = as_copy or taken[0].effect == "add"
        return Event(f"{'Added' if is_new else 'Updated'} {taken[0].name}")
    added = sum(each.effect == "add" for each in taken)
    parts = [f"{added} added", f"{len(taken) - added} replaced"]
    parts += [f"{counted(entries, 'entry', 'entries')} put in the log"] if entries else []
    return Event("Brought in", f"{listed(parts)}.")


WIDGET = Importer
