import pytest

from lantern.widgets.coc.records import DRAFTS, INVESTIGATORS, Progress
from lantern.widgets.core.store import CURRENT
from pyrules import RulesError
from pyrules.coc.creation.draft import Draft
from tests.widgets.device import Refused


def made(device):
    (who,) = device.all(INVESTIGATORS).values()
    return who


def test_the_arrays_with_an_occupation_of_ones_own(device):
    create = device.open("coc-create").tap("Next", name="Ann", age=17).type(method="array")
    create.type(STR=80).tap("Next").tap("Roll for education and Luck", 1, 1, 1, 2, 2, 2).tap(
        "Next", SIZ=5
    )
    create.type(occupation="My own").tap("Add", skill="art/craft (Juggling)")
    create.tap("Next", title="Juggler", second="DEX", low=5, high=20, pick0="Art/Craft (Juggling)")
    create.type(quick="true").type(hobbies=["Swim"], **{"spare:Listen": 20})
    assert "3 hobbies, 0 spare points" in create.text
    assert "Unspent hobbies: 3. These are lost" in create.tap("Next").text
    create.tap("Finish", weapons=["Small knife"], Beliefs="Keep moving", key_connection="Beliefs")
    who = made(device)
    assert [who.value(name) for name in ("STR", "SIZ", "EDU", "Luck", "HP")] == [80, 45, 35, 30, 9]
    assert [
        who.skill(name) for name in ("Art/Craft (Juggling)", "Credit Rating", "Swim", "Listen")
    ] == [70, 20, 40, 40]
    assert (who.occupation, who.backstory, who.weapons[1].name) == (
        "Juggler",
        {"Beliefs": "Keep moving"},
        "Small knife",
    )
    assert create.reply["go"] == "coc/sheet/"


def test_trying_another_method_or_occupation_loses_nothing(device):
    create = device.open("coc-create").tap("Next", name="Ann").type(method="points").type(STR=90)
    assert "20 of 460 points left" in create.text
    create.type(method="rolled").type(method="points").tap("Next")
    create.tap("Roll for education and Luck", 1, 3, 3, 3).tap("Next").type(occupation="Doctor").tap(
        "Next"
    )
    create.type(**{"occupation:Medicine": 60, "interest:Swim": 5})
    create.tap("Back").type(occupation="Farmer").tap("Next")
    assert "280 occupation points, 95 interest points" in create.text
    create.tap("Step 4: Occupation").type(occupation="Doctor").tap("Step 1: Person").tap(
        "Step 5: Skills"
    )
    assert "140 occupation points, 95 interest points" in create.text


def test_a_step_cannot_be_skipped(device):
    create = device.open("coc-create").type(name="Ann")
    with pytest.raises(Refused, match="Roll the characteristics"):
        create.tap("Step 5: Skills")


def test_make_me_one_takes_one_tap_even_with_real_dice(device):
    assert device.open("coc-roster").tap("Make me one").reply["go"] == "coc/sheet/"
    assert made(device).name in device.open("coc-vitals").text


def test_one_made_by_chance_can_be_looked_over_first(device):
    create = device.open("coc-create").type(name="Ann").tap("Make me one").tap("Back")
    assert "0 occupation points, 0 interest points" in create.text
    create.tap("Next").tap("Finish")
    assert made(device).name == "Ann"


@pytest.mark.parametrize(
    ("button", "answer"), [("Make me one", "Replace them"), ("Start again", "Start again")]
)
def test_a_half_made_investigator_is_listed_and_not_replaced_unasked(device, button, answer):
    assert "half made" not in device.open("coc-roster").text
    create = device.open("coc-create").type(name="Ann", residence="Bath")
    assert "Ann is half made" in device.open("coc-roster").text
    with pytest.raises(AssertionError, match="Ann is half made"):
        create.tap(button)
    create.tap(button, heard=[answer])
    assert not any(each.draft.residence for each in device.all(DRAFTS).values())


@pytest.mark.parametrize(
    ("step", "title"), [(-1, "Person"), (4, "Characteristics"), (10**9, "Characteristics")]
)
def test_a_draft_opens_at_a_step_that_it_could_have_reached(device, step, title):
    device.put(DRAFTS, CURRENT, Progress(Draft("Ann"), step))
    assert device.open("coc-create").html.select_one(".widget-title strong").text == title


@pytest.mark.parametrize(
    ("fault", "says"),
    [
        ({"age": -1}, "Age"),
        ({"occupation": "zzz"}, "zzz"),
        ({"array": {}}, "array"),
        ({"edu_rolls": (99,)}, "EDU"),
    ],
)
def test_a_draft_that_no_step_could_leave_is_refused(fault, says):
    with pytest.raises(RulesError, match=says):
        Draft(**fault)
