"""The game master's answer to those who knock, on whichever page they are."""

from lantern.widgets.campaigns.moving import take_out_of_bin
from lantern.widgets.core.widget import Part, Widget, action
from lantern.widgets.live import seating
from lantern.widgets.live.records import FROM_GUEST
from lantern.widgets.live.table import OpenTable, need_table, open_table
from pyrules import RulesError


class Door(Part[Widget]):
    @property
    def requests(self) -> list[seating.Request]:
        live = open_table(self.context)
        return seating.requests(live) if live and live.is_host and not live.table.ending else []

    @action
    def admit(self, key: str, character: str = "") -> None:
        """`character` is whom they were shown to play. They may have chosen one since."""
        live = self._asked_by(key)
        letter = self.store.need(FROM_GUEST, key).private
        if letter.character != character and seating.is_here(live, letter.character):
            raise RulesError(f"{letter.knock.name} has just chosen another character. Look again.")
        seating.admit(live, key)
        players = live.seats.players
        if letter.character and (sheet := self.store.readable(players.record, letter.character)):
            self.confirm(
                f"{sheet.name}'s sheet is on this device too. From now on {letter.knock.name}'s "
                "phone keeps it, and this copy goes among the deleted.",
                "Go on",
            )
            take_out_of_bin(self.store, players, letter.character, sheet)
            self.store.put(players.bin, letter.character, sheet)
            self.store.delete(players.record, letter.character)
        self.context.effects.announce = f"{letter.knock.name} is at the table."

    @action
    def turn_away(self, key: str) -> None:
        live = self._asked_by(key)
        if key in live.table.seats:
            self.store.delete(FROM_GUEST, key)
        else:
            seating.dismiss(live, key)

    def _asked_by(self, key: str) -> OpenTable:
        if all(each.key != key for each in self.requests):
            raise RulesError("They are no longer waiting.")
        return need_table(self.context)
