"""Start a test's profile as a later visit starts: from a snapshot of Python, which is quicker."""

import base64

from tests.e2e.reader import Reader

TAKE = """async () => {
    const response = await caches.match("/lantern/snapshot");
    const file = new FileReader();
    file.readAsDataURL(await response.blob());
    await new Promise((done) => (file.onload = done));
    return [Object.fromEntries(response.headers), file.result.split(",")[1]];
}"""
GIVE = """async ([name, headers]) => {
    const [cache, file] = await Promise.all([caches.open("/lantern/ snapshot"), fetch(name)]);
    await cache.put("/lantern/snapshot", new Response(file.body, { headers }));
}"""


class Snapshots:
    """One for each kind of device, made by a real first visit and served beside the site."""

    def __init__(self, browser, site, url):
        self.browser, self.site, self.url = browser, site, url
        self._made = {}

    def give(self, reader, device):
        name = f"snapshot-{'touch' if device.get('has_touch') else 'mouse'}.bin"
        if name not in self._made:
            self._made[name] = self._make(name, device)
        reader.page.goto(f"{self.url}icon.svg")
        reader.page.evaluate(GIVE, [name, self._made[name]])

    def _make(self, name, device):
        with self.browser.new_context(**device, service_workers="block") as context:
            page = Reader(context, self.url).open("coc/checks/")
            page.widget("coc-check").tap("Roll")
            page.page.wait_for_selector("html[data-snapshot=kept]", state="attached")
            headers, body = page.page.evaluate(TAKE)
        (self.site / name).write_bytes(base64.b64decode(body))
        return headers
