from dataclasses import replace

import pytest

from pyrules import RulesError
from pyrules.coc import Difficulty
from pyrules.coc.magic import points, spells, tomes
from pyrules.coc.options import Options
from pyrules.coc.pushing import push
from pyrules.coc.sheet.character import Mind, Spell, Tome
from tests.rules.coc.people import ann, play, told, with_luck

BOOK = Tome("Psalter", "Language (Latin)", "1D4", first_gain=2, full_gain=5, rating=7, weeks=8)
READER = ann(tomes=(BOOK,), skills={"Language (Latin)": 40})


def caster(stage, **changes):
    return ann(spells=(Spell("Ward", mp="4", sanity="1", stage=stage),), **changes)


def mythos_and_sanity(who):
    return who.skill("Cthulhu Mythos"), who.sanity


def test_a_failed_reading_costs_nothing_and_can_be_pushed():
    failed = play(tomes.first_reading, [21], READER, "Psalter", Difficulty.HARD)
    assert failed.state == READER
    assert mythos_and_sanity(play(push, [20, 3], READER, failed.attempt).state) == (2, 57)


def test_study_follows_reading_doubles_in_time_and_teaches_less_past_the_rating():
    with pytest.raises(RulesError, match="first reading"):
        play(tomes.full_study, [], READER, "Psalter")
    who = play(tomes.first_reading, [1], READER, "Psalter", None).state
    for weeks, after in ((8, (7, 58)), (16, (9, 57))):
        outcome = play(tomes.full_study, [1], who, "Psalter")
        who = outcome.state
        assert f"{weeks} weeks" in told(outcome)
        assert mythos_and_sanity(who) == after
    assert who.marks == ("Language (Latin)",)
    found = [play(tomes.look_up, [2, roll], who, "Psalter").events[0].title for roll in (7, 8)]
    assert found == ["It is there", "The book is silent"]


def test_an_occult_book_teaches_occult():
    who = play(
        tomes.first_reading, [1], ann(tomes=(replace(BOOK, occult=True),)), "Psalter", None
    ).state
    assert (who.skill("Occult"), *mythos_and_sanity(who)) == (7, 0, 59)


def test_a_disbeliever_pays_later():
    who = play(
        tomes.first_reading, [], replace(READER, mind=Mind(disbeliever=True)), "Psalter", None
    ).state
    assert mythos_and_sanity(who) == (2, 60)
    assert mythos_and_sanity(play(tomes.come_to_believe, [], who).state) == (2, 58)


@pytest.mark.parametrize(
    ("teacher", "faces", "stage", "says"),
    [
        ("A tome", [3, 4, 35], "learned", "7 weeks"),
        ("A tome", [3, 4, 36], "unlearned", "7 weeks"),
        ("A person", [8, 35], "learned", "8 days"),
        ("A Mythos entity", [3, 70], "learned", "3 Sanity lost"),
    ],
)
def test_the_three_ways_to_learn(teacher, faces, stage, says):
    outcome = play(spells.learn, faces, caster("unlearned"), "Ward", teacher)
    assert outcome.state.spells[0].stage == stage
    assert says in told(outcome)


@pytest.mark.parametrize(
    ("stage", "faces", "after"),
    [
        ("learned", [30], ("cast", 8, 11, 59)),
        ("learned", [31], ("failed", 8, 11, 59)),
        ("failed", [30], ("cast", 8, 11, 59)),
        ("failed", [31, 3], ("cast", 0, 7, 56)),
        ("cast", [], ("cast", 8, 11, 59)),
    ],
)
def test_casting_is_paid_for_and_a_failed_push_works_at_a_price(stage, faces, after):
    who = play(spells.cast, faces, caster(stage, armour=9), "Ward").state
    assert (who.spells[0].stage, who.mp, who.hp, who.sanity) == after


def test_luck_saves_a_first_casting_without_paying_twice():
    who = with_luck(spells.cast, [35], [], caster("learned"), "Ward").state
    assert (who.spells[0].stage, who.mp, who.luck) == ("cast", 8, 25)


def test_only_as_published_does_relearning_give_a_fresh_attempt():
    with pytest.raises(RulesError, match="already learned"):
        play(spells.learn, [], caster("failed"), "Ward", "A person")
    again = play(
        spells.learn, [1], caster("failed"), "Ward", "A person", False, Options(relearning=True)
    )
    assert again.state.spells[0].stage == "learned"


def test_an_interrupted_spell_is_still_paid_for():
    who = play(spells.interrupted, [], caster("learned"), "Ward").state
    assert (who.spells[0].stage, who.mp, who.sanity) == ("learned", 8, 59)


@pytest.mark.parametrize(
    ("power", "handbook", "published"),
    [(15, 1, 1), (100, 1, 1), (101, 2, 2), (200, 2, 2), (201, 2, 3), (301, 3, 4)],
)
def test_magic_points_an_hour(power, handbook, published):
    assert points.regeneration(power) == handbook
    assert points.regeneration(power, Options(magic_points="quick")) == published


def test_regeneration_stops_at_a_fifth_of_pow_and_takes_nothing_away():
    assert [points.regenerate(ann(mp=mp), 5).state.mp for mp in (2, 10, 20)] == [7, 12, 20]
