import pytest

from lantern.widgets.dark.records import CHASES, INVESTIGATORS, STAND_INS, TALES, stand_in
from pyrules.dark.investigator import Investigator
from pyrules.dark.stories import Tale, Tales
from tests.widgets.device import Refused


def chances(board):
    return [each.get_text().removesuffix(" to escape") for each in board.html.select(".chance")]


def named(device):
    return {who.name: who for who in device.all(INVESTIGATORS).values()}


def test_a_chase_rolls_for_a_sheet_asks_a_name_and_writes_back(device, ann):
    ann(notes="Private.")
    board = device.open("dark-chase").tap("Run", others="Ben").type(occupation=True)
    assert chances(board) == ["67%", "27%"]
    board.tap("Roll", 6, 2, 3, heard=[2]).tap("Change Ben", heard=[6])
    board.tap("Reroll Ann", 1, 1, 1).tap("Move")
    assert "Ben: still at 0" in board.result
    assert (chances(board)[0], ann().status, ann().notes) == ("Caught", "dead", "Private.")
    assert "Private" not in device.records[CHASES.key("current")]
    board.tap("Undo")
    assert ann().active


def test_a_board_outlives_a_deleted_sheet(device, ann):
    board = device.open("dark-chase").tap("Run")
    device.open("dark-roster").tap("Delete")
    assert "Ann: forward 2" in board.tap("Roll", 1, heard=[3]).tap("Move").result
    assert device.all(INVESTIGATORS) == {}


def test_a_stored_stand_in_is_offered_and_may_drop_out(device):
    device.put(STAND_INS, "ben", stand_in(Investigator("Ben"), "2031-10-31T20:00:00"))
    board = device.open("dark-chase").tap("Run", monster=False).tap("Roll", 1, heard=[4])
    assert "Ben is caught They are alive" in board.tap("Insane").tap("Move").result
    with pytest.raises(Refused, match="Tick or name from 1"):
        board.tap("Clear the track").tap("Run")


def test_the_sample_runs_on_the_tables_own_track(device, table):
    table(tracker_spaces="7")
    board = device.open("dark-chase").tap("Run").tap("Forward 1")
    assert "Overruled" in board.result
    assert "Hester Quill escapes" in board.tap("Roll", 1, 3).tap("Move").result


def test_cooperation_takes_one_drawback_even_from_a_die_that_was_heard(device, ann):
    board = device.open("dark-together").tap("Cooperate", others="Ben").type(task="clue")
    board.tap("Roll", 3, heard=[4, "Yes"]).tap("Accept")
    assert "The answer, with evidence" in board.result
    assert "Drawback: Time" in board.tap("Time").result
    assert "Roll" in board.buttons


def test_a_shared_6_and_a_sight_each_offer_an_insanity_roll_to_the_sheets_here(device, ann):
    board = device.open("dark-together").tap("Cooperate", others="Ben").type(task="clue")
    board.tap("Roll", 6, heard=[1]).tap("Accept").tap("Ann", 2)
    assert "Ann" not in board.buttons
    assert "Ben" not in board.tap("Sight").buttons
    board.tap("Ann", 3)
    assert ann().insanity == 3


def test_a_move_can_be_undone_after_a_change_of_dice(device, ann):
    board = device.open("dark-chase").tap("Run").tap("Roll", 1, 3).tap("Move")
    assert "Roll 1 of 10" in board.type(occupation=True).tap("Undo").tap("Undo").text


def test_cooperators_strain_only_while_the_whole_task_fails(device, ann):
    board = device.open("dark-together").tap("Cooperate", others="Ben").type(failure_die=True)
    assert "Strain Ann" not in board.tap("Roll", 5, 2, heard=[5]).buttons
    board.tap("Change Ben", heard=[1]).tap("Strain Ann", 2).tap("Strain Ann", 6).tap("Accept")
    assert ("superbly" in board.result, ann().exhaustion) == (True, 2)


def test_a_contest_is_rolled_again_until_somebody_wins(device, ann):
    board = device.open("dark-together").tap("Compete", others="Ben")
    board.tap("Roll", 4, heard=[4]).tap("Accept", heard=[1]).tap("Roll again", 2, heard=[1])
    assert "Ann wins" in board.tap("Accept").result


