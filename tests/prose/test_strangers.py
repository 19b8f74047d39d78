"""A note may come from anybody."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lantern.prose.rendering import render
from tests.prose.hosts import Folder, page, words

TAGS = """a b blockquote br button code dd del details div dl dt em h1 h2 h3 h4 h5 h6 hr i img input li
    mark ol p pre span strong summary sup table tbody td th thead tr ul"""
ATTRIBUTES = """alt aria-label checked class data-dice data-field-text data-high data-low
    data-words data-tray disabled height hidden href id open rel src start tabindex target title type width"""
PIECES = [
    *"\n \t*_`[]()<>|!#^\\\"'&-:\2\3",
    *(
        "\n\n",
        "\n> ",
        "\n- ",
        "\n1. ",
        "\n    ",
        "\n## ",
        "\n```",
        "\n: ",
        "\n!!! a\n",
        "\n|-|-|\n",
        "\n---",
    ),
    *(
        "[[",
        "]]",
        "![[A]]",
        "](",
        "[^1]",
        "\n[^1]: ",
        "^[",
        "[x] ",
        "\n[a]: ",
        "[a]",
        "~~",
        "==",
        "%%",
        " ^a",
    ),
    *(
        "<b>",
        "</b>",
        "<i>",
        "</i>",
        "<br>",
        "<details>",
        "</details>",
        "<summary>",
        "</summary>",
        "<!--",
        "-->",
    ),
    *(
        "<script>",
        "<img src=x onerror=y>",
        "{: data-action=x}",
        " {#tray}",
        "[!handout]",
        "[!keeper]",
        "&#2;",
    ),
    *(
        "javascript:x",
        "https://example.com/a.png",
        "a.png",
        "//example.com",
        "a@b.c",
        "1D6",
        "word",
    ),
]


@settings(max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), st.booleans())
def test_whatever_is_typed_stays_in_bounds(text, shows_secrets):
    files = {"A.md": text, "a.png": ""}
    html = render(text, Folder(files, shows_secrets=shows_secrets)).html
    assert not re.search("[\2\3]", html)
    unclosed = []
    for closes, name in re.findall(r"<(/?)([^\s>]*)", html):
        assert name in TAGS.split()
        if closes:
            assert unclosed.pop() == name
        elif name not in ("br", "hr", "img", "input"):
            unclosed.append(name)
    assert not unclosed
    for element in page(text, files, shows_secrets=shows_secrets)(True):
        assert set(element.attrs) <= set(ATTRIBUTES.split())
        assert element.get("id", "text-").startswith("text-")
        assert re.match("https?://|mailto:|#text-|/[Aa]\\.", element.get("href", "#text-"))
        assert element.get("src", "/a.png") == "/a.png"


@pytest.mark.parametrize(
    "text",
    [
        "<script>go()</script>",
        "<b onclick=go()>a</b>",
        "<div>a</div>",
        "<slot-0></slot-0>",
        "a\n{: data-action=x}",
    ],
)
def test_html_and_attributes_stay_text(text):
    soup = page(text)
    assert [(each.name, each.attrs) for each in soup(True)] == [("p", {})]
    assert words(soup) == " ".join(text.split())


def test_a_few_plain_tags_are_kept():
    soup = page("<details open onclick=go()><summary>a</summary><b><i>b</i></b><BR/>c")
    assert [each.name for each in soup(True)] == ["details", "summary", "p", "b", "i", "br"]
    assert list(soup.details.attrs) == ["class", "open"]


@pytest.mark.parametrize(
    "address",
    ["javascript:go()", "JaVa&#115;cript:go()", "data:text/html,a", "//example.com", "file:///a"],
)
def test_other_addresses_are_neither_links_nor_pictures(address):
    assert not page(f"[a]({address}) ![a]({address}) <{address}>")(["a", "img"])


def test_a_picture_from_elsewhere_is_only_a_link():
    soup = page("![A map](https://example.com/map.png)")
    assert (soup.img, soup.a["href"], words(soup)) == (None, "https://example.com/map.png", "A map")


@pytest.mark.parametrize("mark", ["> ", "- ", "<details>", "*a ", "[", "**_~~==a "])
def test_no_depth_is_too_deep(mark):
    assert "end" in render(mark * 1_500 + "end" + mark[::-1] * 1_500, Folder()).html


def test_a_vast_paragraph_loses_nothing():
    soup = page("See [[A]] and **this** too. " * 500, {"A.md": ""})
    assert (len(soup("a")), len(soup("strong")), len(soup("p"))) == (500, 500, 1)
