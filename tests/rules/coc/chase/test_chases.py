from dataclasses import replace

import pytest

from pyrules import RulesError, plain
from pyrules.coc import Difficulty
from pyrules.coc.chase import conflict, moves, route, runners
from pyrules.coc.chase.state import Chase, Location, Obstacle, Runner
from pyrules.coc.chase.vehicles import VEHICLES
from pyrules.coc.combat.firearms import Fire, Spray
from pyrules.coc.combat.melee import Blow
from tests.rules.coc.people import ANN
from tests.rules.coc.scenes import THUG, armed, said, step, thug

CAR = VEHICLES.row("Standard car")
DRIVER = ANN.with_value("Drive Auto", 50)
DITCH = Obstacle("Ditch", "Climb", damage="1D3")
FENCE = Obstacle("Fence", "Climb", barrier=True, hp=5)


def line_up(quarry, pursuers):
    """Runners with these MOVs, in DEX order as given."""
    sides = {f"q{n}": ("quarry", mov) for n, mov in enumerate(quarry)}
    sides |= {f"p{n}": ("pursuer", mov) for n, mov in enumerate(pursuers)}
    people = {
        id: thug(name=id, stated={"MOV": mov}).with_value("DEX", 90 - n)
        for n, (id, (_, mov)) in enumerate(sides.items())
    }
    return Chase(people, runners={id: Runner(side) for id, (side, _) in sides.items()})


def running(obstacle=None, who=DRIVER, foe=None, **runner):
    """Ann, with MOV 8 and 3 actions, is at index 2. `obstacle` is next."""
    track = tuple(Location(n + 1, obstacle=obstacle if n == 3 else None) for n in range(12))
    ann = Runner(**{"speed": 0, "at": 2, "actions": 3, **runner})
    others = {"foe": Runner(**{"side": "pursuer", "speed": -1, "actions": 1, **(foe or {})})}
    return Chase(
        {"ann": who, "foe": THUG}, round=1, runners={"ann": ann, **others}, track=track, slowest=6
    )


def ann(ref):
    runner = ref.scene.runners["ann"]
    return runner.at, runner.actions, runner.owed


def test_speed_rolls_set_mov_and_actions():
    chase = step(line_up([8], [8, 8]), runners.start, [61, 12, 13]).scene
    assert [(chase.mov(id), chase.runners[id].actions) for id in ("p0", "p1", "q0")] == [
        (9, 3),
        (8, 2),
        (7, 1),
    ]


@pytest.mark.parametrize(
    ("quarry", "pursuers", "placed"),
    [
        ([8], [7, 9], {"q0": (2, 1), "p1": (0, 2)}),
        ([8], [8, 10], {"p0": (0, 1), "p1": (2, 3), "q0": (4, 1)}),
        ([9, 8, 7], [8], {"p0": (0, 2), "q1": (3, 2), "q2": (2, 1)}),
    ],
)
def test_who_is_left_and_where_they_start(quarry, pursuers, placed):
    chase = step(line_up(quarry, pursuers), runners.start, [40] * len(quarry + pursuers)).scene
    left = {
        id: (each.at, each.actions) for id, each in chase.runners.items() if each.fate == "running"
    }
    assert left == placed


def test_a_faster_quarry_escapes_outright_unless_the_keeper_plays_it_out():
    assert step(line_up([9], [8]), runners.start, [40, 40]).scene.verdict == "The quarry gets away"
    chase = step(line_up([9], [8]), runners.start, [40, 40], 1, True).scene
    assert (chase.verdict, chase.runners["q0"].at) == ("", 1)


def test_equal_dex_is_settled_by_a_roll():
    chase = replace(line_up([8], [8]), people={"q0": THUG, "p0": THUG})
    assert step(chase, runners.start, [40, 40, 40, 20]).scene.order == ["p0", "q0"]


def test_each_action_moves_the_marker_and_overtaking_keeps_one_of_each():
    ref = step(running(foe={"at": 3}), moves.advance, [], "ann")
    assert ann(ref) == (3, 2, 0)
    chase = step(ref.scene, moves.advance, [], "ann").scene
    assert {id: each.at for id, each in chase.runners.items()} == {"ann": 4, "foe": 3}


def test_a_failed_hazard_is_passed_at_a_price_which_is_carried_over():
    assert ann(step(running(DITCH), moves.advance, [50], "ann")) == (3, 2, 0)
    ref = step(running(DITCH), moves.advance, [51, 2, 3], "ann")
    assert (*ann(ref), ref.who("ann").hp, ref.scene.turn) == (3, 0, 1, 9, "foe")
    assert ann(step(ref.scene, moves.end_turn, [], "foe")) == (3, 2, 0)


