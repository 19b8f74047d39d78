"""Read Call of Cthulhu characters from other tools' files and from pasted stat blocks.

>>> (who,) = read(b"Ida Roe, 41, nurse STR 50 CON 60 SIZ 50 HP 20 Brawl 40%, damage 1D3").characters
>>> who.name, who.characteristics["STR"], who.skills["Fighting (Brawl)"], who.max_hp
('Ida Roe', 50, 40, 20)
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pyrules.importers.found import Imported


def read(data: bytes) -> "Imported":
    """Any bytes give at least one character, or a `RulesError` that says why not."""
    # Imported on use: every game's backups are decoded by this package, and need none of its readers.
    from pyrules.importers.reading import read_any

    return read_any(data)
