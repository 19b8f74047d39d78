import pytest

from lantern.generator.build import read_book
from lantern.generator.pages import content
from lantern.generator.pages.sources import Folder, read_folder
from tests.generator.vault import NOTES


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


@pytest.fixture
def write(tmp_path):
    """Write an author's files, given as a dict of name to text, and give their folder."""
    folder = tmp_path / "content"
    folder.mkdir()
    return lambda files: write_files(folder, files)


@pytest.fixture
def alone(write, monkeypatch):
    """Read an author's files with no stock chapters under them, which is far quicker."""
    monkeypatch.setattr(content, "gallery", lambda site: {})
    monkeypatch.setattr("lantern.generator.pages.catalog.linked_sections", lambda games: [])
    monkeypatch.setattr(
        content,
        "read_folder",
        lambda top, *rest: Folder() if top == content.STOCK_CONTENT else read_folder(top, *rest),
    )

    def read(files, **options):
        folder = write(files)
        return read_book(folder, folder.parent / "out", **options)

    return read


@pytest.fixture(scope="session")
def vault(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("vault"), NOTES)
