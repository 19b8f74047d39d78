import re

import pytest

from lantern.generator.places import STOCK_CONTENT
from lantern.widgets.catalog import GAMES
from lantern.widgets.table.options import declared_by
from tests.widgets.device import Device


def chosen(screen):
    forms = screen.html.select("form")
    return {
        form.select_one("[name=option]")["value"]: form.select_one("[checked]")["value"]
        for form in forms
    }


def test_an_option_changes_the_rule_and_the_note_on_its_page(device):
    device.open("options").type(":has([value=instant_death])", value="equal")
    assert "equal to maximum HP kills" in device.open("options", only="instant_death").text
    assert "Killed outright" in device.open("coc-wounds").tap("Take it", damage=12).result


def test_an_options_note_is_folded_until_the_table_departs_from_the_chapter(device):
    assert device.open("options", only="poison").html.select("details:not([open])")
    device.open("options").type(":has([value=poison])", value="halved")
    assert device.open("options", only="poison").html.select("details[open]")


def test_as_published_sets_the_departures_and_leaves_instant_death(device):
    options = device.open("options")
    before, after = chosen(options), chosen(options.tap("As published"))
    assert (after["poison"], after["magic_points"], after["relearning"]) == (
        "halved",
        "quick",
        "true",
    )
    assert after["instant_death"] == before["instant_death"] == "above"
    assert chosen(options.tap("As in this handbook")) == before


def test_a_sites_default_yields_to_the_tables_choice():
    options = Device(options={"coc": {"poison": "halved"}}).open("options")
    assert chosen(options)["poison"] == "halved"
    assert chosen(options.type(":has([value=poison])", value="milder"))["poison"] == "milder"


@pytest.mark.parametrize("game", GAMES)
def test_the_page_on_each_rule_mentions_its_option(game):
    for name, option in declared_by(GAMES[game]).items():
        page = STOCK_CONTENT / f"{option.rule.partition('#')[0]}.md"
        assert re.search(rf"^only: {name}$", page.read_text("utf-8"), re.MULTILINE), (page, name)
