"""Requests, time and handouts reach the players who are chosen, once, and their results come back."""

import base64
import json
import random

import pytest

from lantern.widgets.core.store import CURRENT
from lantern.widgets.handouts.records import CARDS, PICTURES
from lantern.widgets.live.deliveries import MOST_KEPT, PACKED, TAKEN, Delivery, Taken
from lantern.widgets.live.records import FAULT
from pyrules.dark.investigator import Investigator
from tests.rules.coc.people import ann
from tests.rules.house import people as house
from tests.widgets.device import Refused
from tests.widgets.live.tables import LiveTable


@pytest.fixture
def table():
    table = LiveTable("coc")
    table.ann, table.bea = table.join("Ann", ann(hp=3)), table.join("Bea", ann(name="Bea"))
    return table


def listed(guest):
    return json.loads(guest.panel.html.select_one("[data-tasks]")["data-tasks"])


def tasks(guest):
    return [task["words"] for task in listed(guest)["tasks"]]


def receipts(screen):
    return {li.strong.text: li.span.text for li in screen.html.select(".receipts li")}


def ask(table, words, **fields):
    asking = table.host.open("coc-ask")
    if "Another" in asking.buttons:
        asking.tap("Another")
    asking.tap("Ask them", text=words, **fields)
    table.settle()
    return asking


def open_link(guest, screen):
    link = screen.html.select_one("lantern-qr")["data-link"]
    return guest.open("importer").act("read_text", {"text": [link]})


def test_a_request_reaches_those_who_are_ticked_and_its_result_comes_back(table):
    asking = ask(table, "Climb", to=[table.ann.key])
    assert (tasks(table.ann), tasks(table.bea)) == (["The Keeper asks: Climb"], [])
    assert "Climb" not in "".join(table.host.posted[-2].read_by(table.bea.key))
    assert receipts(asking) == {"Ann": "On their phone"}
    request = table.ann.open("coc-request").tap("Roll", 90)
    table.settle()
    assert (receipts(asking), tasks(table.ann)) == ({"Ann": "Failure"}, [])
    request.tap("Push", 20)
    table.settle()
    assert "Hard success" in receipts(asking)["Ann"]


def test_a_sleeping_phone_gets_every_request_once_and_in_order(table):
    table.asleep.add(table.ann)
    skills = ["Climb", "Listen", "Jump", "Swim", "Throw", "Sanity 0/1D6"]
    for skill in skills:
        asking = ask(table, skill)
    assert receipts(asking) == {"Ann": "On its way", "Bea": "On their phone"}
    table.asleep.clear()
    table.settle()
    assert tasks(table.ann) == [f"The Keeper asks: {skill}" for skill in skills]
    # Luck runs the first roll again, though another is now on show.
    request = table.ann.open("coc-request").tap("Roll", 57).tap("Spend 7 Luck")
    for _ in skills[1:-1]:
        request.tap("Not me")
    request.tap("Roll", 90, 3)
    table.bea.open("coc-request").tap("Not me")
    table.settle()
    assert (table.ann.sheet.luck, table.ann.sheet.sanity, tasks(table.ann)) == (23, 57, [])
    assert table.host.stand_in(table.ann).sanity == 57
    assert "3 Sanity" in receipts(asking)["Ann"]


@pytest.mark.parametrize("link_first", [False, True])
def test_a_request_that_also_comes_by_link_is_rolled_once(table, link_first):
    table.asleep |= {table.ann} if link_first else set()
    asking = ask(table, "Sanity 1/1D6")
    open_link(table.ann, asking)
    request = table.ann.open("coc-request").tap("Roll", 10)
    table.asleep.clear()
    table.settle()
    assert "No roll is waiting" in request.text
    with pytest.raises(Refused, match="answered this request already"):
        open_link(table.ann, asking)
    assert (table.ann.sheet.sanity, tasks(table.ann)) == (59, [])
    assert "1 Sanity" in receipts(asking)["Ann"]


