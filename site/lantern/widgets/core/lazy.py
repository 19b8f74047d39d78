"""Naming code without importing it, so that the browser fetches a game only when it is played."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from lantern.widgets.core.widget import Widget

T = TypeVar("T")
WIDGETS = "lantern.widgets"


class Lazy(Generic[T]):
    """`target` is a module and a name in it, parted by a colon. `.coc.records` is among the widgets."""

    def __init__(self, target: str) -> None:
        self.module, _, self.name = target.partition(":")

    def load(self) -> T:
        found: T = getattr(import_module(self.module, WIDGETS), self.name)
        return found

    @property
    def template(self) -> str:
        """The template that lies beside its module."""
        return self.module.lstrip(".").replace(".", "/") + ".html"


WidgetType = Lazy[type["Widget"]]


def widgets_in(package: str, targets: Mapping[str, str]) -> dict[str, WidgetType]:
    """Widgets by the names that pages know them by."""
    return {name: Lazy(f".{package}.{target}") for name, target in targets.items()}
