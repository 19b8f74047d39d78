"""Evenings at a live table, on phones that sleep and reload, and relays that fail."""

import json
import re
from dataclasses import replace

from playwright.sync_api import expect

from lantern.widgets.catalog import GAMES
from lantern.widgets.coc.records import NPCS
from lantern.widgets.core.prompts import PREFERENCES, Preferences
from lantern.widgets.table.characters import CHOSEN, Choice
from pyrules.dark.investigator import Investigator
from tests.e2e.envelopes import opened
from tests.e2e.live_table import (
    RECORDS,
    REFUSED,
    connected,
    frozen,
    join,
    open_table,
    post_of,
    until,
)
from tests.e2e.reader import Area
from tests.rules.coc.people import ann as investigator
from tests.rules.coc.scenes import THUG, armed
from tests.rules.house.people import ANN as SOLDIER

REAL_DICE = {"preferences/device": PREFERENCES.encode(Preferences(True))}
# Each has 11 HP, 30 Luck, CON 50, Dodge 30 and Jump 20. They act in this order, and then the ghoul.
PARTY = (
    armed(".32 automatic"),
    investigator(name="Bert", notes="hushdiary").with_value("DEX", 55).with_value("Hushcraft", 9),
    investigator(name="Cy").with_value("DEX", 52),
)
GHOUL = replace(
    armed("Large club", who=THUG).with_value("Max HP", 3131),
    name="Ghoul",
    hp=3131,
    notes="hushlair",
    secret_notes="hushplan",
)


class Player:
    def __init__(self, reader, keeper, game, sheet):
        self.reader, self.keeper, self.name = reader, keeper, sheet.name
        self.seats, self.id = GAMES[game].records.load().seats, f"{game}{sheet.name.lower()}"
        record = self.seats.players.record
        chosen = {CHOSEN.key(record.name): CHOSEN.encode(Choice(self.id))}
        reader.store({record.key(self.id): record.encode(sheet), **chosen, **REAL_DICE})

    def sit(self, invitation):
        join(self.keeper, self.reader, invitation, self.name)
        self.post = post_of(self.reader)
        self.reader.go(f"{self.seats.players.sheet}/")
        return self

    def answers(self, asked, button, *faces):
        panel = Area(self.reader, self.reader.page.locator("#live-panel"))
        expect(panel.root).to_contain_text(asked, timeout=60_000)
        panel.tap(button)
        type_faces(self.reader, *faces)
        return panel

    @property
    def owed(self):
        """The orders that the game master's letter still repeats."""
        return post_of(self.keeper)["letter"]["private"][self.post["me"]].get("orders", [])

    @property
    def sheet(self):
        return stored(self.reader, self.seats.players.record, self.id)

    def has(self, **totals):
        """Once every order is acknowledged, the sheet and its stand-in are both exactly so."""
        until(self.keeper.settle(), lambda: not self.owed)
        assert {name: getattr(self.sheet, name) for name in totals} == totals

        def copied():
            copy = stored(self.keeper, self.seats.stand_ins, self.id)
            return {name: getattr(copy, name) for name in totals}

        until(self.keeper, lambda: copied() == totals)


def stored(reader, kind, id):
    return kind.decode(reader.page.evaluate(RECORDS)[kind.key(id)])


def type_faces(reader, *faces):
    """Like `Reader.throw`, but a phone's answer may have to arrive before the dice are asked for."""
    faces = list(faces)
    while faces:
        fields = reader.prompt.locator("[name=faces]")
        expect(fields.first).to_be_visible(timeout=60_000)
        for field in fields.all():
            field.fill(str(faces.pop(0)))
        reader.prompt.tap("Use these")


def seat(keeper, phones, game, sheets):
    invitation = open_table(keeper, game)
    players = [
        Player(phone, keeper, game, sheet) for phone, sheet in zip(phones, sheets, strict=True)
    ]
    return [player.sit(invitation) for player in players]


