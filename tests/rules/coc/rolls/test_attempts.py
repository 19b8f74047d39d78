import pytest

from pyrules import RulesError
from pyrules.coc import Difficulty, check
from pyrules.coc.options import Options
from pyrules.coc.pushing import push
from pyrules.coc.rolls import contests
from pyrules.coc.rolls.attempts import attempt
from pyrules.coc.rolls.opposed import Rival, opposed_roll, winner
from pyrules.coc.sheet.character import Character
from pyrules.dice import Scripted
from tests.rules.coc.people import ANN, ann, luck_price, play, told, with_luck

REGULAR, HARD, EXTREME = Difficulty


@pytest.mark.parametrize(
    ("name", "faces", "bonus", "marks"),
    [
        ("Climb", [50], 0, ("Climb",)),
        ("Climb", [51], 0, ()),
        ("Climb", [20, 3], 1, ()),
        ("Climb", [20, 3], -1, ("Climb",)),
        ("STR", [20], 0, ()),
        ("Credit Rating", [1], 0, ()),
        ("Cthulhu Mythos", [1], 0, ()),
    ],
)
def test_what_earns_a_mark(name, faces, bonus, marks):
    assert play(attempt, faces, ANN, name, bonus=bonus).state.marks == marks


def test_a_skill_holds_one_mark():
    assert play(attempt, [9], ann(marks=("Climb",)), "Climb").state.marks == ("Climb",)


@pytest.mark.parametrize(
    ("name", "roll", "can_push", "price"),
    [
        ("Climb", 57, True, 7),
        ("Climb", 80, True, 30),
        ("Climb", 81, True, None),
        ("Climb", 100, False, None),
        ("Climb", 40, False, None),
        ("Luck", 40, False, None),
        ("Fighting (Brawl)", 57, False, 7),
        ("Dodge", 31, False, 1),
    ],
)
def test_what_can_be_done_about_a_roll(name, roll, can_push, price):
    made = play(attempt, [roll], ANN, name).attempt
    assert (made.can_push, luck_price(attempt, [roll], ANN, name)) == (can_push, price)


def test_luck_buys_a_success_and_no_mark():
    after = with_luck(attempt, [57], [], ANN, "Climb").state
    assert (after.luck, after.marks) == (23, ())
    with pytest.raises(RulesError):
        with_luck(attempt, [57], [], ANN, "Climb", options=Options(spend_luck=False))


def test_luck_cannot_buy_a_critical():
    assert "Critical" not in told(with_luck(attempt, [9], [], ANN, "Locksmith"))


def test_a_push_keeps_the_difficulty_and_earns_the_mark():
    failed = play(attempt, [40], ANN, "Climb", HARD).attempt
    assert play(push, [25], ANN, failed).state.marks == ("Climb",)
    assert "The push fails" in told(play(push, [26], ANN, failed))


def test_a_01_on_luck_may_raise_pow_and_leaves_sanity():
    after = play(attempt, [1, 61, 5], ANN, "Luck").state
    assert (after.value("POW"), after.max_mp, after.sanity) == (65, 13, 60)


@pytest.mark.parametrize(
    ("ours", "theirs", "wins"),
    [
        ((60, 55), (45, 40), 1),
        ((60, 55), (45, 22), -1),
        ((45, 40), (45, 44), 0),
        ((60, 61), (45, 100), 0),
        ((10, 1), (90, 2), 1),
    ],
)
def test_an_opposed_roll_goes_to_the_level_and_then_the_skill(ours, theirs, wins):
    mine, other = (check(Scripted([roll]), skill) for skill, roll in (ours, theirs))
    assert winner(mine.level, mine.skill, other.level, other.skill) == wins


def test_only_a_winner_is_marked_and_luck_buys_the_cheapest_win():
    rival = Rival(60, heard=False)
    assert play(opposed_roll, [40, 45], ANN, "Climb", rival).state.marks == ()
    won = with_luck(opposed_roll, [40, 45], [], ANN, "Climb", rival)
    assert (won.state.luck, won.state.marks) == (15, ())
    assert "You win" in told(won)


@pytest.mark.parametrize(
    ("value", "needed"), [(49, REGULAR), (50, HARD), (89, HARD), (90, EXTREME)]
)
def test_an_opponent_sets_the_difficulty(value, needed):
    assert contests.difficulty_against(value) is needed


@pytest.mark.parametrize(
    ("arguments", "needed"),
    [
        ((20, 55), HARD),
        ((20, 55, "neutral", True), REGULAR),
        ((20, 10, "neutral", True), REGULAR),
        ((20, 10, "firmly against"), HARD),
        ((60, 10, "utterly against"), "impossible"),
        ((95, 95, "willing"), "no roll"),
    ],
)
def test_social_difficulty(arguments, needed):
    assert contests.social_difficulty(*arguments) == needed


@pytest.mark.parametrize(
    ("need_all", "title", "marks"), [(True, "Failure", ()), (False, "Success", ("Climb",))]
)
def test_a_combined_roll_is_one_roll(need_all, title, marks):
    outcome = play(contests.combined, [35], ANN, ["Climb", "Swim"], need_all)
    assert (outcome.events[0].title, outcome.state.marks) == (title, marks)


PARTY = {"a": ANN, "b": Character("Bert", stand_in=True)}


@pytest.mark.parametrize(
    ("need_all", "title"), [(False, "The group succeeds"), (True, "The group fails")]
)
def test_a_group_rolls_the_sheets_it_has_and_hears_the_rest(need_all, title):
    outcome = play(contests.group, [20], PARTY, "Stealth", need_all, heard=["Failure"])
    assert (outcome.events[0].title, outcome.state["a"].marks) == (title, ("Stealth",))


def test_the_least_lucky_rolls_for_the_group():
    assert "Ann has the least" in told(play(contests.group_luck, [30], PARTY, heard=["31"]))
    assert "against the group. Bert" in told(
        play(contests.group_luck, [], PARTY, heard=["29", "Failure"])
    )


@pytest.mark.parametrize(
    ("resistance", "strengths", "remaining", "rollers"),
    [
        (150, [40, 50, 70], 60, (70,)),
        (90, [40, 50, 70], 50, (50, 70)),
        (170, [70], 170, (70,)),
        (171, [70], 171, ()),
    ],
)
def test_helpers_come_off_the_resistance_weakest_first(resistance, strengths, remaining, rollers):
    assert contests.pool_strength(resistance, strengths)[1:] == (remaining, rollers)


@pytest.mark.parametrize(("roll", "moved"), [(35, True), (36, False)])
def test_the_strongest_rolls_against_what_remains(roll, moved):
    assert play(contests.heave, [roll], contests.pool_strength(150, [40, 50, 70])).state is moved


@pytest.mark.parametrize(("need_all", "price"), [(True, 30), (False, 5)])
def test_luck_on_a_combined_roll_must_reach_the_skill_that_decides_it(need_all, price):
    bought = with_luck(contests.combined, [55], [], ANN, ["Climb", "Spot Hidden"], need_all)
    assert bought.state.luck == 30 - price


def test_a_pushed_combined_roll_marks_every_skill_that_it_meets():
    failed = play(contests.combined, [40], ANN, ["Climb", "Spot Hidden"], True)
    pushed = play(push, [25], failed.state, failed.attempt)
    assert set(pushed.state.marks) == {"Climb", "Spot Hidden"}