def test_the_party_is_frozen_during_a_story_and_comes_back(device, ann):
    before, chase = ann(insanity=3), device.open("dark-chase").tap("Run")
    story = device.open("dark-story").tap("Put the party aside", title="The log")
    assert "Roll" not in device.open("dark-roll").buttons
    with pytest.raises(Refused, match="put aside"):
        device.open("dark-vitals").tap("Raise Insanity")
    story.tap("Add to this story", name="Mate", fate="dies")
    assert "Ann" not in chase.text
    device.open("dark-mind").tap("Insanity roll", 6)
    assert "Mate dies" in story.tap("End it and go back").result
    assert (ann(), named(device)["Mate"].insanity) == (before, 2)
    assert "Ann: Insanity rises to 4" in story.tap("Ann", 4).result
    assert "Ann" not in story.buttons
    assert "After Mate" not in device.open("dark-replacement").text


def test_somebody_from_a_finished_story_may_join_the_present_one(device, ann):
    story = device.open("dark-story").tap("Put the party aside", title="The log")
    story.tap("Add to this story", name="Mate").tap("End it and go back")
    assert "Mate" not in device.open("dark-chase").text
    device.open("dark-roster").tap("Play")
    device.open("dark-editor").tap("Join the present story")
    assert "Mate" in device.open("dark-chase").text


def test_a_replacement_is_linked_to_the_dead_and_meets_the_survivors(device, ann):
    ann(killed=True)
    device.put(INVESTIGATORS, "ben", Investigator("Ben"))
    screen = device.open("dark-replacement")
    assert "Start a new party" not in screen.buttons
    screen.tap("Make the replacement", name="Di", link="Her letters.")
    assert "as they meet Ben." in screen.tap("Di arrives").result
    assert "Link to Ann Her letters." in device.open("dark-editor").text
    assert "After Ann" not in screen.text


def test_a_new_party_looks_for_the_old(device, ann):
    ann(insanity=6)
    device.put(INVESTIGATORS, "ben", Investigator("Ben", killed=True))
    screen = device.open("dark-replacement").tap("Start a new party", names="Di, Ed")
    assert "Di and Ed will ask what became of Ann and Ben" in screen.result
    assert named(device)["Ed"].follows == "Ann and Ben"
    assert "Di" in device.open("dark-vitals").text


def test_a_reroll_on_the_track_throws_the_dice_that_have_just_been_ticked(device, ann):
    board = device.open("dark-chase").tap("Run").tap("Roll", 4, 1).type(occupation=True)
    assert "Ann: forward 2" in board.tap("Reroll Ann", 1, 6, 2).tap("Move").result


def test_a_throw_and_a_reroll_on_the_track_can_be_undone(device, ann):
    board = device.open("dark-chase").tap("Run").tap("Roll", 4, 1).tap("Reroll Ann", 6, 2)
    assert "Ann: back 3" in board.tap("Undo").tap("Move").result
    assert "Roll" in board.tap("Undo").tap("Undo").buttons


def test_a_runner_with_only_the_black_die_is_promised_nothing(device, ann):
    board = device.open("dark-chase").tap("Run").type(human=False, exhaustion=True)
    assert chances(board) == ["No dice"]


def test_somebody_who_dies_elsewhere_is_not_rolled_for(device, ann):
    board = device.open("dark-chase").tap("Run")
    ann(killed=True)
    assert "Ann falls" in board.tap("Roll", 1).tap("Move").result


def test_taking_back_a_capture_says_that_it_revives(device, ann):
    board = device.open("dark-chase").tap("Run").tap("Roll", 6, 1).tap("Move")
    assert "Ann is caught and killed" in board.result
    assert "Ann is alive again" in board.tap("Forward 1").result


def test_a_typed_change_of_pursuit_is_a_sentence_of_its_own(device, ann):
    board = device.open("dark-chase").tap("Run")
    for _ in range(3):
        board.tap("Roll", 3, 3).tap("Move")
    assert "Fog comes down. The pursuer" in board.tap("Run on", change="Fog comes down").result


