from dataclasses import dataclass

from lantern.widgets.coc import people
from lantern.widgets.coc.records import NPCS
from lantern.widgets.coc.sanity import LossText
from lantern.widgets.core.options import table_options
from lantern.widgets.core.widget import Widget, action
from pyrules import RulesError
from pyrules.coc import party
from pyrules.coc.character import Character
from pyrules.coc.options import Options
from pyrules.coc.sanity import Horror


@dataclass
class GroupSanity(Widget):
    """One Sanity roll for the whole party. Sheets on this device are rolled; stand-ins are asked."""

    @property
    def party(self) -> dict[str, Character]:
        return people.party(self.store)

    @property
    def creatures(self) -> dict[str, str]:
        found = people.everybody(self.store, (NPCS,)).items()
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
            loss, horror = loss or seen.sanity_loss, horror or people.kind_of(seen)
        if not loss:
            raise RulesError("Give the loss, such as 1/1D6.", "loss")
        present = {id: who for id, who in self.party.items() if id in members}
        options = table_options(self.play, Options)
        outcome = party.behold(self.dice, present, loss, Horror(horror, mythos), secretly, options)
        people.write_back(self.store, self.play.apply(outcome))


WIDGET = GroupSanity
