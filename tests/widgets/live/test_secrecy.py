"""Whatever anybody taps, nothing that a guest can read holds a secret.

Every private text is HUSH, and a foe's numbers are 177 or from 300 to 899, as no others can be.
"""

import os
import random
import re
from dataclasses import replace

import pytest

from lantern.widgets.catalog import GAMES
from lantern.widgets.coc import records as coc
from lantern.widgets.core import store
from lantern.widgets.dark import records as dark
from lantern.widgets.house import records as house
from lantern.widgets.live import rolls
from pyrules.coc.sheet.character import Character
from pyrules.dark.discovery import Clue
from pyrules.house.gm.clocks import StoryClock
from tests.widgets import monkey
from tests.widgets.live.prompts import Prompting
from tests.widgets.live.tables import LiveTable
from tests.widgets.monkey import Monkey, parsed
from tests.widgets.play.pages import Page

EVENINGS = range(int(os.environ.get("LANTERN_EVENINGS", "1")))
HUSH = "hushhush"
SECRET = re.compile(rf"{HUSH}|\b(?:[3-8]\d\d|177)\b")
TAPS_A_VISIT = 4


def set_coc(table):
    backstory = dict.fromkeys(coc.SAMPLE.backstory, HUSH)
    texts = dict.fromkeys(("notes", "secret_notes", "gear", "cash", "assets", "residence"), HUSH)
    guests = seat(table, replace(coc.SAMPLE, backstory=backstory, **texts))
    scores = dict.fromkeys(coc.SAMPLE.characteristics, 760)
    skills = {"Fighting (Brawl)": 777, "Dodge": 747}
    foe = Character("Ghoul", scores, skills, 850, 870, role="creature", stated={"HP": 850}, **texts)
    table.host.put(coc.NPCS, "ghoul", replace(foe, stated_db="0"))
    members = {"members": ["ann", "bea", "ghoul"]}
    fight = Prompting(table, "coc-fight").tap("Add", **members).tap("Start the fight")
    fight.tap("End turn").tap("Unarmed").tap("Dodge", 50).cancel()
    table.host.open("coc-chase").tap("Add", **members)
    notes = f"## {HUSH}\n\nSTR 760 CON 760 SIZ 760 DEX 760 POW 760\nHP 850\n\nBite 777%, damage 1D6"
    Page(notes, "coc", table.host).tap("Bite", 50)
    return guests


def set_dark(table):
    guests = seat(table, replace(dark.SAMPLE, description=HUSH, notes=HUSH, link=HUSH))
    table.host.put(dark.CLUES, "clue", Clue(HUSH, (HUSH,) * 6, HUSH))
    Prompting(table, "dark-chase").tap("Run").tap("Roll", 3).cancel()
    return guests


def set_house(table):
    guests = seat(table, replace(house.SAMPLE, gear=HUSH, notes=HUSH, money=HUSH))
    table.host.put(house.CLOCKS, "clock", StoryClock(HUSH, 6))
    tiers = {f"Tier {tier}": {"hp": "850", "attack": "177", "dodge": "177"} for tier in range(5)}
    table.host.site["tables"] = {"house": {"tiers": tiers}}
    fight = Prompting(table, "house-fight").tap("Ann").tap("Add enemies", name="Guard", tier=2)
    assert "850" in fight.text
    fight.tap("Attack with Ann").tap("Ask for the roll").cancel()
    return guests


def seat(table, sheet):
    return [table.join(name, replace(sheet, name=name)) for name in ("Ann", "Bea")]


SCENES = {
    "coc": (set_coc, ["coc-fight", "coc-chase"]),
    "dark": (set_dark, ["dark-chase", "dark-together"]),
    "house": (set_house, ["house-fight", "house-battle"]),
}


class AskingMonkey(Monkey):
    """It puts each question to a phone, as the shell would, before it answers as heard."""

    def send(self, widget, action, form):
        self.has_asked = False
        reply = super().send(widget, action, form)
        if self.has_asked:
            self.device.post.act("asking.follow", {"prompt": ["answered"]})
        if "journal/count" in reply.get("writes", {}):
            self.device.write()
        return reply

    def _answer(self, prompt):
        if phone := parsed(prompt).select_one("[data-ask]"):
            self.has_asked = True
            self.device.post.act(
                "asking.follow", {"prompt": ["open"], "asked": [phone["data-ask"]]}
            )
            self.device.write()
        return super()._answer(prompt)


def play(game, seed, monkeypatch):
    """The game master and a guest visit every widget, and the game master's boards many times."""
    chance, table = random.Random(seed), LiveTable(game)
    monkeypatch.setattr(store.os, "urandom", chance.randbytes)
    monkeypatch.setattr(monkey, "TYPED", [each for each in monkey.TYPED if each != "999"])
    set_scene, boards = SCENES[game]
    ann, _ = set_scene(table)
    visits = [(device, widget) for device in (table.host, ann) for widget in GAMES[game].widgets]
    visits += [(table.host, widget) for widget in boards] * 10
    for device, widget in chance.sample(visits, len(visits)):
        player = AskingMonkey(chance, device, game)
        reply = player.look(widget)
        for _ in range(TAPS_A_VISIT):
            if tap := player.some_tap(parsed(reply["html"])):
                answer = player.send(widget, *tap)
                reply = answer if "html" in answer else reply
        if chance.random() < 0.05:
            table.settle()
    return table


def all_that_is_readable(table):
    letters = [letter for writer in table.devices for letter in writer.posted]
    parts = {
        part for each in letters for reader in table.devices for part in each.read_by(reader.key)
    }
    return "\n".join(sorted(parts))


def secrets_in(text):
    return sorted({text[max(0, at.start() - 80) : at.end() + 40] for at in SECRET.finditer(text)})


@pytest.mark.parametrize("seed", EVENINGS)
@pytest.mark.parametrize("game", GAMES)
def test_no_letter_holds_a_secret(game, seed, monkeypatch):
    table = play(game, seed, monkeypatch)
    readable = all_that_is_readable(table)
    assert secrets_in(readable) == []
    assert all(f'"{part}"' in readable for part in ("boards", "asked", "latest"))

    secret = {each.number for each in table.host.log if each.events[0].audience == "game master"}
    shared = (
        each.letter["common"].get("rolls", {}).get("latest", ()) for each in table.host.posted
    )
    assert not secret & {roll["number"] for latest in shared for roll in latest}
    assert '"game master"' not in readable


def test_a_game_masters_log_that_travelled_whole_would_be_found_out(monkeypatch):
    monkeypatch.setattr(rolls, "public_events", lambda live, _: live.context.events)
    table = LiveTable("coc")
    set_coc(table)
    table.settle()
    assert secrets_in(all_that_is_readable(table))


def test_a_secret_roll_for_a_players_character_is_not_sent():
    table = LiveTable("coc")
    seat(table, coc.SAMPLE)
    before = all_that_is_readable(table)
    assert "Ann" in table.host.open("coc-secret").tap("Roll in secret", 12, 34).result
    table.settle()
    assert all_that_is_readable(table) == before
