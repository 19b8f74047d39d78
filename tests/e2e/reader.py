"""A person with a phone, for tests to act through."""

import json
import re
import time
from contextlib import suppress

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import Error, expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1366, "height": 850}}
THEMES = ("light", "dark")
# The addresses of the relays that a test has started. A socket to anywhere else is a fault.
OWN_RELAYS = set()
STRAY_SOCKETS = []

# Everything that axe finds, in each theme and with every disclosure open; any sideways scroll; and
# any word of ordinary length that a widget has split between two lines.
AUDIT = """async (themes) => {
    const html = document.documentElement;
    const closed = [...document.querySelectorAll("main details:not([open])")];
    const first = html.dataset.theme;
    const found = [];
    for (const details of closed) details.open = true;
    for (const animation of document.getAnimations())
        if (animation.effect.getTiming().iterations < Infinity) animation.finish();
    for (const theme of themes) {
        html.dataset.theme = theme;
        const only = theme !== themes[0] ? { runOnly: ["color-contrast", "link-in-text-block"] } : {};
        for (const { id, nodes } of (await axe.run({ ...only, resultTypes: ["violations"] })).violations)
            found.push(`${location.pathname} ${theme} ${id}: ${nodes[0].html.slice(0, 200)}`);
    }
    if (html.scrollWidth > html.clientWidth) found.push(`${location.pathname} scrolls sideways`);
    const [texts, word] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), new Range()];
    for (let text; (text = texts.nextNode()); ) {
        const parent = text.parentElement;
        if (!parent.closest("lantern-widget") || parent.closest("svg, code, .unseen")) continue;
        for (const { 0: letters, index } of text.data.matchAll(/\\b[a-z]{3,15}\\b/gi)) {
            word.setStart(text, index);
            word.setEnd(text, index + letters.length);
            const [start, ...rest] = word.getClientRects();
            if (rest.some(({ top, left }) => top > start.top && left <= start.left))
                found.push(`${location.pathname} splits: ${letters}`);
        }
    }
    for (const details of closed) details.open = false;
    html.dataset.theme = first;
    return found;
}"""
# Playwright looks for a selector less and less often, which would add up to half a second to a tap.
IDLE = """() => new Promise((done) => {
    const [html, start] = [document.documentElement, performance.now()];
    const busy = () => html.dataset.engine !== "ready" || "working" in document.body.dataset;
    const look = () => (busy() && performance.now() - start < 8000 ? setTimeout(look, 10) : done(!busy()));
    look();
})"""
STORE = """(records) => new Promise((done) => {
    indexedDB.open("/lantern/ lantern").onsuccess = ({ target }) => {
        const transaction = target.result.transaction("records", "readwrite");
        for (const [key, text] of Object.entries(records))
            transaction.objectStore("records").put({ key, text, revision: `${Math.random()}` });
        transaction.oncomplete = done;
    };
})"""


def is_stray(socket):
    return socket.url.rstrip("/") not in OWN_RELAYS


def watch_sockets(page):
    """For the benchmark, which looks at no reader's faults."""
    page.on("websocket", lambda socket: is_stray(socket) and STRAY_SOCKETS.append(socket.url))


