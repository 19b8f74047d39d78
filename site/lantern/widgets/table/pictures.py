"""Pictures are records, which the shell makes and shows. Drawing a widget never reads one."""

import re
from dataclasses import dataclass
from typing import Any

from lantern.widgets.core.store import RecordType
from pyrules import RulesError

_DATA_URL = re.compile(r"data:image/(?:png|jpeg|webp|gif);base64,[A-Za-z0-9+/]*+={0,2}")


@dataclass(frozen=True)
class Picture:
    url: str

    def __post_init__(self) -> None:
        if not _DATA_URL.fullmatch(self.url):
            raise RulesError("That is not a PNG, JPEG, WebP or GIF picture.")


# Stored under the id of its character, so that a link or a QR code of the sheet leaves it behind.
PORTRAITS = RecordType("portrait", Picture, "portrait")
RECORDS: dict[str, RecordType[Any]] = {PORTRAITS.name: PORTRAITS}
