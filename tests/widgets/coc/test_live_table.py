"""The Keeper's boards and screen at a live table, with each investigator on a phone."""

import json
from dataclasses import replace

import pytest

from lantern.widgets.coc.records import FIGHTS, NPCS
from lantern.widgets.live.letter import ToTable
from pyrules import plain
from pyrules.coc.sheet.character import Spell
from tests.rules.coc.people import ann
from tests.rules.coc.scenes import THUG, armed
from tests.widgets.device import Refused
from tests.widgets.live.prompts import Prompting
from tests.widgets.live.tables import LiveTable

GUN = ".32 automatic"
# Its numbers are on no investigator's sheet, so that a leak can be seen.
GHOUL = replace(armed(".38 revolver", 1747, THUG), name="Ghoul", hp=3131).with_value("DEX", 2929)


class Evening:
    """Ann has DEX 60, Dodge 30, Handgun 50, 11 HP and 30 Luck, and acts before the thug."""

    def __init__(self, foe=THUG):
        self.table = LiveTable("coc")
        self.host = self.table.host
        self.ann = self.table.join("Ann", armed(GUN))
        self.phone = self.ann.open("coc-answer")
        self.host.put(NPCS, "foe", foe)

    def open(self, widget):
        return Prompting(self.table, widget)

    def fight(self):
        return self.open("coc-fight").tap("Add", members=["ann", "foe"]).tap("Start the fight")

    def chase(self):
        """Ann is at 3, before a crowd, with one action. So has the thug, at 1."""
        board = self.open("coc-chase").tap("Add", members=["ann"]).tap("Add", members=["foe"])
        board.tap("Back streets").tap("Roll for speed and start")
        self.phone.tap("Roll", 40)
        return board.listen(40)

    @property
    def gun(self):
        return self.ann.sheet.weapons[1]

    @property
    def foe(self):
        return self.host.get(NPCS, "foe")

    @property
    def received(self):
        return " ".join(part for each in self.host.posted for part in each.read_by(self.ann.key))

    @property
    def view(self):
        common, _ = self.host.posted[-1].read_by(self.ann.key)
        return plain.load(ToTable, json.loads(common)).boards


@pytest.fixture
def evening():
    return Evening()


def test_a_shot_takes_the_keeper_two_taps_and_undo_puts_the_round_back(evening):
    board = evening.fight().tap(GUN).tap("Fire")
    assert "Roll Firearms (Handgun). Roll Firearms (Handgun) 50 · 50%" in evening.phone.text
    evening.phone.tap("Roll", 30)
    board.listen()
    evening.phone.tap("Roll damage", 5)
    assert board.listen().asks is None
    assert (evening.foe.hp, evening.gun.loaded) == (7, 7)
    assert evening.ann.sheet.marks == ("Firearms (Handgun)",)
    assert "Ann: 1 hit" in [each.events[0].title for each in evening.ann.log]
    board.tap("Undo")
    assert (evening.foe.hp, evening.gun.loaded) == (12, 8)


def test_a_miss_is_held_until_its_player_keeps_it_or_pays(evening):
    board = evening.fight().tap(GUN).tap("Fire")
    evening.phone.tap("Roll", 57)
    assert "Firearms" in board.listen().asks
    evening.phone.tap("Spend 7 Luck")
    assert "How much damage" in board.listen().asks
    board.hear(2)
    assert (evening.ann.sheet.luck, evening.ann.sheet.marks, evening.foe.hp) == (23, (), 10)
    assert evening.host.stand_in(evening.ann).luck == 23


def test_a_jam_is_rolled_on_the_phone_and_an_overruling_clears_it(evening):
    board = evening.fight().tap(GUN).tap("Fire")
    evening.phone.tap("Roll", 99)
    board.listen()
    evening.phone.tap("Roll", 3)
    board.listen()
    assert (evening.gun.jammed, evening.gun.loaded) == (True, 8)
    assert evening.host.get(FIGHTS, "current").stance("ann").labour == 3
    board.tap("Overrule a roll", heard=["Failure"])
    assert (evening.gun.jammed, evening.gun.loaded) == (False, 7)


