"""Whatever number a saved or sent record holds, it is either refused as it is read, or drawn."""

import json
from pathlib import Path

import pytest

from lantern.widgets.core.store import Unreadable
from lantern.widgets.dark.records import CHASES, GROUPS, RECORDS, TALES
from lantern.widgets.table.characters import CHOSEN, Choice

SAVED = json.loads((Path(__file__).parents[2] / "saved/dark-format-1.json").read_text("utf-8"))
ANN = "0a0a0a0a0a01"


def variants(value):
    """Copies with one number made absurd, or one list emptied or made long."""
    if type(value) is int:
        yield from (-1, 10**9)
    elif isinstance(value, dict):
        yield from (value | {key: odd} for key in value for odd in variants(value[key]))
    elif isinstance(value, list) and value:
        yield from ([], value * 20)
        yield from ([odd, *value[1:]] for odd in variants(value[0]))


@pytest.mark.parametrize(
    ("key", "widget"),
    [
        (f"dark-investigator/{ANN}", "dark-roll"),
        (f"dark-undertaking/{ANN}", "dark-three-part"),
        ("dark-clue/82993f50bc1b", "dark-clues"),
        (CHASES.key("current"), "dark-chase"),
        (GROUPS.key("current"), "dark-together"),
        (TALES.key("current"), "dark-story"),
    ],
)
def test_an_odd_record_is_refused_or_drawn(device, key, widget):
    kind, record = RECORDS.by_name[key.partition("/")[0]], SAVED["records"][key]
    device.records[f"dark-investigator/{ANN}"] = json.dumps(
        SAVED["records"][f"dark-investigator/{ANN}"]
    )
    device.put(CHOSEN, "dark-investigator", Choice(ANN))
    for data in [record["data"], *variants(record["data"])]:
        device.records[key] = json.dumps(record | {"data": data})
        try:
            kind.decode(device.records[key])
        except Unreadable:
            assert data != record["data"]
        else:
            assert "set_aside" not in device.send(widget, {})["html"], data


def test_a_shared_roll_refuses_a_failure_die_with_no_such_face():
    throw = {"pool": {}, "plain": [3], "task": "flee", "against": 99}
    member = {"id": "ann", "who": {"name": "Ann"}, "throw": throw}
    with pytest.raises(Unreadable, match="Failure die shows 1 to 6"):
        GROUPS.read({"format": 1, "data": {"members": [member]}})
