import random
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

import pytest

from pyrules import RulesError
from pyrules.dice import Seeded
from pyrules.house import hit_chance
from pyrules.house.checks import Difficulty, Edge, level_of
from pyrules.house.gm import fear, fight
from pyrules.house.gm.board import Enemy, GmBoard
from pyrules.house.rolls import attacks, tiers
from pyrules.house.rolls.attempts import attempt
from pyrules.house.rolls.terms import Terms, prospect
from pyrules.house.rules import DEFAULTS, Rules
from pyrules.house.sheet.character import Body, Carried, Piece
from tests.rules.house.people import ANN, play, table

BOARD = GmBoard(party={"ann": ANN}, enemies={"guard": Enemy("Guard", 2)})
HELPS = ["Target surprised", "Target flanked", "Better ground"]


@pytest.mark.parametrize(
    ("tier", "ours", "theirs"),
    [(0, "84", 9), (1, "60", 40), (2, "30", 50), (3, "12", 84), (4, "1.44", 91)],
)
def test_the_odds_of_each_tier(tier, ours, theirs):
    assert hit_chance(60, tier) * 100 == Fraction(ours)
    assert tiers.enemy_hit_chance(tier) * 100 == theirs


def test_there_is_no_fifth_tier():
    with pytest.raises(RulesError, match="from 0 to 4"):
        hit_chance(60, 5)


def test_long_range_comes_off_before_the_half_and_the_fifth():
    skill = prospect(ANN, "Bow", Terms(band="long"), DEFAULTS).skill
    assert skill == 45
    assert [level_of(n, skill).label for n in (9, 10, 22, 23)] == [
        "Extreme",
        "Hard",
        "Hard",
        "Regular",
    ]


def test_situations_count_for_two_at_most_and_hope_and_fear_come_after():
    assert [step.tier for step in tiers.walk(4, HELPS, experience=True)] == [4, 3, 2, 2, 1]
    assert tiers.walk(4, [*HELPS, "Target in cover"])[-1].tier == 2
    assert tiers.walk(0, HELPS, fear=True)[-1].tier == 0
    with pytest.raises(RulesError, match="Keep your Hope"):
        tiers.walk(1, HELPS[:1], experience=True)


def test_any_advantage_cancels_any_disadvantage():
    terms = Terms(tier=4, aim="advantage", edge=Edge.ADVANTAGE)
    assert prospect(ANN, "Bow", terms, DEFAULTS).edge is Edge.NONE


def test_an_experience_costs_one_hope_and_gives_a_tier_or_advantage():
    who, check = play(
        attempt, [55], replace(ANN, hope=1), "Sword", DEFAULTS, Terms(tier=2, experience="Soldier")
    )
    assert (who.hope, check.passed, who.used) == (0, True, ("Sword",))
    assert play(attempt, [95, 30], ANN, "Dodge", DEFAULTS, Terms(experience="Coward")).check.passed
    with pytest.raises(RulesError, match="costs 1 Hope, and Ann has 0"):
        play(attempt, [], who, "Sword", DEFAULTS, Terms(experience="Soldier"))


def test_a_critical_gives_hope_and_stress_within_their_limits():
    who = play(attempt, [5, 8], ANN, "STR", DEFAULTS).who
    assert (who.hope, who.stress, who.used) == (3, 63, ())
    full = replace(ANN, hope=6, stress=85).with_value("Cthulhu Mythos", 10)
    who = play(attempt, [1, 8], full, "STR", DEFAULTS).who
    assert (who.hope, who.stress) == (6, 89)
    assert play(attempt, [1], ANN, "STR", table(stress_check="off")).who.stress == 55


def test_only_the_higher_tier_sets_the_dex_penalty():
    who = replace(ANN, armour=(Piece(1, 3, eased=20), Piece(2, 2, "energy")))
    assert prospect(who, "Dodge", Terms(), DEFAULTS).skill == 35
    who = replace(ANN, armour=(Piece(1, 3), Piece(2, 2, "energy")))
    assert [prospect(who, n, Terms(), DEFAULTS).skill for n in ("Dodge", "DEX", "Sword")] == [
        15,
        50,
        60,
    ]


@pytest.mark.parametrize(
    ("flaws", "dice"),
    [
        ((), "1D8+1+DB"),
        (("metal",), "1D8+1+½DB"),
        (("damage",), "1D8+1-1+DB"),
        (("bonus",), "1D8+1+½DB"),
        (("metal", "bonus"), "1D8+1"),
    ],
)
def test_poor_weapons(flaws, dice):
    assert attacks.damage_dice(attacks.weapon(Carried("Long sword", flaws), DEFAULTS)) == dice


def attack(faces, board=BOARD, rules=DEFAULTS, weapon="Long sword", heard=(), **terms):
    return play(
        fight.player_attacks,
        faces,
        board,
        "ann",
        weapon,
        "guard",
        Terms(**terms),
        rules,
        heard=heard,
    )


