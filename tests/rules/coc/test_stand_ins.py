"""A stand-in on the Keeper's board, and the sheet that answers its calls and takes its orders."""

import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from pyrules import RulesError, plain
from pyrules.coc import answers, orders
from pyrules.coc.chase import conflict, runners
from pyrules.coc.chase import staging as chase_staging
from pyrules.coc.chase.state import Chase, Runner
from pyrules.coc.chase.vehicles import VEHICLES
from pyrules.coc.combat import by_hand, casting, choosing, fight, gunfire, melee, staging
from pyrules.coc.combat.firearms import Fire, Spray
from pyrules.coc.combat.melee import Blow
from pyrules.coc.combat.referee import Referee
from pyrules.coc.combat.scene import Fight, Stance
from pyrules.coc.options import DEFAULTS
from pyrules.coc.rolls.checks import Difficulty, Level
from pyrules.coc.sanity.group import group_sanity_roll
from pyrules.coc.sanity.insanity import Horror
from pyrules.coc.sheet.armoury import UNARMED, WEAPONS
from pyrules.coc.sheet.character import Spell
from pyrules.coc.sheet.stand_ins import stand_in
from pyrules.coc.sheet_calls import RollCheck, RollDamage, RollSanity
from pyrules.dice import NeedsAnswer, Scripted, Seeded
from tests.rules.coc.people import ANN, ann, luck_price, play, told, with_luck
from tests.rules.coc.scenes import THUG, armed, brawl, step, thug
from tests.rules.coc.test_random_play import chase_moves, fight_moves

AWAY = stand_in(ANN, "")
GUNNER = stand_in(armed(".32 automatic"), "")
ONE_SHOT = Fire(".32 automatic", (Spray("foe"),))


def asked(scene, rule, faces, *arguments, heard=()):
    with pytest.raises(NeedsAnswer) as need:
        rule(Referee(Scripted(faces, heard), scene), *arguments)
    return need.value.asked


def given(outcome):
    return [event.order for event in outcome.events if event.order]


@pytest.mark.parametrize(
    ("defence", "attack", "needs"),
    [
        ("dodge", 25, Level.HARD),
        ("fight back", 25, Level.EXTREME),
        ("fight back", 51, Level.REGULAR),
        ("fight back", 1, None),
    ],
)
def test_a_defender_is_told_the_level_that_would_win(defence, attack, needs):
    question = asked(brawl(AWAY), melee.exchange, [attack], "foe", Blow("ann", defence=defence))
    assert (question.who, question.call.needs) == ("ann", needs)


@pytest.mark.parametrize(
    ("defence", "needs"), [("dodge", Level.EXTREME), ("fight back", Level.HARD)]
)
def test_an_attacker_rolls_after_the_keeper_and_is_told_what_to_beat(defence, needs):
    question = asked(brawl(AWAY), melee.exchange, [25], "ann", Blow("foe", defence=defence))
    assert question.call == RollCheck("Fighting (Brawl)", needs=needs)


@pytest.mark.parametrize(("power", "needs"), [(59, Level.HARD), (61, Level.EXTREME)])
def test_the_target_of_a_spell_wins_a_tie_only_with_the_higher_pow(power, needs):
    witch = thug(spells=(Spell("Dread"),)).with_value("POW", power).with_value("DEX", 90)
    question = asked(brawl(AWAY, witch), casting.begin, [25], "foe", "Dread", "ann", True)
    assert question.call == RollCheck("POW", needs=needs, purpose="to resist")


def test_luck_is_priced_for_the_level_that_wins():
    call = RollCheck("Climb", needs=Level.HARD)
    assert luck_price(answers.check, [40], ANN, call) == 15
    who, said = with_luck(answers.check, [40], [], ANN, call).state
    assert (who.luck, who.marks, said) == (15, (), "sent:HARD")
    assert play(answers.check, [40], ANN, call).state == (ANN, "sent:REGULAR")
    assert play(answers.check, [25], ANN, call).state.who.marks == ("Climb",)


@pytest.mark.parametrize(
    "call",
    [
        RollCheck("Climb", needs=None),
        RollCheck("Climb", wasted=True),
        RollCheck("Climb", malfunction=55),
        RollCheck("Climb", needs=Level.CRITICAL),
    ],
)
def test_no_luck_is_offered_where_it_could_buy_nothing(call):
    assert luck_price(answers.check, [55], ANN, call) is None


def test_luck_is_not_offered_to_dodge_a_blow_that_has_missed():
    assert asked(brawl(AWAY), melee.exchange, [51], "foe", Blow("ann")).call.wasted
    assert not asked(brawl(AWAY), melee.exchange, [50], "foe", Blow("ann")).call.wasted


