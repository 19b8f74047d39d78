from contextlib import suppress
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules import RulesError
from pyrules.dice import NotationError, Scripted, Seeded, distribution, roll
from pyrules.dice.notation import parse
from pyrules.dice.rolling import limits


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("1D6+2", [4], 6),
        (" 1D6 + 2 ", [4], 6),
        ("1 d 6", [4], 4),
        ("d%", [100], 100),
        ("3d6x5", [1, 2, 3], 30),
        ("3D6 X 5", [1, 2, 3], 30),
        ("(2D6+6)×5", [3, 4], 65),
        ("2d6+6*5", [3, 4], 37),
        ("9+2d6", [3, 4], 16),
        ("2-1d6", [5], -3),
        ("2−1d6", [5], -3),
        ("2 – 1d6", [5], -3),
        ("10-2-3", [], 5),
        ("10-2*3", [], 4),
        ("-1d4+-1", [2], -3),
        ("D6+D4", [6, 4], 10),
        ("4d6kh3", [2, 6, 1, 5], 13),
        ("4d6kh3x5", [2, 6, 1, 5], 65),
        ("2d20kl", [17, 4], 4),
        ("/r 3d6*5 Luck", [6, 6, 6], 90),
        ("/rd6", [3], 3),
        ("2d6 damage", [1, 2], 3),
        ("2d6 knife", [1, 2], 3),
        ("2d6 xenomorphs", [1, 2], 3),
    ],
)
def test_notation_as_people_type_it(text, faces, total):
    dice = Scripted(faces)
    assert roll(dice, text).total == total
    assert dice.used == len(faces)


@pytest.mark.parametrize("half", ["½DB", "1/2 DB", "1⁄2db", "half DB", "DB/2"])
@pytest.mark.parametrize(
    ("db", "faces", "total"),
    [("0", [5], 5), ("-1", [5], 4), ("-2", [5], 4), ("+1D4", [5, 3], 6), ("+2D6", [5, 3, 4], 8)],
)
def test_half_a_damage_bonus_is_rolled_then_halved_down(half, db, faces, total):
    assert roll(Scripted(faces), f"1D6+{half}", db=db).total == total


def test_a_roll_shows_every_die_left_to_right_and_keeps_its_label():
    result = roll(Scripted([3, 1, 8, 4]), "/r 2D4kh1 + DB + 1D6 big knife", db="+1D8")
    assert [die[:3] for die in result.dice] == [
        (4, 3, True),
        (4, 1, False),
        (8, 8, True),
        (6, 4, True),
    ]
    assert (result.total, result.label) == (15, "big knife")


@pytest.mark.parametrize(
    "text", ["1/1D6", "0/1D6+1", "4D6/2D6/1D6", "1D10/1D100", "1D6/2", "1/2D6"]
)
def test_a_slash_is_recognised_and_never_divides(text):
    assert [part.text for part in parse(text).parts] == text.split("/")
    with pytest.raises(NotationError, match="never divides") as refusal:
        roll(Seeded(1), text)
    assert refusal.value.position == text.index("/")


@pytest.mark.parametrize(
    ("text", "position", "says"),
    [
        ("", 0, "Type some dice"),
        ("2d6+", 4, "should follow"),
        ("2d6+*3", 4, "does not belong"),
        ("2d", 1, "how many sides"),
        ("2 d", 2, "how many sides"),
        ("2d6 3", 4, "before this"),
        ("1d6 1d4", 4, "before this"),
        ("1d6oops", 3, "does not belong"),
        ("1.5d6", 1, "does not belong"),
        ("1+(2d6", 2, "never closed"),
        ("2d6)", 3, "never opened"),
        ("1d0", 2, "sides"),
        ("0d6", 0, "at least one"),
        ("2d6kh3", 5, "Keep from 1 to 2"),
        ("__import__('os')", 0, "does not belong"),
    ],
)
def test_an_error_points_at_the_character(text, position, says):
    with pytest.raises(NotationError, match=says) as refusal:
        parse(text)
    assert refusal.value.position == position


