import re

from playwright.sync_api import expect

from lantern.widgets.coc.records import NPCS
from tests.rules.coc.scenes import THUG


def at(board, **places):
    """The drawn track says where everybody is."""
    track = board.locator(".track svg")
    for name, place in places.items():
        expect(track).to_have_accessible_name(re.compile(rf"{name}[\w ]* is at location {place}\b"))


def test_a_foot_chase_to_the_police_station(reader):
    board = reader.open("coc/chase/").use_real_dice().widget("coc-chase")
    board.tap("A street chase").tap("Roll for speed and start")
    reader.throw(12, 90, 90)  # Edith has MOV 9, the dog 8 and the cultist 7.
    board.says("The quarry gets away").tap("Undo")
    board.tap("Roll for speed and start")
    reader.throw(40, 40, 40)  # The dog has 9, and the others 8.
    at(board, Cultist=1, Guard=2, Edith=4)

    board.tap("Move on")
    at(board, Guard=3)
    board.says("Crowd of porters").tap("Go for it")
    reader.throw(90, 3)
    board.says("Guard dog owes 3 actions").tap("Move on").tap("End turn").tap("Move on")
    board.says("Round 2", "Plank fence").tap("Go for it")
    reader.throw(25)
    board.says("is stuck").tap("Spend 5 Luck").tap("End turn").tap("Move on")

    reader.reload()
    at(board, Cultist=3, Guard=4, Edith=6)
    board.says("Round 3", "1 action left").tap("Move on").tap("Move on").tap("End turn")
    for faces in ([10], [20]):  # The ten-foot drop, and then the wet beam.
        board.tap("End turn").tap("End turn").tap("Go for it")
        reader.throw(*faces)
        board.tap("End turn")
    board.tap("End turn").tap("End turn").tap("Move on")
    board.says("The quarry gets away", "escapes to location 10, Police station")


def test_a_car_chase_that_ends_in_a_wreck(reader):
    board = reader.open("coc/chase/").use_real_dice().widget("coc-chase")
    board.tap("A car chase").tap("Roll for speed and start")
    reader.throw(40, 8)  # Edith's car has MOV 11, and the cultist's 12.
    board.tap("Go for it")
    reader.throw(70, 3, 2, 1)
    board.says("loses 2 Build", "Build 3/5", "owes 1").tap("End turn").tap("Go 3")
    reader.throw(20, 3)
    at(board, Edith=4, Cultist=4)

    reader.reload()
    board.tap("They swerve")
    reader.throw(30, 90, 7, 7, 7, 7, 7)
    board.says("Cultist rams Edith Marlowe", "grinds to a halt", "Build 4/5")
    board.tap("Edith Marlowe at 4").tap("Caught").says("The quarry is caught")


def test_a_sudden_hazards_form_opens_in_sight(reader):
    board = reader.open("coc/chase/").use_real_dice().widget("coc-chase")
    board.tap("A street chase").tap("Roll for speed and start")
    reader.throw(40, 40, 40)
    board.unfold("Add a location").tap("Sudden hazard")
    reader.throw(10)
    expect(board.button("Place it")).to_be_in_viewport()
    board.tap("Cancel").says("No hazard is placed", "Move on")


def test_a_gunfight_between_the_keepers_phone_and_a_players(new_reader):
    keeper, player = new_reader(), new_reader()
    player.open("coc/investigators/").use_real_dice()
    player.widget("coc-roster").unfold("Take a ready-made").tap("Frank Dudek")
    player.page.wait_for_url("**/coc/sheet/")
    player.settle().tab("Fight")
    gun, wounds = player.widget("coc-weapons"), player.widget("coc-wounds")

    keeper.open("coc/npcs/").use_real_dice()
    keeper.widget("coc-npcs").unfold("Take a ready-made").tap("Gunman")
    board = keeper.go("coc/fight/").widget("coc-fight")
    board.tick("Gunman").fill("Or type a name", "Frank").fill("DEX", 80)
    board.tick("A player, who rolls their own dice").unfold("More numbers")
    board.fill("HP", 13).select("Weapon", ".38 revolver").tap("Add").tap("Start the fight")

    def frank_fires(shots, faces, *called_out):
        gun.within("li", "revolver").tap("Attack")
        gun.tick(str(shots)).tap("Roll")
        player.throw(*faces)
        board.tap(".38 revolver").tick(str(shots)).tap("Fire")
        for result in called_out:
            gun.says(result)
            if result.endswith("damage"):
                keeper.prompt.tap(result.split()[0])
            else:
                keeper.prompt.tap(result)
        gun.tap("Close")

    frank_fires(2, [55, 81, 2, 4], "Regular", "Failure", "4 damage")
    board.says("Gunman has 9 HP").tap(".45 automatic").tap("Fire")
    keeper.throw(40, 3)
    board.says("Tell Frank: 5 damage", "Round 2")
    wounds.fill("Damage taken", 5).tap("Take it")

    keeper.reload()
    player.reload()
    frank_fires(1, [70], "Failure")
    board.tap(".45 automatic").tap("Fire")
    keeper.throw(77)
    board.says("Round 3")

    frank_fires(1, [9, 5], "Extreme", "15 damage")
    board.says("Gunman has 0 HP, dead")
    expect(board.button("80 Frank")).to_contain_text("8/13 HP")
    expect(player.widget("coc-vitals").pool("HP")).to_have_text("8")
    expect(gun.pool("Loaded")).to_have_text("2")
    board.tap("End the fight")
    keeper.prompt.tap("End it")
    board.says("Who is fighting?")


def test_a_fight_is_prepared_during_another_and_both_are_played(reader):
    board = reader.open("coc/fight/").widget("coc-fight")
    board.tap("Try a ready-made fight").tap("Start the fight").tap("End turn")
    reader.widget("prepared").fill("Name a new one", "Cellar").tap("Prepare")
    expect(board.button("Done")).to_be_in_viewport()
    board.fill("Name", "Ghoul").tap("Add").tap("Done").says("Round 1", "Guard dog")
    reader.reload().widget("prepared").tap("Start Cellar")
    board.says("Cellar").tap("50 Ghoul").says("Attacks", "Unarmed")
    assert reader.audit() == []
    reader.widget("prepared").tap("Take up")
    board.says("Round 1", "Guard dog")


def test_the_search_of_npcs_is_tall_enough_for_a_finger(reader):
    reader.open().store({NPCS.key(str(number)): NPCS.encode(THUG) for number in range(9)})
    search = reader.go("coc/npcs/").widget("coc-npcs").field("Find an NPC")
    assert search.bounding_box()["height"] >= 44