def test_a_name_typed_twice_is_one_stand_in_who_can_be_removed(device):
    device.open("dark-chase").tap("Run", others="Ben, ben")
    assert [who.name for who in device.all(STAND_INS).values()] == ["Ben"]
    device.open("dark-party").tap("Remove")
    assert device.all(STAND_INS) == {}


def test_an_unfinished_board_is_cleared_or_replaced_only_once_that_is_agreed(device, ann):
    chase = device.open("dark-chase").tap("Run")
    chase.act("begin", {"members": ["ann"]}, heard=["Start another"])
    assert "Run" in chase.tap("Clear", heard=["Clear the track"]).buttons
    shared = device.open("dark-together").tap("Compete", others="Ben").tap("Roll", 4, heard=[2])
    assert "Compete" in shared.tap("Choose other people", heard=["Put the dice away"]).buttons


def test_the_boards_wait_for_an_inner_story_which_has_its_own(device, ann):
    chase = device.open("dark-chase").tap("Run", pursuer="The Bride").tap("Roll", 1, 3).tap("Move")
    shared = device.open("dark-together").tap("Compete", others="Ben").tap("Roll", 4, heard=[2])
    story = device.open("dark-story").tap("Put the party aside", title="The log")
    story.tap("Add to this story", name="Mate")
    assert "Ann" not in chase.text + shared.text
    chase.tap("Run", pursuer="The eel").tap("Roll", 2, 1).tap("Move")
    story.tap("End it and go back", heard=["End the story"])
    assert ("Mate" in chase.text, "Roll 2 of 10 The Bride" in chase.text) == (False, True)
    assert "Ann wins" in shared.tap("Accept").result


def test_an_inner_storys_board_goes_when_it_ends_and_comes_back_with_undo(device, ann):
    story = device.open("dark-story").tap("Put the party aside", title="The log")
    story.tap("Add to this story", name="Mate")
    chase = device.open("dark-chase").tap("Run").tap("Roll", 1, 6).tap("Move")
    story.tap("End it and go back")
    assert "Mate" not in chase.text
    story.tap("Undo")
    assert chances(chase) == ["Safe"]


def test_a_board_saved_with_people_who_are_put_aside_waits_where_it_is(device, ann):
    chase = device.open("dark-chase").tap("Run")
    device.put(TALES, "current", Tales((Tale("The log", waiting=("ann",), resume="ann"),)))
    assert "Roll" not in chase.buttons
    with pytest.raises(Refused, match="another story, with Ann"):
        chase.act("throw", {})
    device.open("dark-story").tap("End it and go back")
    assert "Roll" in chase.buttons


@pytest.mark.parametrize(
    ("button", "fields"),
    [
        ("Make the replacement", {"name": "Di", "link": "Letters."}),
        ("Start a new party", {"names": "Di"}),
    ],
)
def test_deleting_a_replacement_lets_another_be_made(device, ann, button, fields):
    ann(killed=True)
    screen = device.open("dark-replacement").tap(button, **fields)
    assert button not in screen.buttons
    (id,) = device.all(INVESTIGATORS).keys() - {"ann"}
    device.open("dark-roster").act("delete", {"id": [id]})
    assert button in screen.buttons


def test_a_shared_drawback_leaves_the_grade_in_sight(device, ann):
    board = device.open("dark-together").tap("Cooperate", others="Ben").type(task="clue")
    board.tap("Roll", 1, heard=[3, "No"]).tap("Accept").tap("Sight")
    assert board.result.startswith("The plain answer")
    assert board.tap("Ann", 1).result.startswith("The plain answer")


def test_the_party_has_the_tables_own_tracks_and_can_clear_a_stand_ins_madness(device, table):
    table(edition="2017", exhaustion="false")
    party = device.open("dark-party").tap("Add", name="Ben", Insight=6)
    assert [word for word in ("Insane", "Insanity", "Exhaustion") if word in party.text] == [
        "Insane"
    ]
    party.tap("Save", recovered=True)
    assert [who.insanity for who in device.all(STAND_INS).values()] == [5]
