"""A tap at the desk, where the party and the log are redrawn too, beside the same tap on a phone."""

from statistics import median

from playwright.sync_api import sync_playwright

from lantern.generator.build import build
from lantern.generator.places import STOCK_CONTENT
from lantern.widgets.coc.records import INVESTIGATORS
from pyrules.coc.sheet import ready_made
from tests.bench.boards import FIGHTERS, TAPS, board, saved
from tests.bench.common import interleaved, like_pages


def measure(folder, rounds):
    build(STOCK_CONTENT, folder / "site")
    records = saved(FIGHTERS)
    for number, who in enumerate(ready_made.INVESTIGATORS):
        records[INVESTIGATORS.key(f"player{number}")] = INVESTIGATORS.encode(who)
    with like_pages(folder / "site") as (url, _), sync_playwright() as playwright:
        desk, phone = (board(playwright, folder / name, url, records) for name in ("desk", "phone"))
        desk.page.set_viewport_size({"width": 1366, "height": 850})
        desk.go("coc/screen/#fight")
        runs = interleaved(
            rounds, lambda: desk.page.evaluate(TAPS, 10), lambda: phone.page.evaluate(TAPS, 10)
        )
        ours, peer = (median(time for times in each for time in times) for each in runs)
        yield (
            "Tap on the fight board, at the desk",
            f"{ours:.1f} ms",
            f"on a phone {peer:.1f} ms",
            f"{ours / peer:.2f} ×",
            "at most 1.5 ×",
        )
        desk.context.close()
        phone.context.close()
