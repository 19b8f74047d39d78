from dataclasses import replace
from fractions import Fraction
from math import sqrt

import pytest

from pyrules import RulesError
from pyrules.dark import chase, escape_chance
from pyrules.dark.chase import Chase, Runner
from pyrules.dark.investigator import Investigator
from pyrules.dark.options import Options
from pyrules.dark.party import Entrant
from pyrules.dark.pools import Pool
from pyrules.dice import NeedsAnswer, Scripted, Seeded

ANN = Investigator("Ann")


def alone(position=0, roll=1, who=ANN, pool=None, **more):
    return Chase((Runner("ann", who, pool or Pool(), position=position),), roll=roll, **more)


def thrown(now, *faces, heard=()):
    dice = Scripted(faces, heard)
    after = chase.throw(dice, now).state
    assert dice.used == len(faces)
    return after


def run(now, *faces):
    return chase.move(thrown(now, *faces)).state


@pytest.mark.parametrize(
    ("position", "roll", "faces", "ends"),
    [
        (0, 1, [3, 5], (2, "running")),
        (0, 1, [4, 4], (0, "running")),
        (0, 1, [6, 1], (-5, "caught")),
        (3, 4, [1, 3, 6], (5, "safe")),
        (-4, 7, [1, 6, 2, 2], (-5, "caught")),
        (-1, 10, [6], (5, "safe")),
        (-1, 10, [5], (4, "caught")),
        (-2, 10, [], (-2, "caught")),
    ],
)
def test_a_move(position, roll, faces, ends):
    (runner,) = run(alone(position, roll), *faces).runners
    assert (runner.position, runner.state) == ends
    assert runner.who.dead == (runner.state == "caught")


def test_three_legs_with_a_pause_after_the_first_two():
    now, pauses = alone(), []
    for pursuer_dice in (1, 1, 1, 2, 2, 2, 3, 3, 3):
        now = run(now, *[3] * pursuer_dice, 3)
        if now.stage == "paused":
            pauses.append(now.roll)
            with pytest.raises(RulesError, match="how the pursuit changes"):
                thrown(now)
            now = chase.change_pursuit(now, "Fog.").state
    assert pauses == [4, 7]
    with pytest.raises(RulesError, match="over"):
        thrown(run(now, 5))


@pytest.mark.parametrize("now", [alone(monster=False), alone(who=replace(ANN, fate="survives"))])
def test_who_is_taken_alive(now):
    (runner,) = run(now, 6, 1).runners
    assert (runner.state, runner.who.dead) == ("caught", False)


def test_a_reroll_leaves_the_pursuers_die_and_nobody_moves_until_it_is_accepted():
    now = chase.retry(Scripted([2, 5, 6]), thrown(alone(), 4, 1), "ann", "reroll").state
    assert (now.runners[0].position, now.runners[0].who.insanity) == (0, 2)
    assert chase.move(now).state.runners[0].position == 1


def test_only_somebody_who_is_losing_ground_may_strain():
    with pytest.raises(RulesError, match="only after failing"):
        chase.retry(Scripted([]), thrown(alone(), 4, 4), "ann", "strain")
    short = thrown(alone(1, 10), 3)
    assert (
        chase.move(chase.retry(Scripted([4]), short, "ann", "strain").state).state.runners[0].state
        == "safe"
    )


@pytest.mark.parametrize(("position", "state"), [(0, "caught"), (1, "safe")])
def test_the_insane_make_their_move_and_drop_out(position, state):
    now = alone(position, who=replace(ANN, insanity=5), pool=Pool(insanity=True))
    assert run(now, 2, 1, 6, 6).runners[0].state == state


def test_dying_of_exhaustion_on_the_threshold_is_no_escape():
    now = thrown(alone(4, who=replace(ANN, exhaustion=5), pool=Pool(exhaustion=True)), 1, 6, 6)
    assert now.chance(now.runners[0]) == 0
    assert chase.move(now).state.runners[0].state == "fallen"


def test_a_stand_in_is_asked_and_told_and_never_risks_the_green_die():
    now = alone(who=replace(ANN, stand_in=True), pool=Pool(insanity=True))
    with pytest.raises(NeedsAnswer, match=r"The pursuer has 2\. What is Ann's best die"):
        thrown(now, 2)
    assert chase.move(thrown(now, 2, heard=["5"])).events[0].text == "Ann: forward 3, to +3."
    assert thrown(now, 2, 4, heard=["Roll for them"]).runners[0].throw.faces == (4,)


def test_the_chance_beside_a_marker_counts_the_throw_in_hand():
    now = thrown(alone(0, 9), 4, 4, 4, 3)
    assert now.chance(now.runners[0]) == Fraction(1, 6)


def test_overruling_a_capture_brings_the_runner_back():
    now, events = chase.overrule(run(alone(), 6, 1), "ann", 1)
    (runner,) = now.runners
    assert (runner.position, runner.state, runner.who.dead) == (-4, "running", False)
    assert events[0].title == "Overruled"


@pytest.mark.parametrize(
    ("pool", "reaches_the_dash", "mean_rolls"),
    [(1, 0.114902, 5.1151), (2, 0.236646, 5.3454), (3, 0.184269, 4.6359), (4, 0.117687, 4.0189)],
)
def test_seeded_chases_come_out_as_the_odds_say(pool, reaches_the_dash, mean_rolls):
    dice, rules, runs, ended = Seeded(pool), Options(skills=True), 1_500, []
    for _ in range(runs):
        now = chase.begin([Entrant("ann", ANN, Pool(skill=pool))], rules=rules).state
        while now.running:
            if now.stage == "paused":
                now = chase.change_pursuit(now).state
            now = chase.move(chase.throw(dice, now, rules).state).state
        ended.append(now)

    def near(count, chance):
        return abs(count / runs - chance) < 3.5 * sqrt(chance * (1 - chance) / runs)

    assert near(sum(each.runners[0].state == "safe" for each in ended), escape_chance(pool))
    assert near(sum(each.roll == 10 for each in ended), reaches_the_dash)
    assert sum(each.roll for each in ended) / runs == pytest.approx(mean_rolls, abs=0.2)


def test_a_latecomer_starts_level_with_the_hindmost_who_is_still_running():
    runners = [("a", 3, "running"), ("b", -2, "running"), ("c", -5, "caught")]
    now = Chase(tuple(Runner(id, ANN, position=at, state=state) for id, at, state in runners))
    after = chase.join(now, [Entrant("di", Investigator("Di"))]).state
    assert [(each.id, each.position) for each in after.running] == [("a", 3), ("b", -2), ("di", -2)]


def test_a_latecomer_sits_out_the_throw_that_is_on_the_table():
    now = chase.join(thrown(alone(), 4, 6), [Entrant("di", Investigator("Di"))]).state
    assert [each.position for each in chase.move(now).state.runners] == [2, 0]


@pytest.mark.parametrize(
    ("now", "id", "why"),
    [
        (alone(), "ann", "already has Ann"),
        (Chase((Runner("ann", ANN, position=5, state="safe"),)), "di", "is over"),
        (Chase(tuple(Runner(str(id), ANN) for id in range(12))), "di", "at most 12"),
    ],
)
def test_nobody_joins_twice_or_a_chase_that_is_over_or_full(now, id, why):
    with pytest.raises(RulesError, match=why):
        chase.join(now, [Entrant(id, ANN)])
