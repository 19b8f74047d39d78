"""Laying out a chase's route, and changing it on the run."""

from dataclasses import dataclass
from typing import Annotated, Literal

from lantern.widgets.coc.boards.board import SceneWidget
from lantern.widgets.core.forms import Count, DiceText
from lantern.widgets.core.widget import Part, action
from pyrules.coc.chase import route
from pyrules.coc.chase.route import Ref
from pyrules.coc.chase.state import Chase, Location, Obstacle
from pyrules.coc.chase.vehicles import COLLISIONS
from pyrules.coc.rolls.checks import Difficulty
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.coc.sheet.skills import common_skills
from pyrules.events import Event
from pyrules.wording import counted


def _collision(grade: str) -> None:
    if grade:
        COLLISIONS.row(grade)


@dataclass(frozen=True)
class LocationForm:
    refuge: bool
    hp: Count | None
    place: Annotated[str, 60] = ""
    kind: Literal["clear", "hazard", "barrier"] = "clear"
    obstacle: Annotated[str, 60] = ""
    test: str = "DEX"
    difficulty: Difficulty = Difficulty.REGULAR
    harm: DiceText = ""
    collision: Annotated[str, 20, _collision] = ""

    def location(self, id: int = 0) -> Location:
        barrier = self.kind == "barrier"
        name, hp = self.obstacle or self.kind.title(), (self.hp or 0) if barrier else 0
        obstacle = Obstacle(
            name, self.test, self.difficulty, self.harm, barrier, hp, self.collision
        )
        return Location(id, self.place, None if self.kind == "clear" else obstacle, self.refuge)


class RouteEditor(Part[SceneWidget[Chase]]):
    skills = (*CHARACTERISTICS, "Luck", *sorted(common_skills("1920s")))
    collisions = tuple(COLLISIONS.keys())
    ready_made = tuple(route.ROUTES)

    def places(self, chase: Chase) -> dict[int, str]:
        return {each.id: f"{at} {each.name}".strip() for at, each in enumerate(chase.track, 1)}

    def confirm_loss(self, go_ahead: str = "Replace it") -> None:
        chase = self.widget.scene
        if route.is_hand_built(chase):
            length = counted(len(chase.track), "location")
            self.confirm(f"This removes the route that you laid, of {length}.", go_ahead)

    @action
    def lay(self, name: str) -> None:
        self.confirm_loss()
        self.widget.step(route.lay_route, name)

    @action
    def add(self, form: LocationForm, before: int | None) -> None:
        self.widget.step(route.add, form.location(), before)

    @action
    def alter(self, at: int, form: LocationForm) -> None:
        def rule(ref: Ref) -> None:
            route.alter(ref, form.location(at))
            ref.tell(Event(f"Changed {ref.scene.place(route.index_of(ref.scene, at))}"))

        self.widget.step(rule)

    @action
    def remove(self, at: int) -> None:
        self.widget.step(route.remove, at)

    @action
    def add_random(self) -> None:
        self.widget.step(route.add_random)

    @action
    def sudden_hazard(self) -> None:
        self.widget.step(route.sudden_hazard)
        self.context.effects.focus = ".plan"

    @action
    def waive_hazard(self) -> None:
        self.widget.step(route.waive_hazard)

    @action
    def place_hazard(self, at: int, test: str, obstacle: Annotated[str, 60] = "") -> None:
        self.widget.step(route.place_hazard, at, Obstacle(obstacle or "Sudden hazard", test))
