"""The ids of headings and of blocks."""

import re
import unicodedata

_UNWRITTEN = dict.fromkeys([*range(0x300, 0x370), ord("'"), ord("’")])


def slug(name: str, separator: str = "-") -> str:
    """
    >>> slug("Café Noir, part 2")
    'cafe-noir-part-2'
    """
    bare = unicodedata.normalize("NFKD", name).lower().translate(_UNWRITTEN)
    return separator.join(re.findall(r"\w+", unicodedata.normalize("NFC", bare)))


def anchor_of(fragment: str) -> str:
    """The id that a wikilink means by what follows its `#`.

    >>> anchor_of("The Mill#Its cellar"), anchor_of("^A1b2")
    ('its-cellar', 'block-a1b2')
    """
    last = fragment.rpartition("#")[2].strip()
    return f"block-{slug(last)}" if last.startswith("^") else slug(last)
