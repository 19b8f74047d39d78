import pytest
from playwright.sync_api import expect

from lantern.generator.preview.static_server import SiteHandler

pytestmark = pytest.mark.first_visit

WASM = "**/pyodide.asm.wasm"


def test_text_does_not_wait_and_an_early_tap_rolls_once(new_reader):
    reader = new_reader()
    held = []
    reader.context.route(WASM, lambda route: held.append(route))
    page = reader.page
    page.goto(reader.url)
    expect(page.get_by_role("progressbar")).to_be_visible()
    roll = reader.widget("dice").button("Roll")
    roll.click()
    roll.click()
    expect(reader.widget("dice").root).to_have_attribute("data-waiting", "")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(reader.settle().go("log/").page.locator("[data-total]")).to_have_count(1)


@pytest.mark.parametrize(
    ("damage", "says"),
    [
        (lambda data: None, "is missing"),
        (lambda data: data[:1_000_000], "cut short"),
        (lambda data: bytes(len(data)), "damaged"),
    ],
    ids=["missing", "cut off", "garbled"],
)
def test_a_bad_wasm_file_gives_a_message_and_a_retry(new_reader, host, site, damage, says):
    class Damaging(SiteHandler):
        broken = True

        def send(self, status, kind, body, **headers):
            if self.broken and kind == "application/wasm":
                body = damage(body)
            super().send(404 if body is None else status, kind, body or b"", **headers)

    reader = new_reader(host(site, Damaging))
    reader.page.goto(reader.url)
    reader.widget("dice").button("Roll").click()
    expect(reader.page.locator("html")).to_have_attribute("data-engine", "failed")
    expect(reader.page.locator("#engine-fault")).to_contain_text(says)
    Damaging.broken = False
    reader.page.get_by_role("button", name="Try again").click()
    expect(reader.settle().widget("dice").locator("[data-total]")).to_have_count(1)
    reader.excuse("404")


def test_without_webassembly_the_text_reads_and_says_why_it_cannot_roll(reader):
    reader.page.add_init_script("delete window.WebAssembly")
    reader.page.goto(reader.url + "coc/checks/")
    expect(reader.page.locator("#engine-fault")).to_contain_text("WebAssembly switched off")
    expect(reader.page.get_by_role("heading", name="Levels of success")).to_be_visible()


def test_a_worker_that_the_phone_has_ended_is_replaced(reader):
    reader.page.clock.install()
    reader.open().page.workers[0].evaluate("self.onmessage = null")
    reader.widget("dice").button("Roll").click()
    while reader.page.locator("html[data-engine=ready]").count():
        reader.page.clock.fast_forward(5_000)
    expect(reader.settle().widget("dice").locator("[data-total]")).to_have_count(1)


def test_a_job_that_hangs_is_stopped_and_not_given_to_the_next_worker(reader):
    reader.page.clock.install()
    reader.open().page.workers[0].evaluate("""() => {
        const post = postMessage.bind(self);
        self.postMessage = (message) => message.stage && post(message);
    }""")
    dice = reader.widget("dice")
    dice.button("Roll").click()
    expect(dice.root).to_have_attribute("data-waiting", "")
    while not dice.locator(".refusal").count():
        reader.page.clock.fast_forward(1_000)
    reader.settle().widget("dice").says("so it was stopped")
    expect(dice.locator("[data-total]")).to_have_count(0)
    expect(dice.tap("Roll").locator("[data-total]")).to_have_count(1)


def test_try_again_cures_a_cut_off_file_that_the_browser_has_cached(new_reader, host, site):
    class Caching(SiteHandler):
        broken = True

        def send(self, status, kind, body, **headers):
            cut = self.broken and kind == "application/wasm"
            headers["Cache-Control"] = "max-age=600"
            super().send(status, kind, body[:100_000] if cut else body, **headers)

    reader = new_reader(host(site, Caching))
    reader.page.goto(reader.url)
    expect(reader.page.locator("#engine-fault")).to_contain_text("cut short")
    Caching.broken = False
    reader.page.get_by_role("button", name="Try again").click()
    expect(reader.settle().widget("dice").tap("Roll").locator("[data-total]")).to_have_count(1)


def test_try_again_cures_a_page_that_was_cached_before_a_deploy(new_reader, host, site):
    class Deployed(SiteHandler):
        old = True

        def send(self, status, kind, body, **headers):
            if self.old and kind.startswith("text/html"):
                body = body.replace(b'"build": "', b'"build": "old').replace(b"asm.wasm", b"gone")
            super().send(status, kind, body, **headers | {"Cache-Control": "max-age=600"})

    reader = new_reader(host(site, Deployed))
    reader.page.goto(reader.url)
    expect(reader.page.locator("#engine-fault")).to_contain_text("is missing")
    Deployed.old = False
    reader.page.get_by_role("button", name="Try again").click()
    expect(reader.settle().widget("dice").tap("Roll").locator("[data-total]")).to_have_count(1)
    reader.excuse("404")


def test_a_games_code_is_fetched_only_when_it_is_needed(new_reader):
    reader, fetched = new_reader(), []
    reader.context.on("request", lambda request: fetched.append(request.url))

    def games():
        return [
            game
            for game in ("coc", "dark", "house")
            if any(f"lantern_{game}" in url for url in fetched)
        ]

    reader.open().widget("dice").tap("Roll")
    assert games() == []
    reader.context.route("**/lantern_coc*", lambda route: route.abort(), times=1)
    check = (
        reader.go("coc/checks/")
        .widget("coc-check")
        .tap("Roll")
        .says("have not reached this device")
    )
    expect(check.tap("Roll").locator("[data-total]")).to_have_count(1)
    assert games() == ["coc"]
    reader.excuse("ERR_FAILED")
