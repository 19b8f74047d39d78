"""The widget that stays on every page while a table is open. The shell posts what it draws."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import Widget, action, part
from lantern.widgets.live import receiving, standing, writing
from lantern.widgets.live.door import Door
from lantern.widgets.live.landing import Landing
from lantern.widgets.live.letter import as_json
from lantern.widgets.live.records import FAREWELL
from lantern.widgets.live.table import OpenTable, open_table


@dataclass
class Post(Widget):
    """Carries this device's letter, takes in the others', and says whether it is connected."""

    @cached_property
    def live(self) -> OpenTable | None:
        return open_table(self.context)

    @part
    def door(self) -> Door:
        return Door(self)

    @part
    def landing(self) -> Landing:
        return Landing(self)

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
    def trouble(self) -> str:
        return standing.trouble(self.live, self.letter) if self.live else ""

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
            self.live.forget("")

    @action
    def clear_farewell(self) -> None:
        self.store.delete(FAREWELL, CURRENT)
