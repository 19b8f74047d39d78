"""Defending, from one's own sheet, against an attack that is only spoken."""

from dataclasses import dataclass
from typing import Literal

from pyrules.coc.combat import gunfire, melee
from pyrules.coc.combat.referee import Referee, Rolled
from pyrules.coc.combat.scene import Scene
from pyrules.coc.rolls.checks import LEVEL_CHOICES, Level, net_dice
from pyrules.dice.questions import Question
from pyrules.events import Event

NOT_SAID = "I don't know: just roll"

Answer = Literal["dodge", "fight back", "manoeuvre", "dive"]


@dataclass(frozen=True)
class Guard:
    """`build` is the attacker's, which only a manoeuvre needs."""

    defence: Answer = "dodge"
    weapon: str = ""
    build: int = 0
    bonus: int = 0


def terms(scene: Scene, id: str, guard: Guard) -> tuple[str, int]:
    """The skill that this defence rolls, and its extra dice."""
    who = scene.people[id]
    if guard.defence in ("dodge", "dive"):
        return "Dodge", net_dice(guard.bonus)
    larger = guard.build if guard.defence == "manoeuvre" else who.build
    penalty = melee.build_penalty(who.build, larger, "The attacker")
    return melee.hand_weapon(who, guard.weapon).skill, net_dice(guard.bonus + penalty)


def defend(ref: Referee[Scene], id: str, guard: Guard) -> None:
    """If the attacker's result has been called out, the exchange is judged as well as rolled."""
    melee.require_defence(ref.scene, id, guard.defence, ref.options)
    if guard.defence == "dive":
        gunfire.dive(ref, id, guard.bonus)
        return
    skill, bonus = terms(ref.scene, id, guard)
    choices = LEVEL_CHOICES | {"unknown": NOT_SAID}
    heard = ref.dice.ask(Question("attack", "What did the attacker get?", choices, "game master"))
    reply, rule = ref.roll(id, skill, bonus=bonus), "coc/combat#exchange"
    if heard == "unknown":
        won = ref.settle(reply, lambda level: level >= Level.REGULAR)
        text = "The damage counts only if your roll beats the attacker's." if won else ""
        said = f"Tell the Keeper: {reply.level.label}"
        headline = Event(said, text if guard.defence == "fight back" else "", rule)
    else:
        verdict = melee.oppose(ref, Rolled(id, "", Level[heard]), guard.defence, reply)
        won, headline = verdict < 0, _headline(verdict, guard, Level[heard].label)
    ref.headline(headline)
    if won and guard.defence == "fight back":
        ref.damage(id, melee.hand_weapon(ref.who(id), guard.weapon), extreme=False, heard=False)


def _headline(verdict: int, guard: Guard, heard: str) -> Event:
    rule, against = "coc/combat#exchange", f"Against their {heard}."
    if verdict > 0:
        return Event(
            "The attack lands", f"{against} The Keeper says what it does.", rule, tone="bad"
        )
    if verdict == 0:
        return Event("You both fail", "Nothing happens.", rule)
    titles = {"dodge": "You dodge it", "fight back": "You strike back"}
    return Event(titles.get(guard.defence, "Your manoeuvre works"), against, rule, tone="good")
