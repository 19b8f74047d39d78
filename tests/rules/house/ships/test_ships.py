import itertools
import math
import random
from dataclasses import replace

import pytest

from pyrules import RulesError, plain
from pyrules.dice import Seeded
from pyrules.house.checks import Level
from pyrules.house.rules import DEFAULTS
from pyrules.house.ships import firing, fleet, moving, power
from pyrules.house.ships.battle import Allotment, Battle, Ship, Turn
from pyrules.house.ships.grid import GRIDS, Cell
from pyrules.house.tables import SHIPS
from tests.rules.house.people import ANN, play

PROFILES = DEFAULTS.rows(SHIPS)
HERE = Cell(0, 0)


def duel(profile="Light fighter", at=Cell(0, -2), facing=3, speed=0, **changes):  # noqa: B008
    """Ours is at the centre, facing north, and it is its turn."""
    made = PROFILES[profile]
    turn = Turn(Level.REGULAR, 8, Allotment(speed, cannons=1))
    ours = Ship("Ours", made, made.hp, pilot="ann", turn=turn)
    theirs = Ship(
        "Theirs",
        PROFILES["Light fighter"],
        8,
        at,
        facing,
        turn=replace(turn, left=Allotment(0, 2, 1, 1)),
    )
    return Battle(ships={"ours": replace(ours, **changes), "theirs": theirs}, crew={"ann": ANN})


@pytest.mark.parametrize(
    ("faces", "budget"),
    [
        ([71], (3, 0, 4, 2)),
        ([95], (3, 0, 4, 2)),
        ([70], (6, 0, 5, 3)),
        ([35], (6, 2, 5, 3)),
        ([14], (6, 4, 5, 3)),
        ([1, 1], (6, 4, 5, 3)),
    ],
)
def test_power_for_a_light_fighter_on_6_hp(faces, budget):
    battle = play(power.pilot, faces, duel(hp=6, turn=Turn()), "ours", DEFAULTS)
    assert power.budget(battle.ships["ours"])[:4] == budget


@pytest.mark.parametrize(
    ("plan", "legal"),
    [
        ((7, 0, 0, 1), True),
        ((6, 2, 0, 0), True),
        ((8, 0, 0, 0), False),
        ((0, 3, 2, 1), True),
        ((0, 3, 3, 0), False),
        ((5, 3, 0, 1), False),
        ((0, 0, 0, 2), False),
        ((-1, 0, 0, 0), False),
    ],
)
def test_the_bonus_may_pass_the_limits(plan, legal):
    assert (power.Budget(6, 2, 5, 3, 1).fault(Allotment(*plan)) is None) == legal


def test_the_bonus_is_never_for_cannons():
    assert "cannot go to cannons" in str(power.Budget(1, 4, 5, 3, 2).fault(Allotment(cannons=2)))


def test_ships_act_by_level_and_the_players_win_ties():
    assert duel().order == ["ours", "theirs"]
    assert duel(turn=Turn(Level.FAILURE, 8, Allotment())).order == ["theirs", "ours"]


@pytest.mark.parametrize("shape", GRIDS)
def test_arcs_agree_with_trigonometry(shape):
    grid = GRIDS[shape]
    step = 360 / len(grid.steps)
    for facing, q, r in itertools.product(range(len(grid.steps)), range(-9, 10), range(-9, 10)):
        if q or r:
            x, y = (q * math.sqrt(3) / 2, r + q / 2) if grid.hexes else (q, r)
            off = abs((math.degrees(math.atan2(x, -y)) - facing * step + 180) % 360 - 180)
            assert grid.in_arc(HERE, facing, Cell(q, r)) == (off <= step / 2 + 1e-6)
            assert grid.in_front(HERE, facing, Cell(q, r)) == (off <= 90 + 1e-6)


def test_turn_ratios():
    far = Cell(9, 9)
    assert len(moving.courses(duel(at=far, speed=1), "ours")) == 6
    assert set(moving.courses(duel("Freighter", far, speed=1), "ours")) == {
        (0, -1),
        (1, -1),
        (-1, 0),
    }
    assert set(moving.courses(duel("Cruiser", far, speed=3, owed=3), "ours")) == {
        (0, -1),
        (0, -2),
        (0, -3),
    }
    turned = moving.move(duel("Cruiser", far, speed=3), "ours", Cell(3, -3), 1).state
    assert turned.ships["ours"].owed == 2


def test_a_ship_passes_through_another_and_cannot_stop_there():
    battle = duel("Cruiser", speed=3, owed=3)
    assert set(moving.courses(battle, "ours")) == {(0, -1), (0, -3)}
    with pytest.raises(RulesError, match="not stop"):
        moving.move(battle, "ours", Cell(0, -2), 0)


