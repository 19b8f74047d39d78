"""Cthulhu Dark at a live table."""

import pytest

from lantern.widgets.dark.records import CHASES, GROUPS
from lantern.widgets.table.options import OPTIONS, Choices
from pyrules.dark.investigator import Investigator
from tests.widgets.device import Refused
from tests.widgets.live.prompts import Prompting
from tests.widgets.live.tables import LiveTable


class Table(LiveTable):
    def __init__(self, options=None, **ann):
        super().__init__("dark")
        self.host.put(OPTIONS, "dark", Choices(options or {}))
        self.ann = self.join("Ann", Investigator("Ann", "Linguist", **ann))
        self.ben = self.join("Ben", Investigator("Ben", "Artist"))
        self.anns, self.bens = (each.open("dark-answer") for each in (self.ann, self.ben))

    def chase(self):
        return Prompting(self, "dark-chase").tap("Run")

    @property
    def runners(self):
        return [(each.position, each.state) for each in self.host.get(CHASES, "current").runners]

    def call_on_party(self, words, how, *faces):
        play = Prompting(self, "dark-play").act("switch", {"role": ["game master"]})
        play.act("call", {"text": [words]})
        return play.act("put_to_party", {"how": [how], "members": ["ann"]}, faces)


@pytest.fixture
def table():
    return Table()


def test_each_runner_picks_their_dice_and_may_reroll_before_the_board_hears(table):
    chase = table.chase().tap("Roll", 3)
    assert "The pursuer has 3" in table.anns.text
    table.anns.tap("Roll", 1, 2, occupation=True)
    assert "Ann's" in chase.listen().asks
    table.anns.tap("Reroll", 2, 1, 5, 4).tap("Keep it")
    chase.listen()
    table.bens.tap("Roll", 6)
    chase.listen()
    assert "best die 5" in table.ben.panel.text
    chase.tap("Move")
    assert table.runners == [(2, "running"), (3, "running")]
    assert (table.ann.sheet.insanity, table.host.stand_in(table.ann).insanity) == (2, 2)


def test_a_runner_whose_own_roll_takes_their_mind_makes_that_move_and_is_caught():
    table = Table(insanity=5)
    chase = table.chase().tap("Roll", 3)
    table.anns.tap("Roll", 1, 4, 6, insanity=True)
    chase.listen()
    table.bens.tap("Roll", 2).tap("Keep it")
    chase.listen().tap("Move")
    assert table.runners == [(1, "caught"), (-1, "running")]
    assert (table.ann.sheet.insanity, table.ann.sheet.dead) == (6, True)


def test_straining_tires_the_sheet_and_ends_the_rerolls():
    table = Table({"exhaustion": "true"})
    chase = table.chase().tap("Roll", 5)
    table.anns.tap("Roll", 2).tap("Strain", 2)
    assert "Reroll" not in table.anns.buttons
    table.anns.tap("Strain", 5)
    chase.listen().hear(5).tap("Move")
    assert (table.runners[0], table.host.stand_in(table.ann).exhaustion) == ((0, "running"), 2)


def test_dice_whose_best_was_only_heard_are_strained_as_they_lie():
    table = Table({"exhaustion": "true"})
    chase = table.chase().tap("Roll", 5)
    table.anns.tap("Roll", 1, 3, occupation=True)
    chase.hear(3).hear(6).tap("Ask again: Ann")
    table.anns.tap("Strain", 1)
    assert table.ann.sheet.exhaustion == 2


@pytest.mark.parametrize("way_back", ["Undo", "Forward 1"])
def test_capture_kills_the_sheet_until_the_keeper_takes_it_back(table, way_back):
    chase = table.chase().tap("Roll", 6, heard=[1, 6]).tap("Move")
    assert (table.ann.sheet.dead, table.ben.sheet.dead) == (True, False)
    assert "Ann is caught and killed" in [each.title for each in table.ben.log[-1].events]
    chase.tap(way_back)
    assert not table.ann.sheet.dead


def test_somebody_who_is_asked_again_gets_no_free_roll(table):
    shared = Prompting(table, "dark-together").tap("Compete").tap("Roll")
    table.anns.tap("Roll", 3).tap("Keep it")
    shared.listen().hear(4).tap("Ask again: Ann")
    assert table.anns.buttons == ["Keep it", "Reroll"]
    table.anns.tap("Reroll", 2, 4, 2).tap("Keep it")
    shared.listen().tap("Accept")
    table.anns.tap("It is 2")
    shared.listen()
    table.bens.tap("It is 1")
    assert "Ann wins" in shared.listen().result