def test_each_shot_is_called_for_with_its_own_dice():
    fire = Fire(".32 automatic", (Spray("foe", 2),), band=1)
    second = asked(brawl(GUNNER), gunfire.shoot, [], "ann", fire, heard=["sent:FAILURE"])
    assert second.call == RollCheck(
        "Firearms (Handgun)", Difficulty.HARD, -1, Level.HARD, malfunction=99, purpose="for shot 2"
    )


def test_an_impaling_hit_is_rolled_with_the_sheets_own_bonus():
    call = RollDamage("1D4+DB", extreme=True, impales=True)
    assert play(answers.damage, [3], ANN, call).state.said == str(4 + 4 + 3)


@pytest.mark.parametrize(
    ("faces", "heard", "expected"),
    [
        ([], ["sent:FAILURE"], [orders.SpendRounds(".32 automatic", 1)]),
        ([90], ["roll"], [orders.SpendRounds(".32 automatic", 1)]),
        ([], ["sent:malfunction", "4"], [orders.SetWeapon(".32 automatic", "jammed")]),
        ([], ["FAILURE"], [orders.SpendRounds(".32 automatic", 1, heard=True)]),
        ([], ["malfunction", "4"], [orders.SetWeapon(".32 automatic", "jammed", heard=True)]),
    ],
)
def test_an_order_for_a_gun_says_whether_the_shot_was_only_called_out(faces, heard, expected):
    ref = step(brawl(GUNNER), gunfire.shoot, faces, "ann", ONE_SHOT, heard=heard)
    assert given(ref.outcome) == expected


@pytest.mark.parametrize("said", ["sent:roll", "sent:malfunction", "sent:", "sent:sent:HARD"])
def test_a_sheet_can_send_only_a_result(said):
    assert not asked(brawl(AWAY), melee.exchange, [25], "foe", Blow("ann")).accepts(said)


@pytest.mark.parametrize("conscious", [True, False])
def test_a_con_roll_that_was_heard_is_not_made_again(conscious):
    who = play(orders.TakeDamage(6, True, conscious).carry_out, [], ANN, DEFAULTS).state
    assert (who.hp, who.body.major_wound, who.body.unconscious) == (5, True, not conscious)


def test_a_wound_that_the_keeper_took_for_a_lesser_one_has_its_con_roll():
    who = play(orders.TakeDamage(6, True).carry_out, [51], ANN, DEFAULTS).state
    assert who.body.unconscious


def test_a_sanity_roll_is_made_on_the_sheet_and_its_loss_comes_back_as_an_order():
    assert play(answers.sanity, [61, 5], ANN, RollSanity("1/1D6")).state == (ANN, "sent:5")
    ghoul = Horror("Ghoul", mythos=True)
    (order,) = given(play(group_sanity_roll, [], {"ann": AWAY}, "1/1D6", ghoul, heard=["sent:5"]))
    taken = play(order.carry_out, [71], ANN, DEFAULTS)
    assert (taken.state.sanity, taken.state.mind.horrors) == (55, {"Ghoul": 5})
    assert "Your mind shuts it out" in told(taken)


def test_a_loss_that_was_called_out_asks_first_and_rolls_nothing_again():
    heard = ["6", "For some hours", "4"]
    (order,) = given(play(group_sanity_roll, [], {"ann": AWAY}, "1/1D6", heard=heard))
    who = play(order.carry_out, [], ANN, DEFAULTS).state
    assert order.asks_first
    assert (who.sanity, who.mind.lost_today, who.mind.temporary_hours) == (54, 6, 4)


def test_a_secret_sanity_roll_does_not_say_what_was_seen():
    outcome = play(group_sanity_roll, [61, 2], {"ann": AWAY}, "1/1D6", Horror("Ghoul"), True)
    assert given(outcome) == [orders.LoseSanity(2)]


def test_a_change_by_hand_sends_only_what_was_changed():
    changed = replace(AWAY, hp=4).with_body(prone=True)
    ref = Referee(Scripted([]), brawl(AWAY))
    by_hand.set_state(ref, "ann", changed, {}, False)
    assert given(ref) == [orders.SetByHand({"HP": 4}, {"prone": True})]
    with pytest.raises(plain.Malformed, match="no condition called “cursed”"):
        plain.load(orders.SetByHand, {"conditions": {"cursed": True}})


def test_a_player_picks_their_weapon_or_their_manoeuvre():
    scene, every = brawl(stand_in(armed("Sabre"), "")), ("dodge", "fight back", "manoeuvre")

    def chosen(*heard):
        ref = Referee(Scripted([], heard), scene)
        return choosing.against_blow(ref, "foe", Blow("ann"), every)

    assert chosen("Fight back: Sabre") == Blow("ann", defence="fight back", reply="Sabre")
    assert chosen("Manoeuvre", "Hold them") == Blow("ann", defence="manoeuvre", counter="hold")