@pytest.mark.parametrize(
    ("largest", "too_large"),
    [
        ("1000d6", "1001d6"),
        ("500d6+500d4", "500d6+501d4"),
        ("999d6+DB", "1000d6+DB"),
        ("1d10000", "1d10001"),
        ("(" * 20 + "1" + ")" * 20, "(" * 21 + "1" + ")" * 21),
        ("1" + "+1" * 249 + " ", "1" + "+1" * 250),
        ("-" * 499 + "1", "-" * 500 + "1"),
    ],
)
def test_limits_are_refused_before_any_die_is_thrown(largest, too_large):
    assert limits(largest, "1d4").holds(roll(Seeded(1), largest, "1d4").total)
    with pytest.raises(RulesError):
        roll(Scripted([]), too_large, "1d4")


@pytest.mark.parametrize("db", ["DB", "1/1D4", "lots"])
def test_a_damage_bonus_must_be_plain_dice(db):
    with pytest.raises(RulesError):
        roll(Seeded(1), "1D6+DB", db)


@given(st.text() | st.text("0123456789dDkhl%+-−x×*()/½B r#"))
def test_any_text_rolls_within_its_limits_or_is_refused(text):
    with suppress(RulesError):
        assert limits(text).holds(roll(Seeded(0), text).total)


def _handful(count, sides, keep, end):
    pool = icepool.d(sides).pool(count)
    keep = min(keep, count)
    kept = pool.highest(keep) if end == "kh" else pool.lowest(keep)
    return f"{count}d{sides}{end}{keep}", kept.sum()


def _join(left, sign, right):
    die = {"+": left[1].__add__, "-": left[1].__sub__, "*": left[1].__mul__}[sign](right[1])
    return f"({left[0]}{sign}{right[0]})", die


small = st.integers(1, 5)
expressions = st.recursive(
    st.builds(_handful, small, small, small, st.sampled_from(["kh", "kl"]))
    | small.map(lambda number: (str(number), icepool.Die([number]))),
    lambda inner: st.builds(_join, inner, st.sampled_from("+-*"), inner),
    max_leaves=3,
)


def _chances(die):
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items()}


@given(expressions)
def test_odds_and_limits_agree_with_icepool(expression):
    text, die = expression
    assert distribution(text) == _chances(die)
    assert limits(text) == (die.min_outcome(), die.max_outcome())


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("100d6", 100 @ icepool.d6),
        ("7d100", 7 @ icepool.d100),
        ("10d10kh3", icepool.d10.highest(10, 3)),
        ("1D6+½DB", icepool.d6 + icepool.d4 // 2),
    ],
)
def test_large_odds_agree_with_icepool(text, die):
    assert distribution(text, db="+1D4") == _chances(die)


@pytest.mark.parametrize(
    "text", ["1000d10000", "1000d100kh500", "d10000*d10000", "1d10000kh1*9d999"]
)
def test_odds_too_big_to_count_are_refused(text):
    with pytest.raises(RulesError, match="too many outcomes"):
        distribution(text)


@pytest.mark.parametrize(
    ("text", "db"),
    [
        ("1000000000001", "0"),
        ("1d10*1" + "0" * 309, "0"),
        ("1d10000*1d10000*1d10000*2", "0"),
        ("0*" + "9" * 400, "0"),
        ("1d10000" + "*DB" * 50, "9" * 400),
        ("1d10000" + "*DB" * 50, "2"),
    ],
    ids=lambda text: text[:24],
)
def test_numbers_past_a_million_million_are_refused(text, db):
    for work in (limits, distribution):
        with pytest.raises(RulesError, match="1,000,000,000,000"):
            work(text, db)


def test_a_million_million_itself_is_allowed():
    assert limits("1d10000*DB*DB", "10000") == (10**8, 10**12)
