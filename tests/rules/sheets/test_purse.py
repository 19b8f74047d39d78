import pytest

from pyrules import RulesError
from pyrules.sheets.purse import settle


@pytest.mark.parametrize(
    ("had", "typed", "way", "now"),
    [
        ("$60", "−12", "set", "$48"),
        ("$60", "- 12", "gain", "$48"),
        ("$60", "–$12", "set", "$48"),
        ("$60", "$-12", "set", "$48"),
        ("$60", "+3.50", "spend", "$63.50"),
        ("$60", "+3,5", "set", "$63.50"),
        ("$60", ".25", "spend", "$59.75"),
        ("$60", "50c", "spend", "$59.50"),
        ("$60", "12 dollars", "spend", "$48"),
        ("$60", "$1,200", "set", "$1,200"),
        ("$60", "1\u00a0200", "gain", "$1,260"),
        ("$60", "-12 +3.50 -0.10", "set", "$51.40"),
        ("$0.30", "0.10", "spend", "$0.20"),
        ("$60", "£2", "gain", "$60, £2"),
        ("$60, £2", "−£1.50", "set", "$60, £0.50"),
        ("£2", "1", "gain", "£3"),
        ("20 €", "€5", "spend", "15 €"),
        ("60", "12", "spend", "$48"),
        ("60", "£2", "gain", "60, £2"),
        ("−12", "20", "gain", "$8"),
        ("", "5", "gain", "$5"),
    ],
)
def test_cash_adds_up(had, typed, way, now):
    assert settle(had, typed, way, "$") == (now, False)


@pytest.mark.parametrize(
    ("had", "now"),
    [
        ("about $60, and a gold watch ", "about $65, and a gold watch "),
        ("owes Bob $20; $60 in a sock", "owes Bob $20; $65 in a sock"),
        ("wallet-$60", "wallet-$65"),
        ("US$60.", "US$65."),
        ("60 dollars\n2 tickets", "65 dollars\n2 tickets"),
        ("60 in notes", "$65 in notes"),
        ("£3 10s 6d", "£8 10s 6d"),
        ("plenty", "plenty, $5"),
        ("a 1925 Liberty coin", "a 1925 Liberty coin, $5"),
        ("2 tickets", "2 tickets, $5"),
        ("$5k", "$5k, $5"),
        ("$2 million", "$2 million, $5"),
        ("$20-30", "$20-30, $5"),
        ("$1.200", "$1.200, $5"),
    ],
)
def test_a_sum_leaves_every_other_word_as_it_was(had, now):
    assert settle(had, "+5", currency="$").text == now


@pytest.mark.parametrize(
    ("had", "typed", "now"),
    [
        ("0", "+30 credits", "30 credits"),
        ("30 credits", "-1 credit", "29 credits"),
        ("30 shells", "-4", "26 shells"),
        ("5 gold, 12 silver", "-1 gp and 2 silver", "4 gold, 10 silver"),
        ("5 gold", "+2 silver", "5 gold, 2 silver"),
        ("30", "+2 silver", "30, 2 silver"),
        ("5 gold pieces", "+2", "7 gold pieces"),
    ],
)
def test_each_coin_is_counted_apart(had, typed, now):
    assert settle(had, typed).text == now


def test_only_going_below_nothing_is_an_overdraft():
    assert settle("$60", "-60") == ("$0", False)
    assert settle("$60", "-60.01") == ("−$0.01", True)
    assert settle("$60", "-£2") == ("$60, −£2", True)


@pytest.mark.parametrize("typed", ["", "lots", "-", "1.200", "5k", "12*3", "9" * 40, "$5x"])
def test_what_is_not_an_amount_is_refused(typed):
    with pytest.raises(RulesError, match="an amount in figures"):
        settle("$60", typed, currency="$")


@pytest.mark.parametrize(("typed", "currency"), [("1o", "$"), ("+5 reward", "$"), ("-5 taxi", "")])
def test_a_stray_word_is_not_taken_for_a_new_currency(typed, currency):
    with pytest.raises(RulesError, match="no money called"):
        settle("60", typed, currency=currency)
