"""Data in a link's fragment, which a browser never sends to any server."""

import base64
import json
import re
import zlib
from typing import Any

from lantern.widgets.sharing.phrases import PHRASES
from pyrules import RulesError
from pyrules.importers.documents import check_depth

ADDRESS = "import/"
FORMAT = 1
MAX_UNPACKED = 2**20
# Past this a code's squares are too fine for one phone to read from another.
QR_LENGTH = 2_000

# Mail programs wrap long lines, so a link that stands alone may have breaks in it.
_ALONE = re.compile(r"\s*+<?[^\s#]*+#v([0-9]{1,4})\.([\w\s-]*+)[>.]?\s*+", re.ASCII)
_IN_A_MESSAGE = re.compile(rf"/{ADDRESS}#v([0-9]{{1,4}})\.([\w-]*+)", re.ASCII)
# With more text than this around it, a link is only something that a character's notes mention.
_MESSAGE_LENGTH = 200
_CUT_OFF = "This link is cut off or damaged. Ask for it again, or for a file."


def pack(contents: dict[str, Any]) -> str | None:
    """A link from the top of the site, or None if it would be too big to open."""
    text = json.dumps(contents, separators=(",", ":"), ensure_ascii=False)
    data = text.encode(errors="surrogatepass")
    if len(data) > MAX_UNPACKED:
        return None
    packer = zlib.compressobj(9, zdict=PHRASES)
    # The spare zero ends every link in a letter: messengers drop a final "-" or "_".
    code = (
        base64.urlsafe_b64encode(packer.compress(data) + packer.flush() + b"\0")
        .decode()
        .rstrip("=")
    )
    return f"{ADDRESS}#v{FORMAT}.{code}"


def unpack(text: str) -> dict[str, Any] | None:
    """What the link in `text` holds, or None if there is no link."""
    match = _ALONE.fullmatch(text) or _IN_A_MESSAGE.search(text)
    if match is None or len(text) - len(match[0]) > _MESSAGE_LENGTH:
        return None
    return _contents(int(match[1]), "".join(match[2].split()))


def as_file(contents: dict[str, Any]) -> str:
    """What a link would hold, for when that is too big for one."""
    return json.dumps({"lantern": "link", "format": FORMAT, "contents": contents})


def in_file(file: dict[str, Any]) -> dict[str, Any] | None:
    """What `as_file` was given. None if this is a backup."""
    if file["lantern"] != "link":
        return None
    _check_format(file["format"])
    contents = file.get("contents")
    if not (contents and isinstance(contents, dict)):
        raise RulesError("This file is damaged: it holds nothing. Ask for it again.")
    return contents


def _check_format(format: int) -> None:
    if format > FORMAT:
        raise RulesError(
            "This link was made by a newer version of the handbook. Reload the page to get it."
        )


def _contents(format: int, code: str) -> dict[str, Any]:
    _check_format(format)
    unpacker = zlib.decompressobj(zdict=PHRASES)
    try:
        padded = code + "A" * (-len(code) % 4)
        data = unpacker.decompress(base64.urlsafe_b64decode(padded), MAX_UNPACKED + 1)
        if len(data) > MAX_UNPACKED:
            raise RulesError("This link holds over 1 MB, so this handbook did not make it.")
        text = data.decode(errors="surrogatepass") if unpacker.eof else ""
        check_depth(text)
        contents = json.loads(text)
    except (ValueError, zlib.error):
        raise RulesError(_CUT_OFF) from None
    if not isinstance(contents, dict):
        raise RulesError(_CUT_OFF)
    return contents
