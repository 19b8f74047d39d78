"""A widget draws whatever its records hold, and what it cannot use it offers a way out of."""

import json
import random

import pytest

from lantern.widgets.catalog import GAMES
from tests.widgets.device import Device
from tests.widgets.monkey import Monkey, parsed
from tests.widgets.sharing.carrying import SAVED, held, open_file

WRONG = {int: (-1, 0, 9, 10**9), str: ("", "zzz", "<b>"), bool: (True, False)}
ROUNDS = 4


def spoiled(chance, value):
    """The same shape, with about one value in thirty made wrong."""
    if isinstance(value, dict):
        return {name: spoiled(chance, each) for name, each in value.items()}
    if isinstance(value, list):
        return [] if chance.random() < 0.05 else [spoiled(chance, each) for each in value]
    return chance.choice(WRONG.get(type(value), [value])) if chance.random() < 0.03 else value


def damaged(chance, text):
    if chance.random() < 0.1:
        return text[: len(text) // 2]
    record = json.loads(text)
    return json.dumps(record | {"data": spoiled(chance, record["data"])})


@pytest.mark.parametrize("file", SAVED, ids=lambda file: file.name)
def test_every_widget_draws_and_answers_a_tap_whatever_its_records_hold(file):
    game, device = file.name.partition("-")[0], Device()
    open_file(device, file.read_bytes()).tap("Bring these in")
    sound, chance = device.records, random.Random(file.name)
    monkey, device.expects_faults = Monkey(chance, device, game), True
    for _ in range(ROUNDS):
        wrong = {key: damaged(chance, text) for key, text in held(device).items()}
        for widget in [*GAMES[game].widgets, "log", "options", "share"]:
            device.records = sound | wrong
            reply = monkey.look(widget)
            html = parsed(reply["html"])
            assert "fault" not in reply or html.select("[data-action=set_aside]")
            if tap := monkey.some_tap(html):
                assert monkey.send(widget, *tap).keys() & {"html", "refusal"}
        device.records = sound
