"""The list of campaigns, which belongs to the device. `shell/js/campaign-list.js` reads it too."""

from dataclasses import dataclass, replace
from itertools import chain, count
from typing import Annotated

from lantern.widgets.campaigns.elsewhere import SHARED, Elsewhere
from lantern.widgets.core.context import TapContext
from lantern.widgets.core.store import FIRST_CAMPAIGN, SCRATCH, RecordType, Store
from pyrules import RulesError

LONGEST_NAME = 60
Name = Annotated[str, LONGEST_NAME]
# What a campaign is called if it comes out of a backup with no name.
RESTORED = "Restored campaign"

# What a visitor leaves behind just by trying things out.
_TRACES = (*SHARED, SCRATCH, "chosen/", "journal/", "log/", "options/", "practice/", "undo/")
# A restore leaves this in a campaign that it makes. Its Undo would take the whole campaign away,
# so whatever else writes there removes this, and the Undo is refused. `js/campaigns.js` does too.
_AS_RESTORED = "journal/restored"


@dataclass(frozen=True)
class Campaign:
    """Its id is only its place on this device. Its backups are known by the first of `identities`.

    Any others are those of campaigns that were restored into it. `deleted` is the time of that.
    """

    name: str = ""
    identities: tuple[str, ...] = ()
    deleted: str = ""
    erased: bool = False


CAMPAIGNS = RecordType("campaigns", Campaign, "campaign's name", expendable=True)


class Listing:
    """The first campaign is there even with no record, so one group never meets any of this."""

    def __init__(self, context: TapContext) -> None:
        self._store = context.store
        self.open_id = context.campaign

    @property
    def all(self) -> dict[str, Campaign]:
        """By id, in order of name. A damaged record costs a campaign its name, and nothing more."""
        ids = [key.partition("/")[2] for key in self._store.texts(CAMPAIGNS.key(""))]
        found = dict.fromkeys([FIRST_CAMPAIGN, *ids], Campaign()) | self._store.all(CAMPAIGNS)
        kept = (each for each in found.items() if not each[1].erased)
        return dict(sorted(kept, key=lambda each: _title(*each).casefold()))

    @property
    def open(self) -> Campaign:
        return self.all.get(self.open_id, Campaign())

    @property
    def in_play(self) -> dict[str, str]:
        """What each is called, by id."""
        return {id: _title(id, each) for id, each in self.all.items() if not each.deleted}

    @property
    def others(self) -> dict[str, str]:
        return {id: title for id, title in self.in_play.items() if id != self.open_id}

    def need(self, id: str) -> Campaign:
        if id not in self.all:
            raise RulesError("That campaign is no longer here.")
        return self.all[id]

    def title(self, id: str) -> str:
        return _title(id, self.all.get(id, Campaign()))

    def free_name(self, name: str, but: str = "") -> str:
        """`name`, numbered if a campaign in play has it already, `but` for the one with that id."""
        taken = {title.casefold() for id, title in self.in_play.items() if id != but}
        numbered = (f"{name[: LONGEST_NAME - 6]} ({number})" for number in count(2))
        return next(each for each in chain([name], numbered) if each.casefold() not in taken)

    def put(self, id: str, campaign: Campaign) -> None:
        self._store.put(CAMPAIGNS, id, campaign)

    def add(self, campaign: Campaign) -> str:
        return self._store.add(CAMPAIGNS, campaign)

    def add_restored(self, campaign: Campaign) -> str:
        id = self.add(replace(campaign, name=self.free_name(campaign.name or RESTORED)))
        self.records(id).write(_AS_RESTORED, "true")
        return id

    def bring_back(self, id: str) -> None:
        campaign = self.need(id)
        name = campaign.name and self.free_name(campaign.name, but=id)
        self.put(id, replace(campaign, name=name, deleted=""))

    def records(self, id: str) -> Store:
        return self._store if id == self.open_id else Elsewhere(self._store, id)

    def records_to_change(self, id: str) -> Store:
        store = self.records(id)
        if id != self.open_id:
            store.write(_AS_RESTORED, None)
        return store

    def is_empty(self, id: str) -> bool:
        return all(key.startswith(_TRACES) for key in self.records(id).texts(""))


def _title(id: str, campaign: Campaign) -> str:
    return campaign.name or ("First campaign" if id == FIRST_CAMPAIGN else "Unnamed campaign")
