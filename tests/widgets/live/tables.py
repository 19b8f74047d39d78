"""A live table with no browser: several devices, and the post between them."""

import json
import secrets
from html import unescape
from typing import NamedTuple
from urllib.parse import parse_qs

from lantern.widgets.catalog import GAMES
from lantern.widgets.core.journal import LOG
from lantern.widgets.live.letter import as_json
from lantern.widgets.table.characters import CHOSEN, Choice
from tests.widgets.device import Device

RELAY = "ws://127.0.0.1:1"
START = 1_950_000_000


class Posted(NamedTuple):
    """A letter as a relay holds it, but unsealed."""

    sender: str
    sent: int
    letter: dict

    def read_by(self, key):
        """The common and private parts, as text. Each is empty if it is not for that reader."""
        if key not in self.letter["private"]:
            return "", ""
        common = "" if key in self.letter["outside"] else as_json(self.letter["common"])
        return common, as_json(self.letter["private"][key])


class LiveDevice(Device):
    """It does what the shell does: makes keys, posts each new letter, and hands over the others'."""

    def __init__(self, game, real_dice=True):
        super().__init__(real_dice, relays=[RELAY])
        self.seats = GAMES[game].records.load().seats
        self.key = secrets.token_hex(32)
        self.character = ""
        self.posted = []
        self.page, self.post = self.open("live"), self.open("live-post")
        self.panel = self.open("live-panel")

    @property
    def sheet(self):
        return self.get(self.seats.players.record, self.character)

    @property
    def log(self):
        return list(self.all(LOG).values())

    def stand_in(self, guest):
        return self.get(self.seats.stand_ins, guest.character)

    def enrol(self, id, sheet):
        self.character = id
        self.put(self.seats.players.record, id, sheet)
        self.put(CHOSEN, self.seats.players.record.name, Choice(id))

    def with_keys(self, action, heard=(), **fields):
        fresh = {"secret": "5" * 64, "me": self.key}
        fresh |= {"table": secrets.token_hex(16), "token": secrets.token_hex(16)}
        form = {name: [text] for name, text in (fresh | fields).items()}
        return self.page.act(action, form, heard=heard)

    def be_invited(self, link):
        self.page.act("invited", parse_qs(link.partition("#")[2]))

    def write(self):
        """Post the letter if it has changed. Gives the newest."""
        _, found, rest = self.send("live-post", {})["html"].partition('data-post="')
        if found:
            letter = json.loads(unescape(rest.partition('"')[0]))["letter"]
            if not self.posted or letter != self.posted[-1].letter:
                self.posted.append(Posted(self.key, START + len(self.posted), letter))
            if letter["last"]:
                self.post.act("posted", {})
        return self.posted[-1] if self.posted else None

    def read(self, posted, busy=False):
        self.receive(posted.sender, posted.sent, *posted.read_by(self.key), busy=busy)

    def receive(self, sender, sent, common, private, busy=False):
        fields = {"sender": sender, "sent": sent, "common": common, "private": private}
        form = {name: [str(value)] for name, value in fields.items()}
        self.post.act("receive", form | ({"busy": ["true"]} if busy else {}))


class LiveTable:
    """Nothing travels until `settle`, and nothing to or from a device that is `asleep`."""

    def __init__(self, game, real_dice=True):
        self.game, self.real_dice = game, real_dice
        self.host = LiveDevice(game, real_dice)
        self.host.with_keys("open", game=game, relays=RELAY)
        self.devices = [self.host]
        self.asleep = set()

    @property
    def link(self):
        return self.host.page.html.select_one("lantern-qr")["data-link"]

    def knock(self, name, sheet=None, id="", link=""):
        guest = LiveDevice(self.game, self.real_dice)
        if sheet:
            guest.enrol(id or name.lower(), sheet)
        guest.be_invited(link or self.link)
        guest.with_keys("join", name=name, character=guest.character)
        self.devices.append(guest)
        self.settle()
        return guest

    def join(self, name, sheet=None, id=""):
        """A guest who plays `sheet`, under an id that is their name in small letters."""
        guest = self.knock(name, sheet, id)
        self.host.post.tap("Admit")
        self.settle()
        return guest

    def settle(self, busy=()):
        """Carry letters until nobody has anything new to say. The `busy` have a prompt open."""
        awake = [each for each in self.devices if each not in self.asleep]
        carried = {}
        for _ in range(100):
            newest = {each: posted for each in awake if (posted := each.write())}
            if newest == carried:
                return
            carried = newest
            for reader in awake:
                for writer, posted in newest.items():
                    if writer is not reader and (
                        writer is self.host or posted.read_by(reader.key)[0]
                    ):
                        reader.read(posted, busy=reader in busy)
        raise AssertionError("The letters never stop.")
