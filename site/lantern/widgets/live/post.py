"""The widget that stays on every page while a table is open. The shell posts what it draws."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from lantern.widgets.core.memos import memo
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import Widget, action, part
from lantern.widgets.live import receiving, seating, standing, writing
from lantern.widgets.live.asking import Asking
from lantern.widgets.live.courier import Courier
from lantern.widgets.live.door import Door
from lantern.widgets.live.letter import as_json
from lantern.widgets.live.records import FAREWELL
from lantern.widgets.live.table import OpenTable, clear_table, need_table, open_table


class Newcomer(NamedTuple):
    id: str
    name: str


@memo("passed over")
@dataclass(frozen=True)
class PassedOver:
    id: str


@dataclass
class Post(Widget):
    """Carries this device's letter, takes in the others', and says whether it is connected."""

    @cached_property
    def live(self) -> OpenTable | None:
        if live := open_table(self.context):
            live.read_ahead()
        return live

    @part
    def door(self) -> Door:
        return Door(self)

    @part
    def asking(self) -> Asking:
        return Asking(self)

    @cached_property
    def letter(self) -> dict[str, Any]:
        return writing.letter(self.live) if self.live else {}

    @property
    def post(self) -> str:
        if self.live is None:
            return ""
        table, invitation = self.live.table, self.live.table.invitation
        keys = {"secret": table.secret, "me": table.me, "host": invitation.host}
        place = {"table": invitation.table, "relays": invitation.relays}
        return as_json(keys | place | {"letter": self.letter})

    @property
    def parcels(self) -> str:
        """What the game master's device is to keep on the relays beside its letter."""
        live = self.live
        return as_json(Courier(self.context, live.table).parcels if live and live.is_host else [])

    @property
    def trouble(self) -> str:
        return standing.trouble(self.live, self.letter) if self.live else ""

    @cached_property
    def newcomer(self) -> Newcomer | None:
        """Whom a guest has taken up on this phone, if that is not whom they play at the table."""
        if self.live is None or self.live.sheet is None:
            return None
        players = self.live.seats.players
        id = players.chosen_id(self.store)
        if id in ("", self.live.table.character) or self.context.memo(PassedOver) == PassedOver(id):
            return None
        who = self.store.readable(players.record, id)
        return Newcomer(id, who.name) if who else None

    @property
    def farewell(self) -> str:
        note = self.store.get(FAREWELL, CURRENT)
        return note.text if note else ""

    @action
    def receive(self, sender: str, sent: int, busy: bool) -> None:
        """It is `busy` while a prompt is open: that step will run again, and must find all as it was."""
        common, private = (self.context.form.get(name, [""])[-1] for name in ("common", "private"))
        if self.live:
            receiving.receive(self.live, receiving.Arrival(sender, sent, common, private))
        if not busy:
            self.catch_up()

    @action
    def catch_up(self) -> None:
        receiving.catch_up(self.context)

    @action
    def posted(self) -> None:
        """A relay has this device's last letter."""
        if self.live and self.live.table.ending:
            clear_table(self.store)

    @action
    def play(self, character: str) -> None:
        seating.play(need_table(self.context), character)

    @action
    def pass_over(self, character: str) -> None:
        self.context.remember(PassedOver(character))

    @action
    def clear_farewell(self) -> None:
        self.store.delete(FAREWELL, CURRENT)
