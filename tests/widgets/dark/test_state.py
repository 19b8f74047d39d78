"""A sheet's results, buttons and clock, as its character and its table's options change."""

import pytest

from lantern.widgets.dark.records import INVESTIGATORS
from lantern.widgets.table.characters import CHOSEN, Choice
from pyrules.dark.investigator import Investigator
from tests.widgets.device import Refused


def test_a_sheet_that_is_switched_to_shows_nothing_of_the_last(device, ann):
    ann(insanity=5)
    roll, vitals = device.open("dark-roll"), device.open("dark-vitals").tap("Raise Exhaustion")
    assert "Your mind is gone" in roll.tap("Roll", 3, 6, human=False, insanity=True).result
    device.put(INVESTIGATORS, "ben", Investigator("Ben"))
    device.put(CHOSEN, INVESTIGATORS.name, Choice("ben"))
    assert (roll.result, "Undo" in vitals.buttons) == ("", False)
    assert [box["name"] for box in roll.html.select("[type=checkbox][checked]")] == ["human"]
    assert "for an Insanity roll" not in roll.text
    assert "You do it competently" in roll.tap("Roll", 4).result


def test_a_reroll_and_a_drawback_can_be_undone_though_they_change_no_sheet(device, ann):
    roll = device.open("dark-roll").tap("Roll", 1, task="clue")
    assert "A scrap" in roll.tap("Reroll", 4, 2).tap("Undo").result
    assert {"Reroll", "Injury"} <= set(roll.tap("Time").tap("Undo").buttons)


def test_the_grade_stays_in_sight_through_a_drawback_and_a_horror(device, ann):
    roll = device.open("dark-roll").tap("Roll", 5, 1, task="clue", occupation=True)
    assert roll.tap("Sight").result.startswith("All that a person could")
    assert roll.tap("Insanity roll", 1).result.startswith("All that a person could")


def test_the_form_keeps_its_dice_and_a_reroll_throws_those_now_ticked(device, ann):
    roll = device.open("dark-roll").tap("Roll", 2, 5, failure_die=True).type(occupation=True)
    assert "Reroll 3 dice" in roll.result
    assert "You do it superbly" in roll.tap("Reroll", 1, 6, 1).result
    assert "You fail" in roll.tap("Roll", 1, 1, 2).result


def test_an_offer_lapses_when_the_table_changes_its_rules(device, ann, table):
    roll = device.open("dark-roll").tap("Roll", 2, 5, failure_die=True)
    table(exhaustion="false")
    assert "Strain" not in roll.buttons


def test_with_exhaustion_off_its_page_cannot_touch_the_real_investigator(device, ann, table):
    before = ann(exhaustion=5)
    table(exhaustion="false")
    page = device.open("dark-roll", using="exhaustion", exhaustion_die=True)
    assert "Exhaustion rises to 2" in page.tap("Roll", 3, 3).result
    assert ann() == before
    table(exhaustion="true")
    assert "You are dead" in page.tap("Roll", 3, 3).result


def test_a_death_by_exhaustion_can_be_taken_back_with_the_rule_off(device, ann, table):
    ann(exhaustion=6)
    table(exhaustion="false")
    assert "Alive again, by hand" in device.open("dark-vitals").tap("Lower Exhaustion").text


def test_in_2017_a_three_part_inquiry_faces_no_failure_die_but_an_act_does(device, ann, table):
    table(edition="2017")
    parts = device.open("dark-three-part").type(task="investigate")
    assert "for the whole" not in parts.text
    parts.tap("Roll part 1", 2).tap("Roll part 2", 2).tap("Roll part 3", 3)
    assert parts.result.startswith("The whole thing succeeds The plain answer")
    assert "You fail" in parts.tap("Start another").tap("Roll part 1", 2, 5, task="act").result
    assert "Roll part 1" in parts.tap("Give up", heard=["Give up"]).buttons


@pytest.mark.parametrize(
    ("state", "button", "says"),
    [
        ({"insanity": 3}, "Lower Insanity", "only by suppressing knowledge"),
        ({"insanity": 5}, "Raise Insanity", "No Insanity roll was made"),
        ({"insanity": 6}, "Lower Insanity", "gone for good"),
        ({"exhaustion": 3}, "Lower Exhaustion", "only between mysteries"),
        ({"exhaustion": 5, "fate": "survives"}, "Raise Exhaustion", "settled that they survive"),
    ],
)
def test_a_change_by_hand_says_what_it_went_round(device, ann, state, button, says):
    ann(**state)
    assert says in device.open("dark-vitals").tap(button).text


def test_the_editor_says_what_it_went_round(device, ann):
    ann(killed=True)
    result = device.open("dark-editor").tap("Save", killed=False, can_suppress=True).result
    assert "No rule brings back the dead" in result
    assert "once Insanity has reached 5" in result


def test_exhaustion_lifts_only_when_the_mystery_is_over_and_insanity_never(device, ann):
    ann(exhaustion=4, insanity=3)
    vitals = device.open("dark-vitals").tap("Time passes").type(unit="weeks")
    assert "Exhaustion stays at 4" in vitals.tap("Let it pass", count=9).result
    vitals.tap("Time passes").type(mystery_over=True).type(unit="days").tap("Let it pass")
    assert (ann().exhaustion, ann().insanity) == (1, 3)
    vitals.tap("Undo")
    assert ann().exhaustion == 4


def test_time_passes_is_offered_only_where_it_could_matter(device, ann, table):
    vitals = device.open("dark-vitals")
    table(exhaustion="false")
    assert "Time passes" not in vitals.buttons
    table(exhaustion="true")
    ann(exhaustion=6)
    assert "Time passes" not in vitals.buttons
    with pytest.raises(Refused, match="Ann is dead"):
        vitals.act("time.let_pass", {"mystery_over": ["true"]})
