"""What can be done with a turn in any scene, and what the end of a round brings."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from pyrules.coc.combat import attacks
from pyrules.coc.combat.firearms import ranged_weapon
from pyrules.coc.combat.referee import Referee
from pyrules.coc.combat.scene import MOST_PEOPLE, Scene, Stance
from pyrules.coc.health import healing, wounds
from pyrules.coc.orders import Die, ReceiveFirstAid, Reload, SetWeapon
from pyrules.coc.sheet.character import Character, named
from pyrules.errors import RulesError
from pyrules.events import Event
from pyrules.wording import counted, listed


def require_room(scene: Scene, id: str, who: Character) -> None:
    if id in scene.people:
        raise RulesError(f"{who.name} is already on this board.")
    if len(scene.people) >= MOST_PEOPLE:
        raise RulesError(f"A board holds {MOST_PEOPLE}. Take somebody off it first.")


def arrival(people: Collection[Character], scene: str) -> Event:
    names = listed(who.name for who in people)
    if len(people) > 3:
        return Event(f"{len(people)} join the {scene}", f"{names}.")
    return Event(f"{names} {'joins' if len(people) == 1 else 'join'} the {scene}")


def require_turn(ref: Referee[Any], id: str) -> None:
    name, turn = ref.name(id), ref.scene.turn
    if turn != id:
        whose = f"It is {ref.name(turn)}'s" if turn else "Nobody has a turn just now"
        raise RulesError(f"It is not {name}'s turn. {whose}.")


def require_free(ref: Referee[Any], id: str) -> None:
    """It is their turn, and they are not in the middle of a spell."""
    require_turn(ref, id)
    if casting := ref.scene.stance(id).casting:
        raise RulesError(f"{ref.name(id)} is casting {casting.spell}. Interrupt the spell first.")


def require_unspent(ref: Referee[Any], id: str) -> None:
    """For what takes a whole turn."""
    require_free(ref, id)
    if ref.scene.stance(id).attacks:
        raise RulesError(f"{ref.name(id)} has already attacked this turn.")


def spend_attack(ref: Referee[Any], id: str) -> None:
    require_free(ref, id)
    stance = ref.scene.stance(id)
    if not ref.scene.attacks_left(id):
        why = "dived for cover, and lost this attack" if stance.dived else "has no attacks left"
        raise RulesError(f"{ref.name(id)} {why}.")
    ref.stand(id, attacks=stance.attacks + 1, hidden=False)


def finish_turn(ref: Referee[Any], id: str) -> None:
    ref.stand(id, dived=False)
    ref.change(done=(*ref.scene.done, id))


def stand_up(ref: Referee[Any], id: str) -> None:
    require_turn(ref, id)
    if not ref.who(id).body.prone:
        raise RulesError(f"{ref.name(id)} is not prone.")
    ref.set_prone(id, False)
    ref.tell(Event(f"{ref.name(id)} stands up", "It does not use the turn.", "coc/combat#prone"))


def tend_weapon(ref: Referee[Any], id: str, name: str) -> None:
    """A round's work on a weapon: picking it up, clearing its jam, or else reloading it."""
    who, labour = ref.who(id), ref.scene.stance(id).labour
    if named(who.weapons, name).dropped:
        ref.put(id, ref.events.follow(attacks.pick_up(who, name)))
        ref.pass_on(id, SetWeapon(name, "in hand"))
        return
    weapon = ranged_weapon(who, name)
    if not weapon.jammed:
        reloaded = attacks.reload(who, name)
        labour = labour if labour == 1 else 2 if weapon.feed == "belt" else 1
    ref.stand(id, labour=max(0, labour - 1), aiming=False)
    if labour > 1:
        text = f"{counted(labour - 1, 'more round')} to go."
        ref.tell(Event(f"{who.name} works on the {name}", text, "coc/weapons#malfunction"))
    elif not weapon.jammed:
        ref.put(id, reloaded.state)
        ref.tell_of(id, *reloaded.events)
        ref.pass_on(id, Reload(name))
    elif ref.passes(id, attacks.repair_skill(who, weapon)):
        ref.put(id, ref.events.follow(attacks.unjam(ref.who(id), name), id))
        ref.pass_on(id, SetWeapon(name, "clear"))


def first_aid(ref: Referee[Any], id: str, patient: str) -> None:
    healing.require_treatable(ref.who(patient), "First Aid")
    helped = ref.passes(id, "First Aid")
    after, events = healing.after_first_aid(ref.who(patient), helped)
    ref.put(patient, after)
    ref.tell_of(patient, *events)
    order = ReceiveFirstAid(after.body.stabilised, helped)
    ref.pass_on(patient, order, "consequence" if helped else "working")


def dying_roll(ref: Referee[Any], id: str) -> None:
    if ref.scene.turn or id not in ref.scene.dying_rolls:
        raise RulesError(f"{ref.name(id)} has no dying roll to make just now.")
    passed = ref.passes(id, "CON", purpose="to cling to life")
    who, events = wounds.cling_to_life(ref.who(id), passed)
    ref.put(id, who)
    if not passed:
        ref.pass_on(id, Die())
    ref.stand(id, clung=ref.scene.round)
    ref.events[:0] = [event.about(who.name, id) for event in events]


def begin_round(ref: Referee[Any], rule: str) -> None:
    """Delays, moves, dives and the count of defences all start again."""
    scene: Scene = ref.scene
    if scene.turn:
        raise RulesError(f"{ref.name(scene.turn)} has still to act.")
    if scene.round and scene.dying_rolls:
        raise RulesError(f"{listed(map(ref.name, scene.dying_rolls))} must first roll CON to live.")
    stances: dict[str, Stance] = {
        id: replace(each, covered=False, moved="still", after="", attacks=0, defences=0)
        for id, each in scene.stances.items()
    }
    ref.change(round=scene.round + 1, done=(), stances=stances)
    ref.tell(Event(f"Round {ref.scene.round}", rule=rule, weight="working"))
