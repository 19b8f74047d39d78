import json
from pathlib import Path

import pytest

from lantern.widgets.core.store import RecordType
from lantern.widgets.dark import records
from lantern.widgets.dark.records import CLUES, INVESTIGATORS
from lantern.widgets.table.sending import SHARING, Sharing
from pyrules import plain
from tests.released.test_saved_data import covers
from tests.widgets.device import Refused


def test_a_name_makes_an_investigator_and_stays_text(device):
    roster = device.open("dark-roster")
    with pytest.raises(Refused, match="Fill this in"):
        roster.tap("Make an Investigator")
    assert roster.tap("Make an Investigator", name="<b>Di</b>").reply["go"] == "dark/sheet/"
    assert "<b>Di</b>" in device.open("dark-vitals").text


def test_the_insanity_roll_prompts_itself_and_can_be_undone(device, ann):
    roll = device.open("dark-roll").tap("Roll", 2, 5, 4, insanity=True)
    assert "Insanity rises to 2" in roll.result
    assert "Anxious" in device.open("dark-vitals").text
    roll.tap("Undo")
    assert (ann().insanity, "Reroll" in roll.buttons) == (1, False)


def test_straining_to_death_leads_to_a_replacement(device, ann):
    ann(exhaustion=5)
    roll = device.open("dark-roll").tap("Roll", 2, 5, failure_die=True).tap("Strain", 3)
    assert "Reroll" not in roll.buttons
    assert "You are dead" in roll.tap("Strain", 2).result
    assert "Make a replacement" in roll.text
    assert not {"Roll", "Strain"} & set(roll.buttons)


def test_the_sheet_shows_only_the_rules_that_are_on(device, ann):
    def sheet():
        shown = [device.open(f"dark-{name}") for name in ("vitals", "roll", "skills")]
        return " ".join(each.text for each in [*shown, device.open("dark-switches", links=True)])

    words = ["Exhaustion", "Flee", "Calm", "Three-part", "Inner story", "Clues", "Save skills"]
    switches = device.open("dark-switches").type(on=[])
    assert [word for word in words if word in sheet()] == []
    switches.type(on=["exhaustion", "skills"])
    assert [word for word in words if word in sheet()] == ["Exhaustion", "Save skills"]
    switches.type(on=["chase", "states_of_mind", "three_part", "stories", "ladder"])
    assert [word for word in words if word in sheet()] == words[1:-1]


def test_a_rules_own_page_plays_it_even_when_it_is_off(device, ann):
    roll = device.open("dark-roll", using="skills").tap("Roll", 1, 2, 3, 6, skill=4)
    assert "You do it superbly" in roll.result


def test_a_remembered_pool_follows_a_rule_that_is_switched(device, ann, table):
    roll = device.open("dark-roll").type(occupation=True, exhaustion=True)
    table(skills="true", exhaustion="false")
    assert "Your best die is 4" in roll.tap("Roll", 1, 2, 3, 4).result


def test_the_2017_edition_never_says_insanity(device, ann, table):
    table(edition="2017")
    roll = device.open("dark-roll").type(task="investigate", insanity=True).tap("Roll", 2, 5, 4)
    text = " ".join(device.open(f"dark-{name}").text for name in ("vitals", "mind", "roster"))
    assert "Insight rises to 2" in roll.text
    assert "Insanity" not in roll.text + text
    assert "Failure die" not in roll.text


def test_a_6_and_a_1_bring_one_insanity_roll_and_one_drawback(device, ann):
    roll = device.open("dark-roll").tap("Roll", 6, 1, task="clue", occupation=True)
    assert "cosmic extra" in roll.result
    assert "Insanity roll" not in roll.tap("Insanity roll", 1).buttons
    assert "Drawback: Sight" in roll.tap("Draw one", 4).result
    assert not {"Reroll", "Time"} & set(roll.buttons)
    roll.tap("Insanity roll", 2)
    assert ann().insanity == 2


def test_a_green_6_has_had_its_insanity_roll_and_a_rerolled_1_owes_nothing(device, ann):
    roll = device.open("dark-roll").tap("Roll", 1, task="clue").tap("Reroll", 3, 6, 1)
    assert not {"Insanity roll", "Time"} & set(roll.buttons)


