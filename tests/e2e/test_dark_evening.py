from playwright.sync_api import expect

from tests.e2e.reader import PHONE


def make(reader, name):
    roster = reader.go("dark/investigators/").widget("dark-roster")
    roster.fill("Name", name).fill("Occupation", "Linguist").tap("Make an Investigator")
    reader.page.wait_for_url("**/dark/sheet/")
    reader.settle()


def flee(phone, name, face):
    """A player rolls on their own sheet, and reads out what it says."""
    phone.go("dark/investigators/").widget("dark-roster").within("li", name).locator(
        "[data-action=choose]"
    ).click()
    phone.page.wait_for_url("**/dark/sheet/")
    roll = phone.settle().widget("dark-roll").tick("Flee").tap("Roll")
    phone.throw(face)
    return roll.result.locator("[data-total]").get_attribute("data-total")


def type_faces(reader, *faces):
    """Like `Reader.throw`, one handful at a time, when a question is still to come."""
    for field, face in zip(reader.prompt.locator("[name=faces]").all(), faces, strict=True):
        field.fill(str(face))
    reader.prompt.tap("Use these")


def test_four_run_all_ten_rolls_two_of_them_on_another_phone(new_reader):
    keeper, phone = (new_reader().open("dark/").use_real_dice() for _ in range(2))
    for reader, name in ((keeper, "Ann"), (keeper, "Ben"), (phone, "Cy"), (phone, "Di")):
        make(reader, name)
    board = keeper.go("dark/chase/").widget("dark-chase")
    board.fill("People who roll their own dice", "Cy, Di").tap("Run")
    expect(board.locator(".chance")).to_have_text(["27% to escape"] * 4)

    # The pursuer's dice, then Ann, Ben, Cy and Di, who reach +2, −2, +1 and −1 by the last dash.
    rolls = [
        ([3], 4, 2, 3, 3),
        ([2], 2, 2, 4, 1),
        ([5], 5, 5, 4, 5),
        ([1, 4], 5, 4, 4, 4),
        ([3, 3], 3, 2, 3, 5),
        ([6, 2], 6, 6, 6, 4),
        ([1, 2, 3], 3, 3, 3, 3),
        ([4, 4, 1], 4, 4, 4, 4),
        ([2, 5, 2], 5, 5, 5, 5),
    ]
    for number, (pursuer, ann, ben, cy, di) in enumerate(rolls, 1):
        if number in (4, 7):
            board.fill("The chase takes a turn. What changes?", f"Fog {number}.").tap("Run on")
        board.says(f"Roll {number} of 10").tap("Roll")
        for handful in (pursuer, [ann], [ben]):
            type_faces(keeper, *handful)
        for name, face in (("Cy", cy), ("Di", di)):
            keeper.prompt.says(f"{name}'s best die").tap(flee(phone, name, face))
        if number == 5:
            keeper.reload()
        board.tap("Move")

    board.says("The last dash", "Fog 7.", "Too far back")
    chances = [f"{chance}% to escape" for chance in ("67", "0", "50", "17")]
    expect(board.locator(".chance")).to_have_text(chances)
    board.tap("Dash")
    type_faces(keeper, 1)
    keeper.prompt.tap(flee(phone, "Cy", 4)).tap(flee(phone, "Di", 5))
    board.tap("Reroll Ann")
    keeper.throw(2, 3, 6)
    board.says("Ann: Insanity rises to 2").tap("Move").says(
        "The chase is over", "Di is caught and killed"
    )
    expect(board.locator(".chance")).to_have_text(["Safe", "Caught", "Safe", "Caught"])
    keeper.go("dark/investigators/").widget("dark-roster").says("Insanity 2", "Linguist, dead")


def test_a_story_within_a_story_there_and_back(reader):
    make(reader.open("dark/").use_real_dice(), "Ann")
    reader.widget("dark-vitals").tap("Raise Insanity")
    story = reader.go("dark/stories/").widget("dark-story")
    story.fill("Whose story is it?", "The log").tap("Put the party aside").says("Put aside: Ann")
    story.fill("Name", "Mate").tick("Dies").tap("Add to this story")
    inner = story.unfold("A story within this one")
    inner.fill("Whose story is it?", "The boy's dream").tap("Put the party aside")
    story.says("within “The log”").fill("Name", "Boy").tap("Add to this story").tap("Play Boy")
    reader.page.wait_for_url("**/dark/sheet/")
    reader.reload().widget("dark-mind").tap("Insanity roll")
    reader.throw(5)
    reader.widget("dark-vitals").says("Boy", "Anxious", "In “The boy's dream”")

    reader.go("dark/stories/")
    story.tap("End it and go back").says("Put aside: Ann").tap("End it and go back")
    story.says("Mate dies").tap("Ann")
    reader.throw(3)
    vitals = reader.go("dark/sheet/").widget("dark-vitals").says("Ann", "Scared")
    expect(vitals.pool("Insanity")).to_have_text("3")


def test_the_longest_result_fits_a_small_phone_and_move_is_never_where_roll_was(new_reader):
    reader = new_reader(device=PHONE | {"viewport": {"width": 360, "height": 640}})
    make(reader.open("dark/").use_real_dice(), "Ann")
    roll = reader.widget("dark-roll").tick("Vital clue").tick("Insanity die")
    roll.tick("Exhaustion die").tap("Roll")
    reader.throw(1, 6, 1, 6)
    told = roll.says("Too much", "Exhaustion rises", "Insanity rises", "Silence").locator(".told")
    assert told.evaluate("(told) => told.scrollHeight <= told.clientHeight")

    board = reader.go("dark/chase/").widget("dark-chase").tap("Run")
    was = board.button("Roll").bounding_box()
    board.tap("Roll")
    reader.throw(3, 4)
    assert board.button("Move").bounding_box()["x"] >= was["x"] + was["width"]
    expect(board.button("Undo")).to_be_visible()
