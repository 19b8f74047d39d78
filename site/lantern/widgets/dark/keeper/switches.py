from dataclasses import dataclass
from typing import get_args

from lantern.widgets.core.forms import spell
from lantern.widgets.core.widget import Widget, action
from lantern.widgets.dark.game import GAME
from lantern.widgets.table.options import choose_options, declared_by, settings
from pyrules.dark.options import OptionalRule
from pyrules.events import Event
from pyrules.options import Option


@dataclass
class Switches(Widget):
    """A switch for each optional rule. With `links`, the way to each tool that is on instead."""

    links: bool = False

    @property
    def optional(self) -> dict[str, Option]:
        declared = declared_by(GAME)
        return {name: declared[name] for name in get_args(OptionalRule)}

    @property
    def on(self) -> list[str]:
        values = settings(self.context, GAME)
        return [name for name in self.optional if values[name]]

    @action
    def switch(self, on: tuple[OptionalRule, ...]) -> None:
        before = self.on
        for name, option in self.optional.items():
            if (name in on) != (name in before):
                choose_options(self.context, GAME, {name: spell(name in on)})
                self.context.tell(
                    Event(option.title, f"{option.choices[name in on]}.", option.rule)
                )
