"""A portrait that is embedded in a character's file."""

import base64
import re

from pyrules.errors import RulesError

MAX_BYTES = 2**20

_DATA_URL = re.compile(r"data:[^,]{0,100};base64,", re.IGNORECASE)
_STARTS = {
    "jpeg": rb"\xff\xd8\xff",
    "png": rb"\x89PNG",
    "gif": rb"GIF8",
    "webp": rb"(?s)RIFF....WEBP",
}


def data_url(embedded: str) -> str:
    """The picture in bare base64 or a data address. Its own bytes say what kind it is.

    >>> data_url("/9j/ 4AA")
    'data:image/jpeg;base64,/9j/4AA='
    """
    text = "".join(embedded.split())
    heading = _DATA_URL.match(text)
    encoded = text[heading.end() if heading else 0 :].rstrip("=")
    if "." in encoded[:2_000] and not text.startswith("data:"):
        raise RulesError("The portrait was left out: the file only says where it is kept.")
    if len(encoded) * 3 // 4 > MAX_BYTES:
        raise RulesError("The portrait was left out: it is over 1 MB. Choose it on the sheet.")
    encoded += "=" * (-len(encoded) % 4)
    try:
        data = base64.b64decode(encoded, validate=True)
    except ValueError:
        data = b""
    for kind, start in _STARTS.items():
        if re.match(start, data):
            return f"data:image/{kind};base64,{encoded}"
    raise RulesError("The portrait was left out: it is not a PNG, JPEG, WebP or GIF picture.")
