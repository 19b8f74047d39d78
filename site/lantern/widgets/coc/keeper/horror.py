from dataclasses import dataclass, replace

from lantern.widgets.coc.base import KeeperWidget
from lantern.widgets.coc.health.sanity import LossText
from lantern.widgets.coc.records import NPCS, SEATS
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.table.seats import shortlist
from pyrules import RulesError
from pyrules.coc.sanity.group import group_sanity_roll
from pyrules.coc.sanity.insanity import Horror
from pyrules.coc.sheet.quick import kind_of


@memo("seen")
@dataclass(frozen=True)
class Seen:
    loss: LossText | None = None
    horror: str = ""
    creature: str = ""
    mythos: bool = False
    secretly: bool = False

    def without_leftovers(self, last: "Seen") -> "Seen":
        """A creature that is newly chosen brings its own loss and name, unless others are typed."""
        if self.creature in ("", last.creature):
            return self
        loss = None if self.loss == last.loss else self.loss
        return replace(self, loss=loss, horror="" if self.horror == last.horror else self.horror)


@memo("browsing")
@dataclass(frozen=True)
class Browsing:
    """The list of creatures has been asked for, where it is too long to be always on show."""

    is_open: bool = True


@dataclass
class GroupSanity(KeeperWidget):
    """One Sanity roll for the whole party. Sheets on this device are rolled; stand-ins are asked."""

    @property
    def creatures(self) -> tuple[dict[str, str], bool]:
        """Those to choose from, which include the last one seen, and whether there are more."""
        listed = shortlist(self.store, NPCS, bool(self.context.memo(Browsing)))
        found = dict(listed.people)
        if (id := self.last.creature) and (last := self.store.readable(NPCS, id)):
            found[id] = last
        sights = {
            id: f"{who.name}, {who.sanity_loss}" for id, who in found.items() if who.sanity_loss
        }
        return sights, listed.has_more

    @property
    def last(self) -> Seen:
        return self.context.memo(Seen) or Seen()

    @action
    def browse(self) -> None:
        self.context.remember(Browsing())
        self.context.effects.focus = "[name=creature]"

    @action
    def roll(self, members: tuple[str, ...], seen: Seen) -> None:
        seen = seen.without_leftovers(self.last)
        self.context.remember(seen)
        self.context.forget(Browsing)
        loss, kind = seen.loss, seen.horror
        if seen.creature:
            creature = self.store.need(NPCS, seen.creature)
            loss, kind = loss or creature.sanity_loss, kind or kind_of(creature)
        if not loss:
            raise RulesError("Give the loss, such as 1/1D6.", "loss")
        present, horror = self.take_part(members), Horror(kind, seen.mythos)
        outcome = group_sanity_roll(self.dice, present, loss, horror, seen.secretly, self.rules)
        SEATS.write_back(self.store, self.context.apply(outcome))
