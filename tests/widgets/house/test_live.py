"""The house game at a live table. Ann has Sword 60, Dodge 35, CON 50, 11 HP and 2 Hope."""

import json
from dataclasses import replace

import pytest

from lantern.widgets.house.records import BATTLES, GM_BOARDS, STOCK
from pyrules.house.sheet.character import Body, Piece
from tests.rules.house.people import ANN
from tests.widgets.device import Refused
from tests.widgets.live.prompts import Prompting
from tests.widgets.live.tables import LiveTable

DYING = Body(major_wound=True, unconscious=True, dying=True, needs_medicine=True)


class Table(LiveTable):
    """Ann is at the board, against a guard of Tier 2: Hard to hit, Dodge 25, DR 2 and 12 HP."""

    def __init__(self, sheet=ANN):
        super().__init__("house")
        self.ann = self.join("Ann", sheet)
        self.answer = self.ann.open("house-answer")
        self.fight = Prompting(self, "house-fight").tap("Ann")
        self.fight.tap("Add enemies", name="Guard", tier=2)

    @property
    def board(self):
        return self.host.get(GM_BOARDS, "current")

    @property
    def guards_hp(self):
        return 12 - self.board.enemies["enemy Guard"].lost

    def attack(self, **fields):
        return self.fight.tap("Attack with Ann").tap("Ask for the roll", **fields)

    def strike(self, *faces, **fields):
        return self.fight.tap("GM's turn").tap("Attack with Guard").tap("Roll", *faces, **fields)

    def roll_on_sheet(self, skill, *faces):
        return self.ann.open("house-roll").act("roll", {"name": [skill]}, faces)

    def at(self, time):
        for device in self.devices:
            device.now = f"2031-10-31T{time}"


@pytest.fixture
def table():
    return Table()


def test_an_attack_and_its_damage_are_one_tap_on_the_phone(table):
    fight = table.attack()
    assert "30% to succeed" in table.answer.text
    table.answer.tap("Roll Sword", 30, 5)
    assert fight.listen(26).asks is None
    assert (table.guards_hp, table.ann.sheet.used) == (12 - (5 + 1 - 2), ("Sword",))


def test_a_critical_gives_its_hope_and_stress_once(table):
    fight = table.attack()
    table.answer.tap("Roll Sword", 3, 7)
    fight.listen()
    assert (table.ann.sheet.hope, table.ann.sheet.stress, table.guards_hp) == (3, 62, 12 - (9 - 2))
    assert "Apply it" not in table.ann.panel.buttons
    assert table.host.stand_in(table.ann).hope == 3


def test_an_experience_that_the_player_picks_walks_the_tier_on_the_board(table):
    fight = table.attack()
    assert "60% to succeed" in table.answer.text
    table.answer.tap("Soldier", 60, 5)
    assert "Tier 2, walked to 1" in fight.listen(26).result
    assert (table.ann.sheet.hope, table.guards_hp) == (1, 8)
    assert "Apply it" not in table.ann.panel.buttons


def test_an_experience_that_the_gm_ticks_is_the_players_to_keep(table):
    fight = table.attack(experience="Soldier")
    table.answer.tap("Roll Sword", 60).tap("Keep it")
    assert "Regular is not enough" in fight.listen().result
    assert (table.ann.sheet.hope, table.guards_hp) == (2, 12)


def test_no_experience_is_offered_at_tier_0(table):
    table.attack(situations=["Target surprised", "Target flanked"])
    assert not table.answer.html.select("[name=experience]")


def test_the_board_waits_while_luck_could_change_the_roll(table):
    fight = table.attack()
    table.answer.tap("Roll Sword", 70)
    assert fight.listen().asks
    table.answer.tap("Reroll", 12, 8)
    fight.listen(26)
    assert (table.ann.sheet.luck, table.guards_hp) == (40, 5)


def test_a_crossbow_is_emptied_on_its_owners_sheet(table):
    fight = table.attack(weapon="Crossbow")
    table.answer.tap("Roll Bow", 32, 3)
    fight.listen(26)
    assert (table.ann.sheet.weapons[1].empty, table.guards_hp) == (True, 12 - (3 + 2 - 2))


