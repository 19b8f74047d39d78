"""A link can carry any value of the right type. It is refused whole, or it does no harm."""

import json
from copy import deepcopy

import pytest

from lantern.widgets.coc.records import CHASES, FIGHTS, NPCS
from lantern.widgets.core.store import Unreadable
from lantern.widgets.table.characters import CHOSEN, Choice
from pyrules.coc.chase.state import Chase, Location, Obstacle, Runner
from pyrules.coc.chase.vehicles import VEHICLES
from pyrules.coc.combat.scene import Fight, Stance
from tests.rules.coc.scenes import THUG, armed
from tests.widgets.device import Device

GUNNER = armed("M16A2 (modern)", who=THUG)
PEOPLE = {"a": GUNNER, "b": THUG}
CHASE = Chase(
    PEOPLE,
    round=1,
    runners={"a": Runner("quarry", VEHICLES.row("Pickup"), actions=1), "b": Runner("pursuer")},
    track=(Location(1), Location(2, obstacle=Obstacle("Wall", barrier=True, hp=5))),
)
SHOOT = {"id": ["a"], "name": ["M16A2 (modern)"], "target": ["b"], "mode": ["burst"]}
STRIKE = {"id": ["a"], "name": ["Unarmed"], "weapon": ["Unarmed"], "target": ["b"]}
ATTACKS = [
    ("attack.choose", SHOOT),
    ("attack.choose", STRIKE),
    ("attack.shoot", SHOOT),
    ("attack.strike", STRIKE),
]
SHEET = [("choose", SHOOT), ("choose", STRIKE), ("shoot", SHOOT), ("attack", STRIKE)]
MOVES = [(action, {"id": ["a"]}) for action in ("advance", "smash", "end_turn")]


def spoiled(data, path=()):
    """Each way to put one impossible value into `data`."""
    if isinstance(data, (dict, list)):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from spoiled(data[key], (*path, key))
    elif type(data) is int:
        yield from ((path, -(10**9)), (path, 10**9))
    elif type(data) is str:
        yield path, "zzz"


def with_value(record, path, value):
    record = deepcopy(record)
    holder = record["data"]
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return json.dumps(record)


@pytest.mark.parametrize(
    ("kind", "state", "skipped", "widget", "taps"),
    [
        (FIGHTS, Fight(PEOPLE, {"a": Stance()}, 1), {"b", "mind"}, "coc-fight", ATTACKS),
        (CHASES, CHASE, {"people"}, "coc-chase", MOVES),
        (NPCS, GUNNER, {"mind"}, "coc-weapons", SHEET),
    ],
    ids=["fight", "chase", "NPC"],
)
def test_one_impossible_value(kind, state, skipped, widget, taps):
    record, played = json.loads(kind.encode(state)), 0
    options = {"npc": "true"} if kind is NPCS else {}
    for path, value in spoiled(record["data"]):
        if skipped & set(path):
            continue
        text = with_value(record, path, value)
        try:
            kind.decode(text)
        except Unreadable:
            continue
        for action, form in [("", {}), *taps]:
            device = Device(real_dice=False)
            device.records[kind.key("current")] = text
            device.put(CHOSEN, NPCS.name, Choice("current"))
            reply = device.send(widget, options, action, form)
            assert action or "html" in reply, (path, value, reply)
            assert "set_aside" not in reply.get("html", ""), (path, value, action)
            kind.decode(device.records[kind.key("current")])
        played += 1
    assert played


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("runners", "a", "vehicle", "build"), 0),
        (("runners", "a", "vehicle", "mov"), 10**9),
        (("runners", "a", "speed"), 2),
        (("runners", "a", "owed"), -1),
        (("round",), -1),
        (("track",), [{"id": number} for number in range(201)]),
    ],
)
def test_a_chase_that_cannot_be_is_refused(path, value):
    with pytest.raises(Unreadable):
        CHASES.decode(with_value(json.loads(CHASES.encode(CHASE)), path, value))
