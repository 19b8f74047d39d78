"""What Obsidian and Google Docs add to Markdown, and what handbooks have always had."""

import pytest

from lantern.prose.host import Host, Playable
from lantern.prose.names import Names, links_in
from lantern.prose.rendering import render
from tests.prose.hosts import Folder, page, words

MILL = """\
# The mill
It turns.
## Cellar
It is damp.[^1] ^damp
### Drain
It gurgles.
## Loft
- hay
- rats

^stock

[^1]: Very.
"""
FILES = {"places/Old_Mill.md": MILL, "art/town map.png": "", "Act 1: Go.md": "![[Act 1: Go]] once"}


@pytest.mark.parametrize(
    ("text", "href", "shown"),
    [
        ("[[Old Mill]]", "/places/Old_Mill.md", "Old Mill"),
        ("[[places/old mill.md|the *mill*]]", "/places/Old_Mill.md", "the mill"),
        ("[[Old_Mill#The Cellar]]", "/places/Old_Mill.md#the-cellar", "Old_Mill › The Cellar"),
        ("[[Old Mill#^damp|there]]", "/places/Old_Mill.md#block-damp", "there"),
        ("[[#Up here]]", "#text-up-here", "Up here"),
        ("[[Act 1: Go]]", "/Act 1: Go.md", "Act 1: Go"),
        ("|a|b|\n|-|-|\n|[[Old Mill\\|it]]|c|", "/places/Old_Mill.md", "it"),
        ("|a|b|\n|-|-|\n|[[Old Mill|it]]|c|", "/places/Old_Mill.md", "it"),
        ("[it](Old%20Mill.md#The%20Cellar)", "/places/Old_Mill.md#the-cellar", "it"),
        ("<details><summary>x</summary>[[Old Mill]]</details>", "/places/Old_Mill.md", "Old Mill"),
        (
            r"(See https://example.com/a\_b_c_.)",
            "https://example.com/a_b_c",
            "https://example.com/a_b_c",
        ),
        ("**www.example.com**, then", "https://www.example.com", "www.example.com"),
        ("Ask ann@example.com.", "mailto:ann@example.com", "ann@example.com"),
    ],
)
def test_links(text, href, shown):
    (link,) = page(text, FILES)("a")
    assert (link["href"], words(link)) == (href, shown)


def test_a_link_to_nothing_is_text_and_is_listed_with_its_line():
    text = "One\n\n- two\n  three [[Nowhere|a place]] `[[code]]`\n\n```\n[[code]]\n```"
    assert words(page(text).span) == "a place"
    for links in (render(text, Host()).links, links_in(text)):
        assert [(link.path, link.line) for link in links] == [("Nowhere", 4)]


def test_a_name_means_the_nearest_file_that_has_it():
    names = Names(["a/Inn.md", "b/Inn.md", "b/c/Caf\u0065\u0301.md", "b/index.md"])
    assert names.find("inn", "b/c/Here.md") == "b/Inn.md"
    assert names.find("a/Inn", "b/Here.md") == "a/Inn.md"
    assert names.find("../a/Inn.md", "b/Here.md") == "a/Inn.md"
    assert names.find("Caf\xe9") == "b/c/Caf\u0065\u0301.md"
    assert names.find("b/") == "b/index.md"
    assert names.find("Pub") is None


@pytest.mark.parametrize(
    ("text", "attributes"),
    [
        ("![[town map.png]]", {"alt": "town map"}),
        ("![[town map.png|300]]", {"alt": "town map", "width": "300"}),
        ("![[town map.png|Arkham|30x20]]", {"alt": "Arkham", "width": "30", "height": "20"}),
        ("![Arkham|30](<art/town map.png>)", {"alt": "Arkham", "width": "30"}),
        ("![1925](art/town%20map.png)", {"alt": "1925"}),
    ],
)
def test_pictures(text, attributes):
    assert page(text, FILES).img.attrs == {"src": "/art/town map.png", **attributes}


