"""The Keeper's changes by hand to somebody in a scene."""

from collections.abc import Mapping
from typing import Any

from pyrules.coc.combat.referee import Referee
from pyrules.coc.health.wounds import collapse
from pyrules.coc.orders import SetByHand, SetWeapon
from pyrules.coc.sheet.character import BODY_CONDITIONS, Character
from pyrules.events import Event

RULE = "coc/keeper#overruling"


def hurt(ref: Referee[Any], id: str, damage: str, armour: bool) -> None:
    """Damage from something that is not on the board."""
    ref.who(id).require_alive()
    total = ref.amount(damage, "damage", f"Damage to {ref.name(id)}", "coc/wounds#damage", id)
    ref.hurt(id, total, armour=armour)


def put_right(ref: Referee[Any], id: str, name: str) -> None:
    """A weapon that was dropped or jammed is ready again, at no cost."""
    who = ref.who(id)
    ref.order(id, SetWeapon(name, "ready"))
    ref.stand(id, labour=0)
    ref.tell(Event(f"Overruled: {who.name}", f"The {name} is ready to use.", RULE, concerns=id))


def hide(ref: Referee[Any], id: str, hidden: bool) -> None:
    title = f"{ref.name(id)} {'is hidden' if hidden else 'comes into view'}"
    text = "The players' phones leave them out until they attack." if hidden else ""
    ref.stand(id, hidden=hidden)
    ref.tell(Event(title, text, concerns=id))


def set_state(
    ref: Referee[Any], id: str, who: Character, stance: Mapping[str, bool], done: bool
) -> None:
    """Make `id` into `who`. They still collapse at 0 HP, and a turn given back brings its attacks."""
    if who.hp == 0 < ref.who(id).hp and not who.body.dead:
        who = collapse(who).state
    if (order := _changes(ref.who(id), who)) != SetByHand():
        ref.pass_on(id, order)
    ref.put(id, who)
    ref.stand(id, **stance)
    if id in ref.scene.done and not done:
        ref.stand(id, attacks=0)
    others = tuple(each for each in ref.scene.done if each != id)
    ref.change(done=(*others, id) if done else others)


def _changes(was: Character, who: Character) -> SetByHand:
    def numbers(each: Character) -> dict[str, int]:
        return {"HP": each.hp, "Armour": each.armour, **each.characteristics, **each.skills}

    held = {name: getattr(who.body, name) for name in BODY_CONDITIONS}
    return SetByHand(
        {name: value for name, value in numbers(who).items() if value != numbers(was).get(name)},
        {name: value for name, value in held.items() if value != getattr(was.body, name)},
        tuple(each for each in who.weapons if each not in was.weapons),
    )
