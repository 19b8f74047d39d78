"""Seat a game master and guests at a live table, on a site whose only relays are on loopback."""

import json
import threading
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from lantern.generator.build import build
from lantern.generator.places import STOCK_CONTENT
from lantern.generator.preview.static_server import BASE, SiteServer
from tests.e2e.relays import Relay, running

# What the browser logs when a relay is down.
REFUSED = "WebSocket connection to .* failed"
RECORDS = """() => new Promise((done) => {
    indexedDB.open("/lantern/ lantern").onsuccess = ({ target }) => {
        target.result.transaction("records").objectStore("records").getAll().onsuccess =
            ({ target }) => done(Object.fromEntries(target.result.map((row) => [row.key, row.text])))
    }
})"""


@contextmanager
def live_site(folder, relays=3):
    """For use outside pytest, whose fixtures are `site_url` and `relays`. Gives the same two."""
    with running([Relay() for _ in range(relays)]) as started:
        build(STOCK_CONTENT, folder, relays=[relay.url for relay in started])
        with SiteServer(folder, "127.0.0.1", 0) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield f"http://localhost:{server.server_port}{BASE}", started
            server.shutdown()


def connected(reader, state="connected"):
    expect(reader.page.locator("html")).to_have_attribute("data-live", state, timeout=30_000)
    return reader


def until(reader, holds):
    deadline = time.monotonic() + 120
    while not holds():
        assert time.monotonic() < deadline
        reader.page.wait_for_timeout(100)


@contextmanager
def frozen(reader):
    """As a locked screen leaves a page: no script runs, and its sockets are not read."""
    page = reader.context.new_cdp_session(reader.page)
    page.send("Debugger.enable")
    page.send("Debugger.pause")
    yield
    page.send("Debugger.disable")


def post_of(reader):
    """A device's keys, its table and its letter."""
    return json.loads(reader.page.locator("[data-post]").get_attribute("data-post"))


def open_table(keeper, game="coc"):
    """Gives the invitation, as an address from the top of the site."""
    page = keeper.go("live/").widget("live").select("Game", game).tap("Open a live table")
    connected(keeper)
    return page.button("Copy the invitation").get_attribute("data-link")


def join(keeper, guest, invitation, name):
    """Both have a page open. The guest is left at `live/`."""
    guest.go(invitation).widget("live").fill("Your name", name).tap("Join")
    keeper.page.get_by_role("button", name="Admit").locator("visible=true").first.click()
    keeper.settle()
    return connected(guest)
