"""However letters are lost, delayed and repeated, every order lands exactly once.

The game master changes the players' magic points and undoes that, while the players change their
own, roll dice, and write down what they are told aloud. A plain sum says what each sheet must show.
Set LANTERN_EVENINGS to play more evenings.
"""

import os
import random
import re
from collections import Counter

import pytest

from lantern.widgets.core import changes
from lantern.widgets.live import landing, sending
from lantern.widgets.live.records import NEWS, OUTBOX
from lantern.widgets.live.table import OpenTable
from tests.rules.coc.people import ann
from tests.widgets.device import Refused
from tests.widgets.live.tables import LiveTable

EVENINGS = range(int(os.environ.get("LANTERN_EVENINGS", "1")))
SPELLS, MOVES_A_SPELL = 5, 400
MAGIC = 500
MOVED = re.compile(r"MP from (\d+) to (\d+)")


class Evening:
    """`seen` counts how often each kind of thing happened."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.table = LiveTable("coc")
        self.host = self.table.host
        self.guests = [self.table.join(name, ann(name=name, mp=MAGIC)) for name in "ABC"]
        self.magic = dict.fromkeys(self.guests, MAGIC)
        # The game master's steps that can be undone, as each one's entry, player and amount.
        self.steps = []
        # For each player, the numbers of the orders that they have written down by hand.
        self.written = {guest: set() for guest in self.guests}
        self.rolls = {guest: [] for guest in self.guests}
        self.newest_read = Counter()
        self.seen = Counter()

    def play(self):
        moves = {self.carry: 80, self.order: 8, self.undo: 3, self.tell_aloud: 2}
        moves |= {self.spend: 2, self.roll: 2, self.attend: 3}
        for _ in range(SPELLS):
            for move in self.chance.choices(list(moves), list(moves.values()), k=MOVES_A_SPELL):
                move(self.chance.choice(self.guests))
            self.catch_up()
            self.check()

    def carry(self, guest):
        """One letter, not always the newest, reaches one reader."""
        other = self.host if self.chance.random() < 0.85 else self.chance.choice(self.guests)
        writer, reader = self.chance.sample([guest, other], 2)
        if self.chance.random() < 0.5:
            writer.write()
        at = max(0, len(writer.posted) - self.chance.choice([1, 1, 1, 2, 3, 10]))
        gap = at - self.newest_read[writer, reader]
        self.seen["late" if gap < 0 else "repeated" if gap == 0 else "new"] += 1
        self.seen["lost"] += max(0, gap - 1)
        self.newest_read[writer, reader] += max(0, gap)
        reader.read(writer.posted[at], busy=self.chance.random() < 0.1)

    def order(self, guest):
        by = self.chance.choice([-9, -7, -4, -2, -1, 1, 3, 5, 6, 8])
        fields = {"id": [guest.character], "pool": ["MP"], "by": [str(by)]}
        self.host.open("coc-party").act("adjust", fields)
        self.host.write()
        self.magic[guest] += by
        self.steps.append((int(self.host.records["journal/count"]), guest, by))
        self.seen["orders"] += 1
        return by

    def undo(self, _):
        if self.steps:
            entry, guest, by = self.steps.pop()
            self.host.open("coc-party").act("undo", {"entry": [str(entry)]})
            self.magic[guest] -= by
            self.seen["undone"] += 1

    def tell_aloud(self, guest):
        self.step_own(guest, self.order(guest))
        self.written[guest].add(self.host.get(OUTBOX, guest.key).issued)
        self.steps.pop()

    def spend(self, guest):
        self.step_own(guest, by := self.chance.choice([-3, -1, 2]))
        self.magic[guest] += by

    def step_own(self, guest, by):
        guest.open("coc-vitals").act("adjust", {"pool": ["MP"], "by": [str(by)]})
        guest.write()

    def roll(self, guest):
        total = len(self.rolls[guest]) + 1
        guest.open("dice").act("roll", {"text": ["1d100"]}, [total])
        guest.write()
        self.rolls[guest].append(total)

    def attend(self, guest):
        """The player does what their phone asks. Gives whether it asked anything."""
        html = guest.panel.html
        news = next(iter(guest.all(NEWS).values()), None)
        if news and news.correct:
            for event in news.correct:
                moved = MOVED.search(event.text)
                assert moved, event
                was, now = map(int, moved.groups())
                self.step_own(guest, was - now)
                self.seen["corrected"] += 1
            guest.panel.act("landing.clear", {})
        if button := html.select_one("[data-action='landing.skip']"):
            number = button["data-field-number"]
            answer = "skip" if int(number) in self.written[guest] else "apply"
            guest.panel.act(f"landing.{answer}", {"number": [number]})
            self.seen[answer] += 1
        return bool(button or (news and news.correct))

    def catch_up(self):
        for _ in range(20):
            self.table.settle()
            if not [guest for guest in self.guests for _ in range(10) if self.attend(guest)]:
                return
        raise AssertionError("The phones never stop asking.")

    def check(self):
        for guest in self.guests:
            assert guest.sheet.mp == self.magic[guest]
            assert self.host.stand_in(guest).mp == self.magic[guest]
            assert not self.host.get(OUTBOX, guest.key).pending
            for reader in set(self.table.devices) - {guest}:
                theirs = [each for each in reader.log if each.who == guest.sheet.name]
                totals = [each.events[0].total for each in theirs if each.events[0].dice]
                assert totals == self.rolls[guest]


@pytest.mark.parametrize("seed", EVENINGS)
def test_totals_are_exact_through_an_evening_of_bad_post(seed):
    evening = Evening(seed)
    evening.play()
    seen = evening.seen
    assert seen["late"] + seen["repeated"] + seen["lost"] > 1_500
    assert min(seen["late"], seen["repeated"], seen["lost"], seen["orders"]) > 100
    assert min(seen["undone"], seen["skip"], seen["apply"]) > 10


def count_nothing_that_is_even(patch):
    count = landing._count

    def forgetful(live, key, sent, landed):
        if sent.number % 2 or sent.number in forgotten:
            count(live, key, sent, landed)
        forgotten.add(sent.number)

    forgotten = set()
    patch.setattr(landing, "_count", forgetful)


def take_orders_out_of_turn(patch):
    def any_order(live, key):
        private = live.private_from(key)
        return [each for each in private.orders[-1:] if each.number > live.applied(key)]

    patch.setattr(OpenTable, "orders_from", any_order)


def acknowledge_what_was_not_applied(patch):
    acknowledge = sending.acknowledge
    patch.setattr(sending, "acknowledge", lambda live, key, n: acknowledge(live, key, n + 1))


def let_undo_rewind_the_orders(patch):
    patch.setattr(changes, "LIVE", "nothing/")


def ask_nothing_about_what_was_typed(patch):
    patch.setattr(landing, "_doubts", lambda *_: [])


@pytest.mark.parametrize(
    "plant",
    [
        count_nothing_that_is_even,
        take_orders_out_of_turn,
        acknowledge_what_was_not_applied,
        let_undo_rewind_the_orders,
        ask_nothing_about_what_was_typed,
    ],
)
def test_an_evening_finds_a_fault_that_is_planted(plant, monkeypatch):
    evening = Evening(0)
    plant(monkeypatch)
    with pytest.raises((AssertionError, Refused)):
        evening.play()