def test_suppression_appears_at_5_and_stays(device, ann):
    ann(insanity=4)
    mind, vitals = device.open("dark-mind"), device.open("dark-vitals")
    assert "Suppress knowledge" not in mind.buttons
    vitals.tap("Raise Insanity")
    assert "50% to fall" in mind.tap("Suppress knowledge", 4).text


def test_the_tracks_stop_at_1(device, ann):
    vitals = device.open("dark-vitals").tap("Raise Exhaustion")
    with pytest.raises(Refused, match="from 1 to 6"):
        vitals.tap("Lower Insanity")
    assert ann().exhaustion == 2


def test_choosing_sanity_shows_its_odds_and_its_switch(device, ann, table):
    table(skills="true")
    skills = device.open("dark-skills").tap("Save skills", strong=["Lying", ""], fair=["Sanity"])
    assert "from 3 75% with it, 50% without" in skills.text
    assert "from 3 25% with it, 50% without" in skills.type(reading="lowest").text
    assert "4 Linguist 3 Lying 1 Anything else" in device.open("dark-roll").text


def test_the_editor_saves_every_field(device, ann):
    editor = device.open("dark-editor").type(text="Tall. ")
    editor.type(":has([value=notes])", text="The well.")
    editor.tap("Save", name="Anne", occupation="Artist", killed=True, fate="dies")
    who = ann()
    assert (who.name, who.occupation, who.status, who.fate) == ("Anne", "Artist", "dead", "dies")
    assert (who.description, who.notes) == ("Tall. ", "The well.")


def test_three_parts_are_tracked_through_a_reroll_to_the_end(device, ann):
    parts = device.open("dark-three-part")
    assert "48% for the whole" in parts.text
    parts.tap("Roll part 1", 2, 5).tap("Close").tap("Roll part 2", 1, 4)
    assert "The whole thing fails" in parts.result
    assert "Part 2 Passed 6 against 4" in parts.tap("Reroll", 6, 1).text
    assert "succeeds You do it competently" in parts.tap("Roll part 3", 4, 4).result
    assert "Roll part 1" in parts.tap("Start another").buttons


def test_a_failed_inquiry_still_gives_grade_1(device, ann):
    parts = device.open("dark-three-part").tap("Roll part 1", 2, 5, task="investigate")
    assert "what a 1 would give" in parts.tap("Roll part 2", 2, 5).result


def test_a_clue_is_written_revealed_at_one_grade_changed_and_deleted(device):
    clues, grades = device.open("dark-clues"), ["One.", "Two.", "Three.", "Four.", "Five.", "Six."]
    with pytest.raises(Refused, match="Even a 1"):
        clues.tap("Save the clue", title="Desk")
    clues.tap("Save the clue", title="Desk", grades=grades).tap("Save changes", needed="A key.")
    assert "A key. Five." in clues.tap("Reveal Desk", heard=[5]).result
    assert "Six." not in clues.result
    assert "Five. Why? Extra: Legend" in clues.tap("Legend", within=".dock").result
    clues.tap("Reveal The lock-keeper's ledger", heard=[6]).tap("Draw one", 2, 1, within=".dock")
    assert "Extra: A name" in clues.result
    clues.tap("Delete")
    assert device.all(CLUES) == {}


def test_a_record_with_an_impossible_number_is_left_alone(device, ann):
    key = INVESTIGATORS.key("ann")
    device.records[key] = device.records[key].replace('"insanity":1', '"insanity":9')
    assert "cannot be read" in device.open("dark-vitals").text


def test_every_format_1_record_opens_whole():
    file = Path(__file__).parents[2] / "saved" / "dark-format-1.json"
    saved = json.loads(file.read_text("utf-8"))["records"]
    for kind in (each for each in vars(records).values() if isinstance(each, RecordType)):
        record = next(value for key, value in saved.items() if key.startswith(kind.key("")))
        assert covers(plain.dump(kind.decode(json.dumps(record))), record["data"])


def test_one_tap_shows_the_stand_ins_code(device, ann):
    assert device.open("dark-vitals").tap("QR code for the Keeper").reply["go"] == "share/"
    assert device.get(SHARING, "current") == Sharing("dark", "dark-investigator/ann", stand_in=True)