def test_a_drawback_and_a_glimpse_of_horror_are_read_from_the_dice_that_were_sent():
    table = Table({"drawbacks": "true"})
    shared = Prompting(table, "dark-together").tap("Cooperate").type(task="investigate").tap("Roll")
    table.anns.tap("Roll", 1, 6, occupation=True).tap("Keep it")
    shared.listen()
    table.bens.tap("Roll", 2).tap("Keep it")
    shared.listen()
    assert table.host.get(GROUPS, "current").members[0].throw.faces == (1, 6)
    shared.tap("Accept").tap("Time").tap("Ann")
    table.anns.tap("Roll", 2)
    assert "Ann: Insanity rises to 2" in shared.listen().result
    assert (table.ann.sheet.insanity, "Apply it" in table.ann.panel.buttons) == (2, False)


@pytest.mark.parametrize("rolled_on_sheet", [True, False])
def test_a_rise_that_was_only_heard_asks_the_player(table, rolled_on_sheet):
    if rolled_on_sheet:
        table.ann.open("dark-mind").tap("Insanity roll", 6)
        table.settle()
    table.call_on_party("Insanity roll", "party").hear("It rose")
    table.ann.panel.tap("It is on my sheet" if rolled_on_sheet else "Apply it")
    table.settle()
    assert (table.ann.sheet.insanity, table.host.stand_in(table.ann).insanity) == (2, 2)


def test_a_secret_rise_lands_on_that_sheet_alone():
    table = Table(insanity=4)
    table.call_on_party("Insanity roll", "secret", 5)
    assert (table.ann.sheet.insanity, table.ann.sheet.can_suppress) == (5, True)
    assert "Insanity" not in str(table.ben.log)


def test_a_change_by_hand_reaches_the_sheet(table):
    Prompting(table, "dark-party").act("adjust", {"id": ["ben"], "pool": ["Insanity"], "by": ["1"]})
    table.chase().tap("Insane")
    assert (table.ann.sheet.insanity, table.ben.sheet.insanity) == (6, 2)


def test_the_end_of_a_story_settles_the_fate_of_its_cast(table):
    story = Prompting(table, "dark-story").tap("Put the party aside", title="The log")
    mate = table.join("Mate", Investigator("Mate", fate="dies"))
    story.tap("End it and go back")
    assert (mate.sheet.dead, mate.sheet.tale, table.ann.sheet.tale) == (True, "The log", "")


@pytest.mark.parametrize(
    "said",
    [
        "human 7",
        "human 3, human 4",
        "exhaustion 3",
        "skill 1, " * 5 + "skill 6",
        "human 2, skill 6",
    ],
)
def test_dice_that_no_sheet_could_throw_are_refused(table, said):
    with pytest.raises(Refused):
        table.chase().tap("Roll", 3).hear(said)


def test_a_player_who_comes_late_joins_the_chase_and_is_asked_like_the_rest(table):
    chase = table.chase().tap("Roll", 3, heard=[5, 2]).tap("Move")
    cy = table.join("Cy", Investigator("Cy", "Sailor"))
    chase = Prompting(table, "dark-chase").tap("Join the chase")
    assert table.runners == [(2, "running"), (-1, "running"), (-1, "running")]
    assert "You: 6 from safety" in cy.panel.text
    chase.tap("Roll", 3, heard=[3, 3])
    cy.open("dark-answer").tap("Roll", 6)
    chase.listen().tap("Move")
    assert table.runners[2] == (2, "running")


def test_a_sheet_is_not_said_to_be_as_it_was_once_more_has_befallen_it(table):
    chase = table.chase().tap("Roll", 6, heard=[1, 6]).tap("Move").tap("Undo")
    assert "as it was" in table.ann.panel.text
    chase.tap("Move")
    assert "caught and killed" in table.ann.panel.text
    assert "as it was" not in table.ann.panel.text


def test_the_board_counts_the_dice_that_a_player_threw(table):
    chase = table.chase().tap("Roll", 3)
    table.anns.tap("Roll", 6, 2, 1, occupation=True, insanity=True)
    chase.listen().hear(3)
    assert "Ann 3 dice with green" in table.host.open("dark-chase").text
