from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from pyrules import RulesError
from pyrules.coc.combat import defending, fight, melee
from pyrules.coc.combat.melee import Blow, exchange_odds
from pyrules.coc.combat.scene import ROUND_END, Fight, Scene, Stance, attacks_per_round
from pyrules.coc.sheet.stand_ins import stand_in
from pyrules.dice import Scripted
from tests.rules.coc.people import ANN, ann
from tests.rules.coc.scenes import THUG, armed, brawl, said, step, thug


def strike(scene, faces, defence="dodge", *, heard=(), options=None, **blow):
    blow = Blow("foe", defence=defence, **blow)
    return step(scene, fight.strike, faces, "ann", blow, heard=heard, **options or {})


def hp(ref):
    return ref.who("ann").hp, ref.who("foe").hp


@pytest.mark.parametrize(
    ("defence", "faces", "left"),
    [
        ("dodge", [20, 20], (11, 12)),
        ("dodge", [20, 40, 2, 1], (11, 9)),
        ("dodge", [60, 70], (11, 12)),
        ("fight back", [20, 20, 2, 1], (11, 9)),
        ("fight back", [40, 20, 2], (9, 12)),
        ("fight back", [40, 1, 2], (9, 12)),  # Never extreme.
        ("fight back", [60, 70], (11, 12)),
        ("none", [50, 2, 1], (11, 9)),
        ("none", [51], (11, 12)),
        ("none", [10, 1], (11, 5)),  # 3 + 4, and the CON roll of a major wound.
    ],
)
def test_exchanges_and_their_ties(defence, faces, left):
    assert hp(strike(brawl(), faces, defence)) == left


def test_an_impale_goes_through_armour_to_the_wound():
    ref = strike(brawl(armed("Medium knife"), thug(armour=5)), [10, 3, 61], "none")
    assert ref.who("foe").hp == 12 - (6 + 4 + 5 - 5)
    assert ref.who("foe").conditions == ["Unconscious", "Major wound", "Prone"]


