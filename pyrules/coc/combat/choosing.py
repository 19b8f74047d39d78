"""Leaving the choice of a defence to the player whose investigator is attacked."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, TypeVar, cast

from pyrules.coc.combat.firearms import Fire, Response, close_range
from pyrules.coc.combat.melee import Blow, Defence, Manoeuvre, hand_weapon
from pyrules.coc.combat.referee import Referee
from pyrules.coc.combat.scene import arms
from pyrules.coc.sheet.stand_ins import known
from pyrules.coc.sheet_calls import ChooseDefence
from pyrules.dice.questions import Question

Choice = TypeVar("Choice", bound=str)

_NONE = "No defence"
_COUNTERS: Mapping[Manoeuvre, str] = {
    "trip": "Trip them",
    "disarm": "Disarm them",
    "hold": "Hold them",
    "shove": "Shove them",
}


def against_blow(ref: Referee[Any], id: str, blow: Blow, allowed: Collection[Defence]) -> Blow:
    """`blow`, with the defence that its target picks, and their weapon or their manoeuvre."""
    who, weapon = ref.who(blow.target), hand_weapon(ref.who(id), blow.weapon)

    def rolls(skill: str) -> str:
        return "" if known(who, skill) is None else f"{known(who, skill)}, "

    held = {f"with {each.name}": each for each in arms(who) if not each.is_ranged}
    offers: dict[Defence, dict[str, tuple[str, str]]] = {
        "dodge": {"dodge": ("Dodge", f"{rolls('Dodge')}wins a tie")},
        "fight back": {
            key: (f"Fight back: {each.name}", f"{rolls(each.skill)}loses a tie")
            for key, each in held.items()
        },
        "manoeuvre": {"manoeuvre": ("Manoeuvre", "to trip, disarm, hold or shove")},
        "none": {"none": (_NONE, "")},
    }
    choices = {key: each for defence in allowed for key, each in offers[defence].items()}
    verb = f"tries to {blow.manoeuvre}" if blow.manoeuvre else "attacks"
    verb += " of" if blow.manoeuvre == "break free" else ""
    means = "" if blow.manoeuvre else weapon.name
    answer = _ask(ref, blow.target, f"{ref.name(id)} {verb}", means, choices)
    if answer in held:
        return replace(blow, defence="fight back", reply=held[answer].name)
    if answer != "manoeuvre":
        return replace(blow, defence=cast(Defence, answer))
    counters = dict(_COUNTERS)
    if ref.scene.stance(blow.target).held:
        counters["break free"] = "Break free"
    text = f"Which manoeuvre does {who.name} try?"
    question = Question("manoeuvre", text, {str(key): label for key, label in counters.items()})
    counter = cast(Manoeuvre, ref.dice_of(blow.target).ask(question))
    return replace(blow, defence="manoeuvre", counter=counter)


def against_fire(ref: Referee[Any], id: str, fire: Fire, allowed: Collection[Response]) -> Fire:
    target = fire.sprays[0].target
    who = ref.who(target)
    offers: dict[Response, tuple[str, str]] = {
        "dive": ("Dive for cover", "costs your next attack"),
        "dodge": ("Dodge", "wins a tie"),
        "fight back": ("Fight back", f"only within {close_range(who)} feet"),
        "none": (_NONE, ""),
    }
    choices = {key: each for key, each in offers.items() if key in allowed}
    response = _ask(ref, target, f"{ref.name(id)} attacks", fire.weapon, choices)
    return replace(fire, response=response)


def against_ram(ref: Referee[Any], id: str, target: str, allowed: Collection[Defence]) -> Defence:
    offers: dict[Defence, tuple[str, str]] = {
        "dodge": ("Get out of the way", "wins a tie"),
        "fight back": ("Ram back", "loses a tie"),
        "none": (_NONE, ""),
    }
    choices = {key: each for key, each in offers.items() if key in allowed}
    return _ask(ref, target, f"{ref.name(id)} drives at", "", choices)


def _ask(
    ref: Referee[Any], id: str, attack: str, weapon: str, choices: Mapping[Choice, tuple[str, str]]
) -> Choice:
    """`attack` leads up to its target's name. Each choice has a label and a note."""
    if len(choices) == 1:
        return next(iter(choices))
    name, means = ref.name(id), f" ({weapon})" if weapon else ""
    labels = {str(key): label for key, (label, _) in choices.items()}
    call = ChooseDefence(f"{attack} you{means}.", {key: note for key, (_, note) in choices.items()})
    text = f"{attack} {name}{means}. How does {name} defend?"
    return cast(Choice, ref.dice_of(id).ask(Question("defence", text, labels, call=call)))
