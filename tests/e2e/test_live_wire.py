"""What lies between a letter and the wire: relays, sockets, tabs, and events that are not right."""

import json
import re
import socket
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect

from lantern.generator.places import STOCK_CONTENT
from tests.e2e.envelopes import new_secret, opened, sealed, signed
from tests.e2e.live_table import RECORDS, REFUSED, connected, join, open_table, post_of, until
from tests.e2e.reader import OWN_RELAYS
from tests.e2e.test_sharing import decoded, photograph

# Lets a test speak for a relay, which would itself throw a forged event away.
KEEP_SOCKETS = """window.sockets = []
window.WebSocket = class extends WebSocket {
    constructor(url) { super(url); sockets.push(this) }
}"""
FROM_A_RELAY = """(messages) => {
    const socket = sockets.findLast((each) => each.readyState === WebSocket.OPEN)
    for (const data of messages) socket.dispatchEvent(new MessageEvent("message", { data }))
}"""
TO_A_RELAY = """([url, event]) => new Promise((done) => {
    const socket = new WebSocket(url)
    socket.onopen = () => socket.send(JSON.stringify(["EVENT", event]))
    socket.onmessage = ({ data }) => { socket.close(); done(JSON.parse(data)[2]) }
})"""


def roll(reader, dice):
    if not reader.page.url.endswith("roll/"):
        reader.go("roll/")
    reader.widget("dice").fill("Dice", dice).tap("Roll")


def hears(reader, dice):
    if not reader.page.url.endswith("log/"):
        reader.go("log/")
    reader.widget("log").says(dice)


@pytest.mark.first_visit
def test_with_no_table_nothing_of_it_loads_and_a_socket_elsewhere_fails_a_test(reader, relays):
    fetched = []
    reader.context.on("response", lambda response: fetched.append(response))
    roll(reader.open("roll/"), "3d6")
    reader.go("coc/fight/").widget("coc-fight").tap("Try a ready-made fight")
    scripts = [each.text() for each in fetched if re.search(r"/assets/.*\.js$", each.url)]
    assert scripts
    assert not [text for text in scripts if "WebSocket" in text or "nip44" in text]
    assert not [each.url for each in fetched if "lantern_live" in each.url]
    assert reader.sockets == []

    # Chromium would take this name to our own listener, but for its rule that names lead nowhere.
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"ws://other.localhost:{listener.getsockname()[1]}/"
        reader.page.goto("about:blank")
        reader.page.evaluate("(to) => new Promise((f) => new WebSocket(to).onclose = f)", address)
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert f"A socket left the site: {address}" in reader.faults
    reader.excuse(r"other\.localhost.*ERR_NAME_NOT_RESOLVED|^A socket .*other\.localhost")


