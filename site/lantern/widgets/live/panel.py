"""The players' panel, which is on every page: what is asked of them, what has come, and the board."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import Widget, action, part
from lantern.widgets.live import taking
from lantern.widgets.live.deliveries import Delivery
from lantern.widgets.live.landing import Landing
from lantern.widgets.live.letter import as_json
from lantern.widgets.live.questions import ASKED, REPLY
from lantern.widgets.live.records import FROM_HOST
from lantern.widgets.live.rules import BoardView, Row
from lantern.widgets.live.table import OpenTable, open_table


class Task(NamedTuple):
    """Something for the player to do. The shell puts up a `widget` for it, if it names one."""

    id: str
    words: str
    widget: str = ""
    options: dict[str, str] | None = None


@dataclass
class Panel(Widget):
    """Shows a guest at a live table what the game master asks, sends and lets them see."""

    @cached_property
    def live(self) -> OpenTable | None:
        live = open_table(self.context)
        return live if live and live.is_admitted and not live.is_host else None

    @part
    def landing(self) -> Landing:
        return Landing(self)

    @cached_property
    def boards(self) -> tuple[BoardView, ...]:
        """Those that this player is at come first."""
        letter = self.store.get(FROM_HOST, CURRENT)
        boards = letter.common.boards if letter else ()
        return tuple(sorted(boards, key=lambda board: not any(map(self.is_own, board.rows))))

    @property
    def coming(self) -> list[Delivery]:
        letter = self.store.get(FROM_HOST, CURRENT)
        return taking.awaited(self.store, letter.private.deliveries) if letter else []

    @cached_property
    def unread(self) -> list[Delivery]:
        taken = taking.taken(self.store)
        return [each for each in taken.latest if each.id in taken.unread]

    @cached_property
    def tasks(self) -> list[Task]:
        """The most pressing first: the whole table waits for the answer to a question."""
        live, store = self.live, self.store
        if live is None:
            return []
        tasks, game = [], live.game.id
        asked, reply = store.get(ASKED, CURRENT), store.get(REPLY, CURRENT)
        if asked and not asked.ending and not (reply and reply.to == asked.id):
            tasks.append(Task(asked.id, asked.text, live.rules.answer_widget))
        if order := self.landing.waiting:
            tasks.append(Task(f"order-{order.number}", f"For your sheet: {order.title}"))
        for each in taking.waiting(store, "request"):
            tasks.append(Task(each.id, f"The {live.referee} asks: {each.title}", f"{game}-request"))
        for each in taking.waiting(store, "time"):
            words, options = f"Time passes: {each.title}", {"for_player": "true"}
            tasks.append(Task(each.id, words, f"{game}-date", options))
        return tasks + [Task(each.id, f"A handout: {each.title}") for each in self.unread]

    @property
    def for_shell(self) -> str:
        """`shell/js/live/panel.js` reads it."""
        parcels = [{"id": each.id, "count": each.parcels} for each in self.coming]
        return as_json({"tasks": [each._asdict() for each in self.tasks], "parcels": parcels})

    def is_own(self, row: Row) -> bool:
        return bool(self.live and row.id and row.id == self.live.table.character)

    def whose_turn(self, board: BoardView) -> str:
        acting = [row for row in board.rows if row.has_turn]
        if any(map(self.is_own, acting)):
            return "Your turn"
        return f"{acting[0].name}'s turn" if len(acting) == 1 else ""

    def own_place(self, board: BoardView) -> str:
        """How this player stands on a board that has places."""
        notes = [row.note for row in board.rows if board.places and self.is_own(row) and row.note]
        return f"You: {notes[0]}" if notes else ""

    def has_turn(self, board: BoardView) -> bool:
        return any(row.has_turn and self.is_own(row) for row in board.rows)

    @action
    def unpack(self, id: str) -> None:
        for delivery in self.coming:
            if delivery.id == id:
                taking.unpack(self.context, delivery, self.context.form.get("packed", [""])[-1])

    @action
    def read(self, id: str) -> None:
        for delivery in self.unread:
            if delivery.id == id:
                self.context.effects.go = f"handouts/#id={delivery.contents}"
        taking.mark_read(self.store, id)

    @action
    def put_by(self, id: str) -> None:
        taking.mark_read(self.store, id)
