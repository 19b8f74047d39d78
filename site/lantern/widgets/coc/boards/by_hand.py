"""The forms with which the Keeper changes somebody on a board by hand."""

from dataclasses import replace
from typing import Annotated, Generic, Literal

from lantern.widgets.coc.boards.arrivals import with_typed_weapon
from lantern.widgets.coc.boards.board import STANCES, SceneWidget
from lantern.widgets.core.forms import Count, DiceText, Skill
from lantern.widgets.core.widget import Part, action
from pyrules.coc.chase import route, runners
from pyrules.coc.chase.route import Ref
from pyrules.coc.chase.state import Aptitude, Chase
from pyrules.coc.combat import by_hand
from pyrules.coc.combat.referee import Referee
from pyrules.coc.combat.scene import AnyScene
from pyrules.coc.sheet.character import BODY_CONDITIONS
from pyrules.events import Event
from pyrules.tables import Span
from pyrules.wording import differences

Positive = Annotated[int, Span(1, 999)]


class ByHand(Part[SceneWidget[AnyScene]], Generic[AnyScene]):
    body_conditions = BODY_CONDITIONS
    stances = STANCES

    @action
    def hurt(self, id: str, damage: DiceText, pierces: bool) -> None:
        self.widget.step(by_hand.hurt, id, damage, not pierces)

    @action
    def put_right(self, id: str, name: str) -> None:
        self.widget.step(by_hand.put_right, id, name)

    @action
    def hide(self, id: str, hidden: bool) -> None:
        self.widget.step(by_hand.hide, id, hidden)

    @action
    def change(self, id: str, hp: Count, held: tuple[str, ...], weapon: str = "") -> None:
        def rule(ref: Referee[AnyScene]) -> None:
            who = replace(with_typed_weapon(self, ref.who(id), weapon), hp=hp).with_conditions(held)
            before = self.describe(ref.scene, id)
            for name, value in self.typed_numbers(
                dict.fromkeys(("DEX", "Armour"), Skill | None)
            ).items():
                who = who.with_value(name, value)
            by_hand.set_state(
                ref, id, who, {name: name in held for name in STANCES}, "done" in held
            )
            self.change_more(ref, id)
            text = differences(before, self.describe(ref.scene, id))
            ref.headline(Event(f"Overruled: {who.name}", text, by_hand.RULE, concerns=id))

        self.widget.step(rule)

    def change_more(self, ref: Referee[AnyScene], id: str) -> None:
        """Read this board's own fields of the form."""

    def describe(self, scene: AnyScene, id: str) -> dict[str, object]:
        """What can be changed by hand, for the log to say what was."""
        who = scene.people[id]
        return {
            "HP": who.hp,
            "DEX": who.characteristics.get("DEX"),
            "Armour": who.armour,
            "Conditions:": ", ".join(self.widget.tags(scene, id)) or "none",
            "Weapons:": ", ".join(each.name for each in who.weapons),
            "Turn:": "taken" if id in scene.done else "to come",
        }


class RunnerByHand(ByHand[Chase]):
    def change_more(self, ref: Ref, id: str) -> None:
        runner = ref.scene.runners[id]
        aptitude = self.typed(Aptitude | None, "aptitude") or runner.aptitude
        runners.change_runner(ref, id, aptitude=aptitude)
        if vehicle := runner.vehicle:
            build, left = self.typed(Positive, "build"), self.typed(Count, "build_left")
            mov, armour = self.typed(Count, "mov"), self.typed(Count, "shelter")
            vehicle = replace(
                vehicle, mov=mov, build=build, armour=armour, lost=max(0, build - left)
            )
            runners.change_runner(ref, id, vehicle=vehicle)
        if ref.scene.round and not runner.rides:
            at = route.index_of(ref.scene, self.typed(int, "at"))
            actions, owed = self.typed(Count, "actions"), self.typed(Count, "owed")
            speed = self.typed(Literal[-1, 0, 1], "speed")
            runners.change_runner(ref, id, at=at, actions=actions, owed=owed, speed=speed)
            route.extend(ref, at + 2)

    def describe(self, scene: Chase, id: str) -> dict[str, object]:
        runner = scene.lead(id)
        more = {"Location": runner.at + 1, "Actions": runner.actions, "Owed": runner.owed}
        more["MOV"] = scene.mov(id)
        if runner.vehicle:
            more["Build"] = runner.vehicle.build_left
        return {**super().describe(scene, id), **more}
