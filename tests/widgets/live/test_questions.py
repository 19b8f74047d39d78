"""A board's question goes to the player's phone, and whichever answer comes first counts, once."""

import json

import pytest

from lantern.widgets.coc.records import INVESTIGATORS, NPCS
from lantern.widgets.core.prompts import Answers
from lantern.widgets.core.store import CURRENT
from lantern.widgets.live.questions import ASKED, QUESTIONING, REPLY, Answer, Reply
from lantern.widgets.table.characters import CHOSEN, Choice
from pyrules.dice import NeedsAnswer
from pyrules.dice.questions import Question
from tests.rules.coc.people import ANN, ann
from tests.rules.coc.scenes import THUG
from tests.widgets.device import Refused, button_values, form_values
from tests.widgets.live.prompts import Prompting
from tests.widgets.live.tables import LiveTable


class Brawl:
    """Ann has swung at a thug who does not defend himself, and the Keeper waits for her roll."""

    def __init__(self):
        self.table = table = LiveTable("coc")
        self.ann, self.bea = table.join("Alice", ANN, "ann"), table.join("Bea", ann(name="Bea"))
        table.host.put(NPCS, "thug", THUG)
        self.board = Prompting(table, "coc-fight")
        self.board.tap("Add", members=["ann", "thug"]).tap("Start the fight")
        self.phone = self.ann.open("coc-answer")

    def swing(self):
        self.board.tap("Unarmed").tap("No defence")
        return self

    @property
    def wounds(self):
        return THUG.hp - self.table.host.get(NPCS, "thug").hp

    def send(self, guest, said, **also):
        """Whatever a phone might, to the question that is open."""
        guest.put(REPLY, CURRENT, Reply(self.board.phone["data-id"], Answer(said, also)))


@pytest.fixture
def brawl():
    return Brawl().swing()


def tasks(guest):
    listed = json.loads(guest.panel.html.select_one("[data-tasks]")["data-tasks"])
    return [task["widget"] for task in listed["tasks"]]


def test_two_questions_in_a_row_are_rolled_from_the_sheet_and_the_board_goes_on(brawl):
    assert "Asking Alice's phone" in brawl.board.phone.text
    assert (tasks(brawl.ann), tasks(brawl.bea)) == (["coc-answer"], [])
    brawl.phone.tap("Roll", 40)
    assert "How much damage" in brawl.board.listen().asks
    # Her hit stays in sight above the next question.
    assert "rolled 40" in brawl.phone.text
    brawl.phone.tap("Roll damage", 2, 3)
    assert brawl.board.listen().asks is None
    assert (brawl.wounds, tasks(brawl.ann)) == (5, [])
    assert "Sent to the Keeper" in brawl.phone.result
    assert "Undo" not in brawl.phone.buttons
    assert not brawl.phone.tap("Close").result


def test_a_roll_that_luck_could_change_waits_to_be_kept(brawl):
    brawl.phone.tap("Roll", 57)
    assert "What did they get?" in brawl.board.listen().asks
    brawl.phone.act("dismiss", {})
    brawl.phone.tap("Spend 7 Luck")
    assert "How much damage" in brawl.board.listen().asks
    assert brawl.ann.sheet.luck == 23
    # The step will run again, and must find her as she was.
    assert brawl.table.host.stand_in(brawl.ann).luck == 30
    brawl.board.hear(2)
    assert brawl.table.host.stand_in(brawl.ann).luck == 23


def test_another_tab_holds_a_stand_in_back_too(brawl):
    brawl.phone.tap("Roll", 57).tap("Spend 7 Luck")
    brawl.table.settle()
    assert brawl.table.host.stand_in(brawl.ann).luck == 30


def test_luck_cannot_be_spent_once_the_roll_has_gone(brawl):
    luck = brawl.phone.tap("Roll", 57).html.select_one("[data-action=spend_luck]")
    brawl.phone.tap("Keep it")
    with pytest.raises(Refused, match="already been settled"):
        brawl.phone.act("spend_luck", button_values(luck))
    assert (brawl.board.listen().asks, brawl.wounds, brawl.ann.sheet.luck) == (None, 0, 30)


def test_a_second_tap_is_no_second_roll(brawl):
    form = form_values(brawl.phone.html.select_one("form"), None, {})
    brawl.phone.act("roll", form, [57])
    with pytest.raises(Refused, match="already been made"):
        brawl.phone.act("roll", form)
    brawl.phone.tap("Keep it")
    with pytest.raises(Refused, match="already been sent"):
        brawl.phone.act("roll", form)


def test_an_answer_as_heard_comes_first_and_the_phone_is_told(brawl):
    brawl.table.asleep.add(brawl.ann)
    brawl.board.hear("Failure")
    brawl.phone.tap("Roll", 57).tap("Spend 7 Luck")
    brawl.table.asleep.clear()
    brawl.table.settle()
    assert brawl.wounds == 0
    assert "went on without this" in brawl.phone.result
    brawl.phone.tap("Undo")
    assert brawl.ann.sheet.luck == 30


