import re

import pytest
from bs4 import BeautifulSoup

from lantern.generator.build import build
from lantern.generator.cli import main
from lantern.generator.problems import BuildError


@pytest.fixture(scope="module")
def built(vault, tmp_path_factory):
    out = tmp_path_factory.mktemp("site")
    return build(vault, out), out


@pytest.fixture
def page(built):
    def read(address):
        html = (built[1] / address / "index.html").read_text("utf-8")
        return BeautifulSoup(html, "html.parser").main

    return read


def links(soup, selector="a:not(.anchor)"):
    return {link.get_text().strip(): link["href"] for link in soup.select(selector)}


def html_of(book, address):
    html = next(page.html for page in book.pages if page.address == address)
    return BeautifulSoup(html, "html.parser")


def test_links_lead_where_obsidian_would_take_them(page):
    found = links(page("saltmarsh-reach"), ".text > p a")
    assert list(found.values()) == [
        "../places/old_mill/",
        "../people/miss-pell/",
        "../sessions/session-2/",
        "../places/old_mill/#the-wheel",
        "../places/old_mill/",
        "https://example.com/gull.jpg",
        "../game-die/",
        "../coc/checks/#push",
    ]
    assert links(page("people/miss-pell"))["mill"] == "../../places/old_mill/#the-wheel"
    assert links(page("world-map/coast"))["The Postmistress"] == "../../people/miss-pell/"


def test_pictures_and_parts_of_other_notes_are_shown_in_place(page, built):
    home, pell = page("saltmarsh-reach"), page("people/miss-pell")
    assert [(img["src"], img["width"]) for img in home("img")] == [
        ("../attachments/harbour.png", "300")
    ]
    assert "Seeing it turn by itself" in home.get_text()
    assert "wet flour" not in home.get_text()
    assert "Seeing it turn by itself" in pell.get_text()
    assert "Back by six" not in pell.get_text()
    assert (built[1] / "people/miss-pell" / pell.img["src"]).read_bytes().endswith(b"postcard")
    assert home.select_one(".summary").get_text() == "A wet autumn at the mill."


def test_a_page_lists_those_that_link_to_it_and_a_sheet_does_not(page):
    mill = page("places/old_mill")
    assert list(links(mill, ".mentions a")) == ["Miss Pell", "Saltmarsh Reach", "Session 2"]
    assert not mill.select_one(".mentions").has_attr("open")
    assert "Saltmarsh Reach" in links(page("coc/checks"), ".mentions a")
    for address in ("coc/sheet", "coc/fight", "coc/screen", "untitled", ""):
        assert not page(address).select(".mentions")


def test_a_folder_with_no_index_opens_on_its_notes_in_order(page):
    folder = page("sessions")
    assert folder.h1.get_text() == "Sessions"
    titles = list(links(folder, ".chapters a"))
    assert titles.index("Session 2") < titles.index("Session 10")
    assert sorted(titles) == ["Session 10", "Session 2", "Session-2", "Songs"]
    assert "Extras" in [heading.get_text() for heading in folder("h2")]


@pytest.mark.parametrize(("address", "words"), [("log", "Fog again"), ("notebook", "What Ann")])
def test_a_note_named_like_one_of_our_tools_keeps_both(page, address, words):
    assert words in page(address).get_text()
    assert page(address).select(f"lantern-widget[data-type={address}]")


def test_an_authors_pages_play_and_the_rules_do_not(page, built):
    assert "Spot Hidden" in page("places/old_mill").select_one("[data-play]").get_text()
    assert not [p.address for p in built[0].pages if p.source.is_stock and "data-play" in p.html]


def test_what_is_ordinary_in_notes_is_a_warning(built, vault):
    places = re.findall(rf"{re.escape(str(vault))}/(.*?:\d+): (.*)", built[0].warnings)
    expected = [
        ("Log.md:1", "Lantern's own page at log/"),
        ("Notebook.md:1", "Lantern's own page at notebook/"),
        ("Sessions/Session-2.md:1", "has the same address"),
        ("Places/Old_Mill.md:3", "order: Type a whole number"),
        ("Places/Old_Mill.md:4", "layout: Choose wide or desk"),
        ("Places/Old_Mill.md:6", "Did you mean “title”?"),
        ("Saltmarsh Reach.md:18", "There is no file “tide table.png”"),
        ("Saltmarsh Reach.md:19", "on another site"),
        ("Saltmarsh Reach.md:15", "has no heading “#Attic”"),
        ("Places/Old_Mill.md:11", "“The Lighthouse”. (and in 2 other places)"),
        ("Saltmarsh Reach.md:21", "Only Obsidian can show"),
    ]
    for (place, message), (expected_place, words) in zip(places, expected, strict=True):
        assert (place, words in message) == (expected_place, True)


