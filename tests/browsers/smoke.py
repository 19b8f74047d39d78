"""What leans most on the browser, in Firefox and WebKit. `make test-browsers` runs it."""

import threading
from contextlib import ExitStack

import pytest

from lantern.generator.build import build
from lantern.generator.places import STOCK_CONTENT
from lantern.generator.preview.static_server import BASE, SiteHandler, SiteServer
from tests.browsers.engines import IDLE, Browser, firefox, webkit
from tests.e2e.relays import Relay, running

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:selenium")

LOWER_HP = "[aria-label='Lower HP']"
HP = "[aria-label=HP] data"
QUICK_ROLL = "#tray .quick button"
A_PICTURE_IS_SHOWN = """const picture = document.querySelector(".notebook lantern-picture");
return picture?.shadowRoot.querySelector("img")?.naturalWidth"""
# Each time that a page comes into sight, its widgets read their records.
KEEP_READING = 'setInterval(() => document.dispatchEvent(new Event("visibilitychange")), 4)'


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """These browsers are not kept to this machine, so the site must name no relay but our own."""
    folder = tmp_path_factory.mktemp("site")
    with running([Relay(), Relay()]) as relays:
        build(STOCK_CONTENT, folder, relays=[relay.url for relay in relays])
        yield folder


@pytest.fixture
def server(site):
    class Handler(SiteHandler):
        def do_GET(self):
            if self.server.is_gone:
                self.close_connection = True
            else:
                super().do_GET()

    with SiteServer(site, "127.0.0.1", 0, Handler) as server:
        server.is_gone = False
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def new_browser(server):
    browsers = []

    def start(launch):
        driver = drivers.enter_context(launch())
        driver.set_window_size(1_280, 900)
        browsers.append(Browser(driver, f"http://localhost:{server.server_port}{BASE}"))
        return browsers[-1]

    with ExitStack() as drivers:
        yield start
        assert [fault for browser in browsers for fault in browser.faults()] == []


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_start_roll_save_go_offline_roll(launch, new_browser, server):
    browser = new_browser(launch).open("coc/sheet/")
    browser.tap(QUICK_ROLL).find("#tray [data-total]")
    browser.tap(LOWER_HP).find(HP, "11")
    browser.find("html[data-offline=ready][data-snapshot=kept]")

    server.is_gone = True
    browser.open("coc/sheet/?again").tap(LOWER_HP).find(HP, "10")
    browser.tap(QUICK_ROLL).find("#tray .log li:nth-child(4) [data-total]")
    browser.find("html[data-started-from=snapshot]")


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_page_that_is_left_in_the_middle_of_a_read_does_not_hold_up_the_next(launch, new_browser):
    browser = new_browser(launch).open("coc/sheet/")
    for left in (11, 10, 9):
        browser.find(IDLE)
        browser.driver.execute_script(KEEP_READING)
        browser.find("body[data-working]")
        browser.open(f"coc/sheet/?{left}").tap(LOWER_HP).find(HP, str(left))


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_the_sample_scenario_is_opened_and_a_roll_is_played_from_a_page(launch, new_browser):
    browser = new_browser(launch).open("coc/investigators/")
    browser.tap("main summary", "Take a ready-made").tap("main button", "Frank Dudek")
    browser.find("[data-type=coc-vitals]", "Frank Dudek")
    browser.open("notebook/").tap("main button", "Open the sample scenario")
    browser.tap(".notebook a", "harbour office").tap(".notebook button", "Hard Spot Hidden")
    browser.tap("#play-panel button", "I am the Keeper")
    browser.tap("#play-panel button", "Roll for the party").find("#play-panel", "Frank Dudek:")

    browser.tap("#play-panel button", "×").tap(".notebook a", "the Ship Aground")
    browser.until(A_PICTURE_IS_SHOWN)
    browser.open("log/").find("main [data-type=log]", "Spot Hidden")


@pytest.mark.parametrize(("host", "joiner"), [(firefox, webkit), (webkit, firefox)])
def test_a_guest_joins_a_live_table_and_is_heard(host, joiner, new_browser):
    keeper = new_browser(host).open("live/")
    assert "wss:" not in keeper.driver.page_source
    keeper.tap("main button", "Open a live table").find("html[data-live=connected]")
    invitation = keeper.find("main button", "Copy the invitation").get_attribute("data-link")

    guest = new_browser(joiner).open(invitation)
    guest.find("main [name=name]").send_keys("Ann")
    guest.tap("main button", "Join")
    keeper.tap("button", "Admit").find("main .seated", "Ann")
    guest.find("html[data-live=connected] main .seated", "Ann")

    # A page that is loaded afresh takes its seat again.
    guest.open("roll/").tap("main .quick button", "D20")
    keeper.open("log/").find("main [data-type=log]", "1D20")
