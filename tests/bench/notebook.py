"""Opening a long page, bringing in a vault, and what a first roll fetches."""

import tempfile
from statistics import median

from playwright.sync_api import sync_playwright

from lantern.generator.build import build
from lantern.generator.places import STOCK_CONTENT
from tests.bench.common import interleaved, like_pages, profile
from tests.e2e.reader import Reader
from tests.e2e.test_notebook import NOTEBOOKS_OWN
from tests.widgets.notebook.notes import vault

FEW, MANY = 100, 1_000
PROSE = "The lamp swings, and the *tide* comes over the sands by [[Note 1]] in the dark. " * 3
STAT_BLOCK = """### Watchman {n}

STR 60 CON 55 SIZ 65 DEX 50 INT 45 APP 40 POW 50 EDU 40 SAN 50 HP 12
Brawl 50% (25/10), damage 1D3+DB
Dodge 25% (12/5)"""
TABLE = "| 1D4 | Sound |\n|---|---|\n| 1–2 | A bell |\n| 3–4 | Gulls |"
PLAYABLE = ("Ask for a Hard Spot Hidden roll.", "It costs SAN 0/1D4.", "It takes 2D6 hours.")
PLAYABLE += (STAT_BLOCK, TABLE)

# From a tap on a link to the frame that shows its page, and how often Python was asked meanwhile.
OPEN = """(link) => new Promise((shown) => {
  let asked = 0;
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...all) { asked++; post.apply(this, all); };
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".notebook article")) return;
    observer.disconnect();
    Worker.prototype.postMessage = post;
    requestAnimationFrame(() => setTimeout(() => shown([performance.now() - start, asked])));
  }).observe(document.body, { childList: true, subtree: true });
  link.click();
})"""
TIME_OPENING = """() => { window.opened = new Promise((done) => addEventListener("change", () => {
  const start = performance.now();
  addEventListener("lantern-arrived", () => done(performance.now() - start));
}, true)); }"""


def long_page():
    sections = (
        f"## Scene {n}\n\n" + f"{PROSE}\n\n" * 5 + PLAYABLE[n % 5].format(n=n) for n in range(20)
    )
    text = "---\ngame: coc\n---\n# A long night\n\n" + "\n\n".join(sections)
    assert len(text.split()) >= 5_000
    return text


def write(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, "utf-8")
    return folder / "Vault"


def visit(playwright, url, notes):
    """A new device: a roll, then a folder brought in, then its long page opened twice."""
    with tempfile.TemporaryDirectory() as folder, profile(playwright, folder) as browser:
        # The copy for use offline is made in the background, and is no part of any of these.
        browser.add_init_script("delete Navigator.prototype.serviceWorker")
        reader, fetched = Reader(browser, url), []
        browser.on("request", lambda request: fetched.append(request.url))
        reader.open("roll/").widget("dice").fill("Dice", "3D6").tap("Roll")
        ours = len([each for each in fetched if NOTEBOOKS_OWN.search(each)])
        page = reader.go("notebook/").page
        page.evaluate(TIME_OPENING)
        page.get_by_label("Open a folder").set_input_files(notes)
        bringing = page.evaluate("opened")
        link = page.get_by_role("link", name="Long A long night")
        page.wait_for_timeout(1_000)
        reader.settle()
        first, _ = link.evaluate(OPEN)
        assert page.locator("article :is([data-play], [data-tray])").count() >= 20
        reader.settle().page.go_back()
        reader.settle().page.wait_for_timeout(500)
        return bringing, first, *link.evaluate(OPEN), ours


def measure(folder, rounds):
    build(STOCK_CONTENT, folder / "site")
    # The Notebook draws the longest page ahead of time, so the one that is timed is another.
    other = long_page().replace("lamp", "lantern").replace("Watchman", "Sailor")
    long = {"Vault/Long.md": long_page(), "Vault/Other.md": other}
    vaults = [write(folder / str(size), vault(size - 2) | long) for size in (FEW, MANY)]
    with like_pages(folder / "site") as (url, _), sync_playwright() as playwright:
        contestants = [lambda notes=notes: visit(playwright, url, notes) for notes in vaults]
        few, many = (
            [median(each) for each in zip(*runs, strict=True)]
            for runs in interleaved(rounds, *contestants)
        )
    for size, (_, first, again, asked, _) in ((FEW, few), (MANY, many)):
        what = f"A 5,000-word page with twenty playable things, among {size:,} notes"
        ready = "once another page has been drawn out of sight"
        yield f"{what}: first opened", f"{first:.0f} ms", "", ready, "at most 300 ms"
        trips = f"{asked:.0f} trips to Python"
        yield f"{what}: opened again", f"{again:.0f} ms", "", trips, "from its stored view"
    yield (
        f"Bringing in {MANY:,} notes",
        f"{many[0]:.0f} ms",
        f"{FEW} notes {few[0]:.0f} ms",
        f"{many[0] / few[0]:.1f} ×",
        "at most 12 ×",
    )
    yield "Files of the Notebook that a first roll fetches", f"{few[-1]:.0f}", "", "", "none"
