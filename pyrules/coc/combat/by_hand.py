"""The Keeper's changes by hand to somebody in a scene."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pyrules.coc.combat.attacks import with_weapon
from pyrules.coc.combat.referee import Referee
from pyrules.coc.health.wounds import collapse
from pyrules.coc.sheet.character import Character, named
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
    ref.put(id, with_weapon(who, replace(named(who.weapons, name), dropped=False, jammed=False)))
    ref.stand(id, labour=0)
    ref.tell(Event(f"Overruled: {who.name}", f"The {name} is ready to use.", RULE, concerns=id))


def set_state(
    ref: Referee[Any], id: str, who: Character, stance: Mapping[str, bool], done: bool
) -> None:
    """Make `id` into `who`. They still collapse at 0 HP, and a turn given back brings its attacks."""
    if who.hp == 0 < ref.who(id).hp and not who.body.dead:
        who = collapse(who).state
    ref.put(id, who)
    ref.stand(id, **stance)
    if id in ref.scene.done and not done:
        ref.stand(id, attacks=0)
    others = tuple(each for each in ref.scene.done if each != id)
    ref.change(done=(*others, id) if done else others)
