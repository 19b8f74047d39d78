"""A sheet's state: what time does to it, what it forbids, and what a change by hand goes round."""

from dataclasses import replace

import pytest

from lantern.widgets.coc.records import NPCS, SAMPLE
from pyrules.coc.sheet.character import Body, Mind, Spell, Tome
from tests.rules.coc.people import ANN, ann
from tests.widgets.device import Refused

DYING = ann(hp=0, body=Body(major_wound=True, dying=True, unconscious=True))


def choose(device, name):
    return device.open("coc-skills").act("choose", {"name": [name]})


def test_time_passes_in_one_step_with_one_undo(device, sheet):
    before = sheet(ann(hp=5, mp=0, body=Body(prone=True), mind=Mind(lost_today=6)))
    vitals = device.open("coc-vitals").tap("Time passes").tap("Let it pass")
    assert (
        "A night passes HP 5 → 6; MP 0 → 8; Sanity lost today 6 → 0. Over: prone." in vitals.result
    )
    assert "Let it pass" not in vitals.buttons
    vitals.tap("Undo")
    assert sheet() == before


def test_care_is_asked_about_only_for_a_major_wound_and_is_remembered(device, sheet):
    vitals = device.open("coc-vitals").tap("Time passes")
    assert "Full rest" not in vitals.text
    sheet(ann(hp=1, body=Body(major_wound=True)))
    vitals.type(unit="weeks", rested=True).tap("Let it pass", 75, 3, 2)
    vitals.tap("Time passes").type(unit="weeks").tap("Let it pass", 75, 3, 1)
    assert sheet().hp == 4


@pytest.mark.parametrize(
    ("widget", "button", "faces"),
    [
        ("coc-check", "Roll", [99]),
        ("coc-combined", "Roll", [90]),
        ("coc-opposed", "Roll", [90, 90]),
        ("coc-sanity", "Roll Sanity", [10]),
        ("coc-magic", "Cast", []),
        ("coc-tomes", "Read it", [90]),
    ],
)
def test_the_unconscious_act_only_on_the_keepers_word_and_the_dead_never(
    device, sheet, widget, button, faces
):
    who = sheet(replace(DYING, spells=(Spell("Ward", stage="cast"),), tomes=(Tome("Psalter"),)))
    with pytest.raises(AssertionError, match="Ann is dying"):
        device.open(widget).tap(button, *faces)
    assert device.open(widget).tap(button, *faces, heard=["The Keeper allows it"]).result
    sheet(who.with_body(dead=True))
    with pytest.raises(Refused, match="is dead"):
        device.open(widget).tap(button)


def test_the_unconscious_still_roll_con(device, sheet):
    sheet(DYING)
    assert "Regular success" in choose(device, "CON").tap("Roll", 50).result


def test_luck_and_a_push_lapse_when_the_sheet_moves_on(device, sheet):
    sheet(replace(DYING, hp=1).with_body(stabilised=True))
    wounds = device.open("coc-wounds").tap("Roll CON to live", 60)
    assert "Spend 10 Luck" in wounds.buttons
    sheet(ANN)
    assert "Spend 10 Luck" not in wounds.buttons
    skills = choose(device, "Climb").tap("Roll", 57)
    device.open("coc-wounds").tap("Take it", damage=20)
    assert "Push" not in skills.buttons
    with pytest.raises(Refused, match="settled"):
        skills.act("push", {})


def test_luck_is_offered_on_the_con_roll_for_an_overdraft_of_mp(device, sheet):
    sheet(ann(spells=(Spell("Ward", mp="18", stage="cast"),)))
    device.open("coc-magic").tap("Cast", 55).tap("Spend 5 Luck")
    assert (sheet().hp, sheet().luck, sheet().conditions) == (5, 25, ["Major wound", "Prone"])


def test_raising_hp_neither_ends_dying_nor_raises_the_dead_unasked(device, sheet):
    sheet(DYING)
    assert "Still dying" in device.open("coc-vitals").tap("Raise HP").text
    assert (sheet().hp, sheet().conditions[0]) == (1, "Dying")
    sheet(ann(hp=0, body=Body(dead=True)))
    assert (
        "Alive again" in device.open("coc-vitals").tap("Raise HP", heard=["Bring them back"]).text
    )
    assert (sheet().hp, sheet().conditions) == (1, [])