@pytest.mark.parametrize(
    ("part", "shown"),
    [
        ("#Cellar", "Cellar It is damp.1 Drain It gurgles."),
        ("#^damp", "It is damp.1"),
        ("#^stock", "hay rats"),
    ],
)
def test_part_of_a_note_is_embedded(part, shown):
    embed = page(f"See:\n![[Old Mill{part}]]\nafter", FILES).select_one(".embed")
    for extra in embed.select(".embed-title, .footnotes"):
        extra.extract()
    assert words(embed) == shown
    assert not embed.select("[id]")


def test_a_note_that_embeds_itself_is_shown_once():
    files = {"A.md": "once\n![[A]]"}
    assert words(page("![[A]]", files)).count("once") == 1


def test_labelled_blocks_have_anchors():
    mill = page(MILL)
    assert words(mill.find(id="text-block-damp")) == "It is damp.1"
    assert mill.find(id="text-block-stock").name == "ul"


def test_callouts_nest_and_fold():
    text = "> [!WARNING]- Loose *boards*\n> Mind them.\n> > [!tip]+\n> > - Jump.\n\n> [!odd one]\n> Hm."
    soup = page(text)
    outer, inner = soup("details")
    assert (words(outer.summary), outer.has_attr("open")) == ("Loose boards", False)
    assert (words(inner), inner.has_attr("open"), inner.parent) == ("Tip Jump.", True, outer)
    assert words(soup.select_one("div.admonition")) == "Odd one Hm."


def test_a_link_says_what_a_handout_may_tell_of_it():
    soup = page("> [!handout]\n> [[places/Old Mill#Cellar]] ![[murderer.png]]", FILES)
    assert [each["data-words"] for each in soup.select(".handout [data-words]")] == ["Old Mill", ""]


def test_marks_tasks_and_footnotes():
    soup = page(
        "==this== a == b\n- [x] lamp\n- [ ] oil\n\nOdd.[^b] So^[Aside.] [^c]\n\n[^a]: No.\n[^b]: Yes."
    )
    assert [words(mark) for mark in soup("mark")] == ["this"]
    assert [box.has_attr("checked") for box in soup("input")] == [True, False]
    notes = [soup.find(id=mark.a["href"][1:]) for mark in soup("sup")]
    assert [note.p.contents[0] for note in notes] == ["Yes.", "Aside."]
    assert "[^c]" in words(soup)
    assert "No." not in words(soup)


def test_a_bold_label_starts_a_line_and_wrapped_prose_does_not():
    assert len(page("**Age:** 50\n**Home**: the mill\n__Job:__ none")("br")) == 2
    assert not page("It was\n**very** dark\nindeed.")("br")


def test_two_spaces_nest_under_a_number():
    assert words(page("1. hall\n  - stairs\n2. yard").select_one("ol > li > ul")) == "stairs"


def test_columns_are_aligned_by_class():
    cells = page("|a|b|c|\n|:-|:-:|-:|\n|1|2|3|")("td")
    assert [cell.attrs for cell in cells] == [
        {},
        {"class": ["align-center"]},
        {"class": ["align-right"]},
    ]


def test_anchors_are_as_they_always_were():
    text = "#Fights\n## Fights\n##Fights\n## Café `x` &amp; *y*\n## A {#b}\n## B\n## C {.left #d}\n## ?"
    rendered = render(text, Folder(trusted=True, prefix=""))
    assert rendered.title == "Fights"
    assert [each.id for each in rendered.headings] == [
        "fights_1",
        "fights_2",
        "cafe-x-y",
        "b",
        "b_1",
        "d",
        "_1",
    ]


def test_a_trusted_author_keeps_html_admonitions_and_definitions():
    text = (
        '<div class="x">\n\n    <a href="Old_Mill.md">*a*</a>\n\n</div>\n'
        "!!! example\n    One\n\n    Two\n\nTerm\n:   Said"
    )
    soup = page(text, FILES, trusted=True)
    assert soup.select_one("div.x a")["href"] == "/places/Old_Mill.md"
    assert words(soup.select_one(".admonition.example")) == "Example One Two"
    assert (words(soup.dt), words(soup.dd)) == ("Term", "Said")


