"""What the fight tracker and the chase board share: their scene, and how a step is stored."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic

from lantern.widgets.coc.base import KeeperWidget
from lantern.widgets.coc.boards import stat_block
from lantern.widgets.coc.combat.shooting import Shooting
from lantern.widgets.coc.records import CHASE_BOARD, FIGHT_BOARD
from lantern.widgets.core.memos import memo
from lantern.widgets.core.seated import is_live
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import action, part
from lantern.widgets.preparation.keeping import Keeping
from lantern.widgets.preparation.shelf import Shelf
from lantern.widgets.table.boards import BoardType
from pyrules.coc.combat import turns
from pyrules.coc.combat.melee import Blow
from pyrules.coc.combat.referee import Referee
from pyrules.coc.combat.scene import AnyScene, is_up
from pyrules.coc.sheet.character import Character
from pyrules.events import Event
from pyrules.wording import listed

STANCES = {"aiming": "Aiming", "held": "Held", "dived": "Loses an attack"}


@memo("plan")
@dataclass(frozen=True)
class Plan:
    """The attack that `id` is setting up: a blow, shooting or a spell."""

    id: str
    blow: Blow | None = None
    shooting: Shooting | None = None
    spell: str = ""


@memo("opened")
@dataclass(frozen=True)
class Opened:
    """The row that is open, to be read or changed by hand: somebody's id, or else a location's.

    Or it is the list of `everybody` who could join, where they are too many to be always on show.
    """

    id: str = ""
    location: int | None = None
    everybody: bool = False


@dataclass
class SceneWidget(KeeperWidget, Generic[AnyScene]):
    board: ClassVar[BoardType[Any, Character]]
    shelf: ClassVar[Shelf[Any, Character]]
    stats = stat_block

    @part
    def keeping(self) -> Keeping:
        return Keeping(self, self.shelf)

    @property
    def subject(self) -> str:
        return self.shelf.preparing(self.store)

    @property
    def scene(self) -> AnyScene:
        """The one on show, which is in play or else in preparation."""
        scene: AnyScene = self.shelf.load(self.store) or self.board.record.shape()
        return scene

    @property
    def opened(self) -> Opened:
        return self.context.memo(Opened) or Opened()

    @property
    def is_live(self) -> bool:
        return is_live(self.store)

    def load(self, board: BoardType[Any, Character]) -> Any:
        return board.load(self.store) or board.record.shape()

    def save(self, board: BoardType[Any, Character], scene: Any) -> None:
        """Somebody may be on both boards and on no sheet, so the other board's copy is kept in step."""
        self.keeping.require_play()
        board.save(self.context, scene)
        other: BoardType[Any, Character] = CHASE_BOARD if board is FIGHT_BOARD else FIGHT_BOARD
        if waiting := self.store.readable(other.record, CURRENT):
            copies = self.store.need(board.record, CURRENT).people
            people = {id: copies.get(id, who) for id, who in waiting.people.items()}
            self.store.put(other.record, CURRENT, replace(waiting, people=people))

    def confirm_loss(self, board: BoardType[Any, Character], noun: str, go_ahead: str) -> None:
        """Say what is on a board, if anybody is, before it is cleared or replaced."""
        scene = self.load(board)
        if scene.people:
            names = [who.name for who in scene.people.values()]
            cast = listed(names) if len(names) <= 4 else f"{len(names)} people"
            stage = f", in round {scene.round}" if scene.round else ""
            self.confirm(f"This ends the {noun} with {cast}{stage}.", go_ahead)

    def referee(self) -> Referee[AnyScene]:
        return Referee(self.dice, self.scene, self.rules)

    def step(self, rule: Callable[..., object], *arguments: Any) -> object:
        ref = self.referee()
        before, answer = (ref.scene.round, ref.scene.turn), rule(ref, *arguments)
        if self.context.memo(Plan) or before != (ref.scene.round, ref.scene.turn):
            self.context.effects.focus = ".acting, .dock"
        self.cancel()
        scene = self.context.apply(ref.outcome)
        if self.keeping.preparing and not scene.round:
            self.shelf.save(self.context, scene)
        else:
            self.save(self.board, scene)
        return answer

    def tags(self, scene: AnyScene, id: str) -> list[str]:
        stance, who = scene.stance(id), scene.people[id]
        held = [label for name, label in STANCES.items() if getattr(stance, name)]
        if stance.casting:
            held.append(f"Casting {stance.casting.spell}")
        if any(each.dropped for each in who.weapons):
            held.append("Disarmed")
        shown = who.conditions + held if is_up(who) else who.conditions
        return [*shown, "Hidden"] if stance.hidden else shown

    @action
    def cancel(self) -> None:
        self.context.forget(Plan, Opened)

    @action
    def open(self, row: Opened) -> None:
        was = self.opened
        self.dismiss()
        self.context.remember(Opened() if was == row else row)
        if row.id:
            stat_block.choose(self.store, row.id)

    @action
    def stand_up(self, id: str) -> None:
        self.step(turns.stand_up, id)

    @action
    def share(self) -> None:
        self.board.share(self.context)

    def wipe(self) -> None:
        self.keeping.require_play()
        self.board.clear(self.store)
        self.cancel()
        self.context.tell(Event("The board is clear", "Wounds stay on the sheets."))
