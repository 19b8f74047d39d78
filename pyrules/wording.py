"""Small pieces of English that every game's events need."""

from collections.abc import Iterable, Mapping

_STOPS = tuple(".!?…:;,")


def counted(count: int, one: str, many: str = "") -> str:
    """
    >>> counted(1, "round"), counted(2, "bonus die", "bonus dice")
    ('1 round', '2 bonus dice')
    """
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """
    >>> listed(["STR", "CON", "DEX"], "or")
    'STR, CON or DEX'
    """
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def sentences(*texts: str) -> str:
    """Join texts, any of which a reader may have typed without a full stop, or left blank.

    >>> sentences("Fog comes down", "", "Who said “Run!”", "The pursuer gains.")
    'Fog comes down. Who said “Run!” The pursuer gains.'
    """
    written = filter(None, map(str.strip, texts))
    return " ".join(
        text if text.rstrip("”’\"')").endswith(_STOPS) else f"{text}." for text in written
    )


def signed(number: int) -> str:
    """
    >>> signed(2), signed(0), signed(-1)
    ('+2', '0', '−1')
    """
    return f"{number:+}".replace("-", "−") if number else "0"


def differences(before: Mapping[str, object], after: Mapping[str, object]) -> str:
    """
    >>> differences({"HP": 12, "DEX": 50}, {"HP": 4, "DEX": 50})
    'HP 12 → 4'
    """
    changed = (name for name in after if after[name] != before.get(name))
    return "; ".join(f"{name} {before.get(name, '–')} → {after[name]}" for name in changed)
