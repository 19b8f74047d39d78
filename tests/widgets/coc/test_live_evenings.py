"""Whole fights and chases at a live table, with the Keeper and two phones tapping at random.

Set LANTERN_EVENINGS to play more of them.
"""

import os
import random
from collections import Counter
from dataclasses import replace

import pytest

from lantern.widgets.coc.records import NPCS
from pyrules.coc.sheet.stand_ins import stand_in
from pyrules.dice import Seeded
from tests.rules.coc.people import ann
from tests.rules.coc.scenes import THUG, armed
from tests.widgets.device import Refused
from tests.widgets.live.prompts import Prompting
from tests.widgets.live.tables import LiveTable
from tests.widgets.monkey import BUTTONS, press

# How often the Keeper takes each, when it is on offer.
TAPS = {
    **dict.fromkeys(("attack.strike", "attack.shoot", "dying_roll", "next_round"), 20),
    **dict.fromkeys(("attack.choose", "advance"), 8),
    **dict.fromkeys(("overrule", "undo"), 4),
    **dict.fromkeys(("tend", "smash", "stand_up", "first_aid"), 2),
    **dict.fromkeys(("end_turn", "cancel"), 1),
}


class Players:
    def __init__(self, seed, widget):
        self.chance, self.made = random.Random(seed), Counter()
        self.table = LiveTable("coc", real_dice=False)
        sheets = (armed(".32 automatic", malfunction=90), armed("Hatchet", who=ann(name="Bert")))
        self.guests = [self.table.join(who.name, _tough(who)) for who in sheets]
        foes = (armed(".32 revolver", who=THUG), replace(armed("Sabre", who=THUG), name="Brute"))
        for who in foes:
            self.table.host.put(NPCS, who.name, _tough(who))
        self.board = Prompting(self.table, widget)

    def keeper_taps(self):
        taps = {}
        for action, form in map(press, self.board.html.select(BUTTONS)):
            taps.setdefault(action, []).append(form)
        if offered := [each for each in taps if each in TAPS]:
            (action,) = self.chance.choices(offered, [TAPS[each] for each in offered])
            try:
                self.board.act(action, self.chance.choice(taps[action]))
                self.answer()
            except Refused:
                self.board.cancel()
            else:
                self.made[action] += 1

    def answer(self):
        while self.board.asks:
            if not (self.board.phone and self.chance.random() < 0.8 and self.phones_answer()):
                buttons = self.board.prompt.select("button[name=heard]")
                self.board.hear(self.chance.choice([each["value"] for each in buttons] or [3]))

    def phones_answer(self):
        """Gives False if the phone that is asked is asleep."""
        answered = False
        for guest in (each for each in self.guests if each not in self.table.asleep):
            phone = guest.open("coc-answer")
            while taps := [
                (action, form)
                for action, form in map(press, phone.html.select(BUTTONS))
                if action in ("roll", "say", "spend_luck", "send")
            ]:
                phone.act(*self.chance.choice(taps))
                self.made["sent"], answered = self.made["sent"] + 1, True
        self.board.listen()
        return answered

    def catch_up(self):
        self.table.asleep.clear()
        self.table.settle()
        for guest in self.guests:
            while "Apply it" in guest.panel.buttons:
                guest.panel.tap("Apply it")
        self.table.settle()

    def play(self, taps):
        """Between checks a phone may sleep, and so the Keeper's copy is judged before it wakes."""
        host = self.table.host
        self.board.tap("Close")  # So that Undo goes no further back than this.
        for _ in range(taps // 3):
            self.table.asleep = {each for each in self.guests if self.chance.random() < 0.2}
            for _ in range(3):
                self.keeper_taps()
            expected = [host.stand_in(each) for each in self.guests]
            self.catch_up()
            for guest, board_had in zip(self.guests, expected, strict=True):
                sheet = stand_in(guest.sheet, board_had.as_of)
                assert sheet == replace(board_had, luck=sheet.luck)
                assert sheet == replace(host.stand_in(guest), as_of=sheet.as_of)
        return self.made


def _tough(who):
    return replace(who, hp=18).with_value("Max HP", 18)


@pytest.fixture(params=range(int(os.environ.get("LANTERN_EVENINGS", "1"))))
def seed(request, monkeypatch):
    dice = Seeded(request.param)
    monkeypatch.setattr("lantern.widgets.core.prompts.Fair", lambda: dice)
    return request.param


def test_after_any_fight_each_sheet_is_as_the_board_left_it(seed):
    players = Players(seed, "coc-fight")
    players.board.tap("Add", members=["ann", "bert", "Thug", "Brute"]).tap("Start the fight")
    made = players.play(45)
    assert made.keys() >= {"sent", "attack.strike", "undo", "overrule"}


def test_after_any_chase_each_sheet_is_as_the_board_left_it(seed):
    players = Players(seed, "coc-chase")
    players.board.tap("Add", members=["ann", "bert"]).tap("Add", members=["Thug", "Brute"])
    players.board.tap("Back streets").tap("Roll for speed and start", stay=True)
    players.answer()
    made = players.play(45)
    assert made.keys() >= {"sent", "advance", "undo", "overrule"}