def test_a_weapon_that_is_not_on_the_sheet_is_the_tables(table):
    fight = table.attack(weapon="Axe")
    table.answer.tap("Roll Axe", 7, 8)
    fight.listen(26)
    assert (table.guards_hp, table.ann.sheet.weapons) == (6, ANN.weapons)


def test_after_a_hit_that_was_heard_the_phone_rolls_the_damage(table):
    fight = table.attack().hear("Hard", 26)
    table.answer.tap("Roll damage", 4)
    fight.listen()
    assert table.guards_hp == 9


def test_a_major_wound_lands_through_armour_with_its_con_roll_and_undo_takes_it_back():
    table = Table(replace(ANN, armour=(Piece(1, 2, soaked=9),)))
    fight = table.strike(40)
    assert "25% to succeed" in table.answer.text
    table.answer.tap("Roll Dodge", 26).tap("Keep it")
    fight.listen(7)
    table.answer.tap("Roll CON", 51).tap("Keep it")
    fight.listen()
    sheet = table.ann.sheet
    assert (sheet.hp, sheet.armour[0].soaked, sheet.conditions) == (
        5,
        10,
        ["Unconscious", "Major wound"],
    )
    fight.tap("Undo")
    sheet = table.ann.sheet
    assert (sheet.hp, sheet.armour[0].soaked, sheet.conditions) == (11, 9, [])


def test_the_phone_plays_by_the_gms_edits_to_the_armour_table():
    table = Table(replace(ANN, armour=(Piece(1, 1),)))
    table.host.open("house-table", id="armour").tap("Leather").tap("Save", dr=3)
    table.strike(40, 5, dodging=False)
    assert table.ann.sheet.hp == 9


def test_the_fights_end_wakes_the_sheet(table):
    table.strike(40, 6, dodging=False).hear("Failure").tap("End the fight", heard=["End the fight"])
    assert (table.ann.sheet.hp, table.ann.sheet.conditions) == (5, ["Major wound"])


def test_a_failed_roll_to_stay_alive_kills_the_sheet():
    table = Table(replace(ANN, hp=0, body=DYING))
    fight = table.fight.tap("GM's turn").tap("Next round").tap("GM's turn").tap("Next round")
    table.answer.tap("Roll CON", 51).tap("Keep it")
    fight.listen()
    assert table.ann.sheet.conditions == ["Dead"]


def test_somebody_who_was_saved_out_of_the_gms_hearing_does_not_die_on_catching_up():
    table = Table(replace(ANN, hp=0, body=DYING))
    table.asleep.add(table.ann)
    table.ann.open("house-healing").tap("First Aid", heard=["Regular"])
    table.fight.tap("GM's turn").tap("Next round").tap("GM's turn").tap("Next round").hear(
        "Failure"
    )
    table.asleep.clear()
    table.settle()
    assert "not dying on this sheet" in table.ann.panel.text
    assert table.host.stand_in(table.ann).conditions == ["Major wound"]


def test_a_party_rest_lets_each_player_pick_on_their_own_phone():
    table = Table(replace(ANN, hp=2, armour=(Piece(1, 1, soaked=5),)))
    Prompting(table, "house-date").tap("Time passes").tap("Let it pass", 3, players=4)
    assert "Time passes: a night" in table.ann.panel.text
    assert "Ann: pick 2" in table.ann.open("house-date", for_player="true").text


def test_first_aid_before_time_passes_reaches_the_sheet():
    table = Table(replace(ANN, hp=0, body=DYING))
    date = Prompting(table, "house-date").tap("Time passes")
    date.tap("Let it pass", ticked=False, heard=["First Aid succeeds"])
    assert (table.ann.sheet.hp, table.ann.sheet.conditions) == (1, ["Major wound"])


