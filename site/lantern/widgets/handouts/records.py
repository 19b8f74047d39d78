from typing import Any

from lantern.widgets.core.store import RecordType

RECORDS: dict[str, RecordType[Any]] = {}
