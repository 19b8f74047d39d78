"""Start, roll, save, go offline, roll: in Firefox and WebKit. `make test-browsers` runs it."""

import shutil
import threading
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.support.ui import WebDriverWait

from lantern.generator.build import build
from lantern.generator.places import STOCK_CONTENT
from lantern.generator.preview.static_server import BASE, SiteHandler, SiteServer

LOWER_HP = "[aria-label='Lower HP']"
HP = "[aria-label=HP] data"


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"Install {names[0]}: see docs/testing.md.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = program("firefox-esr", "firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.binary_location = program(
        "MiniBrowser", *map(str, Path("/usr/lib").glob("*/webkit*/MiniBrowser"))
    )
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.mark.filterwarnings("ignore::DeprecationWarning:selenium")
@pytest.mark.parametrize("launch", [firefox, webkit])
def test_start_roll_save_go_offline_roll(launch, tmp_path):
    class Handler(SiteHandler):
        gone = False

        def do_GET(self):
            if self.gone:
                self.close_connection = True
            else:
                super().do_GET()

    def until(selector, text=""):
        script = "return document.querySelector(arguments[0])?.textContent.includes(arguments[1])"
        WebDriverWait(driver, 120).until(
            lambda _: driver.execute_script(script, selector, text), selector
        )

    def tap(selector):
        until("html[data-engine=ready] body:not([data-working])")
        driver.execute_script("document.querySelector(arguments[0]).click()", selector)

    build(STOCK_CONTENT, tmp_path)
    with SiteServer(tmp_path, "127.0.0.1", 0, Handler) as server, launch() as driver:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://localhost:{server.server_port}{BASE}"
        driver.get(url + "coc/sheet/")
        tap("#tray .quick button")
        until("#tray [data-total]")
        tap(LOWER_HP)
        until(HP, "11")
        until("html[data-offline=ready][data-snapshot=kept]")

        Handler.gone = True
        driver.get(url + "coc/sheet/?again")
        tap(LOWER_HP)
        until(HP, "10")
        tap("#tray .quick button")
        until("#tray .log li:nth-child(4) [data-total]")
        started = driver.execute_script("return document.documentElement.dataset.startedFrom")
        print(f"{launch.__name__} started again from {started}")
        server.shutdown()
