"""A bundle that waits in the import box: where it would go, and bringing it in."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from lantern.widgets.campaigns.listing import RESTORED, Campaign, Listing
from lantern.widgets.campaigns.moving import take_out_of_bin
from lantern.widgets.catalog import GAMES
from lantern.widgets.core.context import TapContext
from lantern.widgets.core.memos import memo
from lantern.widgets.core.store import Store
from lantern.widgets.sharing import destinations, logs
from lantern.widgets.sharing.bundles import Change, ImportBundle
from lantern.widgets.sharing.destinations import NEW
from lantern.widgets.sharing.plans import Plan, Thing
from lantern.widgets.sharing.refs import RecordRef
from lantern.widgets.sharing.settings import changed_options
from lantern.widgets.table.foreign import Onward
from lantern.widgets.table.pictures import PORTRAITS
from pyrules import RulesError
from pyrules.events import Event
from pyrules.wording import counted, listed

# Past this many records, one trip for the whole campaign beats a trip for each kind.
_MANY = 40
_MOST_LOOKED_FOR = 20


@memo("went")
@dataclass(frozen=True)
class Went:
    """The campaign that something has just gone into, when that is not the open one."""

    id: str
    title: str


class Ticked(NamedTuple):
    """The reader's answer to a preview."""

    take: Collection[str]
    log: bool
    as_copy: bool
    keep_edits: bool


class Restore:
    def __init__(self, context: TapContext, bundle: ImportBundle) -> None:
        self.context = context
        self.bundle = bundle
        self.listing = Listing(context)

    @cached_property
    def suggested(self) -> list[str]:
        return destinations.suggested(self.bundle.parts, self.listing)

    @cached_property
    def targets(self) -> list[str]:
        """The id of the campaign that each part would go into."""
        return [self.bundle.into] if self.bundle.into in self.choices else self.suggested

    @cached_property
    def choices(self) -> dict[str, str]:
        """Where a bundle of one part may go. Empty where there is nothing to choose."""
        listing, (part, *more) = self.listing, self.bundle.parts
        if more:
            return {}
        (home,), found = self.suggested, listing.in_play
        if home != NEW and home not in found:
            found[home] = f"{listing.title(home)}, brought back"
        # A backup from before there were campaigns cannot say whose it is.
        is_nameless = not part.campaign and bool(part.log and self.bundle.saved)
        if home == NEW or (is_nameless and not listing.is_empty(listing.open_id)):
            found[NEW] = "A campaign of its own"
        return found if len(found) > 1 else {}

    @cached_property
    def plans(self) -> list[Plan]:
        found = []
        for part, id in zip(self.bundle.parts, self.targets, strict=True):
            store = Store(None) if id == NEW else self.listing.records(id)
            if len(part.records) > _MANY and id != NEW:
                store.texts("")
            found.append(Plan(part, self.bundle.whole, store, self.context))
        return found

    @cached_property
    def wanted(self) -> list[int]:
        """The parts that would change anything."""
        return [index for index, plan in enumerate(self.plans) if plan.is_news or self.fate(index)]

    def title(self, index: int) -> str:
        """What the campaign that a part goes into is called, or will be."""
        id, campaign = self.targets[index], self.bundle.parts[index].campaign or Campaign()
        if id == NEW:
            return campaign.name or RESTORED
        return self.listing.need(id).name or campaign.name or self.listing.title(id)

    def fate(self, index: int) -> str:
        """What becomes of the campaign of a part, if it is made or brought back."""
        id, campaign = self.targets[index], self.bundle.parts[index].campaign or Campaign()
        if id == NEW:
            return "New here, and listed under “Deleted”." if campaign.deleted else "New here."
        if self.listing.need(id).deleted and not campaign.deleted:
            return "Deleted here, and will be brought back."
        return ""

    @property
    def is_mixing(self) -> bool:
        """Whether the reader has chosen to put one campaign's backup into another."""
        return bool(self.bundle.parts[0].campaign) and self.targets not in (self.suggested, [NEW])

    @property
    def elsewhere(self) -> dict[str, list[str]]:
        """By campaign, the names of those who live there and not where they are about to go."""
        plan = self.plans[0]
        people = {each.ref.id: each for each in plan.changes if each.ref.homes}
        if len(self.plans) > 1 or len(people) > _MOST_LOOKED_FOR:
            return {}
        refs = [each.ref for each in people.values()]
        homes = destinations.other_homes(refs, self.targets[0], self.listing)
        return {home: [people[id].name for id in ids] for home, ids in homes.items()}

    def options_in(self, change: Change) -> list[str]:
        """The table options that would be played another way, in words."""
        site = self.context.site
        if change.ref.id not in site.games:
            return []
        return changed_options(GAMES[change.ref.id], site, change.old, change.value)

    def accept(self, ticked: Ticked) -> None:
        if len(self.plans) > 1:
            self._accept_campaigns(ticked)
        else:
            self._accept_things(ticked)
        self.context.forget(ImportBundle)

    def _accept_campaigns(self, ticked: Ticked) -> None:
        taken = [index for index in self.wanted if str(index) in ticked.take]
        if not taken:
            raise RulesError("Tick something to bring in.")
        titles = []
        for index in taken:
            plan = self.plans[index]
            things = [each for each in plan.things if each.news]
            id = self._bring(index, things, plan.entries, ticked._replace(keep_edits=True))
            titles.append(self.listing.title(id))
        self.context.effects.restored = self.bundle.whole and taken == self.wanted
        self.context.tell(Event("Brought in", f"{listed(titles)}."))

    def _accept_things(self, ticked: Ticked) -> None:
        (plan,), context = self.plans, self.context
        ticks = [each for each in plan.ticks if each.value in ticked.take]
        things = [thing for each in ticks for thing in each.things]
        entries = plan.entries if ticked.log else []
        if not (things or entries or (self.fate(0) and not plan.is_news)):
            raise RulesError("Tick something to bring in.")
        id = self._bring(0, things, entries, ticked)
        is_all = len(ticks) == len(plan.ticks) and entries == plan.entries
        context.effects.restored = self.bundle.whole and is_all
        report = _report(things, len(entries), ticked.as_copy)
        if id != self.listing.open_id:
            title = self.listing.title(id)
            context.offer(Went(id, title))
            report = replace(report, text=f"{report.text} It went into {title}.".strip())
        elif len(plan.things) == len(things) == 1 and not ticked.as_copy:
            _point_to(context, things[0].lead.ref)
        context.tell(report)

    def _bring(self, index: int, things: list[Thing], entries: list[str], ticked: Ticked) -> str:
        """Write one part, and give the id of its campaign."""
        listing, id, plan = self.listing, self.targets[index], self.plans[index]
        campaign = plan.contents.campaign
        if id == NEW:
            id = listing.add_restored(campaign or Campaign())
            store = listing.records(id)
        else:
            if self.fate(index):
                listing.bring_back(id)
            is_all = len(things) == sum(len(each.things) for each in plan.ticks)
            if campaign and (is_all or id == self.suggested[index]):
                destinations.adopt(listing, id, campaign)
            store = listing.records_to_change(id)
        for thing in things:
            if ticked.as_copy and thing.lead.ref.is_character:
                _copy(store, thing)
                continue
            for change in thing.news:
                _apply(store, change.keeping_edits() if ticked.keep_edits else change)
        if entries:
            logs.merge(store, entries)
        return id


