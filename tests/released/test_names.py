"""What handbooks, bookmarks and messages already name. The JSON files are a release's: never edit one."""

import json
from functools import cache
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from lantern.generator.build import read_book
from lantern.generator.pages import catalog
from lantern.generator.places import STOCK_CONTENT
from lantern.widgets.catalog import GAMES
from lantern.widgets.core import forms
from lantern.widgets.studies.listing import read_study
from lantern.widgets.table.options import declared_by
from pyrules.house.tables import EDITABLE


@cache
def released(name):
    return json.loads((Path(__file__).parent / f"{name}.json").read_text("utf-8"))


@pytest.mark.parametrize("name", released("widgets"))
def test_a_widget_keeps_its_name_its_options_and_their_defaults(name):
    options = catalog.widgets()[name].options()
    defaults = {option: forms.spell(default) for option, (_, default) in options.items()}
    assert released("widgets")[name].items() <= defaults.items()


def test_tables_keep_their_ids_and_columns():
    for id, columns in released("tables").items():
        assert set(columns) <= set(catalog.tables()[id].columns)


def test_lantern_toml_keeps_its_options_and_table_cells():
    for game, options in released("settings")["options"].items():
        for name, choices in options.items():
            assert set(choices) <= set(map(forms.spell, declared_by(GAMES[game])[name].choices))
    for id, table in released("settings")["house tables"].items():
        assert set(table["rows"]) <= {row.name for row in EDITABLE[id].rows}
        assert set(table["columns"]) <= {column.key for column in EDITABLE[id].columns}


def test_links_to_odds_keep_their_studies_and_fields():
    for name, fields in released("settings")["studies"].items():
        assert set(fields) <= set(vars(read_study(name, {})))


def test_pages_keep_their_addresses_and_anchors(tmp_path):
    book = read_book(STOCK_CONTENT, tmp_path, strict=True)
    pages = {page.address: page.html for page in book.pages}
    for address, anchors in released("pages").items():
        ids = {each["id"] for each in BeautifulSoup(pages[address], "html.parser").select("[id]")}
        assert set(anchors) <= ids, address
    unlisted = {page.address for page in book.pages if not page.source.front.listed}
    assert {"request/", "import/", "share/"} <= unlisted
