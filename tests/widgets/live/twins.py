"""One evening played twice with the same dice: at a live table, and on one device with every sheet.

The lone device uses no order, call or letter, so it says what the live table must come to.
"""

import json
import random

from lantern.widgets.core import prompts
from lantern.widgets.table.options import OPTIONS, Choices
from pyrules.dice import Dice
from tests.widgets.device import Device, Refused
from tests.widgets.live.prompts import Prompting
from tests.widgets.live.tables import LiveTable


class NamedDice(Dice):
    """A face depends on what it is thrown for and on the `moment`, and not on who throws it, or when."""

    def __init__(self, seed):
        self.seed, self.moment = seed, 0

    def throw(self, count, sides, label=""):
        # A phone that slept through a Critical throws for its Stress some steps later.
        moment = 0 if label == "Stress regained" else self.moment
        faces = random.Random(f"{self.seed} {moment} {label}")
        if sides == 100:  # Both bands come up often.
            return tuple(
                faces.choice((3, 95, *faces.sample(range(6, 70), 4))) for _ in range(count)
            )
        return tuple(faces.randint(1, sides) for _ in range(count))


class Twins:
    def __init__(self, game, widget, sheets, seed, monkeypatch, **options):
        self.dice, self.chance = NamedDice(seed), random.Random(seed)
        monkeypatch.setattr(prompts, "Fair", lambda: self.dice)
        self.table, self.lone = LiveTable(game, real_dice=False), Device(real_dice=False)
        self.record = self.table.host.seats.players.record
        for device in (self.table.host, self.lone):
            device.put(OPTIONS, game, Choices(options))
        self.guests = {}
        for sheet in sheets:
            self.guests[sheet.name.lower()] = self.table.join(sheet.name, sheet)
            self.lone.put(self.record, sheet.name.lower(), sheet)
        self.live, self.alone = Prompting(self.table, widget), self.lone.open(widget)

    def sheet(self, id):
        return self.lone.get(self.record, id)

    def step(self, action, answer=None, **fields):
        """Take it on both. A phone that is awake gives its `answer`, and the others are rolled for."""
        self.dice.moment += 1
        form = {
            name: list(each) if isinstance(each, list) else [str(each)]
            for name, each in fields.items()
        }
        try:
            self.alone.act(action, form)
        except Refused:
            return False
        self.live.act(action, form)
        while self.live.asks:
            guest = self.guests[json.loads(self.live.phone["data-ask"])["who"]]
            if guest in self.table.asleep:
                self.live.hear("Roll for them")
            else:
                answer(guest.open(f"{self.table.game}-answer"))
                self.live.listen()
        return True

    def undo(self):
        self.alone.tap("Undo")
        self.live.tap("Undo")

    def wake(self):
        self.table.asleep.clear()
        self.table.settle()
        for guest in self.guests.values():
            while "Apply it" in guest.panel.buttons:
                guest.panel.tap("Apply it")
        self.table.settle()