def _apply(store: Store, change: Change) -> None:
    ref = change.ref
    if change.effect == "replace" and change.old is None:
        # What cannot be read here is never destroyed, even by a restore.
        store.set_aside(ref.key)
    store.put(ref.type, ref.id, change.value)
    for kind in ref.kinds:
        if ref.type == kind.record:
            take_out_of_bin(store, kind, ref.id, change.value)


def _copy(store: Store, thing: Thing) -> None:
    who, ref = thing.lead.value, thing.lead.ref
    id = store.add(ref.type, replace(who, name=f"{who.name} (copy)"))
    if picture := thing.portrait.value if thing.portrait else store.readable(PORTRAITS, ref.id):
        store.put(PORTRAITS, id, picture)


def _point_to(context: TapContext, ref: RecordRef) -> None:
    for kind in ref.kinds:
        if ref.type != kind.record:
            continue
        if kind is not ref.kinds[0]:
            context.offer(Onward("See the list", kind.roster))
        elif kind.chosen_id(context.store) in ("", ref.id):
            kind.choose(context.store, ref.id)
            context.offer(Onward("Open the sheet", kind.sheet))
        else:
            context.offer(Onward("Choose who to play", kind.roster))
    if ref.board:
        context.offer(Onward("Open the board", ref.board.page))


def _report(things: list[Thing], entries: int, as_copy: bool) -> Event:
    if len(things) == 1 and not entries:
        is_new = as_copy or things[0].effect == "add"
        # Players may read the log, and the name of a note can give its secret away.
        name = things[0].name if things[0].lead.ref.game else things[0].lead.ref.title
        return Event(f"{'Added' if is_new else 'Updated'} {name}")
    added = sum(each.effect == "add" for each in things)
    parts = [f"{added:,} added", f"{len(things) - added:,} replaced"]
    parts += [f"{counted(entries, 'entry', 'entries')} put in the log"] if entries else []
    return Event("Brought in", f"{listed(parts)}.")
