"""Which campaign here each part of a bundle belongs in. Two groups must never mix by accident."""

from collections.abc import Sequence
from dataclasses import replace

from lantern.widgets.campaigns.listing import Campaign, Listing
from lantern.widgets.sharing.bundles import Contents
from lantern.widgets.sharing.refs import RecordRef

# Stands for a campaign that is yet to be made.
NEW = "new"


def suggested(parts: Sequence[Contents], listing: Listing) -> list[str]:
    """An id for each part. Only what names no campaign goes into the open one unasked."""
    ids: list[str] = []
    for part in parts:
        home = home_of(part.campaign, listing) if part.campaign else listing.open_id
        ids.append(home if home and home not in ids else NEW)
    for index, part in enumerate(parts):
        if ids[index] == NEW and listing.open_id not in ids and _can_become(listing, part.campaign):
            ids[index] = listing.open_id
    return ids


def home_of(campaign: Campaign, listing: Listing) -> str:
    """The campaign here that is this very one, or else one that has been merged with it."""
    theirs, here = campaign.identities, listing.all
    kin = [id for id, each in here.items() if set(theirs) & set(each.identities)]
    return min(kin, key=lambda id: here[id].identities[0] != theirs[0], default="")


def adopt(listing: Listing, id: str, campaign: Campaign) -> None:
    """All of `campaign` has been restored into `id`, so its later backups belong there too."""
    here = listing.need(id)
    if home_of(campaign, listing) in ("", id):
        identities = tuple(dict.fromkeys(here.identities + campaign.identities))
        name = here.name or (campaign.name and listing.free_name(campaign.name, but=id))
        listing.put(id, replace(here, name=name, identities=identities))


def other_homes(people: Sequence[RecordRef], but: str, listing: Listing) -> dict[str, list[str]]:
    """By campaign, the ids of those who have a sheet or a stand-in there and none in `but`."""

    def present(campaign: str) -> list[str]:
        store = listing.records(campaign)
        store.fetch(key for ref in people for key in ref.homes)
        return [ref.id for ref in people if any(map(store.text, ref.homes))]

    others = [id for id in listing.in_play if id != but]
    at_home = present(but) if others else []
    found = {id: [each for each in present(id) if each not in at_home] for id in others}
    return {id: ids for id, ids in found.items() if ids}


def _can_become(listing: Listing, campaign: Campaign | None) -> bool:
    """On a new device the empty campaign becomes the backup's, and is not left standing beside it."""
    if campaign is None or campaign.deleted:
        return False
    is_fitting = listing.open.name.casefold() in ("", campaign.name.casefold())
    return is_fitting and listing.is_empty(listing.open_id)
