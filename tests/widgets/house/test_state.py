"""A rule minds what state its people are in, and a button says what the rule will do."""

from dataclasses import replace

import pytest

from lantern.widgets.core.journal import LOG
from lantern.widgets.house.records import BATTLES, CHARACTERS, DRAFTS, GM_BOARDS
from pyrules.house.gm.board import Enemy, GmBoard
from pyrules.house.sheet.character import Body, Carried
from tests.rules.house.people import ANN, SCORES
from tests.widgets.device import Refused

OUT = replace(ANN, hp=0, body=Body(unconscious=True))
DYING = replace(ANN, hp=0, body=Body(True, True, True, True))
DEAD = replace(ANN, hp=0, body=Body(True, True, True, True, True))
BO = replace(ANN, name="Bo", experiences=("Sharpshooter",))


def board(device):
    return device.get(GM_BOARDS, "current")


def guard_and_ann(device):
    return device.open("house-fight").tap("Ann").tap("Add enemies", name="Guard", tier=2)


def gunship(device):
    """Ann flies a turret ship with Bo at its guns, six hexes from a Tier 2 enemy."""
    device.put(CHARACTERS, "bo", BO)
    fleet = device.open("house-fleet")
    fleet.tap("Launch", profile="Gunship", name="Mule", pilot="ann", gunner="bo", droid=True)
    fleet.type(side="enemy", profile="Heavy fighter").tap("Launch")
    return device.open("house-battle")


def in_sight(screen):
    return [each.text for each in screen.html.select(".result strong, .result li")]


def chosen(screen, name):
    return screen.html.select_one(f"[name={name}] [selected]")["value"]


def test_the_unconscious_roll_only_con_unless_overruled(device, ann):
    ann(OUT)
    skills = device.open("house-skills").tap("CON").tap("Roll", 20)
    skills.tap("POW").tap("Roll", 20, heard=["Roll anyway"])
    assert ("rolled while unconscious" in skills.result, ann().is_awake) == (True, False)
    weapons = device.open("house-weapons").tap("Attack")
    assert ("Ann is unconscious" in weapons.result, "Roll" in weapons.buttons) == (True, False)
    with pytest.raises(Refused, match="unconscious"):
        device.open("house-stress").tap("Check Stress")


def test_no_odds_are_promised_for_an_experience_that_cannot_be_paid_for(device, ann):
    ann(replace(ANN, hope=0))
    skills = device.open("house-skills").tap("Sword").type(experience="Soldier")
    assert ("Ann has 0" in skills.result, "Roll" in skills.buttons) == (True, False)


@pytest.mark.parametrize(("skill", "odds"), [(1, "5% to succeed"), (95, "89% to succeed")])
def test_the_roll_needed_minds_both_bands(device, ann, skill, odds):
    ann(ANN.with_value("Climb", skill))
    assert f"{odds}: Regular, {odds.split('%')[0]} or less" in device.open("house-roll").text


def test_an_enemy_goes_for_somebody_on_their_feet_and_never_the_dead(device):
    for id, who in {"a": DEAD, "b": OUT, "c": ANN}.items():
        device.put(CHARACTERS, id, who)
    party = dict.fromkeys("abc", ANN)
    device.put(GM_BOARDS, "current", GmBoard(1, party, {"rat": Enemy("Rat", 1)}, side="gm"))
    fight = device.open("house-fight").tap("Attack with Rat")
    assert [each["value"] for each in fight.html.select("[name=target] option")] == ["c", "b"]


@pytest.mark.parametrize("pilot", [OUT, DEAD])
def test_a_ship_with_a_senseless_pilot_coasts_and_its_gunner_fires(device, ann, pilot):
    battle = gunship(device)
    ann(pilot)
    with pytest.raises(Refused, match="Ann is"):
        battle.act("pilot", {"id": ["ship Mule"], "hand": ["droid"]})
    assert "Mule has 11 Power Speed limit 0" in battle.tap("Coast").result
    battle.tap("Set Power").tap("Ready the enemy", 80).tap("Fire", 30, 8)
    assert device.get(CHARACTERS, "bo").used == ("Pilot (Targeting)",)


def test_a_pilot_who_falls_in_mid_round_does_not_move(device, ann):
    battle = gunship(device).tap("Roll for Power", 50).tap("Set Power").tap("Ready the enemy", 80)
    assert any(label.startswith("Fly") for label in battle.buttons)
    ann(OUT)
    assert not any(label.startswith("Fly") for label in battle.buttons)


