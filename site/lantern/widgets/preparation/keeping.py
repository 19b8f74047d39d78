"""What a board's own widget does with its shelf. `keeping.html` draws it."""

from typing import Any

from lantern.widgets.core.widget import Part, Widget, action
from lantern.widgets.preparation.shelf import Shelf
from pyrules import RulesError


class Keeping(Part[Widget]):
    def __init__(self, widget: Widget, shelf: Shelf[Any, Any]) -> None:
        super().__init__(widget)
        self.shelf = shelf

    @property
    def preparing(self) -> str:
        return self.shelf.preparing(self.store)

    @property
    def name(self) -> str:
        """What the board on show is called, if anything."""
        if id := self.preparing:
            return self.store.need(self.shelf.board.kept, id).name
        return self.shelf.title(self.store)

    def is_in_play(self, state: object) -> bool:
        return self.shelf.is_in_play(state)

    def require_play(self) -> None:
        """For a button that was drawn before preparing began, perhaps in another tab."""
        if self.preparing:
            raise RulesError(f"This {self.shelf.noun} is only being prepared. Start it first.")

    @action
    def put_aside(self) -> None:
        self.require_play()
        self.widget.dismiss()
        self.shelf.put_aside(self.context)

    @action
    def done(self) -> None:
        self.widget.dismiss()
        self.shelf.stop_preparing(self.store)

    @action
    def start(self, id: str) -> None:
        self.widget.dismiss()
        self.shelf.start(self.context, id)
