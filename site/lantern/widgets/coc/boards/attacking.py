"""Setting up an attack on a board: the weapon, the target, and the odds of each defence."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, Generic, get_args

from lantern.widgets.coc.boards.board import Plan, SceneWidget
from lantern.widgets.coc.combat.shooting import Shooting, Sights, sights
from lantern.widgets.core import forms
from lantern.widgets.core.widget import Part, action
from pyrules import RulesError
from pyrules.coc.combat import choosing, fight, firearms, gunfire, melee, turns
from pyrules.coc.combat.in_hand import can_throw
from pyrules.coc.combat.melee import Blow, Defence
from pyrules.coc.combat.referee import Referee
from pyrules.coc.combat.scene import AnyScene, Fight, arms
from pyrules.coc.sheet.armoury import Weapon
from pyrules.coc.sheet.character import Character, named
from pyrules.coc.sheet.stand_ins import known

_UNSEEN = ("Point-blank", "Half hidden", "Fast target", "Into a melee", "Load and fire")
# In place of a defence, it leaves the choice to the target's player.
ASK = "ask"


class Attacking(Part[SceneWidget[AnyScene]], Generic[AnyScene]):
    close_range = staticmethod(firearms.close_range)
    manoeuvres = get_args(melee.Manoeuvre)
    modifiers = tuple(firearms.MODIFIERS.row(name) for name in _UNSEEN)

    def weapons(self, who: Character) -> list[tuple[Weapon, int | None]]:
        return [(each, known(who, each.skill)) for each in arms(who)]

    def from_afar(self, who: Character) -> list[tuple[Weapon, int | None]]:
        return [
            (each, known(who, each.skill)) for each in firearms.missiles(who) if not each.dropped
        ]

    def can_throw(self, who: Character, name: str) -> bool:
        return can_throw(who, named(arms(who), name))

    def needs_tending(self, weapon: Weapon) -> bool:
        low = not firearms.needs_no_loading(weapon) and weapon.loaded < (weapon.capacity or 0)
        return low or weapon.jammed

    def targets(self, scene: AnyScene, id: str) -> dict[str, str]:
        """Everybody else who is alive, with the likeliest foes first."""
        others = [each for each in scene.order if each != id and not scene.people[each].body.dead]
        others.sort(key=lambda each: self.remoteness(scene, id, each))
        return {each: scene.people[each].name for each in others}

    def within_reach(self, scene: AnyScene, id: str) -> dict[str, str]:
        """Those of the targets whom a blow could land on."""
        return self.targets(scene, id)

    def prospect(self, scene: AnyScene, id: str, blow: Blow) -> melee.Odds | None:
        return melee.prospect(scene, id, blow, self.widget.rules)

    def remoteness(self, scene: AnyScene, id: str, other: str) -> tuple[int, ...]:
        ours, theirs = (scene.people[each].role == "investigator" for each in (id, other))
        return ours == theirs, not scene.can_act(other)

    def is_foe(self, scene: AnyScene, id: str, other: str) -> bool:
        return not any(self.remoteness(scene, id, other)[:2])

    def other_foes(self, scene: AnyScene, id: str, target: str) -> dict[str, str]:
        """Those who could be attacked with one tap, in place of the `target`."""
        others = self.targets(scene, id).items()
        return {
            each: name for each, name in others if each != target and self.is_foe(scene, id, each)
        }

    def turned(self, blow: Blow, target: str) -> Blow:
        """The weapon that the last target would have answered with is not this one's."""
        return replace(blow, target=target, reply="")

    def swung(self, shooting: Shooting, target: str) -> Shooting:
        return replace(shooting, target=target)

    def can_ask(self, target: str, answers: Collection[str]) -> bool:
        """Whether the target's own phone could choose among these defences."""
        return len(answers) > 1 and self.widget.is_seated(target)

    def meant_blow(self, id: str, blow: Blow) -> Blow:
        """A button may send `at`: a defence, and after a colon any other foe whose defence it is."""
        defence, target = self._at(Defence)
        blow = self.turned(blow, target) if target else blow
        if defence != ASK:
            return replace(blow, defence=defence or blow.defence)
        ref = self._attacker(id, blow.target)
        allowed = self.allowed(ref.scene, id, blow)
        return choosing.against_blow(ref, id, blow, allowed) if allowed else blow

    def meant_fire(self, id: str, shooting: Shooting) -> firearms.Fire:
        response, target = self._at(firearms.Response)
        shooting = self.swung(shooting, target) if target else shooting
        ref = self._attacker(id, shooting.target)
        # No phone is asked about a shot that cannot be fired.
        asks = response == ASK or self.widget.is_seated(id)
        if asks and (fault := self.sights(ref.scene, id, shooting).fault):
            raise RulesError(fault)
        if response != ASK:
            return replace(shooting.fire, response=response or shooting.response)
        allowed = self.responses(ref.scene, id, shooting)
        return choosing.against_fire(ref, id, shooting.fire, allowed)

    def _at(self, answers: Any) -> tuple[Any, str]:
        answer, _, target = self.context.form.get("at", [""])[-1].partition(":")
        return answer if answer in ("", ASK) else forms.read(answers, answer, "at"), target

    def _attacker(self, id: str, target: str) -> Referee[AnyScene]:
        """A referee who has seen that `id` can attack, and that `target` is still there."""
        ref = self.widget.referee()
        turns.spend_attack(ref, id)
        ref.who(target)
        return ref

    def plan(self, scene: AnyScene) -> Plan | None:
        """The attack being set up, while its attacker, weapon and target are all still there."""
        plan = self.context.memo(Plan)
        chosen = plan and (plan.blow or plan.shooting)
        if not (plan and chosen and plan.id == scene.turn):
            return None
        who = scene.people[plan.id]
        if isinstance(chosen, Blow):
            is_held = any(each.name == chosen.weapon for each in arms(who))
        else:
            is_held = any(each.name == chosen.name for each, _ in self.from_afar(who))
        return plan if is_held and chosen.target in self.targets(scene, plan.id) else None

    def defences(self, scene: AnyScene, id: str, blow: Blow) -> dict[str, melee.Odds | str | None]:
        """For each defence its odds, if they are known, or why it cannot be made."""
        found: dict[str, melee.Odds | str | None] = {}
        for defence in get_args(Defence):
            try:
                found[defence] = self.prospect(scene, id, replace(blow, defence=defence))
            except RulesError as refusal:
                found[defence] = str(refusal)
        return found

    def allowed(self, scene: AnyScene, id: str, blow: Blow) -> list[Any]:
        found = self.defences(scene, id, blow).items()
        return [defence for defence, odds in found if not isinstance(odds, str)]

    def blow_dice(self, scene: AnyScene, id: str, blow: Blow) -> Mapping[str, int]:
        try:
            return melee.attack_modifiers(scene, id, blow)
        except RulesError:
            return {}

    def sights(self, scene: AnyScene, id: str, shooting: Shooting) -> Sights:
        return self.sights_of(scene, id, shooting.fire)

    def sights_of(self, scene: AnyScene, id: str, fire: firearms.Fire) -> Sights:
        """A stand-in's ammunition is believed only while their phone keeps it up to date."""
        if self.widget.is_seated(id):
            counted = replace(scene.people[id], stand_in=False)
            scene = replace(scene, people={**scene.people, id: counted})
        return sights(scene, id, fire, self.widget.rules)

    def responses(self, scene: AnyScene, id: str, shooting: Shooting) -> list[firearms.Response]:
        allowed = []
        for response in get_args(firearms.Response):
            try:
                fire = replace(shooting.fire, response=response)
                gunfire.require_response(scene, id, fire, self.widget.rules)
                allowed.append(response)
            except RulesError:
                continue
        return allowed

    @action
    def choose(self, id: str, name: str, throw: bool = False) -> None:
        ref = self.widget.referee()
        turns.spend_attack(ref, id)
        is_ranged = throw or any(
            each.name == name for each in ref.who(id).weapons if each.is_ranged
        )
        near = {} if is_ranged else self.within_reach(ref.scene, id)
        target = next(iter(near or self.targets(ref.scene, id)), None)
        if target is None:
            raise RulesError("There is nobody left to attack.")
        self.widget.dismiss()
        self.widget.cancel()
        if is_ranged:
            self.context.remember(Plan(id, shooting=Shooting(name, target)))
        else:
            self.context.remember(Plan(id, Blow(target, name)))
        self.context.effects.focus = ".plan [name=target]"

    @action
    def plan_blow(self, id: str, blow: Blow) -> None:
        before = (self.context.memo(Plan) or Plan(id)).blow
        same = before is not None and before.target == blow.target
        self.context.remember(Plan(id, blow if same else self.turned(blow, blow.target)))

    @action
    def plan_shots(self, id: str, shooting: Shooting) -> None:
        self.context.remember(Plan(id, shooting=shooting))

    @action
    def notice(self, id: str, target: str, weapon: str) -> None:
        noticed = self.widget.step(melee.notice, id, target)
        self.context.remember(Plan(id, Blow(target, weapon, surprise="no" if noticed else "bonus")))


class FightAttacking(Attacking[Fight]):
    @action
    def strike(self, id: str, blow: Blow) -> None:
        self.widget.step(fight.strike, id, self.meant_blow(id, blow))

    @action
    def shoot(self, id: str, shooting: Shooting) -> None:
        self.widget.step(fight.shoot, id, self.meant_fire(id, shooting))
