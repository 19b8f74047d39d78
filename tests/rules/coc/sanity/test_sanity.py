import pytest

from pyrules import RulesError
from pyrules.coc import development
from pyrules.coc.development import Downtime
from pyrules.coc.options import Options
from pyrules.coc.sanity import insanity, recovery
from pyrules.coc.sanity.bouts import end_bout
from pyrules.coc.sanity.insanity import Horror, sanity_roll
from pyrules.coc.sheet.character import Mind
from pyrules.coc.time import pass_time
from pyrules.duration import NIGHT
from tests.rules.coc.people import ANN, ann, play, told

ILL = ann(sanity=40, mind=Mind(indefinite=True), key_connection="Beliefs")


@pytest.mark.parametrize(
    ("who", "loss", "faces", "left", "involuntary"),
    [
        (ANN, "1/1D6", [60], 59, False),
        (ANN, "1/1D6", [61, 4], 56, True),
        (ANN, "0/1D6", [60], 60, False),
        (ANN, "0/1D6", [61, 5, 90], 55, True),
        (ANN, "1/1D6+1", [100, 90], 53, True),
        (ANN, "1/1D4", [96, 1], 59, True),
        (ann(sanity=49), "1/1D4", [96], 45, True),
        (ANN, "1D3", [10, 2], 58, False),
    ],
)
def test_the_roll_and_its_loss(who, loss, faces, left, involuntary):
    outcome = play(sanity_roll, faces, who, loss)
    assert (outcome.state.sanity, outcome.state.conditions) == (left, [])
    assert ("involuntary" in told(outcome)) == involuntary


def test_five_at_once_and_a_passed_int_roll_bring_a_bout():
    who = play(sanity_roll, [61, 5, 70, 3, 7, 2], ANN, "0/1D6").state
    assert (who.mind.temporary_hours, who.mind.bout) == (3, "Panicked flight, for 2 rounds")
    assert play(sanity_roll, [], who, "1/1D6").state == who
    again = play(sanity_roll, [5, 4, 1], end_bout(who).state, "1/1D6").state
    assert (again.sanity, again.mind.bout) == (54, "Paranoia, for 1 round")
    assert play(pass_time, [], again, NIGHT).state.conditions == []


def test_alone_the_bout_is_summed_up():
    who = play(sanity_roll, [61, 5, 70, 3, 3, 8], ANN, "0/1D6", Horror(alone=True)).state
    assert (who.mind.bout, who.hp, who.body.major_wound) == ("Beaten up, for 8 hours", 5, False)


def test_a_fifth_of_the_mornings_sanity_is_indefinite():
    who = ann(sanity=54)
    for lost in (4, 4, 2):
        who = play(sanity_roll, [90, lost], who, "0/1D6").state
    assert who.conditions == []
    assert play(sanity_roll, [90, 1, 1, 1], who, "0/1D6").state.mind.indefinite
    assert (
        play(sanity_roll, [90, 1], play(pass_time, [], who, NIGHT).state, "0/1D6").state.conditions
        == []
    )


def test_zero_is_permanent():
    who = play(sanity_roll, [90, 6], ann(sanity=3), "0/1D6").state
    assert (who.sanity, who.conditions) == (0, ["Permanently insane"])
    with pytest.raises(RulesError, match="Permanent"):
        play(recovery.gain_sanity, [], who, "1D6")


def test_the_mythos_teaches_five_and_then_one():
    who = ANN
    for mythos in (5, 6):
        who = play(sanity_roll, [90, 5, 1, 1, 1, 1], who, "0/1D6", Horror(mythos=True)).state
        who = play(pass_time, [], who, NIGHT).state
        assert (who.skill("Cthulhu Mythos"), who.max_sanity) == (mythos, 99 - mythos)


def test_coming_down_to_the_maximum_is_not_a_loss():
    who = insanity.gain_mythos(ann(sanity=95), 12).state
    assert (who.sanity, who.max_sanity, who.mind.lost_today) == (87, 87, 0)


