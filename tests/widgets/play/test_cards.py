"""Stat blocks, as people write them, become cards."""

import pytest

from lantern.widgets.coc.records import FIGHTS, INVESTIGATORS, NPCS, SAMPLE
from tests.widgets.device import Device, Refused
from tests.widgets.play.pages import Page

SCORES = "STR 70 CON 60 SIZ 55 DEX 75 INT 20 POW 45"
HOUND = f"""{SCORES}
HP 11, DB +1D4, Build 1, Move 11
Bite 45%, damage 1D6+DB
Dodge 40%
Skills: Listen 70%, Track 80%
Armour: 1 point of wet hide
Sanity loss: 0/1D4"""
QUOTED = HOUND.replace("\n", "\n> ")

SHAPES = {
    "under a heading": f"## Marsh hound\n\nBefore.\n\n{HOUND}",
    "under a heading that is not its name": f"## Marsh hound\n\nBefore.\n\n### Stats\n\n{HOUND}",
    "named on its first line": f"## Beasts\n\nBefore.\n\n**Marsh hound**\n{HOUND}",
    "named in the paragraph above": f"## Beasts\n\nBefore.\n\n**Marsh hound**\n\n{HOUND}",
    "straight after a sentence": f"## Marsh hound\n\nBefore.\n{HOUND}",
    "on one line": f"Before.\n\n**Marsh hound:** {HOUND.replace(chr(10), '. ')}",
    "in paragraphs": "## Marsh hound\n\nBefore.\n\n" + HOUND.replace("\n", "\n\n"),
    "in a fence": f"Before.\n\n```\nMarsh hound\n{HOUND}\n```",
    "in a fence with no name": f"## Marsh hound\n\nBefore.\n\n```text\n{HOUND}\n```",
    "in a callout": f"Before.\n\n> [!statblock] Marsh hound\n> {QUOTED}",
    "in a secret": f"## Marsh hound\n\nBefore.\n\n> [!keeper]\n> {QUOTED}",
    "in a list": "## Marsh hound\n\nBefore.\n\n"
    "- **STR:** 70\n- **CON:** 60\n- **SIZ:** 55\n- **DEX:** 75\n- **POW:** 45\n- **HP:** 11\n"
    "- Bite 45%, damage 1D6+DB\n- **Skills:** Listen 70%",
    "in tables, with headings": """## Marsh hound

Before.

| STR | CON | SIZ | DEX | INT | POW |
|---|---|---|---|---|---|
| 70 | 60 | 55 | 75 | 20 | 45 |

**HP:** 11 **DB:** +1D4

### Combat

- Bite 45% (22/9), damage 1D6+DB

### Skills

| Skill | Value |
|---|---|
| Listen | 70% |""",
    "in an upright table": """## Marsh hound

Before.

| Stat | Value |
|---|---|
| STR | 70 |
| CON | 60 |
| SIZ | 55 |
| DEX | 75 |
| POW | 45 |

**Attacks**

Bite 45%, damage 1D6+DB

Skills: Listen 70%""",
}
AFTER = "After this there is a 50% chance of rain."


@pytest.mark.parametrize("shape", SHAPES)
def test_a_stat_block_is_one_card_and_the_prose_around_it_stays(shape):
    page = Page(
        f"{SHAPES[shape]}\n\n{AFTER}\n\n## Weather\n\n| Day | Sky |\n|---|---|\n| 1 | Fog |"
    )
    assert page.names == ["Marsh hound"]
    assert "Before." in page.prose
    assert page.prose.endswith(f"{AFTER} Weather Day Sky 1 Fog")
    assert not any(word in page.prose for word in ("STR", "Bite", "Listen", "Value"))
    assert "Marsh hound: Hard success" in page.tap("Listen 70", 35).result
    assert "9 damage" in page.tap("Bite 45", 45, 5, 4).result


@pytest.mark.parametrize(
    "text",
    [
        "Anybody with STR 50, CON 60, SIZ 65 or POW 40 can lift it.",
        "STR 10 DEX 14 CON 12 INT 8 WIS 11 CHA 9",
        f"```python\n{HOUND}\n```",
        "Roll up STR, CON, SIZ, DEX and POW.",
        "STR 50 SIZ 60",
    ],
)
def test_a_mention_of_characteristics_is_no_card(text):
    assert Page(text, "coc").names == []


