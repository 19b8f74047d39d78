"""Build the handbook: `python build.py`, or `python build.py serve`."""

import sys
from pathlib import Path

if __name__ == "__main__":
    # First on the path, or an installed Lantern would build its own content instead of ours.
    sys.path.insert(0, str(Path(__file__).parent / "site"))
    from lantern.generator.cli import main

    sys.exit(main())
