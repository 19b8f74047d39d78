"""The letters that stand for somebody who has no portrait."""

_TITLES = (
    *("the", "a", "an", "mr", "mrs", "ms", "miss", "mx", "madame", "sir", "dame", "lord", "lady"),
    *("dr", "doctor", "prof", "professor", "nurse", "judge"),
    *("rev", "revd", "reverend", "fr", "father", "mother", "brother", "sister"),
    *("officer", "constable", "detective", "inspector", "sheriff", "agent"),
    *("sgt", "sergeant", "lt", "lieutenant", "capt", "captain", "major", "col", "colonel"),
)


def without_titles(name: str) -> list[str]:
    """A title is kept when it is all the name that there is, as in "Constable 2"."""
    words = name.split()
    while words[1:] and words[0].lower().rstrip(".") in _TITLES and not words[1].isdecimal():
        words = words[1:]
    return words


def initial(name: str) -> str:
    return "".join(without_titles(name))[:1]