def test_blocks_that_follow_one_another_are_each_their_own():
    page = Page(f"## Dog\n{HOUND}\n## Wolf\n{HOUND}\n\n**Fox**\n{HOUND}\n\nCub\n{HOUND}")
    assert page.names == ["Dog", "Wolf", "Fox", "Cub"]


def test_a_page_that_is_only_a_stat_block_is_named_for_the_page():
    assert Page(f"## Stats\n\n{HOUND}", title="Marsh hound").names == ["Marsh hound"]


def test_a_card_loses_nothing_and_shows_a_strangers_html_as_text():
    odd = 'It bays <img src=x onerror="a()"> for 1D3 rounds, or until a Hard POW roll.'
    page = Page(f'## <b>"Hound"</b>\n\n{HOUND}\n{odd}')
    assert page.html.select_one(".stat-card pre").text == f"{HOUND}\n{odd}"
    assert "wet hide" in page.html.select_one(".stat-card > div").text
    assert [each.text for each in page.html.select(".stat-card .notation")] == [
        "1D3",
        "Hard POW roll",
    ]
    assert page.html.select("img, .name b") == []


def test_a_line_with_a_link_stays_in_the_page():
    page = Page(
        f"## Hound\n\n{SCORES}\nNotes: see [the marsh](https://example.org/)\nBite 45%, damage 1D6"
    )
    assert page.names == ["Hound"]
    assert page.html.select_one("a[href^=https]").text == "the marsh"
    assert "Bite" not in page.prose


def test_an_extreme_hit_does_its_most():
    assert "10 damage" in Page(HOUND).tap("Bite", 9).result


def test_each_column_of_a_table_is_somebody():
    table = "| Name | STR | CON | SIZ | DEX | POW |\n|-|-|-|-|-|-|\n"
    page = Page(
        f"## Guards\n\n{table}| Abel | 50 | 50 | 50 | 40 | 50 |\n| Bram | 60 | 60 | 60 | 80 | 60 |"
    )
    assert page.names == ["Abel", "Bram"]
    assert "Bram: Hard success" in page.tap("DEX", 40, nth=1).result


def test_a_second_tap_adds_a_second_creature_and_no_npc():
    device = Device()
    device.put(INVESTIGATORS, "edith", SAMPLE)
    page = Page(f"## Marsh hound\n\n{HOUND}", device=device)
    page.tap("Add to the fight")
    panel = page.tap("Add to the fight")
    people = device.get(FIGHTS, "current").people.values()
    assert sorted(who.name for who in people) == ["Edith Marlowe", "Marsh hound", "Marsh hound 2"]
    assert device.all(NPCS) == {}
    assert "Go to the fight" in panel.result
    panel.tap("Undo")
    assert len(device.get(FIGHTS, "current").people) == 2


def test_a_cards_sanity_loss_counts_towards_growing_used_to_it():
    device = Device()
    device.put(INVESTIGATORS, "edith", SAMPLE)
    Page(f"## Marsh hound\n\n{HOUND}", device=device).tap("Sanity loss").tap(
        "Roll for the party", 61, 3
    )
    edith = device.get(INVESTIGATORS, "edith")
    assert (edith.sanity, dict(edith.mind.horrors)) == (57, {"Marsh hound": 3})


@pytest.mark.parametrize(
    ("form", "says"),
    [
        ({"block": ["Nothing"], "name": ["Bite"]}, "No character was found"),
        ({"block": [HOUND], "name": ["Claw"]}, "Claw"),
        ({"block": [HOUND], "name": ["Bite"], "column": ["3"]}, "Reload"),
        ({"block": ["x" * 50_000], "name": ["Bite"]}, "room for"),
    ],
)
def test_a_tap_that_no_card_could_send_is_refused(form, says):
    with pytest.raises(Refused, match=says):
        Device().open("coc-play").act("attack", form)


def test_a_block_from_an_older_edition_can_be_converted_on_its_way_in():
    page = Page("## Ghoul\n\nSTR 16 CON 13 SIZ 13 DEX 13 INT 13 POW 13")
    page.tap("Add, converted")
    ghoul, _ = page.device.get(FIGHTS, "current").people.values()
    assert ghoul.characteristics["STR"] == 80