def test_a_heading_leaves_the_frame_its_ids(alone):
    html = html_of(alone({"a.md": "[[#Search]] [x](#tray)\n## Search\n## Dice {#tray}"}), "a/")
    ids = [heading["id"] for heading in html("h2")]
    assert {"search", "tray"}.isdisjoint(ids)
    assert list(links(html).values()) == [f"#{id}" for id in ids]


def test_hundreds_of_unwritten_notes_make_a_few_lines_and_strict_lists_them(alone, write):
    notes = {f"{n}.md": f"[[Innsmouth]]\n[[Place {n}]] [[Person {n}]]" for n in range(76)}
    said = [line.rpartition("content/")[2] for line in alone(notes).warnings.splitlines()]
    assert said[1] == "0.md:1: There is no note “Innsmouth”. (and in 75 other places)"
    assert said[5:] == ["  and 149 more.", "228 warnings. --strict lists them all, and fails."]
    with pytest.raises(BuildError) as failure:
        alone(notes, strict=True)
    assert len(str(failure.value).splitlines()) == 228 + 1


def test_the_command_warns_and_builds_unless_it_is_strict(write, tmp_path, capsys):
    command = ["--content", str(write({"a.md": "[[Nowhere]]"})), "--out", str(tmp_path / "out")]
    assert main([*command, "--strict"]) == 1
    assert not (tmp_path / "out").exists()
    capsys.readouterr()
    assert main(command) == 0
    assert "a.md:1: There is no note “Nowhere”." in capsys.readouterr().err


def test_two_notes_of_one_address_are_both_kept_and_told_apart(alone):
    notes = {"Café.md": "One", "cafe.md": "Two", "cafe 2.md": "", "a.md": "[[Café]] [[cafe]]"}
    book = alone(notes)
    assert links(html_of(book, "a/")) == {"Café": "../cafe/", "cafe": "../cafe-3/"}
    assert html_of(book, "cafe-3/").get_text() == "Two"


@pytest.mark.parametrize(
    ("written", "href"),
    [
        ("../places/old-mill.md", "../../places/old-mill/"),
        ("/places/Old%20Mill.md#cellar", "../../places/old-mill/#cellar"),
        ("../places/old-mill/", "../../places/old-mill/"),
        ("../places", "../../places/"),
        ("Old%20Mill.md#Cellar", "../../places/old-mill/#cellar"),
        ("../places/Old%20Mill.md#old-mill", "../../places/old-mill/"),
        ("../places/Old%20Mill.md#skill=50", "../../places/old-mill/#skill=50"),
        ("../map.pdf#page=2", "../../map.pdf#page=2"),
        ("mailto:ann@example.com", "mailto:ann@example.com"),
    ],
)
def test_a_markdown_link_may_name_a_file_or_an_address(alone, written, href):
    notes = {"places/Old Mill.md": "# Old Mill\n## Cellar", "map.pdf": b"pdf"}
    book = alone({**notes, "people/a.md": f"[x]({written})"}, strict=True)
    assert links(html_of(book, "people/a/")) == {"x": href}


def test_play_is_switched_off_by_a_page_and_a_game_is_named_by_its_folder(alone):
    text = "Make a Hard Spot Hidden roll."
    notes = {"tale/index.md": "---\ngame: coc\n---", "tale/a.md": text}
    book = alone({**notes, "tale/b.md": f"---\nplay: false\n---\n{text}"}, strict=True)
    assert [page.game for page in book.pages if page.address == "tale/a/"] == ["coc"]
    assert html_of(book, "tale/a/").select("[data-play]")
    assert not html_of(book, "tale/b/").select("button")


def test_an_unlisted_page_is_built_but_is_nobodys_neighbour(write, tmp_path):
    notes = {"tale/a.md": "", "tale/b.md": "---\nlisted: false\n---\nWalrus", "tale/c.md": ""}
    build(write(notes), tmp_path / "out", strict=True)
    first = (tmp_path / "out/tale/a/index.html").read_text("utf-8")
    assert ("tale/b/" in first, 'rel="next" href="../../tale/c/"' in first) == (False, True)
    assert "Walrus" in (tmp_path / "out/search.json").read_text("utf-8")


def test_an_embedded_notes_links_and_widgets_work_where_it_is_shown(alone):
    inner = "[[#Top]] ![](map.png)\n\n## Top\n\n```widget\ntype: dice\n```"
    notes = {"deep/er/b.md": inner, "deep/er/map.png": b"png", "a.md": "![[b]]\n\n![[b]]\n\n![[a]]"}
    outer = html_of(alone(notes), "a/")
    assert "../deep/er/b/#top" in links(outer).values()
    assert outer.img["src"] == "../deep/er/map.png"
    ids = [each["id"] for each in outer.select("[id]")]
    assert len(ids) == len(set(ids))
    assert len(outer("lantern-widget")) >= 2
