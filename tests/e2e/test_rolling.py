from playwright.sync_api import expect


def test_the_roll_page_rolls_and_its_log_survives_a_reload(reader):
    page = reader.open("roll/").page
    for text in ("7", "(2D6+6)×5"):
        page.get_by_label("Dice").fill(text)
        page.get_by_role("button", name="Roll").click()
        reader.settle()
    results = reader.reload().page.locator("[data-total]")
    expect(results).to_have_count(2)
    assert int(results.first.get_attribute("data-total")) in range(40, 91, 5)
    expect(results.last).to_have_attribute("data-total", "7")


def test_bad_notation_is_explained_beside_the_box_and_kept_in_it(reader):
    tray = reader.open("roll/").widget("dice").fill("Dice", "2d6+*3").tap("Roll")
    expect(tray.locator(".refusal mark")).to_have_text("*")
    expect(tray.field("Dice")).to_have_value("2d6+*3")
    expect(tray.field("Dice")).to_have_attribute("aria-invalid", "true")
    expect(tray.fill("Dice", "2d6+3").tap("Roll").locator(".refusal")).to_have_count(0)


def test_dice_in_the_text_roll_in_the_tray_and_are_announced(reader):
    reader.open().use_real_dice().page.get_by_role("button", name="1D6+2").click()
    reader.prompt.fill("Face", 9).tap("Use these").says("A D6 shows 1 to 6")
    reader.throw(4)
    expect(reader.page.locator("#tray [data-total='6']")).to_be_in_viewport()
    expect(reader.page.locator("#announcer")).to_have_text("6. 1D6+2")

    tray = reader.go("roll/").widget("dice")
    for dice, keys, total in (
        ("3D6", ["4", "4", "Rub out", "5", "5"], 14),
        ("2D10", "10", 11),
        ("3D20", "17203", 40),
        ("2D20", "25", 7),
        ("2D100", "0007", 107),
    ):
        tray.fill("Dice", dice).tap("Roll")
        for key in keys:
            reader.prompt.button(key).tap()
        reader.prompt.tap("Use these")
        expect(tray.locator("[data-total]").first).to_have_attribute("data-total", str(total))


def test_a_check_shows_odds_dice_and_a_push_that_survives_a_reload(reader):
    check = reader.open("coc/checks/").use_real_dice().widget("coc-check")
    check.fill("Spot Hidden", 55).tick("+1").says("80% to succeed").tap("Roll")
    reader.throw(87, 60)
    check.says("Failure", "Spend 12 Luck")
    expect(check.locator(".die")).to_have_text(["80", "60", "7"])
    reader.reload().widget("coc-check").tap("Push")
    reader.throw(100, "40")
    check.says("Regular success", "rolled 40")
    check.result.get_by_role("link", name="Why?").first.click()
    expect(reader.page.locator("#push")).to_be_in_viewport()


def test_the_dark_roll_rerolls_into_an_insanity_roll(reader):
    roll = reader.open("dark/rolls/").use_real_dice().widget("dark-roll")
    roll.tick("Failure die").says("75% to succeed").tap("Roll")
    reader.throw(2, 3, 5)
    roll.says("You fail").tap("Reroll")
    reader.throw(1, 2, 5, 4)
    roll.says("You do it very well", "Insanity rises to 2")


def test_the_house_roll_keeps_the_better_of_two(reader):
    roll = reader.open("house/rolls/").use_real_dice().widget("house-roll")
    roll.tap("Roll")
    reader.throw(92)
    roll.says("Failure with Fear").tick("Advantage").says("Critical 10%").tap("Roll")
    reader.throw(92, 4, 7)
    roll.says("Critical success", "Hope rises to 3")


def test_half_typed_text_survives_a_redraw(reader):
    tray = reader.open("roll/").widget("dice").fill("Dice", "2d").tap("D6")
    expect(tray.locator("[data-total]")).to_have_count(1)
    expect(tray.field("Dice")).to_have_value("2d")


def test_a_phone_on_plain_http_still_rolls_and_saves(new_reader, site_url):
    reader = new_reader(site_url.replace("localhost", "table.test")).open()
    assert not reader.page.evaluate("isSecureContext")
    reader.widget("dice").tap("Roll")
    expect(reader.reload().widget("dice").locator("[data-total]")).to_have_count(1)