def test_somebody_on_foot_cannot_ram_back():
    car = Runner("pursuer", VEHICLES.row("Standard car"))
    chase = Chase({"ann": AWAY, "foe": THUG}, runners={"ann": Runner(), "foe": car})
    assert conflict.ram_defences(chase, "ann") == ["dodge", "none"]
    assert conflict.ram_defences(chase, "foe") == ["dodge", "fight back", "none"]


def test_a_board_that_is_set_up_again_keeps_its_ambush():
    people, stances = {"ann": AWAY, "foe": THUG}, {"foe": Stance(hidden=True, attacks=1)}
    sides = {"ann": Runner(), "foe": Runner("pursuer")}
    boards = (
        (staging, Fight(people, stances)),
        (chase_staging, Chase(people, stances, runners=sides)),
    )
    for rules, board in boards:
        again = rules.recast(rules.rewound(board), {"foe": "new"}, {"new": THUG}, {"ann": AWAY})
        assert again.stances == {"new": Stance(hidden=True)}


class Phones(Seeded):
    """The Keeper's dice, at a table where each call is answered from its own sheet."""

    def __init__(self, seed, sheets):
        super().__init__(seed)
        self.sheets, self.pick = sheets, random.Random(seed).choice

    def ask(self, question):
        if question.call is None or (question.accepts("roll") and self.pick(range(5)) == 0):
            return "roll" if question.call else self.pick(list(question.choices))
        call = plain.load(type(question.call), json.loads(json.dumps(plain.dump(question.call))))
        self.sheets[question.who], said = answers.answer(
            self, self.sheets[question.who], call
        ).state
        return question.read(said)


def meddling(pick, scene, id):
    other = pick(list(scene.people))
    who = scene.people[other]
    revived = replace(who, hp=who.max_hp, armour=pick([0, 1])).with_conditions(())
    return [
        *[(by_hand.set_state, other, revived, {}, False)] * 2,
        (by_hand.put_right, other, pick(who.weapons).name),
        (by_hand.hurt, other, "1D6", pick([True, False])),
        *([(fight.finish_off, id, other)] if isinstance(scene, Fight) else []),
    ]


def evening(seed, chase):
    """Gives a count of the orders that were carried out."""
    unreliable = replace(WEAPONS["Thompson"], loaded=5, malfunction=80)
    sheets = {
        "ann": ann(weapons=(UNARMED, WEAPONS["Hatchet"], unreliable), armour=1),
        "bert": armed(".38 revolver", who=ann(name="Bert"), malfunction=85).with_value("DEX", 70),
    }
    people = {id: stand_in(who, "") for id, who in sheets.items()}
    people |= {"foe": armed(".32 revolver", who=THUG), "brute": thug(name="Brute", hp=12)}
    dice, pick, made = Phones(seed, sheets), random.Random(seed).choice, Counter()
    ref = Referee(dice, Fight(people, round=1))
    if chase:
        car = VEHICLES.row("Standard car") if seed % 2 else None
        sides = {id: Runner("quarry" if id in sheets else "pursuer", car) for id in people}
        ref = Referee(dice, Chase(people, runners=sides))
        runners.start(ref, 1, True)
    scene = ref.scene
    for _ in range(200):
        id = scene.turn or pick(scene.order)
        moves = (chase_moves if chase else fight_moves)(pick, scene, id) + meddling(pick, scene, id)
        (rule, *arguments), ref = pick(moves), Referee(dice, scene)
        try:
            rule(ref, *arguments)
        except RulesError:
            continue
        scene = ref.scene
        for event in (each for each in ref.events if each.order):
            order = plain.load(type(event.order), json.loads(json.dumps(plain.dump(event.order))))
            sheet = sheets[event.concerns]
            sheets[event.concerns] = order.carry_out(Scripted([]), sheet, DEFAULTS).state
            made[type(order)] += 1
        for each, sheet in sheets.items():
            assert stand_in(sheet, "") == scene.people[each], rule.__name__
    return made


@pytest.mark.parametrize("chase", [False, True])
def test_orders_alone_keep_each_sheet_equal_to_its_stand_in(chase):
    made = sum((evening(seed, chase) for seed in range(10)), Counter())
    expected = {orders.TakeDamage, orders.SetProne, orders.SpendRounds, orders.SetWeapon}
    expected |= {orders.Reload, orders.SetByHand}
    assert made.keys() >= expected | (set() if chase else {orders.Die, orders.ReceiveFirstAid})