def test_caution_buys_bonus_dice_with_actions():
    assert ann(step(running(DITCH, actions=4), moves.advance, [90, 8, 2], "ann", 2)) == (3, 1, 0)
    with pytest.raises(RulesError, match="takes 3 actions, and Ann has 2"):
        step(running(DITCH, actions=2), moves.advance, [], "ann", 2)


def test_a_failed_barrier_under_both_readings():
    assert ann(step(running(FENCE), moves.advance, [51], "ann")) == (2, 0, 0)
    for faces, heard, left in (([51], "Only that action", 2), ([51, 1], "1D3 more actions", 1)):
        ref = step(running(FENCE), moves.advance, faces, "ann", heard=[heard], barriers="keeper")
        assert ann(ref) == (2, left, 0)


def test_a_barrier_stays_when_climbed_and_is_gone_at_once_when_broken():
    assert step(running(FENCE), moves.advance, [50], "ann").scene.track[3].obstacle == FENCE
    assert step(running(FENCE), moves.smash, [2, 2], "ann").scene.track[3].obstacle.hp == 1
    ref = step(running(FENCE), moves.smash, [2, 3], "ann")
    assert (ref.scene.track[3].obstacle, ann(ref)) == (None, (3, 2, 0))


def test_a_car_goes_through_a_wall_or_is_wrecked_on_it():
    chase = running(replace(FENCE, hp=25), vehicle=CAR)
    assert step(chase, moves.smash, [5] * 5, "ann").scene.runners["ann"].vehicle.build_left == 4
    ref = step(chase, moves.smash, [4] * 5 + [1, 2], "ann")
    assert (ref.scene.runners["ann"].vehicle.build_left, ref.who("ann").hp) == (0, 8)


def test_acceleration_takes_penalty_dice_and_a_crash_ends_it():
    assert ann(step(running(vehicle=CAR), moves.advance, [], "ann", 0, 5)) == (7, 2, 0)
    bend = running(replace(DITCH, difficulty=Difficulty.HARD), vehicle=CAR)
    assert ann(step(bend, moves.advance, [21, 1], "ann", 0, 3)) == (5, 2, 0)
    ref = step(bend, moves.advance, [21, 1, 6, 3, 4, 1], "ann", 0, 4)
    assert (ann(ref), ref.who("ann").hp) == ((3, 1, 0), 7)
    assert moves.handling(ref.scene, "ann") == -1  # Build 2 of 5.
    with pytest.raises(RulesError, match="Only a vehicle"):
        step(running(), moves.advance, [], "ann", 0, 2)


def test_a_passenger_goes_with_the_driver_and_can_call_the_road():
    mate = THUG.with_value("DEX", 90).with_value("Navigate", 60)
    chase = step(running(vehicle=CAR), runners.join, [], "mate", mate, Runner(rides="ann")).scene
    with pytest.raises(RulesError, match="passenger"):
        step(chase, moves.advance, [], "mate")
    chase = step(chase, moves.navigate, [60], "mate").scene
    assert moves.handling(chase, "ann", reach=4) == -1
    chase = step(chase, moves.advance, [], "ann", 0, 2).scene
    afoot = step(chase, runners.change_transport, [40, 40], "ann").scene
    assert (afoot.runners["mate"].at, afoot.runners["mate"].rides, afoot.mov("ann")) == (4, "", 8)


def test_ramming_costs_both_vehicles_build():
    chase = running(vehicle=CAR, foe={"at": 2, "vehicle": CAR})
    after = step(chase, conflict.ram, [40, 90, 9, 9, 9, 6, 6], "ann", "foe", "dodge").scene
    assert [each.vehicle.build_left for each in after.runners.values()] == [4, 2]


@pytest.mark.parametrize(("damage", "build"), [(4, 5), (5, 4)])
def test_a_tyre_has_3_armour_and_bursts_at_2(damage, build):
    chase = running(who=armed(".38 revolver"), foe={"vehicle": CAR})
    fire = Fire(".38 revolver", (Spray("foe"),))
    ref = step(chase, conflict.shoot, [30, 1, 1, damage], "ann", fire, False, "tyres")
    assert (ref.scene.runners["foe"].vehicle.build_left, ref.who("foe").hp) == (build, 12)


def test_shooting_costs_a_die_or_an_action_and_a_car_shelters_its_driver():
    chase = running(who=armed(".38 revolver"), foe={"vehicle": CAR})
    fire = Fire(".38 revolver", (Spray("foe"),))
    assert ann(step(chase, conflict.shoot, [90, 1], "ann", fire)) == (2, 3, 0)
    ref = step(chase, conflict.shoot, [30, 5], "ann", fire, True)
    assert (ann(ref), ref.who("foe").hp) == ((2, 2, 0), 9)


