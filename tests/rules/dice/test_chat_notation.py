"""Notation from chat bots, virtual tabletops and books in other languages."""

from contextlib import suppress
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules import RulesError
from pyrules.dice import NeedsDice, NotationError, Scripted, Seeded, distribution, roll
from pyrules.dice.notation import parse
from pyrules.dice.repeats import repeats
from pyrules.dice.rolling import limits, maximum


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        *((f"2{letter}6+3", [4, 5], 12) for letter in "WwKkTДдк"),
        ("W%", [100], 100),
        ("4k6k3", [2, 6, 1, 5], 13),
        *((f"4d6{end}", [2, 6, 1, 5], 13) for end in ("dl1", "dl", " DL1", "d1", " drop lowest")),
        *((f"4d6{end}", [2, 6, 1, 5], 8) for end in ("dh1", " dh", ", drop the highest")),
        ("4d6 keep the highest 2", [2, 6, 1, 5], 11),
        ("4d6 keep lowest 2", [2, 6, 1, 5], 3),
        ("4d6dl2x5", [2, 6, 1, 5], 55),
        ("1d6 plus 2 minus 1d4", [5, 1], 6),
        ("1d6!", [6, 6, 2], 14),
        ("1d6!!+1", [6, 2], 9),
        ("3d4!", [4, 1, 4, 4, 2, 3], 18),
        ("1d6!", [6] * 10, 60),
    ],
)
def test_other_spellings(text, faces, total):
    dice = Scripted(faces)
    result = roll(dice, text)
    assert (result.total, result.label, dice.used) == (total, "", len(faces))


@pytest.mark.parametrize(
    ("text", "dice", "label"),
    [
        ("1D6+1D4 (damage bonus)", "1D6+1D4", "damage bonus"),
        ("1d6[fire]+1d4[cold] # breath", "1d6+1d4", "fire, cold, breath"),
        ("1d6 (knife) + 1d4", "1d6 + 1d4", "knife"),
        ("1d6 hot oil + 1d4 cold", "1d6 + 1d4", "hot oil, cold"),
        ("1d6 fire + 2", "1d6 + 2", "fire"),
        ("(1d6 [a] + 1)*5 [b]", "(1d6 + 1)*5", "a, b"),
        ("2d6#falling", "2d6", "falling"),
        *(
            (f"2d6 {name}", "2d6", name)
            for name in ("dhole", "kłucie", "AK-47", "plus poison", "round2", "hit!", "bite + claw")
        ),
    ],
)
def test_a_label_names_a_roll_and_takes_nothing_from_it(text, dice, label):
    result = roll(Seeded(1), text)
    assert (result.text, result.label) == (dice, label)
    assert result.total == roll(Seeded(1), dice).total


@pytest.mark.parametrize(
    ("text", "position", "says"),
    [
        ("6#3d6", 2, "not be rolled"),
        ("1d6 and 12d4", 8, "not be rolled"),
        ("1d6 # oder 1W4", 11, "not be rolled"),
        ("1d6 [d4]", 5, "not be rolled"),
        ("2(1d6)", 2, "not be rolled"),
        ("1d6 (+DB)", 4, "before this"),
        ("1d6 (x2)", 4, "before this"),
        ("1d6 (3)", 4, "before this"),
        ("2d6dl2", 5, "every die"),
        ("1d1!", 3, "every time"),
        ("4d6!kh3", 3, "not both"),
        ("1d6!>4", 4, "does not belong"),
        ("101d6!", 0, "counts as 10"),
    ],
)
def test_what_would_be_misread_is_refused(text, position, says):
    with pytest.raises(NotationError, match=says) as refusal:
        parse(text)
    assert refusal.value.position == position


def test_real_dice_are_asked_for_as_they_explode():
    with pytest.raises(NeedsDice) as need:
        roll(Scripted([6, 2, 6]), "3d6!")
    assert (need.value.count, need.value.sides) == (2, 6)


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("1d6!", icepool.d6.explode(depth=9)),
        ("3d4!-1d2!", 3 @ icepool.d4.explode(depth=9) - icepool.d2.explode(depth=9)),
        ("5d6dl2", icepool.d6.highest(5, 3)),
        ("5d6dh2", icepool.d6.lowest(5, 3)),
    ],
)
def test_odds_and_limits_agree_with_icepool(text, die):
    ways = die.denominator()
    assert distribution(text) == {total: Fraction(each, ways) for total, each in die.items()}
    assert limits(text) == (die.min_outcome(), die.max_outcome())


def test_too_many_exploding_dice_to_count_are_refused():
    with pytest.raises(RulesError, match="too many outcomes"):
        distribution("100d10000!")


def test_a_rules_maximum_does_not_explode():
    assert maximum("2d6!+DB", "+1d4!") == 16


@pytest.mark.parametrize(
    "text",
    [
        *("6#3d6", "6 # 3d6", "/r 6#3d6", "6 3d6", "!rr 6 3d6", "x6 3d6", "repeat 6 3d6"),
        *("6 times 3d6", "3d6 6 times", "3d6, 6 times"),
    ],
)
def test_a_repeat_is_never_taken_for_one_roll(text):
    assert repeats(text) == (6, "3d6")
    with pytest.raises(RulesError):
        roll(Seeded(1), text)


@pytest.mark.parametrize(
    ("text", "position"), [("21#d6", 0), ("0#d6", 0), ("2#501d6", 0), ("2#1/1d6", 0), ("2#d6+", 5)]
)
def test_a_bad_repeat_is_pointed_at(text, position):
    with pytest.raises(NotationError) as refusal:
        repeats(text)
    assert (refusal.value.text, refusal.value.position) == (text, position)


@given(st.lists(st.sampled_from([*"d26w![]()#+-/ ", "dl", "2d2", " fire"])).map("".join))
def test_what_is_rolled_lies_within_its_limits_and_reads_back(text):
    with suppress(RulesError):
        repeats(text)
    try:
        result = roll(Seeded(0), text)
    except RulesError:
        return
    assert limits(text).holds(result.total)
    assert roll(Seeded(0), result.text).total == result.total
