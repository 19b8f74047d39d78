import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from lantern.generator.build import build
from lantern.generator.places import STOCK_CONTENT
from lantern.generator.preview.static_server import BASE, SiteServer
from tests.e2e import chromium
from tests.e2e.camera import Camera
from tests.e2e.reader import PHONE, Reader
from tests.e2e.relays import Relay, running
from tests.e2e.snapshots import Snapshots

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def sites_relays():
    return [Relay() for _ in range(3)]


@pytest.fixture
def relays(sites_relays):
    """Start the relays that the site lists."""
    with running(sites_relays) as started:
        yield started


@pytest.fixture(scope="session")
def site(tmp_path_factory, sites_relays):
    out = tmp_path_factory.mktemp("site")
    build(STOCK_CONTENT, out, strict=True, relays=[relay.url for relay in sites_relays])
    return out


@pytest.fixture(scope="session")
def host():
    """Serve a folder under a sub-path, and give its address."""
    servers = []

    def serve(folder, *handler):
        servers.append(SiteServer(folder, "127.0.0.1", 0, *handler))
        threading.Thread(target=servers[-1].serve_forever, daemon=True).start()
        return f"http://localhost:{servers[-1].server_port}{BASE}"

    yield serve
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(scope="session")
def site_url(site, host):
    return host(site)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def camera(tmp_path_factory):
    return Camera(tmp_path_factory.mktemp("camera"))


@pytest.fixture(scope="session")
def browser(playwright, camera):
    path = chromium.find(playwright)
    if path is None:
        pytest.fail("There is no Chromium. `make test` installs one.")
    arguments = [*chromium.ARGUMENTS, chromium.SHORT_LIVED, *camera.arguments]
    return playwright.chromium.launch(executable_path=path, args=arguments)


@pytest.fixture(scope="session")
def snapshots(browser, site, site_url):
    return Snapshots(browser, site, site_url)


@pytest.fixture
def new_reader(request, browser, site_url, snapshots):
    """Make a reader with a profile of their own, or in a second tab `beside` another.

    Copying the whole site into every profile would be slow, so a test must ask to be `offline`.
    Python starts from a snapshot, unless the test is offline or is marked `first_visit`.
    """
    readers = []

    def make(url=site_url, device=PHONE, beside=None, offline=False, **settings):
        settings["service_workers"] = "allow" if offline else "block"
        settings.setdefault("reduced_motion", "reduce")
        context = beside.context if beside else browser.new_context(**device, **settings)
        readers.append(Reader(context, url))
        is_first_visit = offline or request.node.get_closest_marker("first_visit")
        if url == site_url and not (beside or is_first_visit):
            snapshots.give(readers[-1], device)
        return readers[-1]

    yield make
    faults = [fault for reader in readers for fault in reader.faults]
    for reader in readers:
        reader.context.close()
    assert faults == []


@pytest.fixture
def reader(new_reader):
    return new_reader()