def test_a_fight_and_a_chase_with_three_guests(new_reader, relays):
    keeper, *phones = readers = [new_reader() for _ in range(4)]
    for reader in readers:
        reader.page.goto(reader.url + "live/")
    keeper.settle().store({NPCS.key("ghoul"): NPCS.encode(GHOUL), **REAL_DICE})
    ann, bert, cy = seat(keeper, [phone.settle() for phone in phones], "coc", PARTY)
    killed, forgetful, throttled = relays
    throttled.start(events_a_minute=6)

    fight = keeper.go("coc/fight/").widget("coc-fight")
    fight.tick("Ann").tick("Bert").tick("Cy").tick("Ghoul").tap("Add").tap("Start the fight")
    fight.tap(".32 automatic").tap("Fire")
    ann.answers("Firearms (Handgun)", "Roll", 30)
    killed.kill()
    ann.answers("Roll your damage", "Roll damage", 5)
    fight.says("Ghoul has 3126 HP")

    def strike(player, defence):
        fight.select("Target", player.id).button(defence).first.click()
        keeper.settle()

    # Bert sleeps through a blow, its Undo, another blow, and a relay that loses everything.
    fight.tap("End turn").tap("End turn").tap("Large club")
    with frozen(bert.reader):
        strike(bert, "No defence")
        keeper.throw(40, 5)
        fight.says("Sent to Bert: 5 damage").tap("Undo")
        strike(bert, "No defence")
        keeper.throw(40, 3)
        forgetful.start()
        expect(ann.reader.page.locator("#live-panel")).to_contain_text("Round 2", timeout=60_000)
        assert len(bert.owed) == 3
    bert.has(hp=8)

    # Cy reloads with a question open, fails to dodge, and reloads as the blow lands.
    connected(keeper.reload())
    fight.tap("End turn").tap("End turn").tap("End turn").tap("Large club")
    strike(cy, "Let them choose on their phone")
    expect(cy.reader.page.locator("#live-panel")).to_contain_text("How do you defend?")
    cy.reader.reload()
    cy.answers("How do you defend?", "Dodge")
    type_faces(keeper, 40)
    cy.answers("Roll Dodge", "Roll", 80)
    type_faces(keeper, 4)
    cy.reader.reload()
    cy.has(hp=7)

    # Ann pays 7 Luck to turn a miss into a hit.
    fight.says("Round 3").tap(".32 automatic").tap("Fire")
    ann.answers("Firearms (Handgun)", "Roll", 57).tap("Spend 7 Luck")
    ann.answers("Roll your damage", "Roll damage", 2)
    fight.says("Ghoul has 3124 HP").tap("End the fight")
    keeper.prompt.tap("End it")

    chase = keeper.go("coc/chase/").widget("coc-chase")
    chase.tick("Ann").tick("Bert").tick("Cy").tap("Add").tick("Ghoul").tap("Add")
    chase.tap("Back streets").tap("Roll for speed and start")
    for player in (ann, bert):
        player.answers("Roll CON", "Roll", 40)
    with frozen(cy.reader):
        keeper.prompt.says("Cy rolls CON").tap("Regular")
        keeper.throw(40)
    chase.tap("Go for it")
    ann.answers("Crowd of porters", "Roll", 20)

    # Bert falls ten feet while the only relay left is the one that throttles.
    chase.says("0 actions left, at 4").tap("End turn").tap("Bert at 3")
    chase.unfold("Change by hand").select("Location", "7").tap("Overrule")
    chase.tap("Go for it")
    bert.answers("Ten-foot drop", "Roll", 90)
    expect(keeper.prompt.locator("[name=faces]")).to_be_visible()
    forgetful.kill()
    keeper.throw(4, 1)
    bert.has(hp=4)
    assert any(reason.startswith("rate-limited") for reason in keeper.refusals)
    forgetful.start()

    secret = keeper.go("coc/screen/#secret").widget("coc-secret")
    secret.select("Roll", "Psychology").tap("Roll in secret")
    keeper.throw(71, 72, 73)
    keeper.go("roll/").widget("dice").fill("Dice", "1d101").tap("Roll")
    keeper.throw(1)
    cy.reader.go("log/").widget("log").says("1d101", "Ann: 1 hit")

    ann.has(hp=11, luck=23)
    bert.has(hp=4, luck=30)
    cy.has(hp=7, luck=30)
    assert ann.sheet.weapons[1].loaded == 6
    assert stored(keeper, NPCS, "ghoul").hp == 3124

    # Every event that ever left a device, as the relays saw it, and as each key opens it.
    events = {each["id"]: each for reader in readers for each in reader.events_sent}.values()
    assert not re.search("Ghoul|Firearms|hushdiary", json.dumps(list(events)))

    def read_with(key):
        return json.dumps([opened(event, key) for event in events])

    keepers = read_with(post_of(keeper)["secret"])
    assert ("Hushcraft" in keepers, "hushdiary" in keepers) == (True, False)
    for player in (ann, cy):
        read = read_with(player.post["secret"])
        assert all(public in read for public in ("Ghoul", "1d101", "Crowd of porters"))
        assert re.findall(r"(?i)hush\w+|\b31(?:31|26|24)\b|Psychology|Police station", read) == []
    for reader in readers:
        reader.excuse(REFUSED)


