"""A letter that is not its sender's to write changes nothing."""

import json
import random
from copy import deepcopy

import pytest

from lantern.widgets.coc.records import NPCS
from tests.rules.coc.people import ANN, ann
from tests.rules.coc.scenes import THUG
from tests.widgets.device import Refused
from tests.widgets.live.tables import LiveTable
from tests.widgets.test_any_records import spoiled

STRANGER = "e" * 64
ORDER = {"number": 1, "who": "ann", "kind": "adjust", "terms": '{"pool":"HP","by":-1}'}


class Scene:
    """Ann has lowered her HP and rolled, and her letter about that has reached nobody yet."""

    def __init__(self):
        self.table = LiveTable("coc")
        self.host = self.table.host
        self.host.put(NPCS, "thug", THUG)
        self.ann, self.bea = self.table.join("Ann", ANN), self.table.join("Bea", ann(name="Bea"))
        self.ann.open("coc-vitals").tap("Lower HP")
        self.ann.open("dice").tap("Roll", 3, text="1d6")
        self.letter = self.ann.write()
        self.common, self.private = map(json.loads, self.letter.read_by(self.host.key))
        self.event = self.common["rolls"]["latest"][0]["events"][0]

    def send(self, reader=None, sender=None):
        """Gives the keys of the records that the letter changed."""
        reader = reader or self.host
        before = reader.records
        parts = (each if isinstance(each, str) else json.dumps(each) for each in self.parts)
        reader.receive(sender or self.ann.key, self.letter.sent, *parts)
        keys = before.keys() | reader.records.keys()
        changed = (key for key in keys if before.get(key) != reader.records.get(key))
        return [key for key in changed if not key.startswith("scratch/")]

    @property
    def parts(self):
        return self.common, self.private

    def restate(self, **fields):
        record = json.loads(self.private["stand_in"])
        record["data"] |= fields
        self.private["stand_in"] = json.dumps(record)


@pytest.fixture(scope="module")
def first_scene():
    return Scene()


@pytest.fixture
def scene(first_scene):
    return deepcopy(first_scene)


def test_the_letter_that_the_rest_spoil_is_good(scene):
    assert "coc-stand-in/ann" in scene.send()


SPOILT = {
    "not JSON": lambda s: setattr(s, "common", "{"),
    "not an object": lambda s: setattr(s, "private", "[]"),
    "nested without end": lambda s: setattr(s, "common", "[" * 20_000),
    "too big": lambda s: s.restate(occupation="x" * 32_000),
    "no protocol": lambda s: s.common.pop("protocol"),
    "the roster": lambda s: s.common.update(seats={}),
    "the options": lambda s: s.common.update(settings={}),
    "closing the table": lambda s: s.common.update(closed=True),
    "another's sheet": lambda s: s.private.update(character="bea"),
    "an NPC": lambda s: s.private.update(character="thug"),
    "the sample": lambda s: s.private.update(character="sample"),
    "a path for an id": lambda s: s.private.update(character="../log/1"),
    "an order about another": lambda s: s.private.update(orders=[ORDER | {"who": "bea"}]),
    "too many orders": lambda s: s.private.update(orders=[ORDER] * 11),
    "a vast order": lambda s: s.private.update(orders=[ORDER | {"terms": '{"by":10000000}'}]),
    "an acknowledgement of nothing": lambda s: s.private.update(applied=1),
    "a damaged stand-in": lambda s: s.private.update(stand_in='{"format":1'),
    "an impossible stand-in": lambda s: s.restate(hp=10**12),
    "an endless name": lambda s: s.private["knock"].update(name="A" * 61),
    "a link off the site": lambda s: s.event.update(rule="/example.org"),
    "a die that cannot be": lambda s: s.event["dice"][0].update(face=7),
    "a class for a die": lambda s: s.event["dice"][0].update(kind="die dock"),
    "too many rolls": lambda s: s.common["rolls"].update(latest=s.common["rolls"]["latest"] * 21),
}


