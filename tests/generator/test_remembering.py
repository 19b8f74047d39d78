import pytest

from lantern.generator import remembering


@pytest.fixture
def next_build(tmp_path, monkeypatch):
    """Starts afresh, as a new process would, with `tmp_path/code` for Lantern's code."""
    monkeypatch.setenv("LANTERN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(remembering, "LANTERN", tmp_path / "code")
    (tmp_path / "code").mkdir()
    remembering._memory.cache_clear()
    yield lambda: (remembering.keep_for_next_time(), remembering._memory.cache_clear())
    remembering._memory.cache_clear()


def test_a_drawing_is_kept_until_the_code_changes_or_the_cache_is_damaged(next_build, tmp_path):
    template = tmp_path / "code/coin.html"
    template.write_text("heads")
    drawn = []

    @remembering.remembered
    def draw(times):
        drawn.append(times)
        return template.read_text() * times

    assert draw(1) == "heads"
    next_build()
    assert (draw(1), draw(2), drawn) == ("heads", "headsheads", [1, 2])
    next_build()
    template.write_text("tails")
    assert draw(1) == "tails"
    next_build()
    for kept in (tmp_path / "cache/drawn").iterdir():
        kept.write_bytes(kept.read_bytes()[:9])
    assert (draw(1), drawn) == ("tails", [1, 2, 1, 1])