@pytest.mark.parametrize(
    ("text", "buttons"),
    [
        ("3D6 x 5, 2d6 - 1, d100 or D20 + 3.", ["3D6 x 5", "2d6 - 1", "d100", "D20 + 3"]),
        (r"Lose 1D6\+2\! Or 2W6, 4d6dl1, **1D4** + 1", ["1D6+2", "2W6", "4d6dl1", "1D4 + 1"]),
        ("1D6 – 2 of them are armed; 1D4 x 1,000 dollars", ["1D6", "1D4"]),
        ("Room D4, road D17, a d20 system, R2D2", []),
    ],
)
def test_a_sum_of_dice_is_one_button(text, buttons):
    assert [button["data-field-text"] for button in page(text)("button")] == buttons


@pytest.mark.parametrize(
    ("head", "firsts", "dice", "rows"),
    [
        ("1D6", "1|2-3|4 – 5|**6**", "1D6", [(1, 1), (2, 3), (4, 5), (6, 6)]),
        ("Roll (d100)", r"01—50|51\-99|00", "d100", [(1, 50), (51, 99), (100, 100)]),
        ("D%", "01 to 95|96−00", "D%", [(1, 95), (96, 100)]),
        ("2D6+1", "6 or less|7, 8|9+", "2D6+1", [(-999_999, 6), (7, 8), (9, 999_999)]),
        ("d66", "11-36|41-66", "1D6×10+1D6", [(11, 36), (41, 66)]),
    ],
)
def test_a_table_headed_by_dice_rolls(head, firsts, dice, rows):
    table = page(
        f"|{head}|Omen|\n|-|-|\n" + "\n".join(f"|{first}|x|" for first in firsts.split("|"))
    ).table
    assert (table["data-dice"], table.th.button["data-field-text"]) == (dice, f"{dice} # Omen")
    assert [(int(row["data-low"]), int(row["data-high"])) for row in table.tbody("tr")] == rows


def test_a_button_keeps_its_brackets_and_stops_on_its_line():
    html = page("Eels (1D3). Then 2D6 more, or 1D4.")
    assert [each.text for each in html.select(".unbroken")] == ["(1D3).", "1D4."]


def test_a_table_whose_rows_are_not_numbers_does_not():
    assert not page("|1D6|2D6|\n|-|-|\n|knife|gun|").table.has_attr("data-dice")


class Playing(Host):
    def blocks(self, lines):
        for number, line in enumerate(lines):
            if line.endswith("Crewe"):
                yield Playable(number, number + 2, '<aside>"1D6"</aside>')
            if line.endswith("thugs"):
                yield Playable(number + 1, number + 1, "<nav></nav>")

    def phrases(self, text):
        if (at := text.find("Hard Spot Hidden")) >= 0:
            yield Playable(at, at + 16, "<q></q>")


def test_a_phrase_may_cross_bold_but_not_code_links_or_headings():
    assert (
        render("**A Hard** Spot\nHidden & 1", Playing()).html
        == "<p><strong>A <q></q></strong> &amp; 1</p>"
    )
    text = "## Hard Spot Hidden\n`Hard Spot Hidden` [Hard Spot Hidden](#a) Hard `x`Spot Hidden"
    assert "<q>" not in render(text, Playing()).html


def test_blocks_stay_in_their_quotes_and_keep_their_headings_anchors():
    html = render(
        "> [!fight]\n> ## Crewe\n> STR 50\n> - thugs\n\n```\nCrewe\nx\n```", Playing()
    ).html
    assert (
        '<span id="text-crewe"></span><aside>"1D6"</aside><ul><li>thugs</li></ul><nav></nav></div>'
        in html.replace("\n", "")
    )
    assert html.count("<aside>") == 1