def test_sanity_lowered_by_hand_counts_towards_the_day(device, sheet):
    before = sheet(ann(sanity=11))
    vitals = device.open("coc-vitals").tap("Lower Sanity").tap("Lower Sanity")
    assert "Lost today 2 Day's limit 3" in device.open("coc-sanity").text
    assert "enough for indefinite insanity" in vitals.tap("Lower Sanity").text
    vitals.tap("Raise Sanity").tap("Raise Sanity").tap("Raise Sanity")
    assert sheet() == before


def test_the_editor_keeps_an_impossible_number_and_says_so_once(device, sheet):
    editor = device.open("coc-editor").tap("Save numbers", HP=40)
    assert "HP 40 is above its maximum of 11" in editor.result
    assert "maximum" not in editor.tap("Save numbers", APP=55).result
    assert "Dead, but with 40 HP" in editor.tap("Save conditions", held=["dead"]).result


def test_a_mark_on_an_unlisted_skill_is_shown_and_survives_saving(device, sheet):
    before = sheet(ann(marks=("Language (Latin)",)))
    assert "Language (Latin) ✓" in device.open("coc-skills").text
    device.open("coc-editor").tap("Save skills")
    assert sheet() == before


def test_a_skills_row_keeps_its_id_when_another_is_added_above_it(device, sheet):
    def ids():
        return {row["data-filter"]: row["id"] for row in editor.html.select(".ledger > div")}

    editor = device.open("coc-editor")
    before = ids()
    editor.tap("Add", skill="photography")
    assert ids().items() > before.items()
    assert len(set(ids().values())) == len(before) + 1


def test_a_common_name_for_a_skill_makes_no_second_one(device, sheet):
    device.open("coc-editor").tap("Add", skill="Handgun", value=55).tap(
        "Add", skill="brawl", value=60
    )
    assert sheet().skills == {"Climb": 50, "Fighting (Brawl)": 60, "Firearms (Handgun)": 55}


def test_a_healer_and_a_therapist_need_not_be_typed_twice(device, sheet):
    sheet(ann(hp=5))
    healing = device.open("coc-healing").tap("First Aid", 90, healer=45)
    assert "Pushed First Aid 45" in healing.tap("First Aid", 40).result
    recovery = device.open("coc-recovery").tap("Roll therapy", 90, skill=65)
    assert "Psychoanalysis 65" in recovery.tap("Roll therapy", 80).result


def test_the_keepers_forms_keep_their_values(device, sheet):
    secret = device.open("coc-secret").tap("Roll in secret", 90, name="Climb", difficulty="hard")
    assert "Climb 50, Hard" in secret.tap("Roll in secret", 90).result
    device.put(NPCS, "ghoul", ann(name="Ghoul", sanity_loss="2/1D6"))
    horror = device.open("coc-horror").tap("Roll Sanity", 10, loss="1/1D4", horror="Rats")
    horror.tap("Roll Sanity", 10).tap("Roll Sanity", 10, creature="ghoul")
    assert sheet().mind.horrors == {"Rats": 2, "Ghoul": 2}


def test_paper_gives_what_spells_and_tomes_cost_and_do(device, sheet):
    spell = replace(SAMPLE.spells[0], notes="Calms a lake.")
    sheet(ann(spells=(spell,), tomes=SAMPLE.tomes))
    text = device.open("coc-paper").text
    assert "Still the Water (not yet learned) 8 1D4 0 1 Calms a lake." in text
    assert "The Salt Psalter Language (Latin) 1D6 +2/+5 Mythos 21 8" in text


@pytest.mark.parametrize("number", [-1, 10**9])
@pytest.mark.parametrize(
    "widget",
    [
        "story",
        "paper",
        "derived",
        "check",
        "opposition",
        "editor",
        "tomes",
        "development",
        "strength",
    ],
)
def test_a_sheet_of_impossible_numbers_is_still_drawn(device, sheet, widget, number):
    sheet(
        ann(
            characteristics=dict.fromkeys(ANN.characteristics, number),
            skills=dict.fromkeys(ANN.all_skills, number),
            marks=("Climb",),
            tomes=(Tome("Psalter", weeks=number, studies=number, read=True),),
        )
    )
    assert device.open(f"coc-{widget}").html.select("form, .leaf")
