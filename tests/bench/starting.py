"""From navigation to the first roll, and the bytes on the way."""

import tempfile
from statistics import median

from playwright.sync_api import sync_playwright

from lantern.generator.build import build
from lantern.generator.places import STOCK_CONTENT
from tests.bench.common import interleaved, like_pages, profile, squeezed
from tests.bench.stock import write_stock_site

# Tap Roll as soon as there is a button, and note the frame that shows the result.
FIRST_ROLL = """
window.firstRoll = new Promise((shown, fail) => {
  setTimeout(fail, 60_000, new Error("Nothing was rolled."));
  let tapped = false;
  new MutationObserver(() => {
    const button = document.querySelector("main [data-action=roll] button");
    if (button && !tapped) tapped = !button.click();
    if (document.getElementById("announcer")?.textContent)
      requestAnimationFrame(() => shown(performance.now()));
  }).observe(document, { childList: true, subtree: true });
});
"""
SETTLED = "html[data-offline=ready]:is([data-snapshot=kept], [data-started-from=snapshot])"


def visits(playwright, url, sent, settled):
    """A first visit, a later one in a new tab, and one after the browser has been restarted."""

    def visit(browser):
        page = browser.new_page()
        page.add_init_script(FIRST_ROLL)
        page.wait_for_timeout(1_500)  # Opening a browser or a tab is not our time.
        sent.clear()
        page.goto(url, wait_until="commit")
        shown, weight = page.evaluate("firstRoll"), sum(size for _, size in sent)
        page.wait_for_selector(settled, state="attached", timeout=60_000)
        page.close()
        return shown, weight

    with tempfile.TemporaryDirectory() as folder:
        with profile(playwright, folder) as browser:
            (first, weight), (later, _) = visit(browser), visit(browser)
        with profile(playwright, folder) as browser:
            return first, later, visit(browser)[0], weight


def measure(folder, rounds):
    site = folder / "site"
    build(STOCK_CONTENT, site)
    write_stock_site(folder / "stock")
    with (
        like_pages(site) as (url, sent),
        like_pages(folder / "stock") as (stock_url, stock_sent),
        sync_playwright() as playwright,
    ):
        contestants = (
            lambda: visits(playwright, url, sent, SETTLED),
            lambda: visits(playwright, stock_url, stock_sent, "html"),
            lambda: visits(playwright, stock_url + "floor.html", stock_sent, "html"),
        )
        interleaved(1, *contestants)  # The server compresses each file once.
        ours, stock, floor = (
            [median(each) for each in zip(*runs, strict=True)]
            for runs in interleaved(rounds, *contestants)
        )
    for index, (visit, target) in enumerate(
        (("First visit", 0.45), ("Later visit", 0.15), ("After a restart", 0.15))
    ):
        times = (
            f"{ours[index]:,.0f} ms",
            f"stock {stock[index]:,.0f} ms",
            f"{ours[index] / stock[index]:.2f} ×",
        )
        yield f"{visit}, to the first roll", *times, f"at most {target} ×"
    yield (
        "Later visit to a blank page that links Pyodide and runs no Python",
        f"{floor[1]:,.0f} ms",
        f"stock {stock[1]:,.0f} ms",
        f"{floor[1] / stock[1]:.2f} ×",
        "",
    )
    yield (
        "Bytes before the first roll",
        f"{ours[3] / 1e6:.2f} MB",
        f"stock {stock[3] / 1e6:.2f} MB",
        "",
        "at most 6.6 MB",
    )

    heaviest = max(len(squeezed(page.read_bytes())) for page in site.rglob("index.html"))
    blocking = sum(
        len(squeezed(file.read_bytes()))
        for file in (*site.glob("assets/*.css"), *site.glob("assets/*/early.js"))
    )
    yield (
        "Bytes before the heaviest page can be read",
        f"{(heaviest + blocking) / 1e3:.0f} kB",
        "",
        "",
        "at most 60 kB",
    )
