import pytest

from lantern.widgets.house.records import PLAYERS
from pyrules.house.sheet.character import Ability, Body, Spell
from pyrules.house.sheet.stand_ins import stand_in
from tests.widgets.device import Refused

SPENT = {"mp": 3, "abilities": (Ability("Rage", 2, spent=2),)}


def test_casting_spends_mp_and_is_refused_without_enough(device, play):
    ann, powers = play(PLAYERS, mp=8, spells=()), device.open("house-powers")
    powers.tap("Add this spell", name="Mend", mp=4, dice="1D6+1")
    assert "Cast Mend: 4 MP 8 → 4" in powers.tap("Cast Mend (4 MP)", 3).result
    powers.tap("Cast Mend (4 MP)", 1)
    with pytest.raises(Refused, match="costs 4 MP, and Ann has 0"):
        powers.tap("Cast Mend (4 MP)")
    powers.tap("Undo")
    assert ann().mp == 4


def test_the_unconscious_cast_nothing(device, play):
    play(PLAYERS, spells=(Spell("Glow"),), body=Body(unconscious=True))
    with pytest.raises(Refused, match="unconscious"):
        device.open("house-powers").tap("Cast Glow (1 MP)")


def test_an_ability_runs_out_and_renaming_it_gives_nothing_back(device, play):
    ann, powers = play(PLAYERS, spells=(), abilities=()), device.open("house-powers")
    powers.tap("Add this ability", name="Rage", uses=1).tap("Use Rage (1 of 1 left)")
    with pytest.raises(Refused, match="used up"):
        powers.tap("Save", name="Fury").tap("Use Fury (0 of 1 left)")
    powers.tap("Remove")
    assert ann().abilities == ()


@pytest.mark.parametrize(
    ("unit", "count", "resting", "refills"),
    [
        ("hours", 5, True, False),
        ("hours", 6, True, True),
        ("night", 1, True, True),
        ("night", 1, False, False),
        ("weeks", 2, True, True),
    ],
)
def test_a_long_rest_refills_mp_and_abilities(device, play, unit, count, resting, refills):
    ann = play(PLAYERS, **SPENT)
    form = {"unit": [unit], "count": [str(count)], "resting": ["true"] if resting else []}
    head = device.open("house-vitals").act("time.let_pass", form)
    assert (ann().mp, ann().abilities[0].left) == ((11, 2) if refills else (3, 0))
    assert ("daily abilities refilled" in head.result) == refills


def test_they_print_and_stay_out_of_a_stand_in(device, play):
    ann = play(PLAYERS, money="9 gold", spells=(Spell("Glow", 2),), **SPENT)
    paper = device.open("house-paper").text
    assert all(words in paper for words in ("9 gold", "Glow 2 MP", "Rage 2 a day, 0 left"))
    copy = stand_in(ann(), "today")
    assert (copy.money, copy.gear, copy.spells, copy.abilities) == ("", "", (), ())
