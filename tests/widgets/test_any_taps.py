"""Whatever is tapped, in whatever order, the rules of play hold.

Each evening visits every widget of a game, and between visits switches character or lets time pass.
Set LANTERN_EVENINGS to play more of them.
"""

import json
import os
import random
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from lantern.widgets.catalog import GAMES
from lantern.widgets.core import store
from lantern.widgets.core.drawing import roughly
from lantern.widgets.core.journal import LOG, Entry
from lantern.widgets.table.characters import CHOSEN, Choice
from pyrules.coc.rolls import checks as coc
from pyrules.dice import Scripted
from pyrules.house import checks as house
from tests.widgets.device import Device
from tests.widgets.monkey import BUTTONS, Monkey, parsed, press
from tests.widgets.sharing.carrying import SAVED, backup, held, open_file

EVENINGS = range(int(os.environ.get("LANTERN_EVENINGS", "1")))
TAPS_A_VISIT = 7
A_SIX = re.compile(r"\b6: (\d+%)")
A_PASS = re.compile(r"([<>]?[\d.]+%)(?: to succeed|,|$)")


class Evening:
    """Plays, and checks each tap. `checked` counts how often each rule was put to the test."""

    def __init__(self, game, seed, monkeypatch):
        self.chance = random.Random(seed)
        # Ids settle the order of some lists, so they come from the seed too.
        monkeypatch.setattr(store.os, "urandom", self.chance.randbytes)
        self.device = Device()
        self.monkey = Monkey(self.chance, self.device, game)
        self.game = game
        self.seats = GAMES[game].records.load().seats
        self.widgets = [*GAMES[game].widgets, "dice", "log", "options", "share"]
        self.checked = Counter()
        # By log entry: whom its widget was showing, and the sheets that it changed.
        self.steps = {}
        self.rolled = []
        for rules in (coc, house):
            monkeypatch.setattr(rules.Check, "__init__", self._noting(rules.Check.__init__))
        self._seat_people(with_saved_play=seed % 2)

    def _noting(self, init):
        def noted(check, *arguments, **keywords):
            init(check, *arguments, **keywords)
            self.rolled.append(check)

        return noted

    def _seat_people(self, with_saved_play):
        for file in SAVED if with_saved_play else ():
            if file.name.startswith(self.game):
                open_file(self.device, file.read_bytes()).tap("Bring these in")
        for kind in self.seats.kinds:
            for id in ("first", "second"):
                self.device.put(kind.record, f"{id}{kind.noun}", kind.sample)
        self.switch_character()

    def play(self):
        for widget in self.chance.sample(self.widgets, len(self.widgets)):
            self.visit(widget)
            self.chance.choice([self.switch_character, self.let_time_pass, self.undo_in_log])()
            self.visit(widget)

    def switch_character(self):
        for kind in self.seats.kinds:
            if ids := sorted(self.device.all(kind.record)):
                self.device.put(CHOSEN, kind.record.name, Choice(self.chance.choice(ids)))

    def let_time_pass(self):
        lapse = {"unit": [self.chance.choice(["hours", "night", "days", "weeks"])], "count": ["2"]}
        self.act(f"{self.game}-vitals", "time.let_pass", lapse)

    def undo_in_log(self):
        if undo := parsed(self.monkey.look("log")["html"]).select_one("[data-action=undo]"):
            self.act("log", *press(undo))

    def visit(self, widget):
        reply = self.monkey.look(widget)
        for _ in range(TAPS_A_VISIT):
            html = parsed(reply["html"])
            assert not html.select("[data-action=set_aside]"), html.get_text()
            assert "cannot be read" not in reply["html"]
            self.check_offers(widget, reply["subject"], html)
            self.check_odds(widget, html)
            if (tap := self.monkey.some_tap(html)) is None:
                break
            answer = self.act(widget, *tap)
            reply = answer if "html" in answer else reply

    def act(self, widget, action, form):
        before, newest = held(self.device), self.newest_entry
        reply = self.monkey.send(widget, action, form)
        if "refusal" in reply:
            assert held(self.device) == before
        elif self.newest_entry > newest and action != "undo":
            self.steps[self.newest_entry] = reply["subject"], self.sheets_written(reply)
            self.check_undo(before, f"{widget} {action} {form}")
        return reply

    @property
    def newest_entry(self):
        return int(self.device.records.get("journal/count", 0))

    def sheets_written(self, reply):
        homes = [self.seats.stand_ins, *(kind.record for kind in self.seats.kinds)]
        folders = tuple(home.key("") for home in homes)
        return {key.split("/")[1] for key in reply.get("writes", {}) if key.startswith(folders)}

    def check_undo(self, before, step):
        aside = self.monkey.aside()
        reply = aside.send("log", "undo", {"entry": [str(self.newest_entry)]})
        assert "html" in reply, f"{step} cannot be undone: {reply}"
        assert data(held(aside.device)) == data(before), f"Undo does not restore {step}."
        self.checked["Undo restores exactly"] += 1

    def check_offers(self, widget, subject, html):
        """A result is its subject's, and each of its offers works, on nobody else."""
        undo = html.select_one(".dock [data-action=undo], .vitals [data-action=undo]")
        if undo is None:
            return
        owner, changed = self.steps[int(undo["data-field-entry"])]
        assert owner == subject, f"{widget} shows {subject} a result of {owner}."
        offers = html.select(".dock .offers > button[data-action], .dock footer [data-action]")
        for offer in [undo, *(each for each in offers if each is not undo)]:
            if offer["data-action"] == "dismiss":
                continue
            reply = self.monkey.aside().send(widget, *press(offer))
            if "refusal" in reply and offer["data-action"] == "throw":
                # A Dark board's Roll sends the dice ticked above it, and the monkey may tick none.
                assert re.search("nothing to roll|needs another", reply["refusal"]["text"])
                continue
            assert "html" in reply, f"{widget} {offer}: {reply}"
            if subject:
                assert self.sheets_written(reply) <= {subject, *changed}, f"{widget} {offer}"
            self.checked["an offer works"] += 1

    def check_odds(self, widget, html):
        """The chance on a button is the share of all throws that would pass the roll it makes."""
        for button in html.select(BUTTONS):
            if promised := promise_of(button, A_SIX if self.game == "dark" else A_PASS):
                self.rolled.clear()
                aside = self.monkey.aside()
                if "html" not in aside.send(widget, *press(button)):
                    continue
                if self.game == "dark" or self.rolled:
                    rolled = self.rolled[0] if self.rolled else aside.device.all(LOG).popitem()[1]
                    assert promised == roughly(true_chance(rolled)), f"{widget} {button} {rolled}"
                    self.checked["odds are true"] += 1


