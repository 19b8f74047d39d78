"""Turn a file, however it was saved, into plain text."""

import re
import unicodedata
from html import unescape

from pyrules.errors import RulesError
from pyrules.importers.encoding import text_of

MAX_BYTES = 10 * 2**20


_NOT_TEXT = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip file or a word processor's document",
    b"\xd0\xcf\x11\xe0": "a word processor's document",
    b"{\\rtf": "a rich text document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_BREAK = re.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
_UNSEEN = re.compile(r"\xad\n?|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u2060\ud800-\udfff\ufeff\ufffd]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
# Bounded, since normalising a long run of accents takes time as its square.
_ACCENTED = re.compile(r"\w[\u0300-\u036f\u1161-\u11c2\u3099\u309a]{1,4}")
_SPACE = re.compile(r"[^\S\n]+")
_BLOCK_TAG = re.compile(r"<(?:br|/p|/div|/li|/tr|/h[1-6])\b[^<>]*+>", re.IGNORECASE)
_CELL_TAG = re.compile(r"</(?:t[dh]|d[td])>", re.IGNORECASE)
_TAG = re.compile(r"<[a-z/!][^<>]*+>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,32};")


def decode(data: bytes) -> tuple[str, tuple[str, ...]]:
    """The text of a file, and a warning if its encoding had to be guessed.

    >>> decode("Zoë".encode("utf-16"))
    ('Zoë', ())
    """
    _check(data)
    text, guessed = text_of(data)
    guess = "The file is not UTF-8, so it was read as Windows-1252. Check any accented letters."
    return text, (guess,) if guessed else ()


def checked_text(text: str) -> str:
    """A paste, held to the same limits as a file."""
    _check(text.encode(errors="replace"))
    return text


def _check(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise RulesError("That is over 10 MB, which is more than can be read here.")
    for start, what in _NOT_TEXT.items():
        if data.startswith(start):
            raise RulesError(f"This is {what}. Open it, copy the stat block, and paste that.")


def tidy(text: str) -> str:
    """One kind of space and of line end, no ligatures, and nothing invisible.

    >>> tidy(" Ri\\ufb02e\\xa0 25%\\r\\n")
    'Rifle 25%'
    """
    text = _BREAK.sub("\n", _TERMINAL_COLOUR.sub("", text))
    text = _UNSEEN.sub("", text).translate(_LIGATURES)
    text = _ACCENTED.sub(lambda letter: unicodedata.normalize("NFC", letter[0]), text)
    lines = _SPACE.sub(" ", text).split("\n")
    return "\n".join(line.strip() for line in lines).strip()


def without_tags(html: str) -> str:
    """
    >>> without_tags("<p>Tall &amp; <b>thin</b></p><p>Limps</p>")
    'Tall & thin\\nLimps'
    """
    text = _TAG.sub("", _CELL_TAG.sub(" ", _BLOCK_TAG.sub("\n", html)))
    return tidy(_ENTITY.sub(lambda entity: unescape(entity[0]), text))
