"""Fights and chases played at random, to find what no scripted game would."""

import json
import random
from collections import Counter
from typing import get_args

import pytest

from pyrules import RulesError, plain
from pyrules.coc.chase import conflict, moves, route, runners
from pyrules.coc.chase.state import Chase, Location, Obstacle, Runner
from pyrules.coc.chase.vehicles import VEHICLES
from pyrules.coc.combat import fight, melee, turns
from pyrules.coc.combat.firearms import MODIFIERS, Fire, Response, Spray
from pyrules.coc.combat.referee import Referee
from pyrules.coc.combat.scene import ROUND_END, Fight, arms
from pyrules.coc.options import Options
from pyrules.coc.sheet import ready_made
from pyrules.coc.sheet.stand_ins import stand_in
from pyrules.dice import Seeded
from pyrules.options import declared

PLAYERS = (
    *ready_made.INVESTIGATORS[1:],
    stand_in(ready_made.INVESTIGATORS[1], ""),
    *ready_made.NPCS,
)
PEOPLE = {str(number): who for number, who in enumerate(PLAYERS)}


class Table(Seeded):
    """Seeded dice, at a table that calls out anything that it is allowed to."""

    def hear(self, question, choices):
        return str(choices[self.throw(1, min(len(choices), 8))[0] - 1])


def attacks(pick, scene, id):
    target = pick(list(scene.people))
    weapon = pick(arms(scene.people[id])).name
    blow = melee.Blow(
        target,
        weapon,
        pick(get_args(melee.Defence)),
        pick([None, None, *get_args(melee.Manoeuvre)]),
    )
    mode = pick(["single", "single", "auto"])
    sprays = (Spray(target, pick([1, 1, 2, 3] if mode == "single" else [4, 9])),)
    terms = {
        "modifiers": (pick(MODIFIERS.keys()),),
        "response": pick(["none", *get_args(Response)]),
    }
    return target, weapon, blow, Fire(weapon, sprays, mode, pick([0, 0, 1]), **terms)


def fight_moves(pick, scene, id):
    target, weapon, blow, fire = attacks(pick, scene, id)
    return [
        *[(fight.strike, id, blow), (fight.shoot, id, fire)] * 4,
        (fight.ready, target, pick([True, False])),
        (fight.delay, id, pick([target, ROUND_END])),
        (fight.move, id, pick([True, False])),
        (fight.aim, id),
        (fight.tend_weapon, id, weapon),
        (fight.first_aid, id, target),
        (fight.end_turn, id),
        (fight.dying_roll, pick(scene.dying_rolls or [id])),
        (fight.next_round,),
        (turns.stand_up, id),
    ]


def chase_moves(pick, scene, id):
    target, weapon, blow, fire = attacks(pick, scene, id)
    place = pick(scene.track).id
    obstacle = Obstacle("Wall", "Climb", damage="1D3", barrier=pick([True, False]), hp=10)
    return [
        *[(moves.advance, id, pick([0, 0, 1]), pick([1, 1, 1, 4]))] * 4,
        (moves.smash, id, pick([True, False])),
        (moves.navigate, id),
        (moves.tend_weapon, id, weapon),
        (moves.end_turn, id),
        (moves.dying_roll, pick(scene.dying_rolls or [id])),
        (conflict.strike, id, blow, "1D3"),
        (conflict.shoot, id, fire, pick([True, False]), pick(get_args(conflict.Mark))),
        (conflict.ram, id, target, pick(["dodge", "fight back", "none"]), pick([True, False])),
        (
            runners.change_transport,
            id,
            *pick([(None, ""), (None, target), (pick(VEHICLES.rows), "")]),
        ),
        (runners.next_round,),
        (route.add, Location(0, obstacle=obstacle), place),
        (route.remove, place),
        (route.add_random,),
    ]


def play(scene, choices, seed, steps=150):
    """Gives a count of the rules that were carried out."""
    pick, dice, made = random.Random(seed).choice, Table(seed), Counter()
    options = Options(**{name: pick([*each.choices]) for name, each in declared(Options).items()})
    for _ in range(steps):
        rule, *arguments = pick(choices(pick, scene, scene.turn or pick(scene.order)))
        ref = Referee(dice, scene, options)
        try:
            rule(ref, *arguments)
        except RulesError as refusal:
            assert not isinstance(refusal, plain.Malformed)  # noqa: PT017
            continue
        scene, made[rule.__name__] = ref.scene, made[rule.__name__] + 1
        assert ref.events
        assert sorted(scene.order) == sorted(PEOPLE)
        assert len(set(scene.done)) == len(scene.done)
        assert plain.load(type(scene), json.loads(json.dumps(plain.dump(scene)))) == scene
        for who in scene.people.values():
            assert 0 <= who.hp <= who.max_hp
            assert all(0 <= each.loaded <= (each.capacity or 0) for each in who.weapons)
        for runner in getattr(scene, "runners", {}).values():
            assert min(runner.actions, runner.owed) >= 0
    return made


@pytest.mark.parametrize("seed", range(12))
def test_a_random_fight_stays_whole(seed):
    assert play(Fight(PEOPLE, round=1), fight_moves, seed)["strike"]


@pytest.mark.parametrize("seed", range(12))
def test_a_random_chase_stays_whole(seed):
    car = VEHICLES.row("Standard car") if seed % 2 else None
    sides = {id: Runner("pursuer" if int(id) % 2 else "quarry", car) for id in PEOPLE}
    ref = Referee(Table(seed), Chase(PEOPLE, runners=sides))
    runners.start(ref, 1, True)
    assert play(ref.scene, chase_moves, seed)["advance"]
