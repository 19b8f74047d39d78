import pytest

from lantern.widgets.coc.records import NPC_KIND, PLAYERS
from lantern.widgets.house.records import PLAYERS as HOUSE
from tests.widgets.device import Refused


def test_cash_starts_from_credit_rating_adds_up_and_is_undone(device, play):
    ann, cash = play(PLAYERS, skills={"Credit Rating": 30}), device.open("coc-gear")
    assert "Cash: $48 It was $60." in cash.tap("Set", amount="−12").result
    cash.tap("Gain", amount="3.50").tap("Spend", amount="1")
    assert ann().cash == "$50.50"
    cash.tap("Undo")
    assert ann().cash == "$51.50"


def test_spending_more_than_there_is_asks_first(device, play):
    ann, cash = play(PLAYERS, cash="$5"), device.open("coc-gear")
    cash.tap("Spend", amount="8", heard=["yes"])
    assert ann().cash == "−$3"
    with pytest.raises(Refused, match="not “some”"):
        cash.tap("Set", amount="some")
    assert ann().cash == "−$3"


def test_a_creature_has_empty_pockets(device):
    assert "Cash $0 " in device.open("coc-gear", npc=True).text
    assert NPC_KIND.sample.cash == ""


@pytest.mark.parametrize(
    ("kind", "widget"),
    [
        (PLAYERS, "coc-gear"),
        (PLAYERS, "coc-story"),
        (HOUSE, "house-belongings"),
        (HOUSE, "house-editor"),
    ],
)
def test_gear_is_added_counted_changed_removed_and_brought_back(device, play, kind, widget):
    ann, gear = play(kind, gear="a lamp (oil) "), device.open(widget)
    gear.tap("Add to gear", item="Candles x2").tap("One more: Candles")
    assert ann().gear == "a lamp (oil)\nCandles ×3"
    gear.tap("Change Candles").tap("Save", name="Tapers", quantity=1).tap("One less: Tapers")
    with pytest.raises(Refused, match="none left"):
        gear.tap("One less: Tapers")
    gear.tap("Change a lamp (oil)").tap("Remove", within=".changing")
    assert ann().gear == "Tapers ×0"
    gear.tap("Undo")
    assert ann().gear == "a lamp (oil)\nTapers ×0"


def test_free_text_opens_whole_and_a_list_can_be_split(device, play):
    ann = play(PLAYERS, gear="rope, lamp; 3x flare", cash="what Hugh lent me")
    gear = device.open("coc-gear")
    assert "Cash what Hugh lent me" in gear.text
    gear.tap("Change rope, lamp; 3x flare").tap("Split into 3 rows").tap("Gain", amount="2")
    assert (ann().gear, ann().cash) == ("rope\nlamp\nflare ×3", "what Hugh lent me, $2")


def test_a_very_long_list_is_all_there_as_text(device, play):
    text = "\n".join(f"Relic no. {number}" for number in range(3_000))
    ann, gear = play(HOUSE, gear=text), device.open("house-belongings")
    assert len(gear.html.find_all()) < 1_000
    gear.tap("Save the text", money="a hoard")
    assert (ann().gear, ann().money) == (text, "a hoard")
