"""Undo, for the widgets that may have to take back a whole restore."""

import json
from collections import Counter
from dataclasses import dataclass

from lantern.widgets.core.widget import Widget, action


@dataclass
class BulkUndo(Widget):
    @action
    def undo(self, entry: int) -> None:
        # Each record that was not sent costs a round trip, so ask for whole folders.
        keys = json.loads(self.store.text(f"undo/{entry:09}") or "{}")
        for folder, count in Counter(key.rpartition("/")[0] for key in keys).items():
            if count > 2:
                self.store.texts(f"{folder}/")
        super().undo(entry)
