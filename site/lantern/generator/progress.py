"""Tell an author what a slow step is doing. It goes to stdout, since `serve` shows stderr in the page."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress(doing: str, total: int | None, unit: str) -> Iterator[Callable[[int], object]]:
    """Gives the function that counts work done. A terminal gets a bar, and a log just the one line."""
    # Slow to import, and most builds have no slow step.
    from tqdm import tqdm

    tqdm.write(doing)  # Above the bar of another thread, if there is one.
    sys.stdout.flush()
    with tqdm(
        total=total, unit=unit, unit_scale=unit == "B", file=sys.stdout, leave=False, disable=None
    ) as bar:
        yield bar.update
