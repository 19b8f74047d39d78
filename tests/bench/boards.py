"""A tap on the fight board and a search of the NPCs, with hundreds of NPCs and with a few."""

from dataclasses import replace
from statistics import median

from playwright.sync_api import sync_playwright

from lantern.generator.build import build
from lantern.generator.places import STOCK_CONTENT
from lantern.widgets.coc.keeper.npcs import PAGE
from lantern.widgets.coc.records import NPCS
from pyrules.coc.sheet.ready_made import CULTIST
from tests.bench.common import interleaved, like_pages, profile
from tests.e2e.reader import Reader
from tests.widgets.device import Device

FIGHTERS = 5

# From the tap on End turn until the next turn is stored, in the page and laid out.
TAPS = """async (count) => {
  const board = document.querySelector("[data-type=coc-fight]");
  const times = [];
  for (let tap = 0; tap < count; tap++) {
    const shown = new Promise((go) => addEventListener("lantern-replied", go, { once: true }));
    const start = performance.now();
    board.querySelector("[data-action=end_turn]").click();
    await shown;
    board.querySelector(".acting").getBoundingClientRect();
    times.push(performance.now() - start);
    do await new Promise((go) => setTimeout(go, 20));
    while ("working" in document.body.dataset);
  }
  return times;
}"""

# From asking for a name until those who match are in the page and laid out.
SEARCHES = """async (count) => {
  const list = document.querySelector("[data-type=coc-npcs]");
  const times = [];
  for (let search = 0; search < count; search++) {
    const shown = new Promise((go) => addEventListener("lantern-replied", go, { once: true }));
    const box = list.querySelector("[name=words]");
    const start = performance.now();
    box.value = search % 2 ? "cult" : "cultist";
    box.form.requestSubmit();
    await shown;
    list.querySelector(".roster").getBoundingClientRect();
    times.push(performance.now() - start);
    do await new Promise((go) => setTimeout(go, 20));
    while ("working" in document.body.dataset);
  }
  return times;
}"""


def saved(npcs):
    device = Device(real_dice=False)
    for number in range(npcs):
        device.put(NPCS, str(number), replace(CULTIST, name=f"Cultist {number}"))
    device.send("coc-fight", {}, "arrivals.add", {"members": list(map(str, range(FIGHTERS)))})
    device.send("coc-fight", {}, "next_round")
    return device.records


def board(playwright, folder, url, records):
    reader = Reader(profile(playwright, folder), url).open()
    reader.store(records)
    reader.open("coc/fight/").page.evaluate(TAPS, 3)
    reader.page.wait_for_selector("html[data-offline=ready][data-snapshot]", state="attached")
    return reader


def measure(folder, rounds):
    build(STOCK_CONTENT, folder / "site")
    with like_pages(folder / "site") as (url, _), sync_playwright() as playwright:
        many = board(playwright, folder / "many", url, saved(500))
        few = board(playwright, folder / "few", url, saved(FIGHTERS))
        runs = interleaved(
            rounds, lambda: many.page.evaluate(TAPS, 10), lambda: few.page.evaluate(TAPS, 10)
        )
        ours, peer = (median(time for times in each for time in times) for each in runs)
        yield (
            "Tap on the fight board, with 500 NPCs",
            f"{ours:.1f} ms",
            f"five NPCs {peer:.1f} ms",
            f"{ours / peer:.2f} ×",
            "at most 1.5 ×",
        )
        page = board(playwright, folder / "page", url, saved(PAGE))
        for reader in (many, page):
            reader.go("coc/npcs/").page.evaluate(SEARCHES, 3)
        runs = interleaved(
            rounds, lambda: many.page.evaluate(SEARCHES, 6), lambda: page.page.evaluate(SEARCHES, 6)
        )
        ours, peer = (median(time for times in each for time in times) for each in runs)
        yield (
            "Search of 500 NPCs",
            f"{ours:.1f} ms",
            f"one page of {PAGE} {peer:.1f} ms",
            f"{ours / peer:.2f} ×",
            "at most 3 ×",
        )
        page.context.close()
        many.context.close()
        few.context.close()