def test_an_overruling_that_makes_a_miss_hit_asks_for_its_damage_afresh_each_time(evening):
    board = evening.fight().tap(GUN).tap("Fire", shots=2, heard=["Regular", "Failure"])
    board.hear(1).tap("Overrule a roll", heard=["Ann's Firearms (Handgun) for shot 2: Failure"])
    board.hear("Regular")
    evening.phone.tap("Roll damage", 2)
    board.listen()
    assert evening.foe.hp == 12 - 1 - 2
    board.tap("Overrule a roll", heard=["Ann's Firearms (Handgun) for shot 1: Regular", "Extreme"])
    assert "extreme damage" in board.listen().asks
    evening.phone.tap("Roll damage", 1)
    # An impale does 8 + 1, which calls for CON. The other shot keeps its own damage.
    board.listen(10)
    assert evening.foe.hp == 12 - 9 - 2


def test_a_shot_that_was_called_out_asks_before_it_takes_a_round(evening):
    evening.fight().tap(GUN).tap("Fire", heard=["Failure"])
    assert evening.gun.loaded == 8
    evening.ann.panel.tap("Apply it")
    assert evening.gun.loaded == 7


def test_no_phone_is_asked_to_fire_an_empty_gun(evening):
    evening.ann.enrol("ann", armed(GUN, loaded=0))
    evening.table.settle()
    board = evening.fight().tap(GUN)
    with pytest.raises(Refused, match="is empty"):
        board.tap("Fire")
    board.tap("Back").tap("Reload")
    assert evening.gun.loaded == 8


def test_a_player_chooses_a_defence_and_rolls_con_once_for_the_wound():
    evening = Evening(armed("Large club", who=THUG))
    board = evening.fight().tap("End turn").tap("Large club").tap("Let them choose")
    assert "Thug attacks you (Large club). How do you defend?" in evening.phone.text
    evening.phone.tap("Dodge")
    board.listen(25)
    assert "Dodge 30 · needs Hard · 15%" in evening.phone.text
    evening.phone.tap("Roll", 20)
    assert "Spend 5 Luck" in evening.phone.buttons
    evening.phone.tap("Keep it")
    board.listen(6)
    assert "Roll CON to stay conscious after 6 damage." in evening.phone.text
    evening.phone.tap("Roll", 90)
    board.listen()
    sheet = evening.ann.sheet
    assert (sheet.hp, sheet.conditions) == (5, ["Unconscious", "Major wound", "Prone"])
    assert "Sent to Ann: 6 damage" in board.result


def test_a_player_chooses_to_dive_from_a_shot():
    evening = Evening(armed(".38 revolver", who=THUG))
    board = evening.fight().tap("End turn").tap(".38 revolver").tap("Let them choose")
    evening.phone.tap("Dive for cover")
    board.listen(30, 9)
    assert "Thug: no hits" in board.result
    assert evening.host.get(FIGHTS, "current").stance("ann").dived


def test_a_player_who_is_driven_at_chooses_how_to_answer(evening):
    board = evening.open("coc-chase").tap("Add", members=["ann"])
    board.tap("Add", members=["foe"], transport="Standard car")
    board.tap("Roll for speed and start", stay=True).hear("Regular", 10)
    board.tap("End turn").tap("Go 2").tap("Let them choose")
    assert evening.phone.buttons == ["Get out of the way", "No defence"]
    evening.phone.tap("Get out of the way")
    board.listen(20)
    evening.phone.tap("Roll", 30)
    assert "Thug misses Ann" in board.listen().result


def test_a_sheet_that_lacks_the_number_says_so_and_the_keeper_can_go_on(evening):
    evening.ann.enrol("ann", ann(luck=None))
    board = evening.chase().tap("Sudden hazard")
    with pytest.raises(Refused, match="Ann has no Luck"):
        evening.phone.tap("Roll")
    assert "The Keeper places a hazard" in board.hear("Failure").result


def test_a_spell_is_resisted_from_the_targets_own_sheet():
    evening = Evening(replace(THUG, spells=(Spell("Dread"),)).with_value("POW", 70))
    board = evening.fight().tap("End turn").tap("Dread").tap("Cast against POW", 30)
    assert "POW 60 · needs Extreme · 12%" in evening.phone.text
    evening.phone.tap("Roll", 12)
    assert "Ann resists Dread" in board.listen().result
    assert "Dread" not in evening.received


