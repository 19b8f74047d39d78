"""What the fight tracker and the chase board share: their people, attacks, and changes by hand."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Generic, get_args

from lantern.widgets.coc import people
from lantern.widgets.coc.records import BOARDS, STAND_INS, stand_in
from lantern.widgets.coc.refereed import Board, Refereed
from lantern.widgets.coc.shooting import Shooting, Sights, sights
from lantern.widgets.core.forms import Count, DiceText, Skill
from lantern.widgets.core.store import CURRENT, Kind, new_id
from lantern.widgets.core.widget import action
from pyrules import RulesError
from pyrules.coc import firearms, gunfire, melee, turns
from pyrules.coc.armoury import WEAPONS, Weapon, listed_weapon
from pyrules.coc.attacks import with_weapon
from pyrules.coc.character import Character, named
from pyrules.coc.melee import Blow, Defence
from pyrules.coc.referee import Referee
from pyrules.coc.scene import arms, is_up
from pyrules.coc.stand_ins import known
from pyrules.coc.wounds import collapse
from pyrules.events import Event
from pyrules.tables import Span

_BODY = {
    "prone": "Prone",
    "major_wound": "Major wound",
    "unconscious": "Unconscious",
    "dying": "Dying",
    "stabilised": "Stabilised",
    "dead": "Dead",
}
_STANCES = {"aiming": "Aiming", "held": "Held", "dived": "Loses an attack"}
_UNSEEN = ("Point-blank", "Half hidden", "Fast target", "Into a melee", "Load and fire")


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
    body_conditions = _BODY
    stances = _STANCES
    listed = tuple(WEAPONS)
    manoeuvres = get_args(melee.Manoeuvre)
    modifiers = tuple(firearms.MODIFIERS.row(name) for name in _UNSEEN)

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
            who = self._armed(who, new.weapon)
            found[self.store.add(STAND_INS, who) if new.player else new_id()] = who
        if not found:
            raise RulesError("Tick somebody, or type a name.", "name")
        return found

    def weapons(self, who: Character) -> list[tuple[Weapon, int | None]]:
        return [(each, known(who, each.skill)) for each in arms(who)]

    def needs_tending(self, weapon: Weapon) -> bool:
        low = not firearms.needs_no_loading(weapon) and weapon.loaded < (weapon.capacity or 0)
        return low or weapon.jammed

    def tags(self, scene: Board, id: str) -> list[str]:
        stance, who = scene.stance(id), scene.people[id]
        held = [label for name, label in _STANCES.items() if getattr(stance, name)]
        held += ["Disarmed"] * any(each.dropped for each in who.weapons)
        return who.conditions + held * is_up(who)

    def targets(self, scene: Board, id: str) -> dict[str, str]:
        """Everybody else who is alive, with the likeliest foes first."""
        others = [each for each in scene.order if each != id and not scene.people[each].body.dead]
        others.sort(key=lambda each: self.remoteness(scene, id, each))
        return {each: scene.people[each].name for each in others}

    def remoteness(self, scene: Board, id: str, other: str) -> tuple[int, ...]:
        ours, theirs = (scene.people[each].role == "investigator" for each in (id, other))
        return ours == theirs, not scene.can_act(other)

    def plan(self, scene: Board) -> Plan | None:
        """The attack being set up, while its attacker, weapon and target are all still there."""
        plan = self.play.memo(Plan)
        chosen = plan and (plan.blow or plan.shooting)
        if not (plan and chosen and plan.id == scene.turn and chosen.target in scene.people):
            return None
        weapons = [each.name for each in arms(scene.people[plan.id])]
        name = chosen.weapon if isinstance(chosen, Blow) else chosen.name
        return plan if name in weapons else None

    def defences(self, scene: Board, id: str, blow: Blow) -> dict[str, melee.Odds | str | None]:
        """For each defence its odds, if they are known, or why it cannot be made."""
        found: dict[str, melee.Odds | str | None] = {}
        for defence in get_args(Defence):
            try:
                found[defence] = melee.prospect(
                    scene, id, replace(blow, defence=defence), self.rules
                )
            except RulesError as refusal:
                found[defence] = str(refusal)
        return found

    def blow_dice(self, scene: Board, id: str, blow: Blow) -> Mapping[str, int]:
        try:
            return melee.attack_modifiers(scene, id, blow)
        except RulesError:
            return {}

    def sights(self, scene: Board, id: str, shooting: Shooting) -> Sights:
        return sights(scene, id, shooting.fire, self.rules)

    def responses(self, scene: Board, id: str, shooting: Shooting) -> list[str]:
        allowed = []
        for response in get_args(firearms.Response):
            try:
                fire = replace(shooting.fire, response=response)
                gunfire.require_response(scene, id, fire, self.rules)
                allowed.append(response)
            except RulesError:
                continue
        return allowed

    @property
    def opened(self) -> str:
        return (self.play.memo(Opened) or Opened("")).id

    @action
    def choose(self, id: str, name: str) -> None:
        ref = self.referee(self.scene)
        turns.spend_attack(ref, id)
        target = next(iter(self.targets(ref.scene, id)), None)
        if target is None:
            raise RulesError("There is nobody left to attack.")
        self.dismiss()
        if any(each.name == name and each.is_ranged for each in ref.who(id).weapons):
            self.play.remember(Plan(id, shooting=Shooting(name, target)))
        else:
            self.play.remember(Plan(id, Blow(target, name)))
        self.play.effects["focus"] = ".plan [name=target]"

    @action
    def plan_blow(self, id: str, blow: Blow) -> None:
        before = (self.play.memo(Plan) or Plan(id)).blow
        # The weapon that the last target would have answered with is not this one's.
        same = before is not None and before.target == blow.target
        self.play.remember(Plan(id, blow if same else replace(blow, reply="")))

    @action
    def plan_shots(self, id: str, shooting: Shooting) -> None:
        self.play.remember(Plan(id, shooting=shooting))

    @action
    def notice(self, id: str, target: str, weapon: str) -> None:
        noticed = self.step(melee.notice, id, target)
        self.play.remember(Plan(id, Blow(target, weapon, surprise="no" if noticed else "bonus")))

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
    def hurt(self, id: str, damage: DiceText, pierces: bool) -> None:
        def rule(ref: Referee[Board]) -> None:
            ref.who(id).require_alive()
            total = ref.amount(damage, f"Damage to {ref.name(id)}", "coc/wounds#damage")
            ref.hurt(id, total, armour=not pierces)

        self.step(rule)

    @action
    def amend(self, id: str, hp: Count, held: tuple[str, ...], weapon: str = "") -> None:
        self.step(self._amend, id, hp, held, weapon)

    @action
    def put_right(self, id: str, name: str) -> None:
        def rule(ref: Referee[Board]) -> None:
            who = ref.who(id)
            weapon = replace(named(who.weapons, name), dropped=False, jammed=False)
            ref.put(id, with_weapon(who, weapon))
            ref.stand(id, labour=0)
            text = f"The {name} is ready to use."
            ref.tell(Event(f"Overruled: {who.name}", text, "coc/keeper#overruling"))

        self.step(rule)

    @action
    def clear(self) -> None:
        self.store.delete(self.kind, CURRENT)
        self.play.forget(Plan, Opened)
        self.play.tell(Event("The board is clear", "Wounds stay on the sheets."))

    def amend_more(self, ref: Referee[Board], id: str) -> None:
        """Read this board's own fields of the form that changes somebody by hand."""

    def describe(self, scene: Board, id: str) -> dict[str, object]:
        """What can be changed by hand, for the log to say what was."""
        who = scene.people[id]
        return {
            "HP": who.hp,
            "DEX": who.characteristics.get("DEX"),
            "Armour": who.armour,
            "Conditions:": ", ".join(self.tags(scene, id)) or "none",
            "Weapons:": ", ".join(each.name for each in who.weapons),
            "Turn:": "taken" if id in scene.done else "to come",
        }

    def _amend(
        self, ref: Referee[Board], id: str, hp: int, held: tuple[str, ...], weapon: str
    ) -> None:
        old, before = ref.who(id), self.describe(ref.scene, id)
        body = {name: name in held for name in _BODY}
        body["dying"] |= body["stabilised"]
        who = replace(self._armed(old, weapon), hp=hp).with_body(**body)
        for name, value in people.typed_numbers(self, ("DEX", "Armour")).items():
            who = who.with_value(name, value)
        if hp == 0 < old.hp and not who.body.dead:
            who = collapse(who).state
        ref.put(id, who)
        ref.stand(id, **{name: name in held for name in _STANCES})
        if id in ref.scene.done and "done" not in held:
            ref.stand(id, attacks=0)
        others = tuple(each for each in ref.scene.done if each != id)
        ref.change(done=others + (id,) * ("done" in held))
        self.amend_more(ref, id)
        changes = [
            f"{name} {before.get(name, '–')} → {now}"
            for name, now in self.describe(ref.scene, id).items()
            if now != before.get(name)
        ]
        event = Event(f"Overruled: {who.name}", "; ".join(changes), "coc/keeper#overruling")
        ref.story.insert(0, event)

    def _armed(self, who: Character, weapon: str) -> Character:
        skill = self.typed(Skill | None, "skill")
        return people.armed(who, listed_weapon(weapon), skill) if weapon else who