def test_a_manoeuvre_needs_the_same_location_and_costs_its_victim_actions():
    trip = Blow("foe", defence="none", manoeuvre="trip")
    with pytest.raises(RulesError, match="2 locations away"):
        step(running(), conflict.strike, [], "ann", trip)
    ref = step(running(foe={"at": 2}), conflict.strike, [30, 4, 3], "ann", trip, "1D6")
    assert (ann(ref), ref.scene.runners["foe"].owed, ref.who("foe").hp) == ((2, 2, 0), 2, 8)


def test_a_slower_latecomer_raises_everybodys_actions_and_leaving_does_not_lower_them():
    snail = thug(stated={"MOV": 4}).with_value("DEX", 10)
    chase = step(running(), runners.join, [40], "snail", snail, Runner("pursuer")).scene
    assert chase.allowance("ann") == 5
    assert step(chase, runners.leave, [], "snail").scene.allowance("ann") == 5


def test_a_location_added_midway_leaves_everybody_where_they_were():
    chase = step(running(), route.add, [], Location(0, "Alley"), 2).scene
    assert [chase.track[each.at].id for each in chase.runners.values()] == [3, 1]
    with pytest.raises(RulesError, match="Somebody is there"):
        step(chase, route.remove, [], 3)


@pytest.mark.parametrize(
    ("roll", "difficulty"), [(59, None), (60, 1), (84, 1), (85, 2), (95, 2), (96, 3), (100, 3)]
)
def test_random_terrain(roll, difficulty):
    obstacle = step(running(), route.add_random, [roll]).scene.track[-1].obstacle
    assert (obstacle and obstacle.difficulty) == difficulty


def test_a_sudden_hazard_goes_by_luck_and_cannot_be_bought():
    assert step(running(), route.sudden_hazard, [30]).scene.placer == "players"
    ref = step(running(), route.sudden_hazard, [31])
    assert (ref.scene.placer, ref.scene.players_call, ref.dice.transcript.offers) == (
        "Keeper",
        False,
        (),
    )


@pytest.mark.parametrize(("aptitude", "value"), [("good", 50), ("middling", 25), ("poor", 10)])
def test_a_creature_rolls_part_of_its_dex_for_a_skill_that_it_lacks(aptitude, value):
    ref = step(running(DITCH, THUG, aptitude=aptitude), moves.advance, [2], "ann")
    assert f"Climb {value}:" in said(ref)


def test_a_chase_whose_runner_is_off_the_track_is_refused_when_read():
    data = plain.dump(running())
    data["runners"]["ann"]["at"] = 12
    with pytest.raises(plain.Malformed, match="do not match"):
        plain.load(Chase, data)


def test_a_latecomer_and_whoever_has_the_same_dex_both_roll_to_go_first():
    ref = step(running(), runners.join, [40, 10, 40], "twin", THUG, Runner("pursuer"))
    assert ref.scene.order == ["ann", "foe", "twin"]
    ref = step(running(), runners.join, [40, 40, 10], "twin", THUG, Runner("pursuer"))
    assert ref.scene.order == ["ann", "twin", "foe"]


@pytest.mark.parametrize(("first", "start"), [(None, "Yard"), (FENCE, "")])
def test_a_route_laid_by_hand_begins_at_the_quarry(first, start):
    laid = (Location(1, "Yard", first), Location(2, "Lane", DITCH), Location(3, "Inn", refuge=True))
    chase = step(replace(line_up([8], [8, 10]), track=laid), runners.start, [40] * 3).scene
    assert [each.at for each in chase.runners.values()] == [4, 0, 2]
    assert (chase.track[4].name, chase.ahead("q0").obstacle) == (start, first or DITCH)
    assert chase.track[-3:] == laid


def test_only_a_passenger_who_is_up_can_take_the_wheel():
    mate = THUG.with_body(unconscious=True)
    chase = step(running(vehicle=CAR), runners.join, [], "mate", mate, Runner(rides="ann")).scene
    for id, says in (("mate", "no state to drive"), ("ann", "not a passenger")):
        with pytest.raises(RulesError, match=says):
            step(chase, runners.take_wheel, [], id)


def test_rounds_that_are_all_owed_are_not_passed_over_without_end():
    chase = running(owed=900_000, foe={"owed": 900_000, "actions": 0})
    assert step(chase, moves.end_turn, [], "ann").scene.round == 11