def test_a_hazard_is_rolled_with_the_care_that_was_taken_and_its_fall_lands(evening):
    board = evening.chase()
    board.act("open", {"id": ["ann"]}).tap("Overrule", at=7, actions=2).tap("Take care")
    assert "Roll Jump (Ten-foot drop) with 1 bonus die." in evening.phone.text
    evening.phone.tap("Roll", 85, 7)
    board.listen(4, 1)
    assert evening.ann.sheet.hp == 7


def test_a_sanity_call_lands_once_with_its_madness_and_can_be_undone(evening):
    screen = evening.open("coc-horror").tap("Roll Sanity", loss="1/1D6", horror="Ghoul")
    evening.phone.tap("Roll Sanity", 61, 5)
    assert "Ann 60 → 55" in screen.listen().result
    evening.ann.panel.tap("Apply it", 71)
    evening.table.settle()
    assert evening.ann.sheet.sanity == evening.host.stand_in(evening.ann).sanity == 55
    assert evening.ann.sheet.mind.horrors == {"Ghoul": 5}
    screen.tap("Undo")
    assert evening.ann.sheet.sanity == evening.host.stand_in(evening.ann).sanity == 60


def test_a_group_luck_roll_asks_each_phone_and_the_unluckiest_rolls(evening):
    bert = evening.table.join("Bert", ann(name="Bert", luck=20)).open("coc-answer")
    screen = evening.open("coc-group").tap("Group Luck instead")
    evening.phone.tap("Tell the Keeper")
    screen.listen()
    bert.tap("Tell the Keeper")
    screen.listen()
    bert.tap("Roll", 21)
    assert "Luck is against the group" in screen.listen().result


def test_the_party_screen_reaches_the_sheet(evening):
    party = evening.open("coc-party")
    for pool, by in (("HP", -1), ("HP", -1), ("MP", -1), ("Luck", 1)):
        party.act("adjust", {"id": ["ann"], "pool": [pool], "by": [str(by)]})
    party.tap("Take it off", lost=3)
    sheet = evening.ann.sheet
    assert (sheet.hp, sheet.mp, sheet.luck, sheet.sanity) == (9, 11, 31, 57)


def test_the_players_see_the_order_and_none_of_a_foes_numbers():
    evening = Evening(GHOUL.with_value("Max HP", 3131))
    board = evening.open("coc-fight").tap("Add", members=["ann", "foe"])
    assert (evening.view, "Ghoul" in evening.received) == ((), False)
    board.tap("Start the fight")
    (fight,) = evening.view
    rows = [(each.name, each.id, each.has_turn) for each in fight.rows]
    assert rows == [("Ghoul", "", True), ("Ann", "ann", False)]
    board.tap(".38 revolver").tap("Let them choose")
    evening.phone.tap("No defence")
    board.listen(99, 2)
    assert evening.ann.sheet.body.dead
    assert not any(f"{number}" in _without_ids(evening.received) for number in (1747, 3131, 2929))


def _without_ids(text):
    return " ".join(word for word in text.split('"') if not (len(word) > 11 and word.isalnum()))


def test_somebody_hidden_is_left_out_until_they_attack(evening):
    board = evening.open("coc-fight").tap("Add", members=["ann", "foe"])
    board.act("open", {"id": ["foe"]}).tap("Hide from the players").tap("Start the fight")
    board.tap("Unarmed").tap("No defence", heard=["Failure"])
    assert "Thug" not in evening.received
    board.tap("Unarmed").tap("No defence", 90)
    assert [each.name for each in evening.view[0].rows] == ["Ann", "Thug"]


def test_the_players_see_a_route_only_one_place_ahead(evening):
    evening.chase()
    (chase,) = evening.view
    assert [(each.name, each.note) for each in chase.places] == [
        ("Chapel steps", ""),
        ("Cable Street", ""),
        ("Tram stop", ""),
        ("Fish market", "Crowd of porters"),
    ]
    assert [(each.note, each.place) for each in chase.rows] == [
        ("quarry, 1 action left", 2),
        ("pursuer", 0),
    ]
    assert not any(word in evening.received for word in ("Plank", "Net Lane", "MOV 8"))


def test_news_of_a_blow_goes_once_the_sheet_has_moved_on(evening):
    evening.fight().tap("End turn").tap("Unarmed").tap("No defence", 40, 2)
    assert "9 of 11 HP left" in evening.ann.panel.text
    evening.ann.open("coc-vitals").tap("Raise HP")
    assert "HP left" not in evening.ann.panel.text
