import pytest
from bs4 import BeautifulSoup

from lantern.generator.build import read_book
from lantern.generator.problems import BuildError
from lantern.prose.dice_buttons import with_buttons


def page_of(folder, address):
    pages = read_book(folder, folder.parent / "out", strict=True).pages
    return next(page for page in pages if page.address == address)


def mistakes_in(folder):
    with pytest.raises(BuildError) as failure:
        read_book(folder, folder.parent / "out", strict=True)
    return [line.rpartition("content/")[2] for line in str(failure.value).splitlines()[:-1]]


FAULTY = """\
---
ordre: 3
tabs: perhaps
---
## Notes

```widget
type: coc-chek
```

```widget
type: coc-check
skil: 50
difficulty: tricky
bonus 1
```

```table
id: coc/level
```

See [checks](coc/check.md),
[pushing](coc/checks.md#pushh) and [below](#nowhere).

![a map](https://example.com/map.png)

```widgets
type: dice
```

```widget
type: dice
"""


def test_every_mistake_is_reported_at_once_with_its_line_and_a_fix(write):
    assert mistakes_in(write({"notes.md": FAULTY})) == [
        "notes.md:2: A page has no option “ordre”. Did you mean “order”?",
        "notes.md:3: tabs: Choose true or false, not “perhaps”.",
        "notes.md:8: There is no widget “coc-chek”. Did you mean “coc-check”?",
        "notes.md:13: The coc-check widget has no option “skil”. Did you mean “skill”?",
        "notes.md:14: difficulty: Choose regular, hard or extreme, not “tricky”.",
        "notes.md:15: Write “bonus 1” as name: value.",
        "notes.md:19: There is no table “coc/level”. Did you mean “coc/levels”?",
        "notes.md:22: There is no file “coc/check.md”. Did you mean “coc/checks.md”?",
        "notes.md:23: coc/checks.md has no heading “#pushh”. Did you mean “push”?",
        "notes.md:23: notes.md has no heading “#nowhere”. Did you mean “notes”?",
        "notes.md:25: This picture is on another site, so it is a link. Save it beside the page.",
        "notes.md:27: No block is called “widgets”. Did you mean “widget”?",
        "notes.md:31: This block is never closed. Add ```.",
    ]


def test_a_section_that_a_rule_links_to_cannot_be_dropped(write):
    found = mistakes_in(write({"coc/checks.md": "# Checks\n"}))
    assert any("checks.md" in line and "no heading “#levels”" in line for line in found)


def test_mistakes_in_the_settings_name_their_line(write):
    folder = write({"lantern.toml": '# titel\ntitel = "Ours"\n\ngames = ["coc", "drak"]\n'})
    assert mistakes_in(folder) == [
        "lantern.toml:2: There is no setting “titel”. Did you mean “title”?",
        "lantern.toml:4: There is no game “drak”. Did you mean “dark”?",
    ]


def test_a_game_can_be_left_out(write):
    folder = write({"lantern.toml": 'games = ["dark"]', "a.md": "[Checks](coc/checks.md)"})
    pages = {page.address: page for page in read_book(folder, folder / "out").pages}
    assert not [address for address in pages if address.startswith(("coc/", "house/"))]
    assert pages["a/"].html == "<p><span>Checks</span></p>"


def test_links_become_relative_addresses(write):
    text = "[a](../coc/checks.md#push) [b](../index.md) ![c](map.png) [d](https://example.com/x)"
    page = page_of(write({"ours/notes.md": text, "ours/map.png": b"png"}), "ours/notes/")
    found = [
        tag.get("href") or tag["src"]
        for tag in BeautifulSoup(page.html, "html.parser")(["a", "img"])
    ]
    assert found == [
        "../../coc/checks/#push",
        "../../",
        "../../ours/map.png",
        "https://example.com/x",
    ]


def test_a_widget_is_whole_before_python_arrives(write):
    page = page_of(write({"a.md": "```widget\ntype: coc-check\nskill: 55\nbonus: 1\n```"}), "a/")
    assert "<b>80%</b> to succeed" in page.html


def test_a_block_shown_as_an_example_is_left_alone(write):
    page = page_of(write({"a.md": "````\n```widget\ntype: nonsense\n```\n````"}), "a/")
    assert "type: nonsense" in page.html


def test_a_table_is_pulled_in_with_its_origin(write):
    page = page_of(write({"a.md": "```table\nid: coc/damage-bonus\n```"}), "a/")
    text = " ".join(BeautifulSoup(page.html, "html.parser").get_text(" ").split())
    assert "base game" in text
    assert "65–84 −1 −1 85–124 0 0 125–164 + 1D4 1" in text


@pytest.mark.parametrize(
    ("text", "buttons"),
    [
        ("Lose 0/1D6, then take 1D6+2.", ["0/1D6", "1D6+2"]),
        ("Roll (2D6+6)×5 (or 3D6 × 5).", ["(2D6+6)×5", "3D6 × 5"]),
        ("It does 1D6+½DB or 4D6/2D6/1D6 for 1D10 rounds", ["1D6+½DB", "4D6/2D6/1D6", "1D10"]),
        ("A d100 game, 1/2 of it in 3D, 2+2, 1D0", []),
        ('<a href="1d6">1D6</a> <code>1D6</code> <h2 id="a">1D6</h2> <img alt="1d6">', []),
    ],
)
def test_dice_in_running_text_become_buttons(text, buttons):
    soup = BeautifulSoup(with_buttons(text), "html.parser")
    assert [button["data-field-text"] for button in soup("button")] == buttons
    assert soup.get_text() == BeautifulSoup(text, "html.parser").get_text()