@pytest.mark.parametrize("faces", [[90, 4], [100]])
def test_a_horror_takes_no_more_than_its_worst(faces):
    outcome = play(
        sanity_roll, faces, ann(mind=Mind(horrors={"Ghouls": 5})), "0/1D6", Horror("ghouls")
    )
    assert (outcome.state.sanity, outcome.state.mind.horrors) == (59, {"Ghouls": 6})
    assert "It can cost you 6 in all" in told(outcome)


def test_by_the_option_the_hardened_lose_half():
    who = ann(sanity=30).with_value("Cthulhu Mythos", 31)
    assert (
        play(sanity_roll, [90, 5], who, "0/1D6", options=Options(hardening=True)).state.sanity == 28
    )


def test_a_reality_check():
    assert play(insanity.reality_check, [40], ILL).state.mind.clear_headed
    failed = play(insanity.reality_check, [41, 6, 2], ILL).state
    assert (failed.sanity, failed.mind.bout) == (39, "Fainting, for 2 rounds")


@pytest.mark.parametrize("loss", ["1/2/3", "1/DB", "some"])
def test_a_loss_that_cannot_be_read_is_refused(loss):
    with pytest.raises(RulesError):
        play(sanity_roll, [], ANN, loss)


@pytest.mark.parametrize(
    ("quality", "faces", "left", "ill"),
    [
        (95, [95, 2, 42], 42, False),
        (95, [95, 2, 43], 42, True),
        (50, [50, 1, 9], 41, False),
        (50, [51], 40, True),
        (95, [96, 4], 36, True),
    ],
)
def test_a_month_of_care(quality, faces, left, ill):
    who = play(recovery.month_of_care, faces, ILL, quality).state
    assert (who.sanity, who.mind.indefinite) == (left, ill)


def test_a_setback_wastes_the_next_month():
    set_back = play(recovery.month_of_care, [100, 1], ILL).state
    assert play(recovery.month_of_care, [], set_back).state == ILL.with_value("Sanity", 39)


@pytest.mark.parametrize(("faces", "left"), [([60, 3], 43), ([61], 40), ([100, 5], 35)])
def test_therapy(faces, left):
    assert play(recovery.therapy, faces, ILL, 60).state.sanity == left


@pytest.mark.parametrize(
    ("key", "faces", "after"),
    [
        (False, [40, 6], (46, True, "Beliefs")),
        (False, [41], (39, True, "Beliefs")),
        (True, [75, 3, 2], (42, False, "Beliefs")),
        (True, [75, 5], (39, True, "")),
    ],
)
def test_self_help(key, faces, after):
    who = play(recovery.self_help, faces, ILL, key).state
    assert (who.sanity, who.mind.indefinite, who.key_connection) == after


@pytest.mark.parametrize(
    ("skill", "faces", "after", "sanity_after"),
    [
        (50, [50], 50, 60),
        (50, [51, 7], 57, 60),
        (98, [95], 98, 60),
        (98, [96, 5], 103, 60),
        (88, [89, 4, 3, 4], 92, 67),
    ],
)
def test_development_of_a_marked_skill(skill, faces, after, sanity_after):
    who = play(
        development.develop, faces, ann(marks=("Climb",), skills={"Climb": skill}), Downtime()
    ).state
    assert (who.skill("Climb"), who.sanity, who.marks) == (after, sanity_after, ())


def test_development_wears_horrors_down_and_rewards_stop_at_the_maximum():
    before = ann(sanity=97, mind=Mind(horrors={"Ghouls": 6, "Rats": 1}, indefinite=True))
    who = play(development.develop, [6], before, Downtime(reward="1D6", cured=True)).state
    assert (who.mind.horrors, who.sanity, who.conditions) == ({"Ghouls": 5}, 99, [])


@pytest.mark.parametrize(
    ("luck", "faces", "after"),
    [(40, [70, 6], 46), (40, [30], 40), (97, [97], 97), (97, [98, 9], 99)],
)
def test_luck_returns_on_a_roll_above_it(luck, faces, after):
    assert play(development.recover_luck, faces, ann(luck=luck)).state.luck == after
