"""Links that hold something other than records, such as a handout. `catalog.LINKS` opens each."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lantern.widgets.campaigns.listing import Listing
from lantern.widgets.catalog import LINKS
from lantern.widgets.core.context import TapContext
from lantern.widgets.core.memos import Memos, memo
from pyrules import RulesError

# It is answered at once and changes nothing, so the wrong campaign would come to no harm.
_HARMLESS = ("request",)


@memo("held")
@dataclass(frozen=True)
class Held:
    """A link that waits to hear which campaign it is for. `contents` is JSON."""

    kind: str
    contents: str


def start(context: TapContext, contents: Mapping[str, Any]) -> bool:
    """Open such a link, or hold it if there are several campaigns. False for any other."""
    kind = next((name for name in LINKS if contents.get(name)), None)
    if kind is None:
        return False
    if kind in _HARMLESS or not Listing(context).others:
        LINKS[kind].load()(context, contents[kind])
    else:
        context.remember(Held(kind, json.dumps(contents[kind])))
    return True


def finish(context: TapContext, into: str) -> None:
    """Open the link that is held, or switch to the campaign `into` and hold it there."""
    held, listing = context.memo(Held), Listing(context)
    if held is None or held.kind not in LINKS:
        raise RulesError("That has already been dealt with.")
    context.forget(Held)
    if into == listing.open_id:
        LINKS[held.kind].load()(context, json.loads(held.contents))
    elif into in listing.others:
        Memos(listing.records(into), context.id, "").put(held)
        context.effects.campaign = into
    else:
        raise RulesError("That campaign is no longer here.")