def test_an_undone_roll_is_asked_for_again(table):
    asking = ask(table, "Climb")
    request = table.ann.open("coc-request").tap("Roll", 20)
    table.settle()
    request.tap("Undo")
    table.settle()
    assert (tasks(table.ann), receipts(asking)["Ann"]) == (
        ["The Keeper asks: Climb"],
        "On their phone",
    )


def test_a_page_asks_the_table(table):
    panel = table.host.open("coc-play").act("call", {"text": ["Sanity 1/1D6"]})
    panel.tap("Ask the table", members=["bea"])
    table.settle()
    assert (tasks(table.ann), tasks(table.bea)) == ([], ["The Keeper asks: Sanity 1/1D6"])
    assert receipts(panel) == {"Bea": "On their phone"}


@pytest.mark.parametrize(
    ("kind", "face", "told"),
    [("act", 4, "Best die 4 · You do it competently"), ("mind", 4, "Insanity rises to 2")],
)
def test_a_dark_keeper_is_told_the_best_die(kind, face, told):
    table = LiveTable("dark")
    guest = table.join("Ann", Investigator("Ann", "Linguist"))
    asking = table.host.open("dark-ask").tap("Ask them", kind=kind)
    table.settle()
    guest.open("dark-request").tap("Roll", face)
    table.settle()
    assert receipts(asking) == {"Ann": told}


@pytest.mark.parametrize(
    ("game", "sheet", "fields"),
    [("dark", Investigator("Ann", "Linguist"), {}), ("house", house.ANN, {"text": "Climb"})],
)
def test_the_other_games_ask_too(game, sheet, fields):
    table = LiveTable(game, real_dice=False)
    guest = table.join("Ann", sheet)
    asking = table.host.open(f"{game}-ask").tap("Ask them", **fields)
    table.settle()
    assert guest.open(listed(guest)["tasks"][0]["widget"]).tap("Roll").result
    table.settle()
    assert (tasks(guest), len(asking.html.select(".receipts .done"))) == ([], 1)
    table.host.open(f"{game}-date").tap("Time passes").tap("Let it pass")
    table.settle()
    (task,) = listed(guest)["tasks"]
    guest.open(task["widget"], **task["options"]).tap("Let it pass")
    assert tasks(guest) == []


def pass_days(table, count):
    date = table.host.open("coc-date").tap("Time passes").type(unit="days")
    date.tap("Let it pass", count=count)
    table.settle()
    return date


def test_time_passes_once_on_a_phone_that_slept_through_it_twice(table):
    table.asleep.add(table.ann)
    pass_days(table, 2)
    date = pass_days(table, 3)
    table.asleep.clear()
    table.settle()
    open_link(table.ann, date)
    own = table.ann.open("coc-date", for_player="true").tap("Let it pass").tap("Let it pass")
    table.settle()
    open_link(table.ann, date)
    assert "Let it pass" not in own.buttons
    # With no major wound, a hit point comes back each day.
    assert table.ann.sheet.hp == table.host.stand_in(table.ann).hp == 3 + 5
    assert receipts(date) == {"Ann": "Passed", "Bea": "On their phone"}


def test_time_that_is_undone_is_withdrawn(table):
    date = pass_days(table, 2)
    table.ann.open("coc-date", for_player="true").tap("Let it pass")
    date.tap("Undo")
    table.settle()
    assert tasks(table.bea) == []
    assert "took back “2 days”" in table.ann.panel.text
    assert "took back" not in table.bea.panel.text


def test_time_outlasts_any_number_of_requests(table):
    table.asleep |= {table.ann, table.bea}
    pass_days(table, 2)
    for _ in range(MOST_KEPT + 1):
        table.host.open("coc-ask").act("ask", {"text": ["Climb"], "to": [table.bea.key]})
    table.asleep.clear()
    table.settle()
    assert tasks(table.ann) == ["Time passes: 2 days"]


