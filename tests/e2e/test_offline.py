import hashlib
import io
import wave
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from lantern.generator.build import build
from lantern.generator.preview.static_server import SiteHandler
from tests.bench.common import profile
from tests.e2e.reader import Reader
from tests.generator.conftest import write_files

READY = "html[data-offline=ready]"


def wait_for(reader, selector):
    reader.page.wait_for_selector(selector, state="attached", timeout=90_000)
    return reader


@pytest.fixture
def server():
    """A handler that notes what it is asked for, and can be made to drop every connection."""

    class Handler(SiteHandler):
        gone = False
        asked = ()

        def do_GET(self):
            Handler.asked += (urlsplit(self.path).path,)
            if self.gone:
                self.close_connection = True
            else:
                super().do_GET()

    return Handler


def test_after_one_visit_everything_works_with_the_server_gone_and_the_browser_restarted(
    playwright, site, host, server, tmp_path
):
    url = host(site, server)

    with profile(playwright, tmp_path) as context:
        reader = Reader(context, url).open("coc/sheet/")
        reader.widget("coc-vitals").tap("Lower HP")
        expect(wait_for(reader, READY).page.locator(".masthead")).to_contain_text("Ready offline")
        app = context.new_cdp_session(reader.page).send("Page.getInstallabilityErrors")
        assert app["installabilityErrors"] == []
    server.gone = True
    with profile(playwright, tmp_path) as context:
        reader = Reader(context, url).open("house/rolls/")
        expect(reader.widget("house-roll").tap("Roll").locator("[data-total]")).to_have_count(1)
        expect(reader.go("coc/sheet/").widget("coc-vitals").pool("HP")).to_have_text("11")
        reader.page.get_by_role("button", name="Search").click()
        reader.page.get_by_label("Search the handbook").fill("drowning")
        expect(reader.page.locator("#search li").first).to_contain_text("Suffocation")
        pages = [
            file.parent.relative_to(site).as_posix() + "/" for file in site.rglob("index.html")
        ]
        fetch_all = "(urls) => Promise.all(urls.map((url) => fetch(url).then((got) => got.status)))"
        assert set(reader.page.evaluate(fetch_all, [url + page for page in pages])) == {200}
        wait_for(reader, READY).page.goto(url + "coc/no/such/page/")
        expect(reader.page.get_by_role("link")).to_have_attribute("href", url)
        reader.excuse("fetching the script|404|/icon.svg")
        assert reader.faults == []


def test_a_lost_file_is_noticed_and_a_failing_cache_is_passed_over(new_reader, site, host, server):
    reader = wait_for(new_reader(host(site, server), offline=True).open(), READY)
    reader.page.evaluate("""async () => {
        const cache = await caches.open("/lantern/ files");
        for (const key of await cache.keys()) {
            const kind = (await cache.match(key)).headers.get("Content-Type");
            if (kind === "application/json") await cache.delete(key);
        }
    }""")
    reader.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")
    server.gone = True
    wait_for(reader.reload(), "html[data-offline=incomplete]")
    server.gone = False
    wait_for(reader.reload(), READY).excuse("fetching the script")

    reader.context.service_workers[0].evaluate("""() => {
        Cache.prototype.match = () => Promise.reject(new DOMException("Internal", "UnknownError"));
    }""")
    dice = reader.open("roll/").widget("dice").tap("D6")
    expect(dice.locator("[data-total]")).to_have_count(1)


def test_an_update_fetches_only_changes_and_waits_to_be_asked(new_reader, host, server, tmp_path):
    notes, out = tmp_path / "content/notes.md", tmp_path / "out"
    notes.parent.mkdir()
    notes.write_text("# Notes\n\nOld words.")
    build(notes.parent, out)
    reader = wait_for(new_reader(host(out, server), offline=True).open("coc/sheet/"), READY)
    playing = new_reader(reader.url, beside=reader).open("coc/sheet/")
    playing.page.evaluate("window.sameLoad = true")
    reader.widget("coc-vitals").tap("Lower HP")

    notes.write_text("# Notes\n\nNew words.")
    build(notes.parent, out)
    server.asked = ()
    reader.page.evaluate("dispatchEvent(new Event('online'))")
    expect(reader.page.locator("#update")).to_be_visible(timeout=60_000)
    assert set(server.asked) == {
        "/lantern/service-worker.js",
        "/lantern/notes/",
        "/lantern/search.json",
    }
    expect(reader.go("notes/").page.locator("main")).to_contain_text("Old words.")

    reader.page.get_by_role("button", name="Reload").click()
    expect(reader.page.locator("main")).to_contain_text("New words.")
    expect(playing.widget("coc-vitals").tap("Lower HP").pool("HP")).to_have_text("10")
    assert playing.page.evaluate("window.sameLoad")


def silence(seconds):
    with wave.open(data := io.BytesIO(), "w") as sound:
        sound.setparams((1, 1, 8_000, 0, "NONE", ""))
        sound.writeframes(bytes(8_000 * seconds))
    return data.getvalue()


