"""A `Device` that has campaigns, and keeps them apart as `shell/js/scope.js` does."""

import json
from collections import defaultdict
from dataclasses import replace

from lantern.widgets import entry
from lantern.widgets.campaigns.listing import CAMPAIGNS
from lantern.widgets.catalog import GAMES
from lantern.widgets.table.pictures import Picture
from tests.rules.coc.people import ANN
from tests.widgets.device import Device

BEA = replace(ANN, name="Bea")
FACE = Picture("data:image/png;base64,AAAA")
SHARED = ("campaigns/", "preferences/")


class Phone(Device):
    """`records` has the open campaign's under bare keys, and the others' under `~ID/`."""

    def __init__(self):
        super().__init__()
        self.campaign = "first"
        self.trips = 0

    def make(self, name, **fields):
        """Make a campaign and open it. Gives its id."""
        self.open("campaigns").tap("Make it and open it", name=name, **fields)
        return self.campaign

    def switch(self, id):
        old, self.campaign = self.campaign, id
        self.records = {
            _in_full(key, old).removeprefix(f"~{id}/"): text for key, text in self.records.items()
        }
        return self

    @property
    def names(self):
        """Of the campaigns that have a record, and are in play."""
        return {each.name: id for id, each in self.all(CAMPAIGNS).items() if _in_play(each)}

    def people(self):
        """The names on every Call of Cthulhu sheet and stand-in, by the id of their campaign."""
        found = defaultdict(list)
        for key, text in self.records.items():
            id, _, rest = _in_full(key, self.campaign)[1:].partition("/")
            if rest.startswith("coc-"):
                found[id].append(json.loads(text)["data"]["name"])
        return {id: sorted(names) for id, names in found.items()}

    def send(self, widget, options, action="", form=None, prompt=None):
        request = {"id": widget, "widget": widget, "options": options, "campaign": self.campaign}
        request |= {"action": action, "form": form or {}, "prompt": prompt or {}, "records": {}}
        request |= {"site": {"games": list(GAMES)}, "root": "/", "now": "2031-10-31T21:05:00"}
        while "needs" in (reply := json.loads(entry.handle(json.dumps(request)))):
            self.trips += 1
            request["records"] |= {query: self._find(query) for query in reply["needs"]}
        assert "fault" not in reply, reply["fault"]
        named = [*request["records"], *reply.get("writes", {})]
        assert not [key for key in named if key.startswith(f"~{self.campaign}/")]
        changed = self.records | reply.get("writes", {})
        self.records = {key: text for key, text in changed.items() if text is not None}
        self.switch(reply.get("campaign", self.campaign))
        return reply

    def _find(self, query):
        if query == "*":
            return {key: text for key, text in self.records.items() if not key.startswith("~")}
        return super()._find(query)


def _in_full(key, campaign):
    return key if key.startswith(("~", *SHARED)) else f"~{campaign}/{key}"


def _in_play(campaign):
    return not (campaign.deleted or campaign.erased)
