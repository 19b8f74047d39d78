import pytest

from pyrules import RulesError
from pyrules.sheets import gear
from pyrules.sheets.gear import Item

TYPED = "- rope (50 ft)  \r\n\r\ncandles x6\r\nMy late uncle's watch, which stopped at 3.\r\n"


@pytest.mark.parametrize(
    ("line", "item"),
    [
        ("Rope ×2", Item("Rope", 2)),
        ("Rope×2", Item("Rope", 2)),
        ("Rope X2", Item("Rope", 2)),
        ("2x Rope", Item("Rope", 2)),
        ("• Rope", Item("Rope")),
        ("Box12", Item("Box12")),
        ("Plates 4×5", Item("Plates 4×5")),
        ("4 x 5 plates", Item("4 x 5 plates")),
        ("50 feet of rope", Item("50 feet of rope")),
        ("×2", Item("×2")),
    ],
)
def test_a_count_is_read_only_where_it_is_plain(line, item):
    assert gear.read(line) == item


def test_a_change_leaves_every_other_line_as_it_was_typed():
    _, candles, _ = gear.items(TYPED)
    assert gear.replaced(TYPED, candles, Item("candles", 5)) == TYPED.replace("x6\r", "×5")
    assert gear.replaced(TYPED, candles) == TYPED.replace("candles x6\r\n", "")


def test_an_id_outlasts_counting_and_its_neighbours():
    rope, candles, _ = gear.items(TYPED)
    later = gear.replaced(gear.replaced(TYPED, rope), candles, Item("candles", 1))
    assert gear.find(later, candles) == Item("candles", 1)
    with pytest.raises(RulesError, match="no longer"):
        gear.find(later, rope)


def test_two_lines_that_are_alike_are_two_rows():
    _, second = gear.items("Key\nKey")
    assert gear.replaced("Key\nKey", second, Item("Brass key")) == "Key\nBrass key"


def test_more_of_the_same_joins_its_row():
    assert gear.added("Rope\nCandles ×6", Item("candles", 2)) == "Rope\nCandles ×8"


@pytest.mark.parametrize("item", [Item("Lens x2"), Item("2x zoom"), Item("Rope", 0)])
def test_an_item_reads_back_as_itself(item):
    assert list(gear.items(gear.added("", item)).values()) == [item]
