"""What the fight tracker and the chase board share: their people, and how a step is stored."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Generic

from lantern.widgets.coc import people
from lantern.widgets.coc.records import BOARDS, STAND_INS, stand_in
from lantern.widgets.coc.refereed import Board, Refereed
from lantern.widgets.coc.shooting import Shooting
from lantern.widgets.core.forms import Skill
from lantern.widgets.core.sending import share
from lantern.widgets.core.store import CURRENT, Kind, new_id
from lantern.widgets.core.widget import action
from pyrules import RulesError
from pyrules.coc import turns
from pyrules.coc.armoury import WEAPONS, listed_weapon
from pyrules.coc.character import Character
from pyrules.coc.melee import Blow
from pyrules.coc.scene import is_up
from pyrules.events import Event
from pyrules.tables import Span

STANCES = {"aiming": "Aiming", "held": "Held", "dived": "Loses an attack"}


@dataclass(frozen=True)
class Plan:
    """The attack that `id` is setting up: a blow, or else shooting."""

    id: str
    blow: Blow | None = None
    shooting: Shooting | None = None


@dataclass(frozen=True)
class Opened:
    """Whose row is open to be changed by hand."""

    id: str


@dataclass(frozen=True)
class Newcomers:
    """Those ticked, and `count` of somebody typed in. `player` is one who rolls their own dice."""

    members: tuple[str, ...]
    player: bool
    name: Annotated[str, 60] = ""
    weapon: str = ""
    count: Annotated[int, Span(1, 12)] = 1


class BoardWidget(Refereed, Generic[Board]):
    kind: ClassVar[Kind[Any]]
    # The numbers that somebody can be typed in with.
    numbers: ClassVar[tuple[str, ...]]

    ordinary = people.ORDINARY
    listed = tuple(WEAPONS)

    def load(self, kind: Kind[Any]) -> Any:
        """A board, with each sheet that is on this device in place of the board's copy of it."""
        scene = self.store.get(kind, CURRENT) or kind.shape()
        here = people.everybody(self.store)
        return replace(scene, people={id: here.get(id, who) for id, who in scene.people.items()})

    def save(self, kind: Kind[Any], scene: Any) -> None:
        """Write to the sheets. The board keeps a stand-in for each, against the day that it is gone."""
        people.write_back(self.store, scene.people)
        copies = {
            id: stand_in(who, who.as_of) if people.home_of(self.store, id) else who
            for id, who in scene.people.items()
        }
        self.store.put(kind, CURRENT, replace(scene, people=copies))
        for other in BOARDS.keys() - {kind}:
            if board := self.store.all(other).get(CURRENT):
                shared = {id: copies.get(id, who) for id, who in board.people.items()}
                self.store.put(other, CURRENT, replace(board, people=shared))

    @property
    def scene(self) -> Board:
        scene: Board = self.load(self.kind)
        return scene

    def step(self, rule: Callable[..., object], *arguments: Any) -> object:
        ref = self.referee(before := self.scene)
        answer = rule(ref, *arguments)
        if self.play.memo(Plan) or (before.round, before.turn) != (ref.scene.round, ref.scene.turn):
            self.play.effects["focus"] = ".acting, .dock"
        self.play.forget(Plan, Opened)
        self.save(self.kind, ref.scene)
        self.report(ref)
        return answer

    def strangers(self, scene: Board) -> dict[str, Character]:
        here = people.everybody(self.store).items()
        return {id: who for id, who in here if id not in scene.people and not who.body.dead}

    def arrivals(self, new: Newcomers) -> dict[str, Character]:
        """A player who is typed in is kept as a stand-in, for the other board and the Keeper's screen."""
        here = people.everybody(self.store)
        found = {id: here[id] for id in new.members if id in here}
        numbers = people.typed_numbers(self, self.numbers)
        for number in range(1, new.count + 1) if new.name else ():
            name = f"{new.name} {number}" if new.count > 1 else new.name
            who = people.sketch(name, numbers, new.player, self.play.now)
            who = self.armed(who, new.weapon)
            found[self.store.add(STAND_INS, who) if new.player else new_id()] = who
        if not found:
            raise RulesError("Tick somebody, or type a name.", "name")
        return found

    def tags(self, scene: Board, id: str) -> list[str]:
        stance, who = scene.stance(id), scene.people[id]
        held = [label for name, label in STANCES.items() if getattr(stance, name)]
        held += ["Disarmed"] * any(each.dropped for each in who.weapons)
        return who.conditions + held * is_up(who)

    @property
    def can_overrule(self) -> bool:
        return bool(self.take and self.take.calls)

    @property
    def opened(self) -> str:
        return (self.play.memo(Opened) or Opened("")).id

    @action
    def cancel(self) -> None:
        self.play.forget(Plan, Opened)

    @action
    def open(self, id: str) -> None:
        was = self.opened
        self.dismiss()
        self.play.remember(Opened("" if was == id else id))

    @action
    def stand_up(self, id: str) -> None:
        self.step(turns.stand_up, id)

    @action
    def share(self) -> None:
        share(self.play, self.kind, CURRENT)

    @action
    def clear(self) -> None:
        self.store.delete(self.kind, CURRENT)
        self.play.forget(Plan, Opened)
        self.play.tell(Event("The board is clear", "Wounds stay on the sheets."))

    def armed(self, who: Character, weapon: str) -> Character:
        skill = self.typed(Skill | None, "skill")
        return people.armed(who, listed_weapon(weapon), skill) if weapon else who
