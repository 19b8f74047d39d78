"""From navigation to the first roll, and the bytes on the way."""

import tempfile
from statistics import median

from playwright.sync_api import sync_playwright

from lantern.generator.build import build
from lantern.generator.places import STOCK_CONTENT
from tests.bench.common import interleaved, like_pages, profile, squeezed
from tests.bench.playing import saved, sheet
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
# The same on a sheet: tap Listen, and then the Roll that this brings up.
FIRST_SKILL_ROLL = """
window.firstRoll = new Promise((shown, fail) => {
  setTimeout(fail, 60_000, new Error("Nothing was rolled."));
  const skills = "[data-type=coc-skills]";
  let tapped = false;
  new MutationObserver(() => {
    const drawn = document.querySelector(`${skills}[data-subject]:not([data-subject=''])`);
    const skill = drawn?.querySelector("[data-field-name=Listen]");
    if (skill && !tapped) tapped = !skill.click();
    if (document.getElementById("announcer")?.textContent.includes("Listen"))
      requestAnimationFrame(() => shown(performance.now()));
  }).observe(document, { childList: true, subtree: true, attributeFilter: ["data-subject"] });
  const roll = () => document.querySelector(`${skills} .dock .primary`).click();
  let rolled = false;
  addEventListener("lantern-replied", ({ target }) => {
    if (target.matches(skills) && !rolled) rolled = !roll();
  });
});
"""
SETTLED = "html[data-offline=ready]:is([data-snapshot=kept], [data-started-from=snapshot])"


def visit(browser, url, sent, settled, script=FIRST_ROLL):
    """The time to the first roll in a new tab, and the bytes that were sent by then."""
    page = browser.new_page()
    page.add_init_script(script)
    page.wait_for_timeout(1_500)  # Opening a browser or a tab is not our time.
    sent.clear()
    page.goto(url, wait_until="commit")
    shown, weight = page.evaluate("firstRoll"), sum(size for _, size in sent)
    page.wait_for_selector(settled, state="attached", timeout=60_000)
    page.close()
    return shown, weight


def visits(playwright, *where):
    """A first visit, a later one in a new tab, and one after the browser has been restarted."""
    with tempfile.TemporaryDirectory() as folder:
        with profile(playwright, folder) as browser:
            (first, weight), (later, _) = visit(browser, *where), visit(browser, *where)
        with profile(playwright, folder) as browser:
            return first, later, visit(browser, *where)[0], weight


def opening_the_app(playwright, url, sent, records):
    """A browser that has been restarted opens a sheet that was played from before."""
    with tempfile.TemporaryDirectory() as folder:
        reader = sheet(playwright, folder, url, records)
        reader.page.wait_for_timeout(3_000)  # As in any pause in play, the snapshot catches up.
        reader.context.close()
        with profile(playwright, folder) as browser:
            restored = "html[data-started-from=snapshot]"
            return visit(browser, url + "coc/sheet/", sent, restored, FIRST_SKILL_ROLL)


def measure(folder, rounds):
    site = folder / "site"
    build(STOCK_CONTENT, site)
    write_stock_site(folder / "stock")
    records = saved(100, 2_000)
    with (
        like_pages(site) as (url, sent),
        like_pages(folder / "stock") as (stock_url, stock_sent),
        sync_playwright() as playwright,
    ):
        contestants = (
            lambda: visits(playwright, url, sent, SETTLED),
            lambda: visits(playwright, stock_url, stock_sent, "html"),
            lambda: visits(playwright, stock_url + "floor.html", stock_sent, "html"),
            lambda: opening_the_app(playwright, url, sent, records),
        )
        interleaved(1, *contestants)  # The server compresses each file once.
        ours, stock, floor, app = (
            [median(each) for each in zip(*runs, strict=True)]
            for runs in interleaved(rounds, *contestants)
        )
    for what, time, peer, peers_time, target in (
        ("First visit, to the first roll", ours[0], "stock", stock[0], "at most 0.45 ×"),
        ("Later visit, to the first roll", ours[1], "stock", stock[1], ""),
        ("The same, beside a blank page", ours[1], "blank", floor[1], "at most 1.5 ×"),
        ("After a restart, to the first roll", ours[2], "stock", stock[2], ""),
        ("Installed app, to a full sheet's first skill roll", app[0], "blank", floor[2], ""),
    ):
        times = f"{time:,.0f} ms", f"{peer} {peers_time:,.0f} ms", f"{time / peers_time:.2f} ×"
        yield what, *times, target
    yield (
        "Bytes before the first roll",
        f"{ours[3] / 1e6:.2f} MB",
        f"stock {stock[3] / 1e6:.2f} MB",
        "",
        "at most 5.6 MB",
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
