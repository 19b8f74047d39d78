import pytest

from lantern.widgets.coc.records import INVESTIGATORS, STAND_INS
from lantern.widgets.dark import records as dark
from lantern.widgets.house import records as house
from lantern.widgets.table.characters import CHOSEN, Choice
from tests.rules.coc.people import ann
from tests.widgets.device import Refused


@pytest.fixture
def party(device):
    device.put(INVESTIGATORS, "ann", ann())
    device.put(INVESTIGATORS, "bea", ann(name="Bea", skills={"Climb": 70, "Spot Hidden": 65}))
    device.put(STAND_INS, "cy", ann(name="Cy", skills={}, stand_in=True))
    return device.open("coc-party")


def row(id):
    return f"#coc-party-{id}"


def answer(party, typed):
    party.type(skill=typed)
    return [" ".join(each.stripped_strings) for each in party.html.select(".rankings > div")]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("climb", "Climb Bea 70 Ann 50 Cy 20"),
        ("hid", "Spot Hidden Bea 65 Ann 25 Cy 25"),
        ("BRAWL", "Fighting (Brawl) Ann 50 Bea 25 Cy 25"),
        ("juggling", "Nobody No sheet here has a skill of that name."),
    ],
)
def test_who_is_best_counts_base_values(party, typed, first):
    assert answer(party, typed)[0] == first


def test_nothing_is_assumed_of_a_stand_in_who_was_typed_in(party):
    party.tap("Add", name="Di", Listen=80)
    assert answer(party, "listen") == ["Listen Di 80 Ann 20 Bea 20 Cy 20"]
    assert answer(party, "climb") == ["Climb Bea 70 Ann 50 Cy 20"]


def test_a_stepper_changes_its_own_row_and_is_undone_there(device, party):
    party.tap("Lower HP", within=row("bea")).tap("Lower Luck", within=row("cy"))
    assert (device.get(INVESTIGATORS, "ann").hp, device.get(INVESTIGATORS, "bea").hp) == (11, 10)
    assert (device.get(STAND_INS, "cy").luck, party.result) == (29, "")
    party.tap("Undo", within=row("cy"))
    assert device.get(STAND_INS, "cy").luck == 30


def test_the_other_games_have_steppers_too(device):
    device.put(dark.INVESTIGATORS, "hester", dark.SAMPLE)
    device.open("dark-party").tap("Raise Insanity")
    assert device.get(dark.INVESTIGATORS, "hester").insanity == 2
    device.put(house.PLAYERS.record, "one", house.PLAYERS.sample)
    device.open("house-party").tap("Raise Hope")
    assert device.get(house.PLAYERS.record, "one").hope == house.PLAYERS.sample.hope + 1


@pytest.mark.parametrize(
    ("lost", "heard", "hours", "indefinite"),
    [
        (4, [], 0, False),
        (5, ["no"], 0, False),
        (5, ["temporary", 7], 7, False),
        (12, ["indefinite"], 0, True),
    ],
)
def test_a_heard_loss_of_five_asks_about_insanity(device, party, lost, heard, hours, indefinite):
    party.tap("Take it off", within=row("cy"), lost=lost, heard=heard)
    cy = device.get(STAND_INS, "cy")
    assert (cy.sanity, cy.mind.temporary_hours, cy.mind.indefinite) == (
        60 - lost,
        hours,
        indefinite,
    )


def test_the_partys_sanity_roll_asks_too(device, party):
    device.open("coc-horror").tap(
        "Roll Sanity", members=["cy"], loss="1/1D6", heard=[6, "indefinite"]
    )
    assert device.get(STAND_INS, "cy").mind.indefinite


def test_a_sheet_on_this_device_rolls_int_for_itself(device, party):
    party.tap("Take it off", 71, within=row("ann"), lost=5)
    assert "Your mind shuts it out" in party.result


def test_whoever_is_away_is_left_out_until_they_come_back(device, party):
    party.type(present=["ann", "cy"])
    assert [name.text for name in party.html.select("summary .name")] == ["Ann", "Cy"]
    assert "Bea" not in device.open("coc-secret").text
    device.put(INVESTIGATORS, "new", ann(name="Newcomer"))
    assert "At the table: 3 of 4" in party.text
    party.type(present=["ann", "bea", "cy", "new"])
    assert "Bea" in device.open("coc-secret").text


def test_a_number_that_nobody_has_said_is_not_nudged(party):
    party.tap("Add", name="Di")
    id = party.html.select(".members > details")[-1]["data-key"]
    with pytest.raises(Refused, match="Di's Luck is not known yet"):
        party.act("adjust", {"id": [id], "pool": ["Luck"], "by": ["1"]})


def test_home_leads_back_to_the_sheet_and_to_the_desk(device):
    def ways():
        return [(a.strong.text, a["href"]) for a in device.open("continue").html.select("a")]

    assert ways() == []
    device.put(INVESTIGATORS, "ann", ann())
    device.put(CHOSEN, INVESTIGATORS.name, Choice("ann"))
    device.put(dark.STAND_INS, "hester", dark.SAMPLE)
    assert ways() == [
        ("Continue as Ann", "/coc/sheet/"),
        ("Continue running the game", "/dark/party/"),
    ]
