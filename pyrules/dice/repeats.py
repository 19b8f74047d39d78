"""The same roll several times over, as chat bots spell it. Only the tray takes this."""

import re

from pyrules.dice.notation import MAX_DICE, MAX_LENGTH, OTHER_LETTERS, NotationError, parse

MAX_REPEATS = 20

_DICE_NEXT = rf"(?=\s*(?:[0-9(]|[d{OTHER_LETTERS}][0-9%]))"
_REPEAT = re.compile(
    rf"""^\s*(?:[/!]r(?:oll)?\s*)?(?:
        ([0-9]+)\s*(?:\#|times\b:?){_DICE_NEXT}
      | (?:[/!]rr|[/!]?rep(?:eat)?|[x×])\s*([0-9]+)\s{_DICE_NEXT}
      | ([0-9]+)\s+(?=\(?[0-9]+[d{OTHER_LETTERS}][0-9%]))
    | (?:,\s*|\s)([0-9]+)\s*times\s*$""",
    re.IGNORECASE | re.VERBOSE,
)


def repeats(text: str) -> tuple[int, str]:
    """How often to roll, and what. Refuses whatever `parse` would.

    >>> repeats("6#3d6 stats"), repeats("1d4, 3 times"), repeats("6x3d6")
    ((6, '3d6 stats'), (3, '1d4'), (1, '6x3d6'))
    """
    match = _REPEAT.search(text) if len(text) <= MAX_LENGTH else None
    if match is None:
        parse(text)
        return 1, text
    group = match.lastindex or 0
    # Spaces stand in for the repeat, so that a refusal points at the right character.
    once = text[: match.start()].ljust(match.end()) + text[match.end() :]
    try:
        part, *others = parse(once).parts
    except NotationError as fault:
        raise NotationError(fault.problem, text, fault.position) from None
    times = int(match[group])
    if not 1 <= times <= MAX_REPEATS:
        problem = f"Repeat a roll from 1 to {MAX_REPEATS} times."
    elif times * part.dice > MAX_DICE:
        problem = f"Together those rolls take more than {MAX_DICE:,} dice."
    elif others:
        problem = "Repeat one side of the slash at a time."
    else:
        return times, once.strip()
    raise NotationError(problem, text, match.start(group))
