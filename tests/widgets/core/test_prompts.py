"""Real dice, when only some of them are typed in."""

import pytest

from lantern.widgets.core.journal import LOG


def roll_the_rest(device, count, faces):
    prompt = {"count": [str(count)], "sides": ["6"], "faces": faces, "rest": ["true"]}
    return device.send("dice", {}, "roll", {"text": [f"{count}D6+2D4"]}, prompt)


@pytest.mark.parametrize(
    ("count", "faces", "kept"),
    [
        (12, ["6"] * 11 + [""], dict.fromkeys(range(11), 6)),
        (12, [""] + ["1", "2"] * 5 + [""], {1: 1, 2: 2, 9: 1, 10: 2}),
        (20, ["5 5 5, 5 5 5 5"], dict.fromkeys(range(7), 5)),
        (2, ["", ""], {}),
    ],
)
def test_rolling_the_rest_keeps_the_faces_typed_so_far(device, count, faces, kept):
    roll_the_rest(device, count, faces)
    (entry,) = device.all(LOG).values()
    thrown = entry.events[0].dice
    assert {place: thrown[place].face for place in kept} == kept
    assert (len(thrown), entry.typed) == (count + 2, bool(kept))


@pytest.mark.parametrize(("faces", "says"), [(["7", ""], "1 to 6"), (["1 2 3"], "2 in all")])
def test_a_face_that_cannot_be_is_not_rolled_over(device, faces, says):
    assert says in roll_the_rest(device, 2, faces)["refusal"]["text"]