def test_the_bicycle_rule_and_turrets():
    with pytest.raises(RulesError, match="forward arc"):
        play(firing.fire, [], duel(at=Cell(0, 2)), "ours", "theirs", DEFAULTS)
    assert firing.targets(duel("Freighter", Cell(0, 9)), duel("Freighter").ships["ours"]) == {
        "theirs": "long"
    }
    with pytest.raises(RulesError, match="out of range"):
        play(firing.fire, [], duel(at=Cell(0, -10)), "ours", "theirs", DEFAULTS)


@pytest.mark.parametrize(("facing", "hp", "shields"), [(3, 5, (0, 1)), (0, 4, (2, 0))])
def test_the_struck_shield_soaks_and_the_rest_reaches_the_hull(facing, hp, shields):
    battle = play(firing.fire, [80, 5], duel(facing=facing), "ours", "theirs", DEFAULTS)
    target = battle.ships["theirs"]
    assert (target.hp, (target.turn.left.front, target.turn.left.rear)) == (hp, shields)
    with pytest.raises(RulesError, match="no powered cannon"):
        play(firing.fire, [], battle, "ours", "theirs", DEFAULTS)


def test_the_repairer_does_not_fire_but_a_droid_may_at_60():
    battle = play(firing.repair, [10, 3], duel(hp=4, droid=True), "ours", DEFAULTS)
    assert battle.ships["ours"].hp == 7
    with pytest.raises(RulesError, match="is repairing"):
        play(firing.fire, [], battle, "ours", "theirs", DEFAULTS)
    with pytest.raises(RulesError, match="this round's try"):
        play(firing.repair, [], battle, "ours", DEFAULTS, "droid")
    shots = [
        play(firing.fire, faces, battle, "ours", "theirs", DEFAULTS, "droid")
        for faces in ([61], [60, 6])
    ]
    assert [each.ships["theirs"].hp for each in shots] == [8, 4]


def check_legal(battle):
    assert len({ship.at for ship in battle.ships.values()}) == len(battle.ships)
    for ship in battle.ships.values():
        assert 0 <= ship.hp <= ship.profile.hp
        assert 0 <= ship.owed <= max(0, ship.profile.ratio - 1)
        if ship.turn.left:
            assert min(vars(ship.turn.left).values()) >= 0
            assert ship.turn.left.total <= ship.turn.hull + 4
    assert plain.load(Battle, plain.dump(battle)) == battle


def check_path(grid, ship, course):
    """Fly the path again, by the letter of the rule."""
    facing, flown, count = ship.facing, ship.profile.ratio - ship.owed, len(grid.steps)
    assert len(course.path) - 1 <= ship.turn.left.speed
    for here, there in itertools.pairwise(course.path):
        heading = grid.steps.index(there.minus(here))
        if heading != facing and ship.profile.ratio:
            assert (heading - facing) % count in (1, count - 1)
            assert flown >= ship.profile.ratio
            flown = 0
        facing, flown = heading, flown + 1
    assert (course.facing, course.owed) == (facing, max(0, ship.profile.ratio - flown))


def random_step(chance, dice, battle):
    """Any move at all, many of them illegal. Flying leans towards the enemy, so that battles end."""
    id = battle.active or battle.unready[0]
    ship, hand = battle.ships[id], chance.choice(["pilot", "pilot", "droid", "gunner"])
    if ship.turn.level is None:
        return power.pilot(dice, battle, id, DEFAULTS, hand)
    if ship.turn.left is None:
        wild = Allotment(*(chance.randint(0, 4) for _ in range(4)))
        return power.allot(
            battle, id, chance.choice([wild, replace(power.budget(ship).suggestion(), front=0)])
        )
    foe = chance.choice(list(battle.foes(ship)))
    if ways := [way for ways in moving.courses(battle, id).values() for way in ways.values()]:
        near = battle.ships[foe].at
        course = min(
            chance.sample(ways, min(len(ways), 20)),
            key=lambda way: battle.grid.distance(
                way.path[-1].plus(battle.grid.steps[way.facing]), near
            ),
        )
        check_path(battle.grid, ship, course)
        return moving.move(battle, id, course.path[-1], course.facing)
    if (luck := chance.random()) < 0.75:
        return firing.fire(dice, battle, id, foe, DEFAULTS, hand)
    return (
        firing.repair(dice, battle, id, DEFAULTS, hand)
        if luck < 0.78
        else power.end_turn(battle, id)
    )


@pytest.mark.parametrize("shape", GRIDS)
def test_random_battles_never_reach_an_illegal_state(shape):
    finished = 0
    for seed in range(12):
        chance, dice, battle = random.Random(seed), Seeded(seed), Battle(shape, crew={"ann": ANN})
        for pilot in ("ann", "", chance.choice(["ann", ""])):
            made = chance.choice(SHIPS.rows)
            ship = Ship(made.name, made, made.hp, tier=made.tier, pilot=pilot, droid=bool(pilot))
            battle = fleet.launch(battle, ship).state
        for _ in range(400):
            try:
                battle = random_step(chance, dice, battle).state
            except RulesError:
                continue
            check_legal(battle)
            if not battle.joined:
                finished += 1
                break
    assert finished >= 4