def picture(size):
    noise = b"\x89PNG\r\n\x1a\n" + random.Random(1).randbytes(size)
    return "data:image/png;base64," + base64.b64encode(noise).decode()


def hand_out(table, size):
    form = {"title": ["A map"], "text": ["![](1) Here.%%A trap.%%"], "pictures": [picture(size)]}
    return table.host.open("handouts").act("giving.send", form).reply["html"]


def handing(table):
    (id,) = table.host.all(PACKED)
    return table.host.open("live-handing", delivery=id)


def on_the_relays(table):
    return json.loads(table.host.post.html.select_one("[data-parcels]")["data-parcels"])


def test_a_picture_goes_in_parcels_to_those_who_are_ticked(table):
    assert "Send to their phones" in hand_out(table, 100_000)
    assert on_the_relays(table) == []
    sending = handing(table).tap("Send to their phones", to=[table.ann.key])
    table.settle()
    ((id, packed),) = table.host.all(PACKED).items()
    assert on_the_relays(table) == [{"id": id, "key": PACKED.key(id), "readers": [table.ann.key]}]
    # 100,000 bytes of noise are over 133,000 characters of base64.
    assert (listed(table.ann)["parcels"], listed(table.bea)["parcels"]) == (
        [{"id": id, "count": 5}],
        [],
    )
    with pytest.raises(Refused, match="damaged"):
        table.ann.panel.act("unpack", {"id": [id], "packed": [packed.text[:60_000]]})
    for _ in range(2):
        table.ann.panel.act("unpack", {"id": [id], "packed": [packed.text]})
    table.settle()
    ((kept, card),) = table.ann.all(CARDS).items()
    assert [each.url for each in table.ann.all(PICTURES).values()] == [picture(100_000)]
    assert "trap" not in "".join(table.ann.records.values())
    assert (receipts(sending), on_the_relays(table)) == ({"Ann": "Has it"}, [])
    assert table.ann.panel.tap(f"Open {card.name}").reply["go"] == f"handouts/#id={kept}"
    assert tasks(table.ann) == []


def test_a_handout_that_came_by_link_is_not_fetched_or_kept_again(table):
    link = hand_out(table, 100).partition('data-link="')[2].partition('"')[0]
    table.ann.open("importer").act("read_text", {"text": [link]})
    sending = handing(table).tap("Send to their phones")
    table.settle()
    assert receipts(sending) == {"Ann": "Has it", "Bea": "On its way"}
    assert (listed(table.ann)["parcels"], len(table.ann.all(CARDS))) == ([], 1)


def test_a_handout_that_is_too_big_goes_as_a_file(table):
    html = hand_out(table, 1_700_000)
    assert "too big for the live table" in html
    assert ("Download a file" in html, table.host.all(PACKED)) == (True, {})


def test_a_receipt_counts_only_from_somebody_who_was_sent_it(table):
    asking = ask(table, "Climb", to=[table.ann.key])
    table.bea.put(TAKEN, CURRENT, Taken(table.ann.get(TAKEN, CURRENT).latest))
    table.bea.open("coc-request").tap("Roll", 1)
    table.settle()
    assert receipts(asking) == {"Ann": "On their phone"}


@pytest.mark.parametrize(
    "delivery",
    [
        Delivery("../x", "request", "Climb", "Climb"),
        Delivery("a1", "time", "An age", "{"),
        Delivery("a1", "time", "An age", '{"id": "a1"}'),
    ],
)
def test_a_damaged_delivery_is_not_taken(table, delivery):
    posted = table.host.write()
    private = {"deliveries": [vars(delivery)]}
    common = posted.read_by(table.ann.key)[0]
    table.ann.receive(posted.sender, posted.sent + 1, common, json.dumps(private))
    assert (tasks(table.ann), "damaged" in table.ann.get(FAULT, posted.sender).text) == ([], True)
