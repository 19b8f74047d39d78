import pytest

from pyrules import RulesError, plain
from pyrules.dice import Dice, NeedsAnswer, Scripted
from pyrules.dice.questions import Question
from pyrules.dice.replay import ReplayDice, in_hands_of, open_roll, roll_for
from pyrules.dice.transcript import Transcript


def overruled(dice, *answers):
    return plain.load(Transcript, plain.dump(dice.transcript)).overruled(Scripted([], answers))


def test_dice_follow_their_roller_and_purpose_whatever_the_order_or_the_label():
    first = ReplayDice(Scripted([1, 2, 3]))
    for who, purpose in (("a", "fall"), ("b", "fall"), ("a", "delay")):
        roll_for(in_hands_of(first, who), purpose, "1D6", label="Cultist")
    again = ReplayDice(Scripted([]), first.transcript)
    rolls = (("a", "delay"), ("b", "fall"), ("a", "fall"))
    totals = [
        roll_for(in_hands_of(again, who), why, "1D6", label="Renamed").total for who, why in rolls
    ]
    assert totals == [3, 2, 1]


def test_a_roll_that_an_amendment_passed_over_falls_the_same_when_it_comes_back():
    def step(dice):
        hit = roll_for(dice, "hit", "1D6").total > 3
        return roll_for(dice, "damage", "1D8").total if hit else 0

    first = ReplayDice(Scripted([5, 7]))
    assert step(first) == 7
    missed = ReplayDice(Scripted([]), overruled(first, "Hit: 5", "1"))
    assert step(missed) == 0
    assert step(ReplayDice(Scripted([]), overruled(missed, "6"))) == 7


def test_a_different_handful_is_thrown_afresh():
    first = ReplayDice(Scripted([9, 9]))
    roll_for(first, "poison", "2D10")
    assert roll_for(ReplayDice(Scripted([4]), first.transcript), "poison", "1D10").total == 4


def test_a_ruling_must_be_one_that_the_dice_could_show():
    dice = ReplayDice(Scripted([2]))
    roll_for(dice, "bout", "1D10")
    with pytest.raises(RulesError, match="from 1 to 10"):
        overruled(dice, "11")


def test_luck_spent_later_in_a_step_is_not_offered_again_earlier():
    def step(dice):
        open_roll(dice, "dodge").offer_luck(8, held=10)
        later = open_roll(dice, "CON")
        if not later.luck_spent:
            later.offer_luck(5, held=10)
        return dice.transcript

    first = step(ReplayDice(Scripted([])))
    assert [(offer.price, offer.left) for offer in first.offers] == [(8, 2), (5, 5)]
    assert step(ReplayDice(Scripted([]), first.with_luck(first.offers[1].id))).offers == ()


def test_a_question_says_whom_it_is_asked_of():
    question = Question("level", "How did it go?", {"good": "Well"})
    with pytest.raises(NeedsAnswer) as need:
        in_hands_of(Scripted([]), "ann").ask(question)
    assert (need.value.asked.who, need.value.asked.asked_of) == ("ann", "player")
    assert (need.value.question, need.value.choices) == ("How did it go?", ["Well"])


def test_a_source_that_only_hears_can_still_be_asked():
    class Listener(Dice):
        def throw(self, count, sides, label=""):
            return (1,) * count

        def hear(self, question, choices):
            return choices[-1]

    assert Listener().ask(Question("level", "How?", {"good": "Well", "bad": "Badly"})) == "bad"
