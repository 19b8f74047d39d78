"""A live table of a Keeper and two players, each in a browser of their own, with three relays."""

from statistics import median

from playwright.sync_api import expect, sync_playwright

from lantern.widgets.coc.records import INVESTIGATORS, NPCS
from lantern.widgets.core.prompts import PREFERENCES, Preferences
from lantern.widgets.table.characters import CHOSEN, Choice
from tests.bench.common import profile
from tests.e2e.live_table import connected, join, live_site, open_table
from tests.e2e.reader import DESKTOP, Area, Reader
from tests.rules.coc.people import ann
from tests.rules.coc.scenes import THUG, armed

GUN = ".32 automatic"
# In milliseconds. A device sends at most one letter a second, and nobody rolls that fast.
A_LULL = 1_500

# Every browser here reads the same clock.
CLICK = "(button) => { const time = Date.now(); button.click(); return time; }"
WATCH = """([selector, text]) => {
  window.shown = new Promise((done) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector(selector)?.textContent.includes(text)) return;
      watcher.disconnect();
      requestAnimationFrame(() => done(Date.now()));
    });
    watcher.observe(document.body, { childList: true, characterData: true, subtree: true });
  });
}"""
# As iOS does to a locked page: its sockets end, and it is not told.
MORTAL_SOCKETS = """{
  const sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(...given) { super(...given); sockets.push(this); }
  };
  window.lock = () => {
    for (const socket of sockets.splice(0))
      Object.assign(socket, { onmessage: null, onclose: null }).close();
  };
}"""
WAKE = """() => {
  const time = Date.now();
  document.dispatchEvent(new Event("visibilitychange"));
  return time;
}"""
COUNT_TAPS = "window.taps = 0; addEventListener('click', () => window.taps++, true)"


def measure(folder, rounds):
    with live_site(folder / "site") as (url, _), sync_playwright() as playwright:
        keeper, ann, bea = readers = seated(playwright, folder, url)
        times = rolls(ann, bea, 3 * rounds)
        yield "A roll shows in another player's log", f"{median(times):.0f} ms", "", "", "300 ms"
        times = wakings(keeper, ann, bea, rounds)
        yield "A woken phone has caught up", f"{median(times):.0f} ms", "", "", "1 s"
        yield "The Keeper's taps for a player's shot", str(shot(keeper, ann)), "", "", "2"
        for reader in readers:
            reader.context.close()


def seated(playwright, folder, url):
    readers = [Reader(profile(playwright, folder / name), url) for name in ("keeper", "ann", "bea")]
    keeper, *players = readers
    keeper.page.set_viewport_size(DESKTOP["viewport"])
    keeper.open().store({NPCS.key("thug"): NPCS.encode(THUG)})
    invitation = open_table(keeper)
    for player, sheet in zip(players, (armed(GUN), ann(name="Bea")), strict=True):
        id = sheet.name.lower()
        records = {
            INVESTIGATORS.key(id): INVESTIGATORS.encode(sheet),
            CHOSEN.key(INVESTIGATORS.name): CHOSEN.encode(Choice(id)),
        }
        player.page.add_init_script(MORTAL_SOCKETS)
        join(keeper, player.open().store(records), invitation, sheet.name)
    fight = keeper.go("coc/fight/").widget("coc-fight")
    fight.tick("Ann").tick("Bea").tick("Thug").tap("Add").tap("Start the fight")
    keeper.go("coc/screen/")
    return readers


def roll(player, number):
    """Gives when it was tapped. Its notation tells it from every other roll."""
    tray = player.widget("dice").fill("Dice", f"1d6+{number}")
    player.page.wait_for_timeout(A_LULL)
    return tray.button("Roll").evaluate(CLICK)


def rolls(ann, bea, count):
    ann.go("roll/")
    bea.go("log/")
    times = []
    for number in range(100, 101 + count):
        bea.page.evaluate(WATCH, ["main .log", f"+{number}"])
        tapped = roll(ann, number)
        times.append(bea.page.evaluate("shown") - tapped)
    # The first fetches code.
    return times[1:]


def wakings(keeper, ann, bea, count):
    """She sleeps through a loss of Sanity and another player's roll, and has both on waking."""
    bea.go("roll/")
    keeper.page.locator(".members [data-key=ann] > summary").click()
    lower = keeper.page.locator("[data-field-id=ann][aria-label='Lower Sanity']")
    ann.go("log/")
    times = []
    for number in range(200, 201 + count):
        ann.page.evaluate("lock()")
        lower.click()
        roll(bea, number)
        ann.page.wait_for_timeout(A_LULL)
        ann.page.evaluate(WATCH, ["main .log", f"+{number}"])
        ann.page.evaluate("() => { window.first = shown; }")
        ann.page.evaluate(WATCH, ["main .log", f"Sanity {59 - len(times)}"])
        woken = ann.page.evaluate(WAKE)
        times.append(max(ann.page.evaluate("Promise.all([first, shown])")) - woken)
        connected(ann).page.wait_for_timeout(A_LULL)
    return times[1:]


def shot(keeper, ann):
    """Every tap on the Keeper's device, from her turn until her bullet has landed."""
    ann.store({PREFERENCES.key("device"): PREFERENCES.encode(Preferences(real_dice=True))})
    fight = keeper.go("coc/fight/").widget("coc-fight")
    keeper.page.evaluate(COUNT_TAPS)
    fight.tap(GUN).tap("Fire")
    panel = Area(ann, ann.page.locator("#live-panel"))
    for question, button, face in (("Handgun", "Roll", 30), ("damage", "Roll damage", 5)):
        expect(panel.locator(".name")).to_contain_text(question)
        panel.tap(button).reader.throw(face)
    fight.says("Thug has 7 HP")
    return keeper.page.evaluate("taps")
