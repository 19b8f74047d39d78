"""Bytes to text, for imports and for an author's pages alike."""

from pyrules.errors import RulesError

# Latin-1 is for the five bytes that Windows-1252 leaves undefined.
_EIGHT_BIT = ("cp1252", "latin_1")
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", *_EIGHT_BIT]


def text_of(data: bytes) -> tuple[str, bool]:
    """The text, and whether it had to be taken for Windows-1252.

    >>> text_of("1D3−1 (at least 1)".encode()), text_of("Zoë’s notes".encode("cp1252"))
    (('1D3−1 (at least 1)', False), ('Zoë’s notes', True))
    """
    # Imported on use: the browser fetches it then, and a paste or a link has no need of it.
    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False)
    best = matches.best()
    if best is None:
        raise RulesError("This is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    if best.encoding in _EIGHT_BIT:
        # It scores a minus sign as noise, and would rather have "âˆ’" than sound UTF-8.
        best = next((each for each in matches if each.encoding == "utf_8"), best)
    return str(best), best.encoding in _EIGHT_BIT
