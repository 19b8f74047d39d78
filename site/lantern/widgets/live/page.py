"""The page on which a table is opened, joined, watched and left."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any
from urllib.parse import urlencode

from lantern.widgets.campaigns.listing import Campaign, Listing
from lantern.widgets.catalog import GAMES
from lantern.widgets.core.relays import MOST_RELAYS, SERVED_RELAY, is_relay
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import Widget, action, part
from lantern.widgets.live import seating, settings, standing
from lantern.widgets.live.door import Door
from lantern.widgets.live.letter import LONGEST_NAME
from lantern.widgets.live.records import (
    INVITATION,
    OPEN,
    RELAYS,
    TABLE,
    Invitation,
    Relays,
    Table,
)
from lantern.widgets.live.table import OpenTable, clear_table, need_table, open_table
from lantern.widgets.table.characters import CHOSEN, CharacterKind, by_name
from pyrules import RulesError
from pyrules.wording import listed

_DAMAGED = "This invitation is cut off or damaged. Ask for it again."
_NEW_CAMPAIGN = "new"


def _hex(text: str) -> None:
    if not re.fullmatch(r"(?:[0-9a-f]{32}){1,2}", text):
        raise RulesError(_DAMAGED)


Key = Annotated[str, 64, _hex]
Name = Annotated[str, LONGEST_NAME]
Addresses = Annotated[str, 4_000]


@dataclass
class LivePage(Widget):
    """Opens a live table or joins one, and shows who is at it."""

    @cached_property
    def live(self) -> OpenTable | None:
        return open_table(self.context)

    @part
    def door(self) -> Door:
        return Door(self)

    @cached_property
    def invitation(self) -> Invitation | None:
        """One that has come, and has not been taken up."""
        return self.store.get(INVITATION, CURRENT)

    @property
    def games(self) -> dict[str, str]:
        return {id: GAMES[id].title for id in self.context.site.games}

    @property
    def likely_game(self) -> str:
        """The one that this campaign shows signs of."""
        played = "".join(self.store.texts(CHOSEN.key("")))
        return next((id for id in self.games if f"/{id}-" in played), next(iter(self.games)))

    @property
    def relays(self) -> tuple[str, ...]:
        own = None if self.is_served else self.store.get(RELAYS, CURRENT)
        return own.addresses if own else tuple(self.context.site.relays)

    @property
    def is_served(self) -> bool:
        return SERVED_RELAY in self.context.site.relays

    @property
    def link(self) -> str:
        invitation = need_table(self.context).table.invitation
        fields = {name: getattr(invitation, name) for name in ("host", "table", "token", "game")}
        fields |= {"relays": ",".join(invitation.relays), "title": invitation.title}
        return f"live/#{urlencode(fields, safe=':/,')}"

    @property
    def members(self) -> list[standing.Member]:
        return standing.members(need_table(self.context))

    @cached_property
    def players(self) -> CharacterKind[Any]:
        invitation = self.invitation or need_table(self.context).table.invitation
        return GAMES[invitation.game].records.load().seats.players

    @property
    def characters(self) -> dict[str, str]:
        return {id: who.name for id, who in by_name(self.store.all(self.players.record)).items()}

    @property
    def campaigns(self) -> dict[str, str]:
        """Where else an invitation might be taken up, if this campaign may be another group's."""
        others = Listing(self.context).others
        if others or self.live or settings.held(self.store, self.players.game):
            return others | {_NEW_CAMPAIGN: "A new campaign"}
        return {}

    @property
    def campaign(self) -> str:
        return Listing(self.context).title(self.context.campaign)

    @action
    def open(self, game: str, secret: Key, me: Key, table: Key, token: Key) -> None:
        """The shell has made the keys, and has kept of the `listed` relays those that passed."""
        self._check_free()
        if game not in self.games:
            raise RulesError("Choose a game.", "game")
        relays, typed = (self._addresses(name) for name in ("relays", "listed"))
        if not relays:
            raise RulesError(
                "No relay could be reached, so there can be no live table just now. "
                "Test the connection to see why."
            )
        if typed and typed != self.relays:
            self.store.put(RELAYS, CURRENT, Relays(typed))
        title = Listing(self.context).open.name or self.games[game]
        self._sit(Table(Invitation(table, me, token, game, relays, title), me, secret))

    @action
    def invited(self) -> None:
        """An invitation has come, in the page's address."""
        try:
            table, host, token = (self.typed(Key, name) for name in ("table", "host", "token"))
            game, title = self.typed(str, "game"), self.typed(Name, "title")
            relays = self._addresses("relays")
        except RulesError:
            raise RulesError(_DAMAGED) from None
        if not (relays and game):
            raise RulesError(_DAMAGED)
        if game not in self.games or not self.relays:
            raise RulesError("This invitation is to a table that this site cannot join.")
        invitation = Invitation(table, host, token, game, relays, title or self.games[game])
        if self.live is None or self.live.host != host:
            self.store.put(INVITATION, CURRENT, invitation)
        elif not self.live.is_admitted:
            self.live.change(invitation=invitation)
        # Left in the address, it would come again with every reload.
        self.context.effects.fragment = "table"

    @action
    def decline(self) -> None:
        self.store.delete(INVITATION, CURRENT)

    @action
    def take_elsewhere(self, campaign: str) -> None:
        invitation, listing = self.store.need(INVITATION, CURRENT), Listing(self.context)
        if campaign == _NEW_CAMPAIGN:
            campaign = listing.add(Campaign(listing.free_name(invitation.title)))
        elif campaign not in listing.others:
            raise RulesError("That campaign is no longer here.")
        listing.records_to_change(campaign).put(INVITATION, CURRENT, invitation)
        self.store.delete(INVITATION, CURRENT)
        self.context.effects.campaign = campaign

    @action
    def join(self, name: Name, secret: Key, me: Key, character: str = "") -> None:
        self._check_free()
        self._sit(Table(self.store.need(INVITATION, CURRENT), me, secret, name))
        if character:
            self.play(character)

    @action
    def play(self, character: str) -> None:
        seating.play(need_table(self.context), character)

    @action
    def show_tray(self, shows_tray: bool) -> None:
        need_table(self.context).change(shows_tray=shows_tray)

    @action
    def remove(self, key: str, token: Key) -> None:
        live = need_table(self.context)
        if not live.is_host or key not in live.table.seats:
            raise RulesError("They are no longer at the table.")
        self.confirm(
            f"Remove {live.name_of(key)}? The invitation changes, so that the old one lets nobody "
            f"in. Everybody else stays.{self._undelivered([key])}",
            "Remove",
        )
        seating.dismiss(live, key)
        live.change(invitation=replace(live.table.invitation, token=token))

    @action
    def end(self) -> None:
        live = need_table(self.context)
        if live.is_host:
            words = "Close the table for good? Left open, it needs no new invitation next time."
            self.confirm(words + self._undelivered(live.partners), "Close the table")
        elif live.is_admitted:
            words = "Leave the table for good? Your character stays on this phone."
            self.confirm(words + self._undelivered(live.partners), "Leave the table")
        live.change(ending=True)

    @action
    def end_now(self) -> None:
        if self.live and self.live.table.ending:
            clear_table(self.store)

    def _sit(self, table: Table) -> None:
        clear_table(self.store)
        self.store.put(TABLE, OPEN, table)
        self.store.delete(INVITATION, CURRENT)

    def _check_free(self) -> None:
        if self.live and not self.live.table.ending:
            raise RulesError("This campaign already has a live table.")

    def _addresses(self, name: str) -> tuple[str, ...]:
        addresses = tuple(dict.fromkeys(self.typed(Addresses, name).replace(",", " ").split()))
        if wrong := [each for each in addresses if not is_relay(each)]:
            raise RulesError(f"A relay's address starts wss://, unlike “{wrong[0]:.40}”.", "relays")
        if len(addresses) > MOST_RELAYS:
            raise RulesError(f"List at most {MOST_RELAYS} relays.", "relays")
        return addresses

    def _undelivered(self, keys: list[str]) -> str:
        live = need_table(self.context)
        names = [live.name_of(key) for key in keys if live.outbox(key).pending]
        return f" Some changes have not yet reached {listed(names)}." if names else ""
