"""What every widget that plays an Investigator shares."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from lantern.widgets.core.store import CURRENT, Store
from lantern.widgets.dark.game import GAME
from lantern.widgets.dark.records import PLAYERS, TALES, TRIAL
from lantern.widgets.table.characters import CharacterKind, CharacterWidget, by_name
from lantern.widgets.table.options import table_options
from lantern.widgets.table.retakes import GameWidget
from pyrules import RulesError
from pyrules.dark.investigator import Investigator
from pyrules.dark.options import OptionalRule, Options
from pyrules.dark.stories import Tales


def open_tales(store: Store) -> Tales:
    return store.get(TALES, CURRENT) or Tales()


def in_play(store: Store, people: dict[str, Investigator]) -> dict[str, Investigator]:
    """Those who belong to the story now being told, living or not, in order of name."""
    waiting = open_tales(store).waiting
    return {id: who for id, who in by_name(people).items() if id not in waiting and not who.tale}


@dataclass
class KeeperWidget(GameWidget[Options]):
    """Plays no one Investigator."""

    game = GAME


@dataclass
class InvestigatorWidget(CharacterWidget[Investigator, Options]):
    # An optional rule to play here even if the table has it off, for that rule's own page.
    using: OptionalRule | None = None

    game = GAME

    @property
    def character_kind(self) -> CharacterKind[Investigator]:
        return TRIAL if self.on_trial else PLAYERS

    @property
    def on_trial(self) -> bool:
        """Exhaustion can kill, so while the table has it off its page plays only the sample."""
        return self.using == "exhaustion" and not table_options(self.context, GAME).exhaustion

    @cached_property
    def rules(self) -> Options:
        switched: dict[str, Any] = {self.using: True} if self.using else {}
        return replace(table_options(self.context, GAME), **switched)

    @property
    def waiting(self) -> bool:
        return self.who_id in open_tales(self.store).waiting

    def keep(self, who: Investigator) -> None:
        if self.waiting:
            raise RulesError(f"{who.name} is put aside until the story within the story ends.")
        super().keep(who)
