import json
from collections.abc import Mapping
from dataclasses import dataclass

import pytest

from pyrules import plain
from pyrules.coc import Level
from pyrules.events import Die, Event


@dataclass(frozen=True)
class Sample:
    name: str
    level: Level
    events: tuple[Event, ...]
    skills: Mapping[str, int]
    age: int | None = None


GOOD = {"name": "Ann", "level": "hard", "events": [], "skills": {"Climb": 20}}


def test_state_survives_json():
    state = Sample("Ann", Level.HARD, (Event("Hit", dice=(Die(6, 2),)),), {"Climb": 20}, 31)
    assert plain.load(Sample, json.loads(json.dumps(plain.dump(state)))) == state


@pytest.mark.parametrize(
    ("data", "says"),
    [
        ([], "expected an object"),
        (GOOD | {"name": 3}, "name: expected text"),
        (GOOD | {"age": True}, "age: expected a whole number"),
        (GOOD | {"level": ["hard"]}, "level: expected one of"),
        (GOOD | {"skills": {"Climb": "20"}}, "skills: Climb: expected a whole number"),
        (GOOD | {"events": [{"title": "x", "tone": "loud"}]}, "events: tone: expected one of"),
        (GOOD | {"hat": 1}, "no field called 'hat'"),
        ({"name": "Ann"}, "missing: level"),
    ],
)
def test_malformed_data_is_refused_with_its_path(data, says):
    with pytest.raises(plain.Malformed, match=says):
        plain.load(Sample, data)