def test_a_change_by_hand_reaches_the_sheet(table):
    table.fight.tap("Lower HP").tap("Lower HP")
    Prompting(table, "house-party").act("adjust", {"id": ["ann"], "pool": ["Hope"], "by": ["1"]})
    assert (table.ann.sheet.hp, table.ann.sheet.hope) == (9, 3)


@pytest.mark.parametrize("rolled_on_sheet", [True, False])
def test_a_critical_that_was_only_heard_asks_the_player(table, rolled_on_sheet):
    if rolled_on_sheet:
        table.roll_on_sheet("Sword", 2, 7)
        table.settle()
    table.attack().hear("Critical").hear(9)
    table.ann.panel.tap(*["It is on my sheet"] if rolled_on_sheet else ["Apply it", 7])
    assert (table.ann.sheet.hope, table.ann.sheet.stress) == (3, 62)


def test_armour_is_crafted_by_one_phone_for_another(table):
    bo = table.join("Bo", replace(ANN, name="Bo"))
    shop = Prompting(table, "house-workshop").tap("Set the stock", **{"tier 2": 60})
    shop.tap("Salvage", tier=2, finder="bo", advantage=True)
    bo.open("house-answer").tap("Roll 2D100kh1", 20, 90)
    shop.listen().tap("Craft", crafter="ann", tier=2, owner="bo")
    table.answer.tap("Roll Craft Armour", 12)
    shop.listen()
    assert (bo.sheet.armour, table.ann.sheet.armour) == ((Piece(1, 2, eased=10),), ())
    shop.tap("Refit")
    table.answer.tap("Roll Craft Armour", 30)
    shop.listen()
    assert (bo.sheet.armour[0].eased, table.host.get(STOCK, "current").of(2)) == (20, 0)


def test_a_pilot_rolls_for_power_and_fires_from_their_phone(table):
    battle = Prompting(table, "house-battle").tap("Start the skirmish")
    battle.tap("Roll for Power", hand="droid")
    assert "60% to succeed" in table.answer.text
    table.answer.tap("Roll Pilot (Starship)", 30)
    battle.listen().tap("Set Power", speed=4, front=2).tap("Ready the enemy", 50, 50)
    assert "6 hexes north of Kestrel, facing south" in table.ann.panel.text
    battle.tap("Fly 4 north, at 0, -4, with a shot").tap("Fire")
    table.answer.tap("Roll Pilot (Targeting)", 50)
    battle.listen()
    table.answer.tap("Roll 1D6", 6)
    battle.listen()
    assert table.host.get(BATTLES, "current").ship("ship Raider").hp == 0
    assert "Raider is adrift" in [entry.events[0].title for entry in table.ann.log]


def call_on_party(table, words, how, *faces):
    play = Prompting(table, "house-play").act("switch", {"role": ["game master"]})
    play.act("call", {"text": [words]})
    return play.act("put_to_party", {"how": [how], "members": ["ann"]}, faces)


def test_a_secret_stress_check_lands_with_its_shock():
    table = Table(replace(ANN, stress=50))
    call_on_party(table, "Stress check", "secret", 49, 6, 3)
    assert (table.ann.sheet.stress, table.ann.sheet.hp, table.ann.sheet.broken) == (44, 8, True)


def test_an_open_stress_check_is_rolled_by_the_player(table):
    call_on_party(table, "Stress check", "party")
    table.ann.panel.tap("Apply it", 54, 4)
    table.settle()
    assert table.host.stand_in(table.ann).stress == 51


def test_players_are_sent_none_of_an_enemys_numbers(table):
    fight = table.attack()
    table.answer.tap("Roll Sword", 30, 5)
    fight.listen(26)
    table.strike(40).hear("Failure", 3)
    assert "Guard is hit" in [entry.events[0].title for entry in table.ann.log]
    sent = " ".join(json.dumps(each.letter) for each in table.host.posted)
    for secret in (
        "Tier 2",
        'tier\\": 2',
        'tier\\":2',
        "DR 2",
        "HP left",
        "takes 4",
        "Dodge 25",
        "Attack 50",
    ):
        assert secret not in sent


