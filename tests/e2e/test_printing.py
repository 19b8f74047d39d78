import io

import pytest
from pypdf import PdfReader


def printed(reader, paper="A4"):
    pages = PdfReader(io.BytesIO(reader.page.pdf(format=paper))).pages
    return [" ".join(page.extract_text().split()) for page in pages]


def test_an_investigator_prints_on_two_pages(reader):
    reader.open("coc/investigators/").widget("coc-roster").tap("Make me one")
    reader.page.wait_for_url("**/coc/sheet/")
    for paper in ("A4", "Letter"):
        first, second = printed(reader.settle(), paper)
        assert "Spot Hidden" in first
        assert "a day" in second


def test_spells_and_tomes_print_with_their_costs_on_the_second_page(reader):
    _, second = printed(reader.open("coc/sheet/"), "Letter")
    assert "The Salt Psalter Language (Latin) 1D6" in second


def test_a_folded_chart_and_option_print_in_full_and_fold_again(reader):
    pages = " ".join(printed(reader.open("coc/checks/")))
    assert "Luck can be spent on a failed roll" in pages
    assert "Try other numbers" in pages
    assert reader.page.locator(".aside > details[open]").count() == 0


@pytest.mark.parametrize(
    ("address", "holds", "control"),
    [
        ("coc/reference/", "Road kill", "Contents"),
        ("coc/npc/", "will not cross salt", "Add a listed weapon"),
        ("dark/sheet/", "Ink on her cuffs", "Human die"),
        ("dark/clues/", "three in the morning", "Write a clue"),
        ("house/sheet/", "Raised on River Barges", "Find a skill"),
    ],
)
def test_these_print_on_one_page_without_their_controls(reader, address, holds, control):
    for paper in ("A4", "Letter"):
        (page,) = printed(reader.open(address), paper)
        assert holds in page
        assert control not in page
