"""What a chase adds to an attack: who is in reach, halting to shoot, and shooting at vehicles."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from lantern.widgets.coc.boards.attacking import Attacking
from lantern.widgets.coc.combat.shooting import Shooting, Sights
from lantern.widgets.core.forms import DiceText
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from pyrules import RulesError
from pyrules.coc.chase import conflict
from pyrules.coc.chase.state import Chase
from pyrules.coc.combat import choosing
from pyrules.coc.combat.firearms import Response
from pyrules.coc.combat.melee import Blow, Defence, Odds


@memo("firing")
@dataclass(frozen=True)
class Firing:
    halt: bool = False
    mark: conflict.Mark = "person"


_ON_THE_MOVE = Firing()


class ChaseAttacking(Attacking[Chase]):
    @property
    def firing(self) -> Firing:
        return self.context.memo(Firing) or Firing()

    def targets(self, scene: Chase, id: str) -> dict[str, str]:
        others = super().targets(scene, id).items()
        return {each: name for each, name in others if scene.lead(each).fate == "running"}

    def within_reach(self, scene: Chase, id: str) -> dict[str, str]:
        targets = self.targets(scene, id).items()
        return {each: name for each, name in targets if conflict.within_reach(scene, id, each)}

    def prospect(self, scene: Chase, id: str, blow: Blow) -> Odds | None:
        conflict.require_reach(scene, id, blow.target)
        return super().prospect(scene, id, blow)

    def any_seated(self, targets: Iterable[str]) -> bool:
        return any(map(self.widget.is_seated, targets))

    def remoteness(self, scene: Chase, id: str, other: str) -> tuple[int, ...]:
        same_side = scene.runners[id].side == scene.runners[other].side
        return same_side, not scene.can_act(other), abs(scene.lead(id).at - scene.lead(other).at)

    def sights(self, scene: Chase, id: str, shooting: Shooting) -> Sights:
        try:
            fire = conflict.on_the_run(scene, id, shooting.fire, self.firing.halt, self.firing.mark)
        except RulesError as refusal:
            return super().sights(scene, id, shooting)._replace(shots=[], fault=str(refusal))
        return self.sights_of(scene, id, fire)

    def responses(self, scene: Chase, id: str, shooting: Shooting) -> list[Response]:
        allowed = super().responses(scene, id, shooting)
        return [each for each in allowed if conflict.can_answer(scene, id, shooting.target, each)]

    @action
    def choose(self, id: str, name: str, throw: bool = False) -> None:
        self.context.forget(Firing)
        super().choose(id, name, throw)

    @action
    def plan_shots(self, id: str, shooting: Shooting, firing: Firing = _ON_THE_MOVE) -> None:
        chase = self.widget.scene
        # What the form is about to stop showing must stop counting too.
        if shooting.target not in chase.people or not chase.lead(shooting.target).vehicle:
            firing = replace(firing, mark="person")
        if firing.mark != "person":
            shooting = replace(shooting, bullets_2=None, bullets_3=None)
        super().plan_shots(id, shooting)
        self.context.remember(firing)

    @action
    def strike(self, id: str, blow: Blow, harm: DiceText = "") -> None:
        self.widget.step(conflict.strike, id, self.meant_blow(id, blow), harm)

    @action
    def shoot(self, id: str, shooting: Shooting, firing: Firing) -> None:
        fire = self.meant_fire(id, shooting)
        self.widget.step(conflict.shoot, id, fire, firing.halt, firing.mark)

    @action
    def ram(self, id: str, target: str, force: bool, defence: Defence | None = None) -> None:
        """With no `defence`, the choice is left to whoever is driven at."""
        if defence is None:
            ref = self._attacker(id, target)
            allowed = conflict.ram_defences(ref.scene, target)
            defence = choosing.against_ram(ref, id, ref.scene.driver(target), allowed)
        self.widget.step(conflict.ram, id, target, defence, force)
