from dataclasses import dataclass

from lantern.widgets.coc.base import KeeperWidget
from lantern.widgets.coc.health.sanity import LossText
from lantern.widgets.coc.records import NPCS, SEATS
from lantern.widgets.core.widget import action
from lantern.widgets.table.characters import by_name
from pyrules import RulesError
from pyrules.coc.sanity.group import group_sanity_roll
from pyrules.coc.sanity.insanity import Horror
from pyrules.coc.sheet.quick import kind_of


@dataclass
class GroupSanity(KeeperWidget):
    """One Sanity roll for the whole party. Sheets on this device are rolled; stand-ins are asked."""

    @property
    def creatures(self) -> dict[str, str]:
        found = by_name(self.store.all(NPCS)).items()
        return {id: f"{who.name}, {who.sanity_loss}" for id, who in found if who.sanity_loss}

    @action
    def roll(
        self,
        members: tuple[str, ...],
        loss: LossText | None,
        mythos: bool,
        secretly: bool,
        horror: str = "",
        creature: str = "",
    ) -> None:
        if creature:
            seen = self.store.need(NPCS, creature)
            loss, horror = loss or seen.sanity_loss, horror or kind_of(seen)
        if not loss:
            raise RulesError("Give the loss, such as 1/1D6.", "loss")
        present = {id: who for id, who in self.party.items() if id in members}
        outcome = group_sanity_roll(
            self.dice, present, loss, Horror(horror, mythos), secretly, self.rules
        )
        SEATS.write_back(self.store, self.context.apply(outcome))
