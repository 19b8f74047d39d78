"""Handouts, from the game master's phone to a player's."""

import base64
import json
import random

import pytest
from bs4 import BeautifulSoup

from lantern.widgets.handouts import handout, receiving
from lantern.widgets.handouts.records import CARDS, PICTURES
from lantern.widgets.sharing import links
from tests.widgets.device import Device, Refused
from tests.widgets.notebook.notes import DOT
from tests.widgets.sharing.carrying import backup_of, file_of, held, link_of, open_file, paste


def send(text, title="A letter", pictures=(), device=None):
    """What the game master is shown, which only the reply to the tap holds."""
    form = {"title": [title], "text": [text], "pictures": list(pictures)}
    return Drawn((device or Device()).open("handouts").act("giving.send", form))


class Drawn:
    def __init__(self, screen):
        self.html = BeautifulSoup(screen.reply["html"], "html.parser")


def arrive(box):
    """Follow the importer to the handout that it has kept."""
    page, _, id = box.reply["go"].partition("#id=")
    assert page == "handouts/"
    return box.device.open("handouts").act("open", {"id": [id]})


def given(device, text="Come *alone*.", **more):
    return arrive(open_file(device, links.as_file({"handout": {"text": text, **more}})))


def noise(characters):
    """Words that do not compress."""
    return base64.b64encode(random.Random(1).randbytes(characters * 3 // 4)).decode()


def test_a_link_and_a_file_bring_the_same_handout_once(device):
    sent = send("Come *alone*.\n\n![The lock](1)", pictures=[DOT])
    reading = arrive(paste(device, link_of(sent)))
    assert reading.html.select_one(".text em").text == "alone"
    key = reading.html.select_one("lantern-picture[data-alt='The lock']")["data-key"]
    assert PICTURES.decode(device.records[key]).url == DOT
    assert open_file(device, file_of(sent)).reply["announce"] == "You have A letter already."
    assert len(device.all(CARDS)) == 1


@pytest.mark.parametrize(
    ("text", "picture", "has_code", "has_link"),
    [(1_000, 40, True, True), (3_000, 40, False, True), (40, 90_000, False, False)],
)
def test_only_the_ways_that_it_fits_are_offered(device, text, picture, has_code, has_link):
    sent = send(f"{noise(text)} ![](1)", pictures=[f"data:image/png;base64,{noise(picture)}"])
    assert bool(sent.html.select("lantern-qr")) == has_code
    assert bool(sent.html.select("[data-shell=copy]")) == has_link
    assert arrive(open_file(device, file_of(sent))).html.select("lantern-picture")


def test_secrets_do_not_travel():
    sent = send("Come.%%It is a trap.%%<!-- Silas -->\n\n> [!keeper]\n> Forged.")
    carried = links.unpack(link_of(sent))
    assert carried == json.loads(file_of(sent))["contents"]
    assert carried == {"handout": {"title": "A letter", "text": "Come.", "pictures": []}}


def test_the_log_names_what_was_shown_and_sent_and_holds_none_of_its_words(device):
    device.open("handouts").act("giving.show", {"title": ["A map"]})
    send("Meet me at the lock.", device=device)
    log = device.open("log").text
    assert "A map Shown to the table." in log
    assert "A letter Handed out." in log
    assert "the lock" not in str(device.records)


def test_a_strangers_handout_is_only_words_and_its_own_pictures(device):
    text = (
        "<script>x()</script> <img src=x onerror=x()> <button>Go</button> 1D6, SAN 0/1D4\n\n"
        "[a](javascript:x()) [b](../backup/) [[c]] [d](https://example.org/)\n\n"
        "![e](https://example.org/e.png) ![](1) ![](1) ![](2)\n\n```widget\ntype: backup\n```"
    )
    reading = given(device, text, title='<b onclick="x()">', pictures=[DOT])
    shown = reading.html.select_one(".text")
    shown.select_one(".handout-ways").decompose()
    assert shown.select("script, img, button, lantern-widget") == []
    assert all(each["href"].startswith("https://example.org/") for each in shown.select("a"))
    assert len(shown.select("lantern-picture")) == 1
    assert "<script>x()</script> <img src=x onerror=x()> <button>Go</button> 1D6" in shown.text
    assert reading.html.select_one(".name").text == '<b onclick="x()">'


def test_one_that_is_kept_is_passed_on_as_it_came(device):
    id = given(device, "![](1)", title="A map", pictures=[DOT]).html.select_one("[data-kept]")
    passed = Drawn(device.open("handouts").act("giving.send", {"kept": [id["data-kept"]]}))
    arrive(open_file(friend := Device(), file_of(passed)))
    assert held(friend) == held(device)


def test_a_deleted_handout_is_taken_back_and_an_erased_one_leaves_nothing(device):
    bare = held(device)
    reading = given(device, "![](1) ![](2)", pictures=[DOT, DOT])
    whole = held(device)
    assert "No handouts yet" in reading.tap("Delete this handout").text
    reading.tap("Take it back")
    assert held(device) == whole
    reading.tap("Delete this handout").tap("Erase these for good", heard=["yes"])
    assert held(device) == bare


def test_handouts_come_back_from_a_backup(device):
    player = Device()
    given(player, "![](1) ![](2)", title="Two maps", pictures=[DOT, DOT])
    given(player, title="A letter")
    open_file(device, backup_of(player)).tap("Bring these in")
    assert held(device) == held(player)


def test_one_that_has_lost_a_part_says_so_and_is_mended_by_sending_it_again(device):
    reading = given(device)
    (id,) = device.all(CARDS)
    del device.records[f"handout-text/{id}"]
    assert "Part of this handout is missing" in reading.text
    assert "Come alone" in given(device).text


@pytest.mark.parametrize(
    ("data", "says"),
    [
        ("Come.", "damaged"),
        ({"text": 7}, "damaged"),
        ({"text": "Come.", "pictures": [None]}, "damaged"),
        ({"text": "%%Only this.%%"}, "nothing in it"),
        ({"text": "![](1)", "pictures": ["https://example.org/a.png"]}, "not a PNG"),
        ({"text": "![](1)", "pictures": ["data:image/svg+xml;base64,AAAA"]}, "not a PNG"),
        ({"text": "a" * 50_001}, "50,001 characters, and there is room for 50,000"),
        ({"text": "a", "pictures": [DOT] * 21}, "21 pictures, and there is room for 20"),
    ],
)
def test_what_cannot_be_kept_is_refused_with_the_reason(device, data, says):
    with pytest.raises(Refused, match=says):
        open_file(device, links.as_file({"handout": data}))
    assert device.all(CARDS) == {}


def test_the_largest_that_can_be_sent_can_be_opened(device):
    picture = "data:image/png;base64," + "A" * ((handout.LARGEST - 50_000) // 20 - 24)
    sent = send("ж" * 50_000, pictures=[picture] * 20)
    open_file(device, file_of(sent))
    assert len(device.all(PICTURES)) == 20
    with pytest.raises(Refused, match="come to over"):
        send("ж" * 50_000, pictures=[picture + "AAAA"] * 20)


def test_a_full_phone_refuses_a_new_handout_and_not_one_that_it_has(device, monkeypatch):
    monkeypatch.setattr(receiving, "MOST_KEPT", 1)
    given(device, "One.")
    with pytest.raises(Refused, match="Delete some"):
        given(device, "Two.")
    assert "One." in given(device, "One.").text
