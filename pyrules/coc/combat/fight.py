"""A fight, turn by turn."""

from collections.abc import Mapping
from dataclasses import replace

from pyrules.coc.combat import casting, gunfire, melee, turns
from pyrules.coc.combat.firearms import Fire
from pyrules.coc.combat.referee import Referee
from pyrules.coc.combat.scene import ROUND_END, Fight, is_up
from pyrules.coc.orders import Die
from pyrules.coc.sheet.character import Character, named
from pyrules.errors import RulesError
from pyrules.events import Event

Ref = Referee[Fight]


def join(ref: Ref, id: str, who: Character) -> None:
    join_together(ref, {id: who})


def join_together(ref: Ref, people: Mapping[str, Character]) -> None:
    for id, who in people.items():
        turns.require_room(ref.scene, id, who)
        ref.put(id, who)
    ref.tell(turns.arrival(people.values(), "fight"))


def leave(ref: Ref, id: str) -> None:
    ref.tell(Event(f"{ref.name(id)} leaves the fight"))
    ref.release(id)
    fight = ref.scene
    stances = {
        each: replace(stance, after="") if stance.after == id else stance
        for each, stance in fight.stances.items()
        if each != id
    }
    people = {each: who for each, who in fight.people.items() if each != id}
    ref.change(people=people, stances=stances, done=tuple(filter(people.__contains__, fight.done)))


def next_round(ref: Ref) -> None:
    if not ref.scene.round and len(ref.scene.people) < 2:
        raise RulesError("A fight takes two. Add somebody.")
    turns.begin_round(ref, "coc/combat#order")


def ready(ref: Ref, id: str, readied: bool) -> None:
    """Level a gun, or lower it. Either changes the order at once."""
    ref.who(id)
    ref.stand(id, readied=readied)
    title = f"{ref.name(id)} {'has a gun readied' if readied else 'lowers the gun'}"
    ref.tell(Event(title, f"They act on {ref.scene.initiative(id)}.", "coc/combat#order"))


def delay(ref: Ref, id: str, after: str) -> None:
    """Wait until somebody has acted, or until the round's end."""
    turns.require_turn(ref, id)
    if after != ROUND_END and after not in waiting_for(ref.scene, id):
        raise RulesError(f"{ref.name(after)} is not still to act this round.", "after")
    ref.stand(id, after=after)
    until = "the end of the round" if after == ROUND_END else f"{ref.name(after)} has acted"
    ref.tell(Event(f"{ref.name(id)} waits", f"Until {until}.", "coc/combat#order"))


def waiting_for(fight: Fight, id: str) -> list[str]:
    """Those whom `id` could wait for: still to act, and not waiting themselves."""
    return [
        each
        for each in fight.order
        if each not in (id, *fight.done) and fight.can_act(each) and not fight.stance(each).after
    ]


def yards(who: Character, far: bool) -> int:
    return who.mov * (5 if far else 1)


def move(ref: Ref, id: str, far: bool) -> None:
    """Up to MOV yards, or if `far`, five times that. It spoils an aim and a readied gun."""
    turns.require_free(ref, id)
    who, stance = ref.who(id), ref.scene.stance(id)
    if stance.held:
        raise RulesError(f"{who.name} is held, and must break free first.")
    if stance.moved != "still":
        raise RulesError(f"{who.name} has already moved this round.")
    ref.set_prone(id, False)
    ref.stand(id, moved="far" if far else "short", aiming=False, readied=False)
    text = f"Up to {yards(who, far)} yards."
    if stance.readied:
        text += " A gun is no longer readied after a move."
    ref.tell(Event(f"{who.name} {'runs' if far else 'moves'}", text, "coc/combat#movement"))
    ref.release(id)


def strike(ref: Ref, id: str, blow: melee.Blow) -> None:
    turns.spend_attack(ref, id)
    stance = ref.scene.stance(id)
    if stance.moved == "far" and ref.options.moving == "far" and waiting_for(ref.scene, id):
        raise RulesError("After a run, a blow waits for the end of the round. Delay until then.")
    ref.stand(id, readied=False, aiming=False)
    if ref.scene.turn != id:
        raise RulesError("DEX + 50 is only for a shot. Lower the gun, and strike in DEX order.")
    melee.exchange(ref, id, blow)
    _after_attack(ref, id)


def shoot(ref: Ref, id: str, fire: Fire) -> None:
    turns.spend_attack(ref, id)
    gunfire.shoot(ref, id, fire)
    _after_attack(ref, id)


def cast(ref: Ref, id: str, name: str, target: str = "", opposed: bool = False) -> None:
    """Only an instant spell goes off at DEX + 50."""
    turns.require_unspent(ref, id)
    if named(ref.who(id).spells, name).rounds:
        ref.stand(id, readied=False)
        if ref.scene.turn != id:
            raise RulesError(f"{name} is not instant. Lower the gun, and cast it in DEX order.")
    casting.begin(ref, id, name, target, opposed)
    _finish(ref, id)


def keep_casting(ref: Ref, id: str) -> None:
    casting.carry_on(ref, id)
    _finish(ref, id)


def aim(ref: Ref, id: str) -> None:
    turns.require_unspent(ref, id)
    ref.stand(id, aiming=True)
    text = "A bonus die on the next shot, unless they move or are hurt first."
    ref.tell(Event(f"{ref.name(id)} takes aim", text, "coc/firearms#modifiers"))
    _finish(ref, id)


def tend_weapon(ref: Ref, id: str, name: str) -> None:
    turns.require_unspent(ref, id)
    turns.tend_weapon(ref, id, name)
    _finish(ref, id)


def first_aid(ref: Ref, id: str, patient: str) -> None:
    turns.require_unspent(ref, id)
    turns.first_aid(ref, id, patient)
    _finish(ref, id)


def finish_off(ref: Ref, id: str, victim: str) -> None:
    """Killing somebody who is unconscious needs no roll."""
    turns.spend_attack(ref, id)
    who = ref.who(victim)
    who.require_alive()
    if is_up(who):
        raise RulesError(f"{who.name} is not helpless. Attack them instead.")
    ref.order(victim, Die())
    ref.tell(Event(f"{ref.name(id)} kills {who.name}", rule="coc/wounds#dying", tone="dire"))
    _after_attack(ref, id)


def end_turn(ref: Ref, id: str) -> None:
    turns.require_turn(ref, id)
    ref.tell(Event(f"{ref.name(id)}'s turn is over"))
    _finish(ref, id)


def dying_roll(ref: Ref, id: str) -> None:
    turns.dying_roll(ref, id)
    _roll_on(ref)


def _after_attack(ref: Ref, id: str) -> None:
    if not (ref.scene.attacks_left(id) and ref.scene.can_act(id)):
        _finish(ref, id)


def _finish(ref: Ref, id: str) -> None:
    turns.finish_turn(ref, id)
    _roll_on(ref)


def _roll_on(ref: Ref) -> None:
    if not (ref.scene.turn or ref.scene.dying_rolls):
        next_round(ref)