def test_a_round_of_the_house_game_and_then_one_of_cthulhu_dark(new_reader, relays):
    gm, *phones = readers = [new_reader() for _ in range(3)]
    for reader in readers:
        reader.page.goto(reader.url + "live/")
    gm.settle().store(REAL_DICE)
    killed, forgetful, throttled = relays

    # Ann has Sword 60 and 11 HP. A guard of Tier 2 is Hard to hit, with Dodge 25, DR 2 and 12 HP.
    (ann,) = seat(gm, [phones[0].settle()], "house", [SOLDIER])
    throttled.start(events_a_minute=6)
    fight = gm.go("house/gm/#fight").widget("house-fight")
    fight.tap("Ann").fill("Enemy", "Guard").tick("2").tap("Add enemies")
    fight.tap("Attack with Ann").tap("Ask for the roll")
    ann.answers("Sword", "Roll Sword", 30, 5)
    type_faces(gm, 26)
    fight.says("Guard takes 4").tap("GM's turn").tap("Attack with Guard").tap("Roll")
    with frozen(ann.reader):
        type_faces(gm, 40)
        gm.prompt.tap("Failure")
        gm.throw(4)
        forgetful.start()
        assert len(ann.owed) >= 1
    ann.has(hp=7)
    ann.reader.reload().widget("house-skills").tap("Climb").tap("Roll")
    ann.reader.throw(93)
    expect(gm.widget("house-fear").pool("Fear")).to_have_text("1")
    ann.has(hp=7)

    gm.go("live/").widget("live").tap("Close the table")
    gm.prompt.tap("Close the table")
    expect(ann.reader.page.locator("#w-live-post")).to_contain_text("has closed the table")
    assert ann.sheet.hp == 7

    throttled.start()
    runners = [Investigator("Di", "Linguist"), Investigator("Ed", "Artist")]
    di, ed = seat(gm, [phone.settle() for phone in phones], "dark", runners)
    killed.kill()
    chase = gm.go("dark/chase/").widget("dark-chase").tap("Run").tap("Roll")
    type_faces(gm, 6)
    # Di rerolls with her Insanity die, which is highest, and her Insanity roll of 4 beats her 1.
    di.answers("The pursuer has 6", "Roll", 2).tap("Reroll")
    type_faces(di.reader, 2, 5, 4)
    di.answers("Not sent yet", "Keep it")
    ed.reader.reload()
    ed.answers("The pursuer has 6", "Roll", 1).tap("Keep it")
    expect(gm.prompt.root).to_have_count(0)
    with frozen(ed.reader):
        chase.tap("Move").says("Ed is caught and killed")
        gm.reload()
        assert len(ed.owed) == 1
    ed.has(insanity=1, dead=True)
    di.has(insanity=2, dead=False)
    for reader in readers:
        reader.excuse(REFUSED)