def test_the_crew_can_be_changed(device, ann):
    battle = gunship(device)
    ann(DEAD)
    assert "Bo, Pilot 70" in battle.tap("Take the helm").text
    device.put(CHARACTERS, "cy", replace(ANN, name="Cy"))
    fleet = device.open("house-fleet").tap("Change the crew", pilot="cy", gunner="bo")
    assert "Gunship · Cy, Bo, droid" in fleet.text
    with pytest.raises(Refused, match="other than the pilot"):
        fleet.tap("Change the crew", pilot="bo")


def test_the_droids_cap_is_on_the_button(device, ann):
    battle = gunship(device).type(hand="droid")
    assert "Ann, Pilot 60" in battle.text
    assert "Pilot (Starship) 60" in battle.tap("Roll for Power", 61).result


def test_the_gunners_experience_leaves_the_odds_with_the_gunner(device, ann):
    battle = gunship(device).tap("Roll for Power", 50).tap("Set Power").tap("Ready the enemy", 80)
    assert "Fire 70%" in battle.type(hand="gunner", experience="Sharpshooter").text
    assert "Fire 35%" in battle.type(hand="pilot").text
    assert "Regular is not enough" in battle.tap("Fire", 36).result


def test_a_crafters_experience_leaves_the_odds_with_the_crafter(device, ann):
    device.put(CHARACTERS, "bo", BO)
    shop = device.open("house-workshop")
    assert "84% to succeed" in shop.type(experience="Soldier").text
    assert "60% to succeed" in shop.type(crafter="bo").text


@pytest.mark.parametrize(
    ("who", "says"), [(DYING, "the rules would need First Aid"), (DEAD, "no rule raises the dead")]
)
def test_raising_hp_says_what_it_went_round(device, ann, who, says):
    ann(who)
    assert says in device.open("house-vitals").tap("Raise HP").text
    assert (ann().hp, ann().conditions) == (1, ["Major wound"])


def test_lowering_stress_says_that_it_skipped_the_break(device, ann):
    ann(replace(ANN, stress=45))
    assert "No shock was rolled" in device.open("house-vitals").tap("Lower Stress").text
    assert (ann().hp, ann().threshold) == (11, 44)


def test_the_editor_remarks_on_what_is_over_its_limit(device, ann):
    editor = device.open("house-editor").tap("Set numbers", HP=40, Hope=20, Stress=150)
    for pool, most in (("HP 40", 11), ("Hope 20", 6), ("Stress 150", 99)):
        assert f"{pool} is over its limit of {most}" in in_sight(editor)
    assert (ann().hp, ann().hope, ann().stress) == (40, 20, 150)


def test_the_breaking_point_follows_typed_stress_and_nothing_else(device, ann):
    ann(replace(ANN, stress=70, rested_stress=65))
    editor = device.open("house-editor").tap("Set numbers", Luck=12)
    assert ann().threshold == 52
    editor.tap("Set numbers", POW=40, Stress=40)
    assert ann().threshold == 32


@pytest.mark.parametrize(("answer", "pool"), [("Bank it", 1), ("Spend it", 0)])
def test_the_workshop_banks_what_it_is_told_to(device, ann, answer, pool):
    guard_and_ann(device)
    shop = device.open("house-workshop").tap("Set the stock", **{"tier 1": 100})
    shop.tap("Craft", 95, heard=[answer])
    assert board(device).fear == pool


def test_moving_on_keeps_the_fear_and_overruling_takes_it_back(device, ann):
    fight = guard_and_ann(device).tap("Attack with Ann").tap("Roll", 93)
    fight.tap("Overrule a roll", heard=["Failure"])
    assert board(device).fear == 0
    fight.tap("Undo").tap("GM's turn")
    assert board(device).fear == 1


def test_a_critical_failure_costs_a_full_pool_nothing(device, ann):
    device.put(GM_BOARDS, "current", GmBoard(12))
    guard_and_ann(device).tap("Attack with Ann").tap("Roll", 93).tap("Critical failure")
    assert board(device).fear == 12


