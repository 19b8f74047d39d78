from dataclasses import dataclass, replace
from functools import cached_property

from lantern.widgets.campaigns.listing import Campaign, Listing, Name
from lantern.widgets.campaigns.moving import Moving, Opened
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import Widget, action, part
from pyrules import RulesError


@memo("renaming")
@dataclass(frozen=True)
class Renaming:
    id: str


@dataclass
class Campaigns(Widget):
    """Makes, renames and deletes campaigns, and moves characters between them.

    The list belongs to the device, so changes to it are in no campaign's log.
    """

    panels = (Renaming, Opened)

    @cached_property
    def listing(self) -> Listing:
        return Listing(self.context)

    @part
    def moving(self) -> Moving:
        return Moving(self)

    @property
    def deleted(self) -> dict[str, Campaign]:
        return {id: each for id, each in self.listing.all.items() if each.deleted}

    @property
    def renaming(self) -> str:
        renaming = self.context.memo(Renaming)
        return renaming.id if renaming else ""

    @action
    def make(self, name: Name, current: Name = "") -> None:
        """`current` names the open campaign, which has had no need of a name until now."""
        if current:
            self._name(self.listing.open_id, current, "current")
        self._check_free(name, "", "name")
        self.context.effects.campaign = self.listing.add(Campaign(name))

    @action
    def start_renaming(self, id: str) -> None:
        self.context.remember(Renaming(id))
        self.context.effects.focus = "[data-action=rename] [name=name]"

    @action
    def rename(self, id: str, name: Name) -> None:
        self._name(id, name, "name")
        self.context.forget(Renaming)
        self.context.effects.announce = f"Renamed to {name}."

    @action
    def delete(self, id: str) -> None:
        listing = self.listing
        campaign, left = listing.need(id), [each for each in listing.in_play if each != id]
        if not left:
            raise RulesError("This is your only campaign. Make another before you delete it.")
        self.confirm(
            f"Delete {listing.title(id)}? It will wait under “Deleted” until you erase it.",
            "Delete it",
        )
        listing.put(id, replace(campaign, deleted=self.context.now))
        self.context.effects.announce = f"Deleted {listing.title(id)}."
        if id == listing.open_id:
            self.context.effects.campaign = left[0]

    @action
    def bring_back(self, id: str) -> None:
        self.listing.bring_back(id)
        self.context.effects.announce = f"{self.listing.title(id)} is back."

    @action
    def erase(self, id: str) -> None:
        title = self.listing.title(id)
        if id not in self.deleted or id == self.listing.open_id:
            raise RulesError("Only a campaign that has been deleted can be erased.")
        self.confirm(
            f"Erase {title}, with its characters, notes and log? This cannot be undone.",
            "Erase it for good",
        )
        records = self.listing.records(id)
        for key in records.texts(""):
            records.write(key, None)
        self.listing.put(id, Campaign(erased=True))
        self.context.effects.announce = f"Erased {title}."

    def _name(self, id: str, name: str, field: str) -> None:
        self._check_free(name, id, field)
        self.listing.put(id, replace(self.listing.need(id), name=name))

    def _check_free(self, name: str, id: str, field: str) -> None:
        if self.listing.free_name(name, but=id) != name:
            raise RulesError(f"There is already a campaign called {name}.", field)