def test_fear_from_any_roll_is_banked_and_an_undo_takes_it_back(table):
    rolled = table.roll_on_sheet("Climb", 90)
    table.settle()
    table.fight.tap("Add enemies", name="Dog", tier=0)
    assert table.board.fear == 1
    rolled.tap("Undo")
    table.settle()
    assert table.board.fear == 0


def test_fear_follows_a_roll_that_is_amended(table):
    rolled = table.roll_on_sheet("Climb", 89).tap("Reroll", 100)
    table.settle()
    assert table.board.fear == 1
    rolled.tap("Overrule a roll", heard=["Failure"])
    table.settle()
    assert table.board.fear == 0


def test_fear_that_a_full_pool_lost_is_not_taken_back(table):
    table.host.open("house-fear").tap("Start a campaign", players=12)
    rolled = table.roll_on_sheet("Climb", 90)
    table.settle()
    rolled.tap("Undo")
    table.settle()
    assert table.board.fear == 12


def test_fear_from_elsewhere_does_not_bar_undo_of_a_blow(table):
    fight = table.strike(40, 3, dodging=False)
    table.roll_on_sheet("Climb", 90)
    table.settle()
    fight.tap("Undo")
    assert (table.ann.sheet.hp, table.board.fear) == (11, 1)


@pytest.mark.parametrize("phones_time", ["21:05:00", "18:00:00"])
def test_fear_that_a_board_asked_for_counts_once_and_can_be_spent(table, phones_time):
    table.ann.now = f"2031-10-31T{phones_time}"
    fight = table.attack()
    table.answer.tap("Roll Sword", 95)
    fight.listen()
    assert table.board.fear == 1
    fight.tap("Critical failure")
    assert table.board.fear == 0


def test_fear_that_is_sent_and_then_heard_counts_once(table):
    table.roll_on_sheet("Sword", 95)
    table.settle()
    fight = table.attack().hear("Fear")
    assert table.board.fear == 1
    fight.tap("Undo")
    assert table.board.fear == 1
    table.attack().hear("Fear").tap("Critical failure")
    assert table.board.fear == 0


def test_fear_that_spoils_a_craft_never_reaches_the_pool(table):
    shop = Prompting(table, "house-workshop").tap("Set the stock", **{"tier 1": 100})
    shop.tap("Craft", crafter="ann")
    table.answer.tap("Roll Craft Armour", 95)
    shop.listen().hear("Spend it")
    assert (table.board.fear, table.host.get(STOCK, "current").of(1)) == (0, 50)


def test_with_no_signal_fear_is_heard_and_not_counted_again_on_catching_up(table):
    table.asleep.add(table.ann)
    table.roll_on_sheet("Sword", 95)
    table.at("21:05:20")
    table.attack().hear("Fear")
    table.at("21:20:00")
    table.roll_on_sheet("Climb", 91)
    table.at("21:20:05")
    table.host.open("house-fear").tap("Bank a Fear")
    table.at("21:40:00")
    table.roll_on_sheet("Swim", 99)  # Nobody heard this one.
    assert table.board.fear == 2
    table.at("23:00:00")
    table.asleep.clear()
    table.settle()
    assert table.board.fear == 3


def test_fear_heard_from_a_dead_phone_does_not_swallow_a_later_one(table):
    table.attack().hear("Fear")
    table.at("21:08:00")
    table.roll_on_sheet("Sword", 95)
    table.settle()
    assert table.board.fear == 2


def test_banking_by_hand_what_a_phone_has_just_sent_asks_first(table):
    table.roll_on_sheet("Climb", 95)
    table.settle()
    pool = Prompting(table, "house-fear").tap("Bank a Fear")
    assert "just been banked" in pool.asks
    pool.cancel().tap("Critical failure")
    assert table.board.fear == 0


def test_an_answer_that_no_sheet_could_send_is_refused(table):
    fight = table.attack(situations=["Target surprised", "Target flanked"])
    for said in ("HARD on 0", "HARD on 101", "SUPERB on 3", "HARD on 20 invoked"):
        with pytest.raises(Refused):
            fight.hear(said)
