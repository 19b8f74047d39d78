"""Firefox and WebKitGTK, driven by Selenium."""

import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.support.ui import WebDriverWait

PATIENCE = 60
IDLE = "html[data-engine=ready] body:not([data-working])"
FIND = """const [selector, text] = arguments;
const found = [...document.querySelectorAll(selector)].find(
  (each) => each.getClientRects().length && each.textContent.includes(text));
"""
# Neither driver gives the console, so a page keeps its own faults.
NOTE_FAULTS = """window.faults = [];
console.error = (fault) => faults.push(String(fault));
addEventListener("error", ({ message }) => faults.push(message));
addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
addEventListener("securitypolicyviolation", ({ blockedURI }) => faults.push(blockedURI));
"""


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


class Browser:
    """Elements are found by a selector and some of their text, and must be on show."""

    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def open(self, address):
        assert self.faults() == []
        self.driver.get(self.url + address)
        self.driver.execute_script(NOTE_FAULTS)
        return self

    def faults(self):
        return self.driver.execute_script("return window.faults ?? []")

    def until(self, script, *arguments):
        try:
            return WebDriverWait(self.driver, PATIENCE, 0.1).until(
                lambda driver: driver.execute_script(script, *arguments)
            )
        except TimeoutException:
            page = self.driver.execute_script("return document.body.innerText")
            pytest.fail(f"{self.driver.name}: {arguments or script}\n{self.faults()}\n{page}")

    def find(self, selector, text=""):
        return self.until(FIND + "return found", selector, text)

    def tap(self, selector, text=""):
        self.find(IDLE)
        self.until(FIND + "found?.click(); return Boolean(found)", selector, text)
        return self