def test_sound_plays_offline_and_a_large_file_is_kept_once_wanted(
    new_reader, host, server, tmp_path
):
    files = {
        "lantern.toml": "games = []",
        "mill.md": '<audio controls preload="none" src="bell.wav"></audio>\n\n[Rain](rain.wav)',
        "bell.wav": silence(3),
        "rain.wav": silence(300),
    }
    build(write_files(tmp_path / "content", files), tmp_path / "out", strict=True)
    reader = wait_for(new_reader(host(tmp_path / "out", server), offline=True).open("mill/"), READY)
    assert [path for path in server.asked if ".wav" in path] == ["/lantern/bell.wav"]
    length = """(src) => new Promise((resolve, reject) => {
        const audio = new Audio(src ?? document.querySelector("audio").src);
        audio.onloadedmetadata = () => resolve(audio.duration);
        audio.onerror = reject;
    })"""
    assert reader.page.evaluate(length, "../rain.wav") == 300
    server.gone = True
    key = "/lantern/file/" + hashlib.sha256(files["rain.wav"]).hexdigest()[:16]
    until_kept = """async (key) => {
        for (let tries = 0; tries < 600 && !(await caches.match(key)); tries++)
            await new Promise((resolve) => setTimeout(resolve, 50));
    }"""
    reader.page.evaluate(until_kept, key)
    assert [reader.page.evaluate(length, src) for src in (None, "../rain.wav")] == [3, 300]
    ranges = """(ranges) => Promise.all(ranges.map(async (Range) => {
        const got = await fetch("../bell.wav", { headers: { Range } });
        return [got.status, got.headers.get("Content-Range"), await got.text()];
    }))"""
    assert reader.page.evaluate(ranges, ["bytes=0-3", "bytes=-2", "bytes=24044-"]) == [
        [206, "bytes 0-3/24044", "RIFF"],
        [206, "bytes 24042-24043/24044", "\0\0"],
        [416, "bytes */24044", ""],
    ]
    reader.excuse("416|fetching the script")


def test_a_deploy_caught_half_done_is_not_stored(new_reader, site, host):
    class HalfDeployed(SiteHandler):
        def read(self, file):
            return super().read(file) + (b" newer" if file.parent.name == "credits" else b"")

    reader = new_reader(host(site, HalfDeployed), offline=True).open()
    wait_for(reader, "html[data-offline=incomplete]")
    assert reader.page.evaluate("navigator.serviceWorker.controller") is None


@pytest.mark.first_visit
def test_restores_roll_different_dice_and_a_damaged_snapshot_heals(reader):
    def restart_and_roll():
        reader.reload().widget("dice").fill("Dice", "1D10000×10000+1D10000").tap("Roll")
        total = reader.page.locator("[data-total]").first.get_attribute("data-total")
        return reader.page.locator("html").get_attribute("data-started-from"), total

    wait_for(reader.open("roll/"), "html[data-snapshot=kept]")
    (first, one), (second, other) = restart_and_roll(), restart_and_roll()
    assert (first, second) == ("snapshot", "snapshot")
    assert one != other
    reader.go("coc/sheet/").widget("coc-vitals").tap("Lower HP")  # Code that the snapshot lacked.
    wait_for(reader, "html[data-snapshot=kept][data-started-from=snapshot]").go("roll/")

    reader.page.evaluate("""async () => {
        const cache = await caches.open("/lantern/ snapshot");
        const good = await cache.match("/lantern/snapshot");
        const bytes = new Uint8Array(await good.arrayBuffer());
        bytes[bytes.length >> 1] ^= 1;
        await cache.put("/lantern/snapshot", new Response(bytes, good));
    }""")
    assert restart_and_roll()[0] == "wheels"
    wait_for(reader, "html[data-snapshot=kept]")
    assert restart_and_roll()[0] == "snapshot"


def test_a_snapshot_has_the_standard_modules_that_were_not_yet_imported(reader):
    """Without them the Notebook would still open, but only after a fresh start."""
    fetched = []
    reader.context.on("request", lambda request: fetched.append(request.url))
    reader.open("notebook/").page.get_by_role("button", name="Open the sample scenario").click()
    expect(reader.page.get_by_role("heading", name="The Ninth Tide").first).to_be_visible()
    expect(reader.settle().page.locator("html")).to_have_attribute("data-started-from", "snapshot")
    assert [url for url in fetched if "python_stdlib" in url] == []


def test_the_switch_keeps_the_screen_awake_across_pages(reader):
    reader.page.add_init_script("""
        window.locks = 0;
        navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- });
    """)
    page = reader.open().page
    page.get_by_role("button", name="Contents").click()
    page.get_by_label("Keep the screen awake").check()
    reader.go("coc/").page.get_by_role("button", name="Contents").click()
    expect(page.get_by_label("Keep the screen awake")).to_be_checked()
    assert page.evaluate("locks") == 1
    page.get_by_label("Keep the screen awake").uncheck()
    assert page.evaluate("locks") == 0