def test_a_hit_meets_a_dodge_and_then_dr():
    assert attack([31]).enemies["guard"].lost == 0
    assert attack([30, 25]).enemies["guard"].lost == 0
    assert attack([30, 26, 5]).enemies["guard"].lost == 4
    assert attack([30, 5], rules=table(enemy_dodge="never")).enemies["guard"].lost == 4


def test_a_critical_cannot_be_dodged_and_deals_the_most():
    strong = BOARD.with_member("ann", ANN.with_value("STR", 70))
    assert attack([3, 1], strong).enemies["guard"].lost == 9 + 4 - 2


def test_half_a_damage_bonus_rounds_down():
    strong = BOARD.with_member("ann", ANN.with_value("STR", 70))
    assert attack([30, 80, 5, 3], strong, weapon="Bow").enemies["guard"].lost == 5 + 1 - 2


def test_fear_buys_a_dodge_or_a_tier():
    rich, rules = replace(BOARD, fear=2), table(enemy_dodge="fear")
    assert attack([30, 10], rich, rules, heard=["Dodge"]).fear == 1
    assert attack([30, 5], BOARD, rules).enemies["guard"].lost == 4
    assert attack([13], rich, fear=True).fear == 1
    assert fear.bank(replace(BOARD, fear=11), 3).state.fear == 12


def test_a_crossbow_must_be_reloaded_and_everybody_acts_once():
    board = attack([80], weapon="Crossbow")
    with pytest.raises(RulesError, match="has acted"):
        attack([], board)
    with pytest.raises(RulesError, match="is empty"):
        attack([], replace(board, acted=()), weapon="Crossbow")


@pytest.mark.parametrize(
    ("faces", "hp"), [([51], 11), ([25, 17], 11), ([25, 18, 4], 7), ([26, 35], 11), ([5, 6, 4], 7)]
)
def test_a_dodge_must_match_the_hit(faces, hp):
    board = play(
        fight.enemy_attacks, faces, replace(BOARD, side="gm"), "guard", "ann", "physical", DEFAULTS
    )
    assert board.party["ann"].hp == hp


def test_an_enemy_pays_fear_to_act_out_of_turn():
    with pytest.raises(RulesError, match="costs 1 Fear"):
        play(fight.enemy_attacks, [], BOARD, "guard", "ann", "physical", DEFAULTS)
    board = play(
        fight.enemy_attacks, [70], replace(BOARD, fear=1), "guard", "ann", "physical", DEFAULTS
    )
    assert (board.fear, board.acted) == (0, ())


def test_the_dying_first_roll_when_the_next_round_ends():
    dying = replace(ANN, hp=0, body=Body(True, True, True))
    board = play(fight.next_side, [], replace(BOARD.with_member("ann", dying), side="gm"), DEFAULTS)
    board = play(fight.next_side, [50], replace(board, side="gm"), DEFAULTS)
    assert play(fight.next_side, [51], replace(board, side="gm"), DEFAULTS).party["ann"].body.dead


def test_the_rules_follow_each_layer_of_edits():
    site = {"tiers": {"Tier 2": {"needs": "Regular", "dr": "5"}}}
    rules = Rules(
        layers=(site, {"tiers": {"Tier 2": {"dr": "0", "hp": "many"}, "Tier 9": {"hp": "1"}}})
    )
    assert rules.tier(2).needs.difficulty is Difficulty.REGULAR
    assert (rules.tier(2).dr, rules.tier(2).hp) == (0, 12)
    assert hit_chance(60, 2, rules=rules) == Fraction(3, 5)


@pytest.mark.parametrize("seed", range(20))
def test_random_fights_never_reach_an_illegal_state(seed):
    chance, dice = random.Random(seed), Seeded(seed)
    rules = table(soak_mode=chance.choice(["store", "endless"]))
    party = {"ann": ANN, "bo": replace(ANN, name="Bo", armour=(Piece(1, 2),))}
    board = fight.add_enemies(GmBoard(3, party), "", chance.randrange(5), 3, rules).state
    for _ in range(150):
        who, enemy = chance.choice(list(party)), chance.choice(list(board.enemies))
        terms = Terms(experience=chance.choice(["", "Soldier"]), fear=chance.random() < 0.1)
        moves = [
            (fight.player_attacks, who, "Long sword", enemy, terms),
            (fight.enemy_attacks, enemy, who, "physical"),
            (fight.next_side,),
        ]
        rule, *arguments = chance.choice(moves)
        with suppress(RulesError):
            board = rule(dice, board, *arguments, rules).state
        assert 0 <= board.fear <= 3
        assert len(set(board.acted)) == len(board.acted)
        assert all(0 <= each.lost <= rules.tier(each.tier).hp for each in board.enemies.values())
        for each in board.party.values():
            assert 0 <= each.hp <= 11
            assert 0 <= each.hope <= 6
            assert all(piece.soaked <= 10 for piece in each.armour)
            if not each.body.dead:
                assert each.body.dying == (each.hp == 0 and each.body.major_wound)
                assert each.hp or each.body.unconscious
    assert board.round > 1
