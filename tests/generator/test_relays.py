import json
import re

import pytest
from bs4 import BeautifulSoup

from lantern.generator.build import build
from lantern.generator.config import read_config
from lantern.generator.pages.policy import security_policy
from lantern.generator.preview.network import address_for_phones
from lantern.generator.problems import Problems
from lantern.widgets.core.relays import is_relay
from tests.generator.test_content import mistakes_in

# As it was before there was a live table.
OWN_SITE_ONLY = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
    "object-src 'none'"
)


@pytest.mark.parametrize("files", [{}, {"lantern.toml": 'title = "Ours"\ngames = ["coc"]'}])
def test_a_handbook_that_names_no_relays_has_six_public_ones(write, files):
    relays = read_config(write(files), Problems()).site.relays
    assert len(set(relays)) == 6
    assert all(relay.startswith("wss://") and is_relay(relay) for relay in relays)


def test_serves_relay_replaces_a_sites_own_unless_it_has_chosen_none(write):
    def served(text):
        return read_config(write({"lantern.toml": text}), Problems(), ["/here"]).site.relays

    assert served('relays = ["wss://a.example"]') == ("/here",)
    assert served("relays = []") == ()


@pytest.mark.parametrize(
    ("text", "mistake"),
    [
        (
            'relays = "wss://a.example"',
            '1: List the relays in brackets: relays = ["wss://relay.example"].',
        ),
        (
            'relays = [\n  "wss://a.example",\n  "https://b.example",\n]',
            "3: “https://b.example” is not a relay's address. One looks like wss://relay.example.",
        ),
        (
            f"relays = {[f'wss://{number}.example' for number in range(13)]}",
            "1: List at most 12 relays.",
        ),
    ],
)
def test_a_mistake_in_the_relays_names_its_line(write, text, mistake):
    assert mistakes_in(write({"lantern.toml": text})) == [f"lantern.toml:{mistake}"]


@pytest.mark.parametrize(
    "text",
    ["", "wss://", "a.example", "//a.example", "wss://a.example:65536", 'ws://a"b', "ws://a; b"],
)
def test_what_could_break_a_policy_or_a_socket_is_no_address(text):
    assert not is_relay(text)


@pytest.mark.parametrize(
    ("relays", "added"),
    [
        (["/preview/relay"], ""),
        (["wss://a.example", "wss://b.example"], "; connect-src 'self' wss:"),
        (["ws://pi.local:7777/a"], "; connect-src 'self' ws://pi.local:7777"),
    ],
)
def test_the_policy_allows_no_more_sockets_than_the_relays_need(relays, added):
    assert security_policy(relays) == OWN_SITE_ONLY + added


def test_links_name_another_address_only_if_a_phone_can_reach_it():
    hosts = ("localhost", "127.0.0.1", "192.168.1.20")
    assert [address_for_phones(host) for host in hosts] == ["", "", "192.168.1.20"]


def test_a_site_with_no_relays_has_nothing_of_the_live_table(write, tmp_path):
    out = tmp_path / "out"
    build(write({"lantern.toml": "relays = []", "a.md": "[Join us](live.md)"}), out, strict=True)
    files = {path.relative_to(out).as_posix(): path for path in out.rglob("*") if path.is_file()}
    assert [name for name in files if re.search(r"(?<![a-z])live(?![a-z])|nostr", name)] == []
    for name, path in files.items():
        if name.endswith(".html"):
            assert not re.search(r'live/"|live/#|data-type="live', path.read_text()), name
        if name.startswith("assets/") and name.endswith(".js"):
            assert "WebSocket" not in path.read_text(), name
    page = BeautifulSoup(files["a/index.html"].read_text(), "html.parser")
    assert page.select_one("[http-equiv]")["content"] == OWN_SITE_ONLY
    assert page.select_one(".text p").decode() == "<p><span>Join us</span></p>"
    assert "live" not in json.loads(page.select_one("#settings").text)["runtime"]["parts"]
