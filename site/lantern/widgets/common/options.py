from dataclasses import dataclass

from lantern.widgets.catalog import GAMES
from lantern.widgets.core.forms import spell
from lantern.widgets.core.seated import is_live
from lantern.widgets.core.widget import Widget, action
from lantern.widgets.table.options import OPTIONS, choose_options, declared_by, settings
from lantern.widgets.table.sending import share
from pyrules import RulesError
from pyrules.events import Event
from pyrules.options import Option, Setting
from pyrules.wording import listed


@dataclass
class TableOptions(Widget):
    """The table options of one `game`. With `only`, a note on that one option, for its rule's page."""

    game: str = next(iter(GAMES))
    only: str = ""

    def __post_init__(self) -> None:
        if self.game not in GAMES:
            raise RulesError(f"The games are {listed(GAMES)}.", "game")
        if self.only and self.only not in self.declared:
            raise RulesError(f"That game's options are {listed(self.declared)}.", "only")

    @property
    def declared(self) -> dict[str, Option]:
        return declared_by(GAMES[self.game])

    @property
    def values(self) -> dict[str, Setting]:
        return settings(self.context, GAMES[self.game])

    @property
    def is_live(self) -> bool:
        return is_live(self.store)

    @property
    def published(self) -> dict[str, str]:
        options = self.declared.items()
        return {name: spell(each.published) for name, each in options if each.published is not None}

    @action
    def choose(self, option: str, value: str) -> None:
        declaration = self.declared[option]
        labels = {spell(choice): label for choice, label in declaration.choices.items()}
        choose_options(self.context, GAMES[self.game], {option: value})
        self.context.tell(Event(declaration.title, f"{labels[value]}.", declaration.rule))

    @action
    def as_published(self) -> None:
        choose_options(self.context, GAMES[self.game], self.published)
        self.context.tell(
            Event("As published", f"{GAMES[self.game].title} now follows the printed rules.")
        )

    @action
    def share(self) -> None:
        share(self.context, GAMES[self.game], OPTIONS, self.game)

    @action
    def reset(self) -> None:
        self.store.delete(OPTIONS, self.game)
        self.context.tell(
            Event("Options reset", f"{GAMES[self.game].title} now follows this handbook.")
        )
