"""Curly quotes. Python-Markdown's own extension for them would be a sixth of the whole build."""

import re

_QUOTE_OR_MARKUP = re.compile(
    r"""<(code|pre|script|style)\b.*?</\1>|<[^>"']*["'][^>]*>|["']""", re.DOTALL
)
_OPENING_TAGS = re.compile(r"(?:<[^/>][^>]*>)+$")
_CURLY = {'"': "“”", "'": "‘’"}


def with_curly_quotes(html: str) -> str:
    """
    >>> print(with_curly_quotes('''<p>"It's <b>Ann</b>'s," she said: <code>"no"</code> ('46).</p>'''))
    <p>“It’s <b>Ann</b>’s,” she said: <code>"no"</code> (’46).</p>
    """

    def curl(match: re.Match[str]) -> str:
        if match[0] not in _CURLY:
            return match[0]
        before = html[max(0, match.start() - 200) : match.start()]
        if before.endswith(">"):
            before = _OPENING_TAGS.sub("", before)
        elides = match[0] == "'" and html[match.end() : match.end() + 1].isdigit()
        opens = (not before or before[-1] in ' \n([—–"') and not elides
        return _CURLY[match[0]][not opens]

    return _QUOTE_OR_MARKUP.sub(curl, html)
