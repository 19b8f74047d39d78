from playwright.sync_api import expect


def make_a_doctor(reader):
    create = reader.widget("coc-create")
    create.fill("Name", "<b>Ann</b>").fill("Age", 42).tap("Next").tap("Roll all eight")
    # STR 60, CON 50, SIZ 65, DEX 70, APP 45, INT 80, POW 60, EDU 70.
    reader.throw(4, 4, 4, 3, 3, 4, 3, 4, 5, 5, 4, 3, 3, 3, 5, 5, 4, 4, 4, 4, 4)
    create.tap("Next").tap("Roll for education and Luck")
    reader.throw(71, 5, 75, 4, 4, 3)
    create.tap("Next").says("Take exactly 5").fill("Take from STR", 5).tap("Next")
    create.select("Occupation", "Doctor").says("EDU × 4 = 300").tap("Next")
    create.fill("Medicine: occupation points", 69).fill("Credit Rating: occupation points", 40)
    create.fill("Spot Hidden: interest points", 35).says(
        "191 occupation points, 125 interest points"
    )
    reader.reload().widget("coc-create").says("191 occupation points").tap("Back").tap("Next").tap(
        "Next"
    )
    create.says("$80", "$2,000").select("Weapon 1", ".38 revolver").tap("Finish")
    reader.page.wait_for_url("**/coc/sheet/")
    reader.settle()


def pools(reader):
    vitals = reader.widget("coc-vitals")
    return [int(vitals.pool(name).inner_text()) for name in ("HP", "Sanity", "Luck", "MP")]


def test_an_evening_from_creation_to_development(reader):
    make_a_doctor(reader.open("coc/new/").use_real_dice())
    vitals = reader.widget("coc-vitals").says("<b>Ann</b>", "Doctor, 42")
    assert pools(reader) == [11, 60, 55, 12]

    skills = reader.widget("coc-skills").fill("Find a skill", "spot")
    expect(skills.button("Medicine")).to_be_hidden()
    skills.says("60 30/12").tap("Spot Hidden").tap("Roll")
    reader.throw(72)
    skills.says("Spend 12 Luck", "60% to succeed").tap("Push")
    reader.throw(30)
    skills.says("Hard success", "Spot Hidden is marked")
    expect(skills.button("Medicine")).to_be_hidden()

    reader.tab("Sanity")
    sanity = reader.widget("coc-sanity").fill("Loss", "1/1D6").fill("Kind of horror", "Ghouls")
    sanity.tick("Of the Mythos").tap("Roll Sanity")
    reader.throw(88, 5, 80, 4, 7, 3)
    sanity.says(
        "An involuntary act", "insane, for 4 hours", "panicked flight", "Cthulhu Mythos rises to 5"
    )
    vitals.says("Temporarily insane", "55/94")

    reader.tab("Fight")
    reader.widget("coc-weapons").says("Damage bonus0", "MOV7")
    wounds = reader.widget("coc-wounds").fill("Damage taken", 6).tap("Take it")
    reader.throw(51)
    vitals.says("Major wound", "Unconscious")
    assert pools(reader) == [5, 55, 55, 12]
    wounds.tap("Undo")
    expect(vitals.root).not_to_contain_text("Major wound")

    assert pools(reader.reload()) == [11, 55, 55, 12]
    expect(wounds.root).to_be_visible()

    development = reader.go("coc/development/").widget("coc-development")
    development.says("Spot Hidden 60 40% to improve").fill("The Keeper's reward", "1D6").tap(
        "Develop"
    )
    reader.throw(61, 8, 56, 6, 3)
    assert pools(reader.go("coc/sheet/")) == [11, 58, 61, 12]
    expect(vitals.locator(".tag")).to_have_count(0)
    expect(skills.button("Spot Hidden")).to_have_text("Spot Hidden 68 34/13")
    sanity.says("4 to Ghouls")
    reader.go("log/").widget("log").says("<b>Ann</b>", "Took back “6 damage”")


def test_an_old_edition_score_is_queried_beside_its_field(reader):
    form = reader.open("coc/investigators/").widget("coc-type-in").fill("Name", "Ann")
    for name in ("STR", "DEX", "APP", "INT", "POW", "EDU", "Luck"):
        form.field(name).fill("50")
    form.fill("CON", 12).fill("SIZ", 13).tap("Go on to the skills")
    expect(form.field("CON")).to_be_focused()
    form.says("older edition").tap("Multiply by 5")
    reader.page.wait_for_url("**/coc/sheet/#edit")
    assert pools(reader.settle()) == [12, 50, 50, 10]
    expect(reader.widget("coc-editor").field("Spot Hidden")).to_be_visible()
