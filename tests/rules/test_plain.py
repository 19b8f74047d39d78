import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

import pytest

from pyrules import RulesError, plain
from pyrules.coc import Level
from pyrules.events import Die, Event
from pyrules.tables import Span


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


Face = Annotated[int, Span(1, 6)]


@dataclass(frozen=True)
class Hand:
    faces: tuple[Face, ...]
    kept: Face | None = None

    def __post_init__(self):
        if self.kept not in (None, *self.faces):
            raise RulesError("The die that is kept is not in the hand.")


def test_both_ends_of_a_span_are_read():
    assert plain.load(Hand, {"faces": [1, 6], "kept": 6}) == Hand((1, 6), 6)


@pytest.mark.parametrize(
    ("data", "says"),
    [
        ({"faces": [0]}, "faces: expected a whole number from 1 to 6, found 0"),
        ({"faces": [1], "kept": 7}, "kept: expected a whole number from 1 to 6, found 7"),
        ({"faces": [1], "kept": 2}, "not in the hand"),
    ],
)
def test_impossible_values_are_malformed(data, says):
    with pytest.raises(plain.Malformed, match=says):
        plain.load(Hand, data)
