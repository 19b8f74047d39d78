"""A backup as a file: write one, know one when it arrives, and parse it."""

import json
import re
from collections.abc import Mapping
from typing import Any

from pyrules import RulesError
from pyrules.importers.documents import at, documents
from pyrules.importers.text import decode

# The newest that can be read. Only a backup of several campaigns needs more than format 1.
FORMAT = 2
# `shell/js/sharing/backup-files.js` has the same limit, and starts a new file well short of it.
MAX_BYTES = 50 * 2**20

_AS_WRITTEN = re.compile(rb'\{\s*+"lantern": "(?:backup|link)"')


def as_file(records: Mapping[str, Any], now: str, whole: bool) -> str:
    backup = {"lantern": "backup", "format": 1, "saved": now, "records": records}
    return json.dumps(backup | ({} if whole else {"secrets": False}), indent=1, ensure_ascii=False)


def text_of(data: bytes) -> tuple[str, tuple[str, ...]]:
    """As `decode`. A backup as we wrote it may be larger, and needs no encoding guessed."""
    if not _AS_WRITTEN.match(data):
        return decode(data)
    if len(data) > MAX_BYTES:
        raise RulesError("That file is over 50 MB, so it cannot be a backup.")
    try:
        return data.decode(), ()
    except UnicodeDecodeError:
        return decode(data)


def parse(text: str) -> dict[str, Any] | None:
    """A backup, or a link that came as a file. None for text that is neither."""
    values, _ = documents(text)
    if len(values) != 1 or not at(values[0], "lantern"):
        return None
    backup: dict[str, Any] = values[0]
    format = backup.get("format")
    if type(format) is not int:
        raise RulesError(
            f"This backup is damaged: its format is {format!r:.20}, not a whole number."
        )
    if backup["lantern"] == "link":
        return backup
    if not isinstance(backup.get("records"), dict):
        raise RulesError("This backup is damaged: it lacks its records.")
    if format > FORMAT:
        raise RulesError(
            "This backup was saved by a newer version of the handbook. Reload the page to get it."
        )
    return backup
