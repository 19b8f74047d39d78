from dataclasses import dataclass

from lantern.widgets.core.widget import Widget


@dataclass
class Backup(Widget):
    """Saves everything as one file, and says how safe this browser's storage is.

    The shell does the work, so that a backup can be made even when Python does not load.
    """