def test_the_pools_last_word_goes_when_the_pool_moves(device, ann):
    pool = device.open("house-fear").tap("Start a campaign", players=4)
    assert "Fear 4. One for each" in pool.text
    night = device.open("house-party-rest").tap("Time passes")
    night.act("time.let_pass", {"ticked": ["resting"], "players": ["4"]}, [2])
    assert ("Fear − 10" in pool.text, "Fear 4" in pool.text) == (True, False)
    assert "Undo" not in pool.buttons


def test_a_death_that_luck_took_back_is_not_in_the_recap(device, ann):
    ann(DYING)
    device.open("house-wounds").tap("Roll CON to stay alive", 70).tap("Reroll", 20)
    entries = [entry for entry in device.all(LOG).values() if not entry.undone]
    titles = [event.title for entry in entries for event in entry.events]
    assert ("Ann holds on" in titles, "Ann is dead" in titles) == (True, False)


def test_luck_reaches_the_first_of_two_dying_rolls(device):
    party = {"ann": DYING, "bo": replace(DYING, name="Bo")}
    for id, who in party.items():
        device.put(CHARACTERS, id, who)
    device.put(GM_BOARDS, "current", GmBoard(party=party, side="gm", dying=("ann", "bo")))
    device.open("house-fight").tap("Next round", 70, 20).tap("Reroll", 30)
    assert [(who.is_dying, who.luck) for who in device.all(CHARACTERS).values()] == [
        (True, 40),
        (True, 50),
    ]


def test_luck_reaches_ones_own_roll_in_acting_together(device, ann):
    ann(replace(ANN, hope=3))
    hope = device.open("house-hope").tap("Roll together", 80, heard=["Failure"], name="Sword")
    assert "You both succeed" in hope.tap("Reroll", 40).result
    assert (ann().hope, ann().luck) == (0, 40)


@pytest.mark.parametrize(("typed", "skill"), [("sword", 60), ("FLAIL", 45)])
def test_a_weapons_skill_is_found_however_it_was_typed(device, ann, typed, skill):
    ann(replace(ANN.with_value("Flail", 45), weapons=(Carried("Axe"),)))
    device.open("house-table", id="weapons").tap("Axe").tap("Save", skill=typed)
    weapons = device.open("house-weapons")
    assert f"Attack {skill}" in weapons.text
    assert "Regular success" in weapons.tap("Attack").tap("Roll", skill, 3).result


def test_raising_a_tiers_hp_does_not_revive_the_beaten(device, ann):
    enemies = {"old": Enemy("Old", 1, lost=8), "hurt": Enemy("Hurt", 1, lost=7)}
    device.put(GM_BOARDS, "current", GmBoard(enemies=enemies))
    device.open("house-table", id="tiers").tap("Tier 1").tap("Save", hp=20)
    assert [each["value"] for each in device.open("house-fight").html("data")] == ["0", "13"]


def test_a_major_wound_reads_as_who_is_the_worse_for_it(device, ann):
    fight = guard_and_ann(device).tap("GM's turn").tap("Attack with Guard")
    fight.tap("Roll", 40, 60, 7, 70)
    assert in_sight(fight) == ["Ann takes 7", "Major wound", "Ann is unconscious"]
    assert fight.buttons.count("Reroll") == 2


def test_forms_keep_their_choices_after_a_roll(device, ann):
    ann(OUT)
    device.put(CHARACTERS, "bo", BO)
    assert chosen(device.open("house-healing").tap("First Aid", 80, healer="bo"), "healer") == "bo"
    wounds = device.open("house-wounds").tap("Take it", damage=0, harm="energy")
    assert chosen(wounds, "harm") == "energy"


def test_a_draft_is_mentioned_and_not_thrown_away_unasked(device):
    create = device.open("house-create").type(**SCORES)
    assert "is half made" in device.open("house-roster").text
    with pytest.raises(AssertionError, match="will be thrown away"):
        create.tap("Start again")
    create.tap("Start again", heard=["Start again"])
    assert device.all(DRAFTS) == {}


def test_nothing_on_a_board_is_replaced_unasked(device, ann):
    battle = gunship(device)
    battle.act("skirmish", {}, heard=["Start the skirmish"])
    device.open("house-fleet").tap("Clear the map", heard=["Clear the map"])
    guard_and_ann(device).tap("End the fight", heard=["End the fight"])
    device.open("house-fear").tap("Bank a Fear").tap("Start a campaign", heard=["Replace it"])
    assert (device.get(BATTLES, "current").ships, board(device).enemies) == ({}, {})
