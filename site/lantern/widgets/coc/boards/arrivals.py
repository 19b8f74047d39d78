"""Who could join a board, and those who are ticked or typed in to do so."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from lantern.widgets.coc.boards.board import SceneWidget
from lantern.widgets.coc.records import SEATS
from lantern.widgets.core.forms import Skill
from lantern.widgets.core.widget import Actor, Part
from lantern.widgets.table.seats import SHORT, Shortlist
from pyrules import RulesError
from pyrules.coc.combat.scene import Scene
from pyrules.coc.sheet.armoury import WEAPONS, listed_weapon
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.quick import ORDINARY, armed, quick_character
from pyrules.tables import Span

Build = Annotated[int, Span(-2, 99)]


@dataclass(frozen=True)
class Newcomers:
    """Those ticked, and `count` of somebody typed in. `player` is one who rolls their own dice."""

    members: tuple[str, ...]
    player: bool
    name: Annotated[str, 60] = ""
    weapon: str = ""
    count: Annotated[int, Span(1, 12)] = 1


class Arrivals(Part[SceneWidget[Any]]):
    """`numbers` are those that somebody can be typed in with."""

    ordinary = ORDINARY
    weapons = tuple(WEAPONS)
    # Whether it is worth saying in advance where an investigator goes.
    places_party = False

    def __init__(self, widget: SceneWidget[Any], numbers: Sequence[str]) -> None:
        super().__init__(widget)
        self.numbers = numbers

    def unseated(self, scene: Scene) -> Shortlist[Character]:
        listed = SEATS.to_pick(self.store, self.widget.opened.everybody)
        here = listed.people.items()
        free = {id: who for id, who in here if id not in scene.people and self._can_join(who)}
        return Shortlist(free, listed.has_more)

    def _can_join(self, who: Character) -> bool:
        """A prepared board makes its enemies afresh, and takes its party from the night itself."""
        if not self.widget.keeping.preparing:
            return not who.body.dead
        return who.role != "investigator" or self.places_party

    def expected(self, scene: Scene, unseated: Shortlist[Character]) -> list[str]:
        """An empty board has the investigators ticked, if they are few enough to be one party."""
        party = [id for id, who in unseated.people.items() if who.role == "investigator"]
        is_begun = scene.people or self.widget.keeping.preparing
        return [] if is_begun or len(party) > SHORT else party

    def people(self, new: Newcomers) -> dict[str, Character]:
        found = SEATS.several(self.store, new.members)
        shapes = {name: (Build if name == "Build" else Skill) | None for name in self.numbers}
        numbers = self.typed_numbers(shapes)
        for number in range(1, new.count + 1) if new.name else ():
            name = f"{new.name} {number}" if new.count > 1 else new.name
            who = quick_character(name, numbers, new.player, self.context.now)
            who = with_typed_weapon(self, who, new.weapon)
            found[SEATS.add_stand_in(self.store, who) if new.player else self.store.new_id()] = who
        if not found:
            raise RulesError("Tick somebody, or type a name.", "name")
        return found


def with_typed_weapon(form: Actor, who: Character, weapon: str) -> Character:
    skill = form.typed(Skill | None, "skill")
    return armed(who, listed_weapon(weapon), skill) if weapon else who
