"""The shell's part in questions and deliveries: the Keeper's prompt, the player's panel, parcels."""

import base64
import io
import random

from PIL import Image
from playwright.sync_api import expect

from lantern.widgets.coc.records import INVESTIGATORS, NPCS
from lantern.widgets.core.prompts import PREFERENCES, Preferences
from lantern.widgets.handouts.records import CARDS, PICTURES, TEXTS, Card, Text
from lantern.widgets.table.characters import CHOSEN, Choice
from lantern.widgets.table.pictures import Picture
from tests.e2e.live_table import connected, join, open_table
from tests.e2e.reader import DESKTOP, Area
from tests.rules.coc.people import ANN
from tests.rules.coc.scenes import THUG

# The next notice's four seconds run out late: after `lapse()`, as soon as the phone gets to work.
SLOW_NOTICE = """() => {
    const later = setTimeout;
    window.setTimeout = (run, wait, ...rest) => {
        if (wait !== 4000) return later(run, wait, ...rest);
        window.setTimeout = later;
        window.lapse = () => new MutationObserver((_, observer) => {
            observer.disconnect();
            run(...rest);
        }).observe(document.body, { attributeFilter: ["data-working"] });
    };
}"""


def noise():
    """A picture that takes three parcels."""
    file = io.BytesIO()
    Image.frombytes("RGB", (150, 150), random.Random(1).randbytes(67_500)).save(file, "png")
    return "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()


def test_a_player_is_asked_sent_to_and_shown_on_any_page(new_reader, relays):
    keeper, ann, picture = new_reader(device=DESKTOP).open(), new_reader().open(), noise()
    keeper.store(
        {
            NPCS.key("thug"): NPCS.encode(THUG),
            CARDS.key("map"): CARDS.encode(Card("The map", "2031-10-31T21:05:00", 1, 1)),
            TEXTS.key("map"): TEXTS.encode(Text("![Noise](1)")),
            PICTURES.key("map"): PICTURES.encode(Picture(picture)),
        }
    )
    ann.store(
        {
            INVESTIGATORS.key("ann"): INVESTIGATORS.encode(ANN),
            CHOSEN.key(INVESTIGATORS.name): CHOSEN.encode(Choice("ann")),
            PREFERENCES.key("device"): PREFERENCES.encode(Preferences(real_dice=True)),
        }
    )
    join(keeper, ann, open_table(keeper), "Alice")
    panel = Area(ann, ann.page.locator("#live-panel"))
    strip, question = panel.locator(".strip"), panel.locator(".name")
    expect(panel.root).to_be_hidden()

    fight = keeper.go("coc/fight/").widget("coc-fight")
    fight.tick("Ann").tick("Thug").tap("Add").tap("Start the fight")
    expect(ann.page.locator("#announcer")).to_have_text("Fight. Round 1. Your turn.")

    # She is typing, so the panel stays down. The Keeper reloads, and the question goes.
    ann.go("roll/").widget("dice").fill("Dice", "3d")
    fight.tap("Unarmed").tap("No defence")
    keeper.prompt.says("Asking Alice's phone")
    expect(strip).to_contain_text("Brawl")
    expect(strip).to_have_attribute("aria-expanded", "false")
    ann.go("credits/").page.evaluate(SLOW_NOTICE)
    connected(keeper.reload())
    expect(strip).not_to_contain_text("Brawl")

    # Her Luck turns a miss, and the Keeper takes the damage as heard while she is rolling it.
    fight.tap("No defence")
    expect(question).to_be_visible()
    panel.tap("Roll").reader.throw(57)
    panel.tap("Spend 7 Luck")
    keeper.prompt.says("How much damage")
    panel.says("rolled 57", "Roll damage").tap("Roll damage")
    ann.page.evaluate("lapse()")
    keeper.prompt.tap("3")
    panel.says("needs no answer")
    # Real dice take longer than that notice lasts.
    expect(panel.root).not_to_contain_text("needs no answer")
    for face in ann.prompt.locator("[name=faces]").all():
        face.fill("2")
    ann.prompt.tap("Use these").says("no longer being asked").tap("Cancel")
    fight.says("Thug has 9 HP")

    # What is over with gives way to the page.
    expect(strip).to_have_attribute("aria-expanded", "false")
    strip.click()
    expect(strip).to_have_attribute("aria-expanded", "true")
    ann.page.locator("main h1").click()
    expect(strip).to_have_attribute("aria-expanded", "false")

    keeper.go("handouts/#id=map").widget("handouts").tap("Pass on")
    stage = Area(keeper, keeper.page.locator("#handout-stage")).tap("Send to their phones")
    panel.says("The map")
    stage.says("Has it")
    strip.click()
    strip.click()
    expect(panel.locator("[aria-current]")).to_have_text("Thug")
    assert ann.settle().audit() == []
    panel.tap("Open The map")
    expect(ann.page.locator("main [data-kept] img")).to_have_attribute("src", picture)
    expect(strip).to_have_attribute("aria-expanded", "false")
