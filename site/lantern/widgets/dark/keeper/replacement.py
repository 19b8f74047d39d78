from dataclasses import dataclass, replace
from typing import Annotated

from lantern.widgets.core.forms import names_in
from lantern.widgets.core.widget import action
from lantern.widgets.dark.base import KeeperWidget, in_play
from lantern.widgets.dark.records import INVESTIGATORS, PLAYERS, SEATS
from pyrules import RulesError
from pyrules.dark import stories
from pyrules.dark.investigator import Investigator
from pyrules.dark.skills import OCCUPATIONS, sample_names


@dataclass
class Replacement(KeeperWidget):
    """Follows a lost Investigator with one who is linked to them, or a lost party with a new one."""

    occupations = tuple(sample_names(OCCUPATIONS))

    @property
    def sheets(self) -> dict[str, Investigator]:
        return in_play(self.store, self.store.all(INVESTIGATORS))

    @property
    def party(self) -> dict[str, Investigator]:
        everybody = in_play(self.store, SEATS.party(self.store))
        sheets = self.store.all(INVESTIGATORS).values()
        return {id: who for id, who in everybody.items() if not stories.has_successor(who, sheets)}

    @property
    def lost(self) -> dict[str, Investigator]:
        sheets = self.sheets
        return {id: who for id, who in self.party.items() if id in sheets and not who.active}

    @property
    def all_lost(self) -> bool:
        return bool(self.party) and not any(who.active for who in self.party.values())

    @action
    def follow(self, id: str, name: str, link: Annotated[str, 2_000], occupation: str = "") -> None:
        if id not in self.lost:
            raise RulesError("They no longer need a replacement.")
        lost = self.lost[id]
        PLAYERS.enrol(
            self.store, self.context.apply(stories.replacement(lost, name, occupation, link))
        )
        self.store.put(INVESTIGATORS, id, replace(lost, replaced=True))

    @action
    def arrive(self, id: str) -> None:
        survivors = [who.name for who in self.party.values() if who.active and not who.arriving]
        who = self.store.need(INVESTIGATORS, id)
        self.store.put(INVESTIGATORS, id, self.context.apply(stories.arrive(who, survivors)))

    @action
    def new_party(self, names: str) -> None:
        old = self.party
        people = self.context.apply(stories.new_party(list(old.values()), names_in(names)))
        SEATS.write_back(self.store, {id: replace(who, replaced=True) for id, who in old.items()})
        for who in reversed(people):
            PLAYERS.enrol(self.store, who)