@pytest.mark.parametrize("defence", ["dodge", "fight back", "none"])
def test_the_odds_agree_with_a_count_of_every_pair_of_rolls(defence):
    def rank(roll, skill):
        return 4 if roll == 1 else sum(roll <= skill // part for part in (1, 2, 5))

    hits = counters = 0
    for ours, theirs in product(range(1, 101), repeat=2):
        a, b = rank(ours, 65), 0 if defence == "none" else rank(theirs, 40)
        hits += a > b or (a == b > 0 and defence == "fight back")
        counters += b > a and defence == "fight back"
    expected = [Fraction(each, 10_000) for each in (hits, 10_000 - hits - counters, counters)]
    assert list(exchange_odds(65, defence, 40)) == expected


def test_luck_judges_the_exchange_again_with_the_same_dice_and_no_mark():
    first = strike(brawl(), [57, 80])
    (offer,) = first.dice.transcript.offers
    assert offer.price == 7
    again = strike(brawl(), [2, 1], options={"again": first.dice.transcript.with_luck(offer.id)})
    assert (again.who("ann").luck, again.who("ann").marks, again.who("foe").hp) == (23, (), 9)


@pytest.mark.parametrize(
    ("faces", "options", "prices"),
    [
        ([40, 40], {}, [15]),
        ([100, 80], {}, []),
        ([90, 80], {}, []),
        ([57, 80], {"spend_luck": False}, []),
    ],
)
def test_luck_is_offered_only_where_it_would_win(faces, options, prices):
    assert [
        each.price for each in strike(brawl(), faces, options=options).dice.transcript.offers
    ] == prices


@pytest.mark.parametrize(
    ("faces", "prone", "prices"),
    [([90, 35], False, []), ([90, 9, 35], True, [5]), ([40, 35, 1], False, [5])],
)
def test_luck_is_not_offered_to_dodge_a_miss_unless_that_gets_you_up(faces, prone, prices):
    ann = ANN.with_value("Dodge", 30).with_body(prone=prone)
    ref = step(brawl(ann), melee.exchange, faces, "foe", Blow("ann"))
    assert [each.price for each in ref.dice.transcript.offers] == prices


def test_an_overruled_roll_leaves_the_others_as_they_fell():
    first = strike(brawl(), [20, 20])
    take = first.dice.transcript.overruled(Scripted([], ["Thug's Dodge: Hard", "Failure"]))
    again = strike(brawl(), [2, 1], options={"again": take})
    assert again.who("foe").hp == 9
    assert "Overruled: Thug's Dodge" in said(again)


def test_only_the_winner_marks_the_skill():
    assert strike(brawl(), [20, 20]).who("ann").marks == ()
    assert strike(brawl(), [20, 40, 1, 1]).who("ann").marks == ("Fighting (Brawl)",)


@pytest.mark.parametrize(
    ("attacks", "made", "dice"), [("1", 0, 0), ("1", 3, 1), ("2", 1, 0), ("2", 2, 1)]
)
def test_outnumbering(attacks, made, dice):
    scene = replace(
        brawl(foe=thug(attacks_per_round=attacks)), stances={"foe": Stance(defences=made)}
    )
    assert sum(melee.attack_modifiers(scene, "ann", Blow("foe")).values()) == dice


def test_a_creature_out_of_defences_may_defend_only_as_published():
    scene = replace(brawl(foe=thug(role="creature")), stances={"foe": Stance(defences=1)})
    with pytest.raises(RulesError, match="has had its 1 defence"):
        strike(scene, [])
    strike(scene, [90, 9, 90], options={"creature_defences": "uncapped"})


@pytest.mark.parametrize(
    ("text", "most"), [("2", 2), ("1D4", 4), ("3 (claws)", 3), ("many", 1), ("0", 1)]
)
def test_attacks_per_round_as_stat_blocks_write_it(text, most):
    assert attacks_per_round(thug(attacks_per_round=text)) == most


def test_a_creature_keeps_the_turn_until_its_attacks_are_made():
    scene = strike(brawl(ann(attacks_per_round="2")), [90], "none").scene
    assert scene.turn == "ann"
    assert strike(scene, [90], "none").scene.turn == "foe"


@pytest.mark.parametrize(("build", "faces"), [(0, [30]), (1, [30]), (2, [30, 1]), (3, [30, 1, 2])])
def test_a_manoeuvre_takes_a_penalty_die_for_each_point_of_build(build, faces):
    ref = strike(brawl(foe=thug(stated={"Build": build})), faces, "none", manoeuvre="trip")
    assert (ref.who("foe").body.prone, ref.who("foe").hp) == (True, 12)


def test_three_points_of_build_are_too_many():
    with pytest.raises(RulesError, match="3 Build larger"):
        strike(brawl(foe=thug(stated={"Build": 4})), [], manoeuvre="hold")


def test_a_counter_manoeuvre_holds_the_attacker_who_then_cannot_move():
    scene = strike(brawl(), [40, 20, 1], "manoeuvre", counter="hold").scene
    with pytest.raises(RulesError, match="is held"):
        step(replace(scene, done=()), fight.move, [], "ann", False)


def test_a_hold_ends_when_the_holder_falls_or_leaves():
    scene = replace(brawl(foe=thug(hp=2)), stances={"ann": Stance(held=True, holder="foe")})
    assert strike(scene, [90], "none").scene.stance("ann").held
    assert not strike(scene, [40, 1, 1], "none").scene.stance("ann").held
    assert not step(scene, fight.leave, [], "foe").scene.stance("ann").held


def test_the_prone_are_easier_to_hit_and_get_up_on_a_good_defence():
    ref = strike(brawl(foe=THUG.with_body(prone=True)), [90, 8, 40])
    assert "1 bonus die" in said(ref)
    assert not ref.who("foe").body.prone


def test_surprise():
    assert hp(strike(brawl(), [99, 1, 1], "none", surprise="automatic")) == (11, 10)
    assert hp(strike(brawl(), [100], "none", surprise="automatic")) == (11, 12)
    with pytest.raises(RulesError, match="no defence"):
        strike(brawl(), [], surprise="bonus")
    stalker = brawl(ANN.with_value("Stealth", 50))
    assert "sees it coming" in said(step(stalker, melee.notice, [12], "ann", "foe"))
    assert "taken by surprise" in said(step(stalker, melee.notice, [13], "ann", "foe"))


def test_a_stand_in_is_asked_and_told_and_nothing_is_rolled_for_them():
    scene = brawl(foe=replace(stand_in(ann(armour=1), ""), name="Bert"))
    ref = strike(scene, [20, 3, 4], heard=["Regular", "Failure"])
    assert "Tell Bert: 7 damage" in said(ref)
    assert (ref.who("foe").hp, ref.who("foe").body.unconscious) == (5, True)
    assert hp(strike(scene, [40], "fight back", heard=["Hard", "4"])) == (7, 11)


def test_the_order_goes_by_dex_then_skill_with_readied_guns_first():
    slow, skilled = THUG.with_value("DEX", 15), THUG.with_value("Fighting (Brawl)", 70)
    scene = brawl(slow=slow, skilled=skilled)
    assert scene.order == ["ann", "skilled", "foe", "slow"]
    scene = step(scene, fight.ready, [], "slow", True).scene
    assert scene.order == ["slow", "ann", "skilled", "foe"]
    with pytest.raises(RulesError, match="only for a shot"):
        step(scene, fight.strike, [], "slow", Blow("ann"))
    assert step(scene, fight.move, [], "slow", False).scene.turn == "ann"


def test_a_delay_lasts_one_round():
    scene = step(brawl(last=THUG.with_value("DEX", 15)), fight.delay, [], "ann", "foe").scene
    assert scene.order == ["foe", "ann", "last"]
    with pytest.raises(RulesError, match="It is Thug's"):
        strike(scene, [])
    for id in scene.order:
        scene = step(scene, fight.end_turn, [], id).scene
    assert (scene.round, scene.order) == (2, ["ann", "foe", "last"])


def test_as_published_a_blow_after_a_run_waits_for_the_end_of_the_round():
    scene = step(brawl(), fight.move, [], "ann", True).scene
    strike(scene, [90], "none")
    with pytest.raises(RulesError, match="end of the round"):
        strike(scene, [], "none", options={"moving": "far"})
    scene = step(
        step(scene, fight.delay, [], "ann", ROUND_END).scene, fight.end_turn, [], "foe"
    ).scene
    assert strike(scene, [90], "none", options={"moving": "far"}).scene.round == 2


def test_the_first_dying_roll_is_due_when_the_next_round_ends():
    scene = strike(brawl(foe=thug(hp=6)), [40, 3, 3], "none").scene
    assert (scene.round, scene.people["foe"].body.dying) == (2, True)
    scene = step(scene, fight.end_turn, [], "ann").scene
    with pytest.raises(RulesError, match="Thug must first roll CON"):
        step(scene, fight.next_round, [])
    assert step(scene, fight.dying_roll, [60], "foe").scene.round == 3
    assert step(scene, fight.dying_roll, [61], "foe").who("foe").body.dead


def test_the_dying_can_be_stabilised_or_finished_off():
    scene = brawl(foe=thug(hp=0).with_body(dying=True, unconscious=True, major_wound=True))
    helped = step(scene, fight.first_aid, [30], "ann", "foe").scene
    assert (helped.people["foe"].hp, helped.round) == (1, 2)
    assert step(scene, fight.finish_off, [], "ann", "foe").who("foe").body.dead
    with pytest.raises(RulesError, match="not helpless"):
        step(brawl(), fight.finish_off, [], "ann", "foe")
    with pytest.raises(RulesError, match="takes two"):
        step(Fight({"ann": ANN}), fight.next_round, [])


@pytest.mark.parametrize(
    ("defence", "heard", "faces", "says"),
    [
        ("dodge", ["Hard"], [15], "You dodge it"),
        ("fight back", ["Hard"], [25], "The attack lands"),
        ("fight back", ["Regular"], [1, 2, 3], "5 damage"),
        ("manoeuvre", ["Failure"], [50], "Your manoeuvre works"),
        ("dodge", ["Failure"], [90], "You both fail"),
        ("dodge", [defending.NOT_SAID], [30], "Tell the Keeper: Regular"),
        ("dive", [], [], "dives for cover"),
    ],
)
def test_defending_against_a_spoken_attack(defence, heard, faces, says):
    guard = defending.Guard(defence)
    assert says in said(step(Scene({"me": ANN}), defending.defend, faces, "me", guard, heard=heard))
