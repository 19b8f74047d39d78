from playwright.sync_api import expect

from tests.e2e.reader import DESKTOP
from tests.rules.house.people import SCORES

STARS = ("Axe", "Bow", "Brawl", "Climb", "Craft Armour", "Dodge", "Jump", "Law", "Nature", "Sword")


def make_ann(player):
    create = player.widget("house-create")
    for name, score in SCORES.items():
        create.fill(name, score)
    create.says("0 points left").tap("Next")
    for name in STARS:
        create.tick(name)
    create.tap("Next").fill("Sword: occupation points", 40).fill(
        "Craft Armour: personal points", 55
    )
    create.says("220 occupation points left, 65 personal left").tap("Next")
    create.fill("Name", "Ann").fill("First Experience", "Soldier").fill(
        "Second Experience", "Coward"
    )
    create.select("Weapon", "Long sword").tap("Finish")
    player.page.wait_for_url("**/house/sheet/")
    return player.settle().widget("house-vitals")


def test_an_evening_on_two_phones(new_reader):
    player = new_reader().open("house/new/").use_real_dice()
    vitals = make_ann(player)
    gm = new_reader().open("house/gm/#fight").use_real_dice()
    fight, fear = gm.widget("house-fight"), gm.widget("house-fear")
    fight.fill("Or a name", "Ann").tap("Add a stand-in").fill("Enemy", "Guard").tick("2").tap(
        "Add enemies"
    )

    player.widget("house-skills").tap("Climb").tap("Roll")
    player.throw(93)
    player.widget("house-skills").says("Call out “Fear”")
    expect(fear.tap("Bank a Fear").pool("Fear")).to_have_text("1")

    fight.tap("GM's turn").tap("Attack with Guard").tap("Roll")
    gm.throw(40)
    gm.prompt.tap("Failure")
    gm.throw(4)
    fight.says("Tell Ann: 4 damage").tap("Next round")
    player.tab("Fight")
    player.widget("house-wounds").fill("Damage", 4).tap("Take it")
    expect(vitals.pool("HP")).to_have_text("7")

    weapons = player.widget("house-weapons")
    weapons.within("li", "Long sword").tap("Attack")
    weapons.tick("2").select("Experience, 1 Hope", "Soldier").says("60% to succeed").tap("Roll")
    player.throw(3, 5)
    weapons.says("Tell the GM: Critical, 9 damage")
    fight.tap("Attack with Ann").tap("Ask for the roll")
    gm.prompt.tap("Critical").fill("As heard", 9).tap("Use this")
    expect(fight.says("Guard takes 7").pool("HP")).to_have_text("5")
    fight.tap("GM's turn").tap("Next round").tap("Attack with Ann").tap("Ask for the roll")
    gm.prompt.tap("Hard")
    gm.throw(70)
    gm.prompt.fill("As heard", 8).tap("Use this")
    fight.says("Guard takes 6 and is out")

    gm.tab("Salvage")
    shop = gm.widget("house-workshop").tick("A player rolls").tap("Salvage Guard")
    gm.prompt.fill("As heard", 100).tap("Use this")
    player.tab("Skills")
    player.widget("house-skills").tap("Craft Armour").tick("Hard").tap("Roll")
    player.throw(12)
    shop.select("Armour", "2").select("Crafter", "Ann (stand-in)").tap("Craft")
    gm.prompt.tap("Extreme")
    shop.says("Tell Ann: add studded leather", "10 off")
    player.tab("Fight")
    armour = player.widget("house-armour")
    armour.unfold("Add armour").select("Armour", "2").fill("Off the DEX penalty", 10).tap("Add it")
    armour.says("DR 2 physical · DEX penalty 0")

    gm.widget("house-date").tap("Time passes").tap("Let it pass")
    gm.throw(3)
    expect(fear.pool("Fear")).to_have_text("5")
    vitals.tap("Time passes").select("Pick 2", "Prepare").tap("Let it pass")
    expect(vitals.pool("HP")).to_have_text("11")

    player.tab("Level")
    player.widget("house-levelling").says("6.5 points on average").tap("Roll to grow")
    player.throw(50, 60, 2, 10, 6, 30)
    player.widget("house-levelling").says(
        "Climb rises to 21", "Craft Armour rises to 62", "Sword rises to 66"
    )


def test_a_battle_is_flown_to_a_kill(reader):
    battle = reader.open("house/battle/").use_real_dice().widget("house-battle")
    battle.tap("Start the skirmish").tap("Roll for Power")
    reader.throw(30)
    battle.says("8 Power").tap("Lower Front Shield").tap("Set Power").tap("Ready the enemy")
    reader.throw(50, 50)
    hex = battle.button("Fly 3 north, at 0, -3, with a shot")
    assert min(hex.bounding_box()[side] for side in ("width", "height")) >= 44
    assert reader.page.evaluate("document.documentElement.scrollWidth") == 360
    battle.tap("Fly 3 north, at 0, -3, with a shot").tap("North")
    reader.reload().widget("house-battle").says("Kestrel flies 3 hexes").tap("Fire")
    reader.throw(55, 6)
    battle.says("Raider takes 6 and is adrift")
    reader.widget("house-fleet").says("Adrift")


def test_a_laptop_shows_the_whole_map_beside_the_orders(new_reader):
    reader = new_reader(device=DESKTOP).open("house/gm/#ships")
    battle = reader.widget("house-battle").tap("Start the skirmish").tap("Roll for Power")
    chart, result = (battle.locator(each).bounding_box() for each in (".chart", ".dock"))
    assert chart["x"] + chart["width"] <= battle.button("Set Power").bounding_box()["x"]
    assert 0 < chart["y"] < chart["y"] + chart["height"] <= result["y"]