class Reader:
    """One tab. `faults` gathers console errors, and requests and sockets that leave the site."""

    def __init__(self, context, url):
        self.context = context
        self.url = url
        self.faults = []
        self.sockets, self.events_sent, self.refusals = [], [], []
        self._finger = 0
        self.page = context.new_page()
        self.page.set_default_timeout(30_000)
        self.page.on("console", self._on_console)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("websocket", self._on_socket)
        context.on("request", self._on_request)

    def _on_console(self, message):
        if message.type == "error":
            self.faults.append(f"{message.text} ({message.location['url']})")

    def _on_request(self, request):
        if not request.url.removeprefix("blob:").startswith((self.url.rsplit("/", 2)[0], "data:")):
            self.faults.append(f"A request left the site: {request.url}")

    def _on_socket(self, socket):
        self.sockets.append(socket)
        socket.on("framesent", self._on_frame)
        socket.on("framereceived", self._on_frame)
        if is_stray(socket):
            STRAY_SOCKETS.append(socket.url)
            self.faults.append(f"A socket left the site: {socket.url}")

    def _on_frame(self, text):
        match json.loads(text):
            case ["EVENT", event]:
                self.events_sent.append(event)
            case ["OK", _, False, reason]:
                self.refusals.append(reason)

    def excuse(self, pattern):
        """Forgive the faults that a test has caused on purpose."""
        self.faults[:] = [fault for fault in self.faults if not re.search(pattern, fault)]

    def open(self, address=""):
        """Load a page afresh, and wait for Python."""
        self.page.goto(self.url + address)
        return self.settle()

    def go(self, address):
        """Follow a link to a page, which keeps Python alive."""
        self.page.evaluate(
            """(href) => {
                const link = Object.assign(document.createElement("a"), { href });
                document.body.append(link);
                link.click();
                link.remove();
            }""",
            self.url + address,
        )
        self.page.wait_for_url(self.url + address)
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        with suppress(Error):  # The page may be leaving.
            if self.page.evaluate(IDLE):
                return self
        self.page.wait_for_selector("html[data-engine=ready]", state="attached", timeout=90_000)
        self.page.wait_for_selector("body:not([data-working])", state="attached")
        return self

    def audit(self, themes=THEMES):
        """What is wrong with the screen as it stands, for accessibility."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        return self.page.evaluate(AUDIT, list(themes))

    def store(self, records):
        """Put records, as texts by key, straight into this profile's database."""
        self.page.evaluate(STORE, records)
        return self

    def widget(self, name, index=0):
        return Area(self, self.page.locator(f"main [data-type={name}]").nth(index))

    def tab(self, name):
        self.page.locator(".tab-bar").get_by_label(name, exact=True).check()

    def touch(self, target, times=1):
        """Touch one place in quick succession, whatever comes to be under the finger.

        The touches carry their own times, so that a slow machine does not part them.
        """
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        screen = self.context.new_cdp_session(self.page)
        self._finger = max(self._finger + 1, time.time())
        for _ in range(times):
            for kind, points, lasts in (("touchStart", [place], 0.05), ("touchEnd", [], 0.3)):
                touch = {"type": kind, "touchPoints": points, "timestamp": self._finger}
                screen.send("Input.dispatchTouchEvent", touch)
                self._finger += lasts
            self.page.wait_for_timeout(100)
            if self.page.locator("html[data-engine=ready]").count():
                self.settle()
        return self

    @property
    def prompt(self):
        return Area(self, self.page.locator("#prompt[open]"))

    def use_real_dice(self):
        """Turn on real dice, so that the test can say what each die shows."""
        self.page.locator("[data-panel=tray]").click()
        self.page.get_by_label("I throw my own").check()
        self.settle().page.keyboard.press("Escape")
        return self

    def throw(self, *faces):
        """Answer each prompt for real dice in turn, and check that no more are asked for."""
        faces = list(faces)
        while faces:
            fields = self.prompt.locator("[name=faces]")
            expect(fields.first).to_be_visible()
            for field in fields.all():
                field.fill(str(faces.pop(0)))
            self.prompt.tap("Use these")
        expect(self.prompt.locator("[name=faces]")).to_have_count(0)


class Area:
    """A widget, or part of one. Each act waits for Python to finish."""

    def __init__(self, reader, root):
        self.reader = reader
        self.root = root

    def locator(self, selector, **keywords):
        return self.root.locator(selector, **keywords)

    def within(self, selector, text=None):
        return Area(self.reader, self.root.locator(selector, has_text=text))

    def button(self, name):
        """The button with this label. A note under the label need not be given."""
        exact = self.root.get_by_role("button", name=name, exact=True)
        start = re.compile("^" + re.escape(name).replace("/", r"\/") + r"(\s|$)")
        return exact if exact.count() else self.root.get_by_role("button", name=start)

    def field(self, label):
        roles = ("textbox", "combobox", "checkbox", "radio", "searchbox")
        found = self.root.get_by_role(roles[0], name=label, exact=True)
        for role in roles[1:]:
            found = found.or_(self.root.get_by_role(role, name=label, exact=True))
        return found

    def tap(self, name):
        self.button(name).click()
        self.reader.settle()
        return self

    def fill(self, label, value):
        self.field(label).fill(str(value))
        self.reader.settle()
        return self

    def select(self, label, value):
        self.field(label).select_option(value)
        self.reader.settle()
        return self

    def tick(self, label, on=True):
        self.field(label).set_checked(on)
        self.reader.settle()
        return self

    def unfold(self, summary):
        """Open a disclosure, and give what is inside it."""
        heading = self.root.locator("summary", has_text=summary).first
        if heading.locator("..").get_attribute("open") is None:
            heading.click()
        return Area(self.reader, heading.locator(".."))

    def pool(self, label):
        return self.root.get_by_role("group", name=label, exact=True).locator("data")

    @property
    def result(self):
        return self.root.locator(".dock")

    def says(self, *texts):
        for text in texts:
            expect(self.root).to_contain_text(text)
        return self