def test_a_table_of_two_outlasts_its_relays_and_takes_no_bad_event(new_reader, relays):
    keeper, guest = new_reader(), new_reader()
    guest.context.add_init_script(KEEP_SOCKETS)
    first, second, dead = relays
    dead.kill()
    second.start(events_a_minute=0)
    page = keeper.open("live/").widget("live").tap("Test the connection")
    expect(page.locator("lantern-relays li")).to_have_text(
        [
            f"{first.url} works.",
            re.compile(rf"{second.url} refuses letters \(rate-limited"),
            f"{dead.url} does not answer.",
        ]
    )
    second.start()
    invitation = open_table(keeper)
    assert sorted(post_of(keeper)["relays"]) == sorted([first.url, second.url])
    join(keeper, guest.open(), invitation, "Ann")
    roll(keeper, "1d101")
    hears(guest, "1d101")

    # Each of these would close the table, if it were believed.
    host, me = post_of(keeper), post_of(guest)["me"]
    until(keeper, lambda: "1d101" in str(opened(keeper.events_sent[-1], post_of(guest)["secret"])))
    last = keeper.events_sent[-1]
    table, later = host["table"], last["created_at"] + 1
    closing = host["letter"] | {"common": host["letter"]["common"] | {"closed": True}}
    genuine = sealed(host["secret"], table, later, closing)
    strangers = sealed(new_secret(), table, later, closing)
    padded = closing | {"private": {me: {"padding": "-" * 33_000}}}
    bad = [
        strangers,
        strangers | {"pubkey": host["me"]},
        last | {"content": genuine["content"], "created_at": later},
        genuine | {"sig": last["sig"]},
        genuine | {"padding": "-" * 70_000},
        sealed(host["secret"], "0" * 32, later, closing),
        sealed(host["secret"], table, last["created_at"] - 1, closing),
        # The first is a true letter from before Ann had a seat.
        *keeper.events_sent,
        *(None, 7, [], {}, {"pubkey": host["me"], "tags": 3}),
        sealed(host["secret"], table, later, padded),
        signed(host["secret"], table, later + 1, "not JSON"),
    ]
    before = guest.settle().page.evaluate(RECORDS)
    assert guest.page.evaluate(TO_A_RELAY, [first.url, strangers])
    messages = [json.dumps(["EVENT", "table", event]) for event in bad]
    guest.page.evaluate(FROM_A_RELAY, [*messages, "{", "null", '["OK"]', '["EOSE", 1]'])
    assert guest.settle().page.evaluate(RECORDS) == before

    # Somebody who knows the table's id, and not its join secret, is not even asked about.
    knock = json.loads(json.dumps(post_of(guest)["letter"]).replace(me, "f" * 64))
    knock["private"][host["me"]]["knock"] = {"name": "Mallory", "token": "0" * 32}
    assert guest.page.evaluate(TO_A_RELAY, [first.url, sealed(new_secret(), table, later, knock)])
    roll(guest, "1d102")
    hears(keeper, "1d102")
    assert "Mallory" not in json.dumps(keeper.page.evaluate(RECORDS))

    # Two tabs send each letter as one event, and take each letter once.
    tab = connected(new_reader(beside=guest).open("log/"))
    roll(guest, "1d103")
    hears(keeper, "1d103")
    # The last bad event was truly signed, and stands as the newest until a later letter comes.
    until(keeper, lambda: int(time.time()) > bad[-1]["created_at"])
    roll(keeper, "1d104")
    hears(tab, "1d104")
    sent = {event["id"]: event for event in guest.events_sent + tab.events_sent}.values()
    assert len([each for each in sent if "1d103" in str(opened(each, host["secret"]))]) == 1
    assert len([text for text in tab.page.evaluate(RECORDS).items() if is_logged(*text)]) == 1
    tab.page.close()

    # With the game master gone, a guest gives their letter to a relay that has lost it.
    hosts = keeper.events_sent[-1]
    keeper.page.goto("about:blank")
    first.kill()
    second.hang()
    connected(guest, "offline")
    roll(guest, "1d105")
    first.start()
    until(guest, lambda: hosts in guest.events_sent)
    hears(keeper.open("log/"), "1d105")

    # The same letter as before, truly signed and later than the last, is believed.
    genuine = sealed(host["secret"], table, int(time.time()) + 5, closing)
    assert guest.page.evaluate(TO_A_RELAY, [first.url, genuine])
    expect(guest.page.locator("#w-live-post")).to_contain_text("has closed the table")
    expect(guest.page.locator("html[data-live]")).to_have_count(0)
    assert guest.page.evaluate("sockets.every((each) => each.readyState >= WebSocket.CLOSING)")
    for reader in (keeper, guest, tab):
        reader.excuse(REFUSED)


def is_logged(key, text):
    return key.startswith("log/") and "1d104" in text


def test_serve_runs_the_only_relay_and_a_phone_joins_over_plain_http(new_reader, tmp_path):
    command = [sys.executable, STOCK_CONTENT.parent / "build.py", "serve", "--port=0"]
    with subprocess.Popen(
        [*command, "--host=0.0.0.0"], cwd=tmp_path, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            own = next(found[0] for line in server.stdout if (found := re.search(r"http\S+", line)))
            printed = re.search(r"http\S+", next(server.stdout))
            elsewhere = own.replace("localhost", "table.test")
            relays = {
                url.replace("http", "ws").replace("lantern/", "preview/relay")
                for url in (own, elsewhere)
            }
            OWN_RELAYS.update(relays)
            keeper, phone = new_reader(own, device_scale_factor=2).open(), new_reader(elsewhere)
            invitation = open_table(keeper)
            picture = photograph(keeper.widget("live"))
            # A machine on no network has no other address to give.
            assert decoded(picture) == (printed[0] if printed else own) + invitation
            assert not (printed and re.search(r"localhost|127\.|0\.0\.0\.0", printed[0]))

            page = phone.open("live/").widget("live")
            assert phone.page.evaluate("isSecureContext") is False
            page.tap("Scan a QR code")
            photo = {"name": "code.png", "mimeType": "image/png", "buffer": picture}
            phone.page.locator("#scanner [type=file]").set_input_files(photo)
            page.fill("Your name", "Ann").tap("Join")
            keeper.widget("live").says("Ann asks to join").tap("Admit")
            page.says("Last heard")
            roll(phone, "1d101")
            hears(keeper, "1d101")
            assert {each.url for each in keeper.sockets + phone.sockets} == relays
            for reader in (keeper, phone):
                reader.page.close()
        finally:
            server.terminate()