@pytest.mark.parametrize("fault", SPOILT)
def test_a_guests_bad_letter_changes_nothing_and_the_game_master_sees_why(scene, fault):
    SPOILT[fault](scene)
    assert scene.send() == []
    assert "Their last letter was not taken" in scene.host.page.text


def test_a_replayed_letter_changes_nothing(scene):
    scene.ann.open("coc-vitals").tap("Lower HP")
    scene.table.settle()
    assert scene.send() == []


def test_a_stranger_changes_nothing(scene):
    scene.private["knock"]["token"] = "0" * 32
    assert scene.send(sender=STRANGER) == []
    assert scene.send(scene.bea, STRANGER) == []
    assert scene.send(sender="../" * 20) == []


def test_somebody_with_the_invitation_cannot_be_admitted_as_anothers_character(scene):
    assert "coc-stand-in/ann" not in scene.send(sender=STRANGER)
    with pytest.raises(Refused, match="played by Ann"):
        scene.host.post.tap("Admit")


def test_a_removed_guest_changes_nothing_even_with_the_new_invitation(scene):
    scene.host.with_keys("remove", heard=["yes"], key=scene.ann.key, token="1" * 32)
    scene.bea.read(scene.host.write())
    scene.private["knock"]["token"] = "1" * 32
    assert scene.send() == []
    assert scene.send(scene.bea) == []


def test_a_guest_cannot_pass_for_the_game_master(scene):
    scene.common, scene.private = map(json.loads, scene.host.write().read_by(scene.bea.key))
    scene.private["orders"] = [ORDER | {"who": "bea"}]
    assert scene.send(scene.bea) == []
    scene.common = scene.private = ""
    assert scene.send(scene.bea) == []


def test_the_game_master_sets_only_the_tables_own_records(scene):
    scene.common, scene.private = map(json.loads, scene.host.write().read_by(scene.bea.key))
    scene.letter = scene.letter._replace(sent=scene.letter.sent + 100)
    scene.common["settings"] = {"coc-investigator/bea": scene.ann.records["coc-investigator/ann"]}
    assert scene.send(scene.bea, scene.host.key) == []


def test_an_order_of_an_unknown_kind_is_never_acknowledged(scene):
    scene.common, scene.private = map(json.loads, scene.host.write().read_by(scene.ann.key))
    scene.letter = scene.letter._replace(sent=scene.letter.sent + 100)
    scene.private["orders"] = [ORDER | {"kind": "curse"}, ORDER | {"number": 2}]
    scene.send(scene.ann, scene.host.key)
    assert scene.ann.sheet.hp == 10
    assert "applied" not in scene.ann.write().letter["private"][scene.host.key]
    assert "Reload the page to update" in scene.ann.post.text


def test_a_stand_in_brings_nothing_but_a_stand_ins_fields(scene):
    scene.restate(notes="Mine", stand_in=False)
    scene.send()
    taken = scene.host.stand_in(scene.ann)
    assert (taken.hp, taken.notes, taken.stand_in) == (10, "", True)


def test_a_guests_text_stays_text(scene):
    markup = '"><img src=x onerror=alert(1)>'
    scene.private["knock"]["name"] = scene.event["title"] = scene.event["text"] = markup
    scene.restate(name=markup)
    scene.send()
    scene.send(sender=STRANGER)
    scene.bea.read(scene.host.write())
    screens = [scene.host.open(name) for name in ("live", "live-post", "log", "coc-party")]
    for screen in [*screens, scene.bea.page]:
        assert markup in screen.text
        assert not screen.html.select("img")


def test_no_spoilt_letter_stops_the_post_or_the_desk(first_scene):
    chance = random.Random(0)
    for _ in range(60):
        scene = deepcopy(first_scene)
        scene.restate(**spoiled(chance, json.loads(scene.private["stand_in"])["data"]))
        scene.common = spoiled(chance, scene.common)
        scene.send()
        for widget in ("live-post", "log", "coc-party"):
            assert "set_aside" not in scene.host.send(widget, {})["html"]
