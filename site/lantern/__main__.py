import sys

from lantern.generator.cli import main

sys.exit(main())