def test_a_phone_that_wakes_late_is_asked_only_what_is_still_open():
    brawl = Brawl()
    brawl.table.asleep.add(brawl.ann)
    brawl.swing().board.hear("Regular")
    brawl.table.asleep.clear()
    brawl.board.listen()
    brawl.phone.tap("Roll damage", 1, 1)
    assert (brawl.board.listen().asks, brawl.wounds) == (None, 2)


def test_a_phone_that_sleeps_after_answering_still_learns_that_it_counted(brawl):
    brawl.phone.tap("Roll", 95)
    brawl.table.host.read(brawl.ann.write(), busy=True)
    brawl.table.asleep.add(brawl.ann)
    brawl.board.listen().tap("Undo")
    brawl.board.tap("No defence").hear("Failure")
    brawl.table.asleep.clear()
    brawl.table.settle()
    assert "Sent to the Keeper" in brawl.phone.result


def test_a_cancelled_prompt_withdraws_its_question_and_its_answers(brawl):
    form = form_values(brawl.phone.html.select_one("form"), None, {})
    brawl.board.cancel()
    assert (tasks(brawl.ann), "needs no answer" in brawl.phone.text) == ([], True)
    with pytest.raises(Refused, match="no longer being asked"):
        brawl.phone.act("roll", form)

    brawl.board.tap("No defence")
    brawl.phone.tap("Roll", 40)
    brawl.table.host.read(brawl.ann.write(), busy=True)
    brawl.table.asleep.add(brawl.ann)
    brawl.board.listen().cancel()
    brawl.table.asleep.clear()
    brawl.table.settle()
    assert (brawl.wounds, "went on without this" in brawl.phone.result) == (0, True)


def test_the_same_question_in_a_later_step_needs_a_new_roll(brawl):
    first = brawl.board.asks
    brawl.phone.tap("Roll", 95)
    brawl.board.listen().tap("Undo")
    assert brawl.board.tap("No defence").listen().asks == first
    assert "rolled 95" not in brawl.phone.text
    brawl.phone.tap("Roll", 40)
    assert "How much damage" in brawl.board.listen().asks


def test_nobody_answers_for_another(brawl):
    assert "Brawl" not in "".join(brawl.table.host.write().read_by(brawl.bea.key))
    brawl.send(brawl.bea, "FUMBLE")
    assert "What did they get?" in brawl.board.listen().asks


@pytest.mark.parametrize("said", ["", "roll", "Regular", "sent:SUPERB", " HARD", "7", "x" * 201])
def test_an_answer_outside_the_choices_changes_nothing(brawl, said):
    brawl.send(brawl.ann, said)
    assert "What did they get?" in brawl.board.listen().asks
    assert brawl.board.hear("Failure").asks is None


@pytest.mark.parametrize(("damage", "asks_again"), [("4", False), ("-4", True), ("10000", True)])
def test_one_roll_can_answer_the_next_question_too(brawl, damage, asks_again):
    brawl.send(brawl.ann, "REGULAR", damage=damage)
    assert bool(brawl.board.listen().asks) == asks_again
    assert brawl.wounds == (0 if asks_again else 4)


@pytest.mark.parametrize(
    "question",
    [
        Question("hide", "", {"yes": "Yes"}, "game master", who="ann"),
        Question("hide", "", {"yes": "Yes"}, who="bea"),
    ],
)
def test_an_answer_in_advance_is_only_for_that_players_own_question(question):
    dice = Answers({"heard": ["yes"], "ahead": ['{"ann/hide": "yes"}']}, False).dice
    dice.ask(Question("first", "", {"yes": "Yes"}, who="ann"))
    with pytest.raises(NeedsAnswer):
        dice.ask(question)


def test_the_character_at_the_table_rolls_whoever_is_on_show(brawl):
    other = ann(name="Cy", luck=90)
    brawl.ann.put(INVESTIGATORS, "cy", other)
    brawl.ann.put(CHOSEN, INVESTIGATORS.name, Choice("cy"))
    brawl.phone.tap("Roll", 57).tap("Spend 7 Luck")
    assert (brawl.ann.sheet.luck, brawl.ann.get(INVESTIGATORS, "cy")) == (23, other)


def test_a_call_that_the_phone_cannot_read_is_answered_by_hand(brawl):
    record = brawl.table.host.records
    key = QUESTIONING.key(CURRENT)
    record[key] = record[key].replace('"call":"check"', '"call":"later"')
    brawl.board.listen()
    assert brawl.ann.get(ASKED, CURRENT).call == "later"
    assert "Roll for them" not in brawl.phone.buttons
    brawl.phone.tap("Hard")
    assert "How much damage" in brawl.board.listen().asks


def test_the_keepers_own_questions_and_a_guests_go_to_no_phone(brawl):
    brawl.board.hear("Failure").tap("Overrule a roll")
    assert (brawl.board.phone, tasks(brawl.ann)) == (None, [])
