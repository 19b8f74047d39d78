from playwright.sync_api import expect

TABLE_TALK = {
    "SAN": "coc/sanity/#roll",
    "grapple": "#manoeuvres",
    "crit": "coc/checks/#levels",
    "dying": "coc/wounds/#dying",
    "full auto": "#automatic",
    "indefinate insanity": "coc/sanity/#indefinite",
}


def found(reader, query):
    reader.page.get_by_label("Search the handbook").fill("")
    expect(reader.page.locator("#search li")).to_have_count(0)
    reader.page.get_by_label("Search the handbook").fill(query)
    expect(reader.page.locator("#search [role=status]")).to_contain_text("found")
    return [link.get_attribute("href") for link in reader.page.locator("#search li a").all()]


def test_table_talk_and_typos_find_the_right_section(reader):
    reader.open().page.get_by_role("button", name="Search").click()
    for query, address in TABLE_TALK.items():
        first = found(reader, query)[:3]
        assert any(link.endswith(address) for link in first), (query, first)
    assert found(reader, "<b>zzzz</b>(") == []


def test_search_filters_by_game_and_back_returns_to_the_place(reader):
    page = reader.open("coc/sanity/#mythos").page
    place = page.evaluate("scrollY")
    page.get_by_role("button", name="Search").click()
    page.locator("#search").get_by_label("The house game").check()
    assert {link.split("/")[2] for link in found(reader, "dying")} == {"house"}
    expect(page.locator("#search mark").first).to_have_text("dying", ignore_case=True)
    page.locator("#search li a").first.click()
    expect(page.locator("html")).to_have_attribute("data-game", "house")
    expect(page.locator("main mark").first).to_be_in_viewport()
    page.go_back()
    expect(page.locator("h1")).to_have_text("Sanity")
    assert reader.settle().page.evaluate("scrollY") == place > 0


def test_the_odds_page_keeps_its_question_in_a_link_that_another_phone_can_open(new_reader):
    reader = new_reader().open("odds/")
    odds = reader.widget("odds").fill("Dice", "2d6")
    odds.select("Compared with", "dark-roll").tick("At least")
    odds.says("2d6: 7 on average")
    other = new_reader().open(reader.page.url.removeprefix(reader.url))
    expect(other.widget("odds").unfold("Every total").locator("tbody tr").nth(5)).to_contain_text(
        "72.22% 13/18"
    )
    other.page.get_by_role("link", name="Should I push, or spend Luck?").click()
    other.widget("odds").says("Spend 12 Luck")
