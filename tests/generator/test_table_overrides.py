import json

import pytest
from bs4 import BeautifulSoup

from lantern.generator.build import read_book
from lantern.generator.config import read_config
from lantern.generator.problems import Problems
from pyrules import plain
from tests.widgets.device import Device

OVERRIDES = """\
[tables.house.tiers."Tier 2"]
hp = 14
dr = 3

[tables.house.weapons.Crossbow]
skill = "Bow"
reload = false
"""


def read(write, text):
    problems = Problems()
    site = read_config(write({"lantern.toml": text}), problems).site
    return site, [f"{each.line}: {each.message}" for each in sorted(problems.mistakes)]


def test_overrides_are_read_as_text(write):
    site, problems = read(write, OVERRIDES)
    assert problems == []
    assert site.tables == {
        "house": {
            "tiers": {"Tier 2": {"hp": "14", "dr": "3"}},
            "weapons": {"Crossbow": {"skill": "Bow", "reload": "no"}},
        }
    }


@pytest.mark.parametrize(
    ("added", "says"),
    [
        ("[tables.hose.tiers]", "8: There is no game with tables “hose”. Did you mean “house”?"),
        ("[tables.house.armor]", "8: There is no table “armor”. Did you mean “armour”?"),
        (
            "[tables.house.weapons.Longsword]",
            "8: There is no row “Longsword”. Did you mean “Long sword”?",
        ),
        (
            "[tables.house.weapons.Bow]\ndamge = 3",
            "9: There is no column “damge”. Did you mean “damage”?",
        ),
        (
            "[tables.house.weapons.Bow]\n\nreload = 'yse'",
            "10: reload cannot be “yse”. Did you mean “yes”?",
        ),
        (
            "[tables.house.armour.Plate]\ndr = 7",
            "9: DR must be a whole number from 0 to 6, not “7”.",
        ),
        (
            "[tables.house.armour.Plate]\ndr = 1.5",
            "9: DR must be a whole number from 0 to 6, not “1.5”.",
        ),
        (
            "[tables.house.armour.Plate]\ndr = [1]",
            "9: dr takes one number, or some text in quotes.",
        ),
        (
            "[tables.house.ships]\n'Light fighter' = 3",
            '9: Write this as a section: [tables.house.ships."Light fighter"].',
        ),
        (
            "[tables.house.ships.Cruiser]\ndamage = '2D'",
            "9: Damage must be dice such as 1D6+1 or a number up to 999, not “2D”.",
        ),
    ],
)
def test_a_mistake_names_its_line_and_the_nearest_key(write, added, says):
    assert read(write, OVERRIDES + added)[1] == [says]


def tier_two(html):
    row = next(row for row in html.select("tbody tr") if row.th.text == "Tier 2")
    return [cell.find(string=True) for cell in row.select("td")][5:7]


def test_the_built_page_shows_the_override(write):
    folder = write({"lantern.toml": OVERRIDES})
    page = next(
        page for page in read_book(folder, folder / "out").pages if page.address == "house/tiers/"
    )
    assert tier_two(BeautifulSoup(page.html, "html.parser")) == ["14", "3"]


def test_the_gm_edits_over_the_site_and_resets_to_it(write):
    device = Device(**json.loads(json.dumps(plain.dump(read(write, OVERRIDES)[0]))))
    table = device.open("house-table", id="tiers").tap("Tier 2").tap("Save", hp=12)
    assert tier_two(table.html) == ["12", "3"]
    assert tier_two(table.tap("Reset the table", heard=["Reset it"]).html) == ["14", "3"]
