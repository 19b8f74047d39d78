"""A tap on a full sheet, and memory over a long evening."""

import subprocess
from itertools import cycle, islice
from statistics import median

from playwright.sync_api import sync_playwright

from lantern.generator.build import build
from lantern.generator.places import STOCK_CONTENT
from lantern.widgets.coc.records import INVESTIGATORS
from lantern.widgets.table.characters import CHOSEN, Choice
from pyrules.coc.creation.finish import finish, random_draft
from pyrules.dice import Seeded
from tests.bench.common import interleaved, like_pages, profile
from tests.e2e.reader import Reader
from tests.widgets.device import Device

# From the tap on Roll until the result is stored, in the page and laid out.
TAPS = """async (count) => {
  const skills = document.querySelector("[data-type=coc-skills]");
  const quiet = async () => {
    do await new Promise((go) => setTimeout(go, 20));
    while ("working" in document.body.dataset);
  };
  const times = [];
  for (let tap = 0; tap < count; tap++) {
    skills.querySelector("[data-field-name=Listen]").click();
    await quiet();
    const shown = new Promise((go) => addEventListener("lantern-replied", go, { once: true }));
    const start = performance.now();
    skills.querySelector(".dock .primary").click();
    await shown;
    skills.querySelector("[data-total]").getBoundingClientRect();
    times.push(performance.now() - start);
    await quiet();
  }
  return times;
}"""

ROLLS = """async () => {
  for (let roll = 0; roll < 10; roll++) {
    const shown = new Promise((go) => addEventListener("lantern-replied", go, { once: true }));
    document.querySelector("[data-type=dice] .quick button")?.click();
    await shown;
  }
}"""


def saved(characters, entries):
    device = Device(real_dice=False)
    for seed in range(characters):
        device.put(INVESTIGATORS, str(seed), finish(random_draft(Seeded(seed))))
    device.put(CHOSEN, INVESTIGATORS.name, Choice("0"))
    for _ in range(entries):
        device.send("coc-skills", {}, "roll", {"name": ["Spot Hidden"]})
    return device.records


def sheet(playwright, folder, url, records):
    reader = Reader(profile(playwright, folder), url).open()
    reader.store(records)
    reader.open("coc/sheet/").page.evaluate(TAPS, 3)
    reader.page.wait_for_selector("html[data-offline=ready][data-snapshot]", state="attached")
    return reader


def megabytes(reader):
    """The resident size of the tab's process, which holds Python too."""
    reader.context.new_cdp_session(reader.page).send("HeapProfiler.collectGarbage")
    session = reader.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    busiest = max(
        (each for each in processes if each["type"] == "renderer"), key=lambda each: each["cpuTime"]
    )
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(busiest["id"])])) / 1e3


def measure(folder, rounds):
    pages = build(STOCK_CONTENT, folder / "site").pages
    with like_pages(folder / "site") as (url, _), sync_playwright() as playwright:
        full = sheet(playwright, folder / "full", url, saved(100, 2_000))
        new = sheet(playwright, folder / "new", url, saved(1, 0))
        runs = interleaved(
            rounds, lambda: full.page.evaluate(TAPS, 10), lambda: new.page.evaluate(TAPS, 10)
        )
        ours, fresh = (median(time for times in each for time in times) for each in runs)
        what = "Tap to result, with 100 characters and 2,000 log entries"
        yield (
            what,
            f"{ours:.1f} ms",
            f"new profile {fresh:.1f} ms",
            f"{ours / fresh:.2f} ×",
            "25 ms, and at most 1.5 ×",
        )
        full.context.close()

        restarts, sizes = [], []
        new.page.on("worker", lambda worker: restarts.append(worker))
        addresses = cycle(page.address for page in pages if page.source.front.tray)
        for _ in range(3):
            for address in islice(addresses, 100):
                new.go(address).page.evaluate(ROLLS)
            new.page.wait_for_timeout(3_000)
            sizes.append(f"{megabytes(new):.0f}")
        yield (
            "Memory after each 100 pages and 1,000 rolls",
            f"{', '.join(sizes)} MB",
            "",
            f"{len(restarts)} restarts",
            "level, with no restart",
        )
        new.context.close()