def promise_of(button, pattern):
    """The one chance that is on a button, or on the bar of odds in its form."""
    form = None if button.has_attr("data-action") else button.find_parent("form")
    bar = form.select_one(".odds") if form and "primary" in button.get("class", ()) else None
    found = pattern.findall(" ".join((bar or button).get_text(" ").split()))
    return found[0] if found and (bar or len(found) == 1) else None


def true_chance(check):
    if isinstance(check, Entry):
        pool = next(event.dice for event in check.events if event.dice)
        return 1 - Fraction(5, 6) ** sum(die.kind != "failure" for die in pool)
    if isinstance(check, coc.Check):
        handful = (100, *[10] * abs(check.bonus))
        return counted_out(coc.check, handful, check.skill, check.difficulty, check.bonus)
    handful = (100, 100) if check.edge else (100,)
    return counted_out(house.check, handful, check.skill, check.difficulty, check.edge)


@cache
def counted_out(roll, handful, *terms):
    throws = list(product(*(range(1, sides + 1) for sides in handful)))
    return Fraction(sum(roll(Scripted(faces), *terms).passed for faces in throws), len(throws))


def data(records):
    return {key: json.loads(text) for key, text in records.items()}


@pytest.mark.parametrize("seed", EVENINGS)
@pytest.mark.parametrize("game", GAMES)
def test_the_rules_of_play_hold_through_an_evening_of_random_taps(game, seed, monkeypatch):
    evening = Evening(game, seed, monkeypatch)
    evening.play()
    assert evening.checked["Undo restores exactly"] > len(evening.widgets)
    assert evening.checked["an offer works"] > len(evening.widgets)
    assert evening.checked["odds are true"]

    played, fresh = evening.device, Device()
    fresh.records = {}
    logged = {key: text for key, text in played.records.items() if key.startswith("log/")}
    open_file(fresh, backup(data(held(played) | logged))).tap("Bring these in")
    assert data(held(fresh)) == data(held(played))
    restored = [entry.events for entry in fresh.all(LOG).values() if entry.number < 0]
    assert sorted(restored, key=repr) == sorted(
        (entry.events for entry in played.all(LOG).values()), key=repr
    )
