import pytest


@pytest.fixture
def write(tmp_path):
    """Write an author's files, given as a dict of name to text, and give their folder."""
    folder = tmp_path / "content"
    folder.mkdir()

    def write_files(files):
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return folder

    return write_files
