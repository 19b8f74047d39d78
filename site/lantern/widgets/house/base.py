"""What the game's widgets share: the table's rules, with every edit to its tables."""

from dataclasses import dataclass
from functools import cached_property

from lantern.widgets.core.context import TapContext
from lantern.widgets.core.store import CURRENT, Store
from lantern.widgets.core.widget import action
from lantern.widgets.house.game import GAME
from lantern.widgets.house.previews import Previews
from lantern.widgets.house.records import PLAYERS, SEATS, TABLE_EDITS, TableEdits
from lantern.widgets.table.characters import SAMPLE_ID, CharacterKind, CharacterWidget
from lantern.widgets.table.options import table_options
from lantern.widgets.table.retakes import GameWidget
from lantern.widgets.table.skills import SkillList
from pyrules.house.health import by_hand
from pyrules.house.rolls.attempts import attempt, attempt_regardless
from pyrules.house.rolls.terms import Terms
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import CHARACTERISTICS, Character, Pool


def house_rules(context: TapContext) -> Rules:
    edits = context.store.get(TABLE_EDITS, CURRENT) or TableEdits()
    return Rules(table_options(context, GAME), (context.site.tables.get(GAME.id, {}), edits.tables))


def living(store: Store) -> dict[str, Character]:
    """The party, less the dead. Failing those, the sample."""
    party = {id: who for id, who in SEATS.party(store).items() if not who.body.dead}
    return party or {SAMPLE_ID: SEATS.need(store, SAMPLE_ID)}


def count_players(store: Store) -> int:
    """A table that keeps no sheet or stand-in here is taken to have four."""
    return min(sum(not who.body.dead for who in SEATS.party(store).values()), 20) or 4


@dataclass
class HouseWidget(GameWidget[Rules]):
    """Plays no one character."""

    game = GAME

    @cached_property
    def rules(self) -> Rules:
        return house_rules(self.context)

    @property
    def previews(self) -> Previews:
        return Previews(self.rules)


@dataclass
class SheetWidget(CharacterWidget[Character, Rules]):
    """Plays the chosen character, or else the sample."""

    game = GAME

    @cached_property
    def rules(self) -> Rules:
        return house_rules(self.context)

    @property
    def previews(self) -> Previews:
        return Previews(self.rules)

    @property
    def character_kind(self) -> CharacterKind[Character]:
        return PLAYERS

    @property
    def characteristics(self) -> dict[str, int]:
        return {name: self.who.value(name) for name in CHARACTERISTICS}

    @property
    def skill_list(self) -> SkillList:
        return SkillList(self)

    def roll_named(self, name: str, terms: Terms) -> None:
        """The GM may call for a roll from somebody who is unconscious, once they have been told."""
        who = self.who
        if who.body.unconscious and not who.body.dead and name != "CON":
            self.confirm(f"{who.name} is unconscious, and can roll only CON.", "Roll anyway")
            rolled = attempt_regardless(self.dice, who, name, self.rules, terms)
        else:
            rolled = attempt(self.dice, who, name, self.rules, terms)
        self.keep(self.context.apply(rolled).who)
        self.skill_list.note_roll(name)

    @action
    def adjust_pool(self, pool: Pool, by: int) -> None:
        self.change(by_hand.adjust(self.who, pool, by))
