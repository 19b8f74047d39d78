from dataclasses import replace

import pytest

from pyrules import RulesError
from pyrules.coc.chase import conflict, moves, switching
from pyrules.coc.chase.state import Chase, Location, Runner
from pyrules.coc.combat import by_hand, casting, fight
from pyrules.coc.combat.melee import Blow
from pyrules.coc.combat.scene import Fight, Stance
from pyrules.coc.sheet.character import Character, Spell
from tests.rules.coc.people import ANN, ann
from tests.rules.coc.scenes import THUG, said, step

GAZE = Spell("Gaze", mp="4", rounds=1)
CHANT = Spell("Chant", mp="6", pow="5", rounds=3)
WORD = Spell("Word", mp="1D6")
# She acts before Ann, whose POW is 60.
WITCH = replace(
    THUG,
    name="Witch",
    characteristics={**THUG.characteristics, "DEX": 70, "POW": 70},
    mp=14,
    spells=(GAZE, CHANT, WORD),
)


def duel(witch=WITCH, victim=ANN):
    return Fight({"witch": witch, "ann": victim}, round=1)


def chanting():
    return step(duel(), fight.cast, [], "witch", "Chant").scene


def test_the_keepers_caster_pays_without_a_casting_roll_and_the_turn_ends():
    ref = step(duel(), fight.cast, [5], "witch", "Word", "ann")
    assert (ref.who("witch").mp, ref.scene.turn) == (9, "ann")
    assert ref.outcome.events[0].title == "Witch casts Word on Ann"


@pytest.mark.parametrize(
    ("hers", "anns", "title"),
    [
        (35, 31, "Gaze takes hold of Ann"),  # Hard against Regular.
        (36, 30, "Ann resists Gaze"),  # Regular against Hard.
        (70, 60, "Gaze takes hold of Ann"),  # Both Regular, and 70 is the higher POW.
        (71, 61, "Ann resists Gaze"),  # Both fail.
    ],
)
def test_the_contest_of_pow_is_an_opposed_roll(hers, anns, title):
    ref = step(duel(), fight.cast, [hers, anns], "witch", "Gaze", "ann", True)
    assert (ref.outcome.events[0].title, ref.who("witch").mp) == (title, 10)


def test_the_victim_can_buy_the_level_that_resists():
    arguments = ("witch", "Gaze", "ann", True)
    first = step(duel(), fight.cast, [50, 42], *arguments).dice.transcript
    (offer,) = first.offers
    ref = step(duel(), fight.cast, [], *arguments, again=first.with_luck(offer.id))
    assert (offer.price, ref.who("ann").luck) == (12, 18)
    assert ref.outcome.events[0].title == "Ann resists Gaze"


def test_a_stand_in_is_asked_and_an_unknown_pow_only_on_a_tie():
    scene = duel(victim=Character("Bert", hp=10, stand_in=True))
    arguments = ("witch", "Gaze", "ann", True)
    assert "Bert resists" in said(step(scene, fight.cast, [50], *arguments, heard=["Hard"]))
    tied = step(scene, fight.cast, [50], *arguments, heard=["Regular", "The caster's"])
    assert "takes hold of Bert" in said(tied)


def test_a_spell_of_three_rounds_works_and_is_paid_for_in_the_third():
    scene = chanting()
    for round, mp in ((2, 14), (3, 8)):
        scene = step(scene, fight.end_turn, [], "ann").scene
        with pytest.raises(RulesError, match="is casting Chant"):
            step(scene, fight.strike, [], "witch", Blow("ann", "Unarmed"))
        scene = step(scene, fight.keep_casting, [], "witch").scene
        assert (scene.round, scene.people["witch"].mp) == (round, mp)
    assert (scene.people["witch"].value("POW"), scene.stance("witch").casting) == (65, None)


def test_a_blow_interrupts_and_the_magic_points_are_paid_but_not_the_pow():
    ref = step(chanting(), by_hand.hurt, [], "witch", "2", True)
    witch = ref.who("witch")
    assert (witch.mp, witch.value("POW"), ref.scene.stance("witch").casting) == (8, 70, None)


def test_the_dead_pay_nothing():
    assert step(chanting(), by_hand.hurt, [], "witch", "30", True).who("witch").mp == 14


def test_a_backlash_costs_it_again_and_what_mp_cannot_cover_wounds():
    witch = step(chanting(), casting.break_off, [2], "witch", True).who("witch")
    assert (witch.mp, witch.hp) == (0, 8)


def test_only_an_instant_spell_comes_at_dex_plus_fifty():
    scene = duel(victim=ANN.with_value("DEX", 90))
    scene = replace(scene, stances={"witch": Stance(readied=True)})
    assert step(scene, fight.cast, [1], "witch", "Word").scene.turn == "ann"
    with pytest.raises(RulesError, match="not instant"):
        step(scene, fight.cast, [], "witch", "Gaze")


def test_an_investigators_first_casting_needs_hard_pow_before_any_contest():
    scene = Fight({"ann": ann(spells=(replace(GAZE, stage="learned"),)), "foe": THUG}, round=1)
    ref = step(scene, fight.cast, [31], "ann", "Gaze", "foe", True)
    assert (ref.outcome.events[0].title, ref.who("ann").mp) == ("Ann fails to cast Gaze", 8)


def test_a_runner_stops_to_cast_and_a_spell_goes_with_them_into_a_fight():
    runners = {"witch": Runner("pursuer", actions=2), "ann": Runner(at=2, actions=1)}
    track = tuple(map(Location, range(1, 9)))
    chase = Chase(duel().people, round=1, runners=runners, track=track, slowest=8)
    chase = step(chase, conflict.cast, [], "witch", "Chant").scene
    assert (chase.turn, chase.runners["witch"].at) == ("ann", 0)
    chase = step(chase, moves.end_turn, [], "ann").scene
    with pytest.raises(RulesError, match="is casting"):
        step(chase, moves.advance, [], "witch")
    assert switching.to_fight(chase, Fight()).state.stance("witch").casting.turns == 2
