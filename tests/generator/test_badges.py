import json

import pytest
from bs4 import BeautifulSoup

from lantern.generator.pages.search import search_index

TIERS = "```widget\ntype: house-table\nid: tiers\n```"
LEVELS = "```table\nid: coc/levels\n```"


def page_with(alone, text):
    pages = alone({"rules.md": f"# Rules\n\nBefore.\n\n{text}\n"}).pages
    return next(page for page in pages if page.address == "rules/")


@pytest.mark.parametrize(
    ("first", "tag"),
    [
        ("Roll twice. :base-game:", "p"),
        ("- One. :handbook:\n- Two.", "ul"),
        (LEVELS, "div"),
        (TIERS, "lantern-widget"),
    ],
)
def test_the_badges_are_explained_once_and_after_the_first(alone, first, tag):
    html = BeautifulSoup(page_with(alone, f"{first}\n\nAfter. :default:").html, "html.parser")
    (key,) = html.select(".badge-key")
    assert key.parent is html
    assert key.find_previous_sibling().name == tag
    assert key.find_next_sibling().text.startswith("After.")
    badges = [each.text for each in key.select(".badge")]
    assert badges == ["handbook rule", "base game", "our default"]


def test_a_page_that_only_quotes_a_badge_has_no_key(alone):
    assert "badge" not in page_with(alone, "Write `:default:` for ours.").html


def test_search_does_not_find_the_key_on_every_page(alone):
    (section,) = json.loads(search_index([page_with(alone, "Roll twice. :default:")]))
    assert section["text"] == "Before. Roll twice."
