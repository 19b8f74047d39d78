from fractions import Fraction

import pytest

from pyrules import RulesError
from pyrules.dark import mind, skills
from pyrules.dark.investigator import Investigator
from pyrules.dark.options import Options
from pyrules.dice import Scripted


def at(insanity, **more):
    return Investigator("Ann", insanity=insanity, **more)


@pytest.mark.parametrize(("face", "after"), [(2, 3), (3, 3), (4, 4), (6, 4)])
def test_insanity_rises_by_one_on_a_face_above_it(face, after):
    assert mind.insanity_roll(Scripted([face]), at(3)).state.insanity == after


def test_the_chances_of_a_rise_and_of_relief():
    assert [mind.rise_chance(at(n)) * 6 for n in range(1, 6)] == [5, 4, 3, 2, 1]
    assert [mind.relief_chance(at(n)) * 6 for n in range(5, 0, -1)] == [4, 3, 2, 1, 0]


def test_suppression_opens_at_5_and_stays_open():
    with pytest.raises(RulesError, match="reached 5"):
        mind.suppress(Scripted([]), at(4))
    who, seen = mind.insanity_roll(Scripted([5]), at(4)).state, []
    for face in (5, 4, 6, 4, 3):
        who = mind.suppress(Scripted([face]), who).state
        seen.append(who.insanity)
    assert seen == [5, 4, 4, 4, 3]


@pytest.mark.parametrize(("on", "named"), [(True, True), (False, False)])
def test_states_of_mind_are_named_only_when_the_rule_is_on(on, named):
    (event,) = mind.insanity_roll(Scripted([6]), at(3), Options(states_of_mind=on)).events
    assert ("shaking" in event.text) == named


@pytest.mark.parametrize(
    ("held", "reading", "chance"),
    [
        ("fair", "highest", Fraction(3, 4)),
        ("strong", "highest", Fraction(7, 8)),
        ("strong", "actions", Fraction(1, 2)),
        ("strong", "lowest", Fraction(1, 8)),
    ],
)
def test_what_the_sanity_skill_does_to_a_rise_from_3(held, reading, chance):
    who = at(3, **{held: ("Sanity",)})
    assert mind.rise_chance(who, Options(skills=True, sanity_skill=reading)) == chance
    assert mind.rise_chance(who, Options(skills=False, sanity_skill=reading)) == Fraction(1, 2)


def test_the_five_skills_must_differ_and_be_no_more():
    with pytest.raises(RulesError, match="twice"):
        skills.learn(at(1), ["Lying"], ["lying"])
    with pytest.raises(RulesError, match="two skills"):
        skills.learn(at(1), ["Lying", "Driving", "Stealth"], [])
