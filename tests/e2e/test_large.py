from playwright.sync_api import expect

from lantern.generator.build import build
from tests.generator.conftest import write_files


def test_back_returns_to_the_open_fold_of_a_long_list_of_pages(new_reader, host, tmp_path):
    notes = {f"lore/Note {number}.md": "Words." for number in range(1, 101)}
    build(
        write_files(tmp_path / "content", {"lantern.toml": "games = []", **notes}), tmp_path / "out"
    )
    reader = new_reader(host(tmp_path / "out"))
    page = reader.page
    page.goto(reader.url + "lore/note-5/")
    page.get_by_role("button", name="Contents").click()
    page.get_by_role("link", name="All its pages").click()
    page.get_by_text("Note 41 – Note 80").click()
    link = page.locator("#every-page").get_by_role("link", name="Note 77")
    link.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Note 77")
    page.go_back()
    expect(link).to_be_in_viewport()
