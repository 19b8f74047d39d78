"""Reading characteristics that somebody has typed from a sheet."""

from collections.abc import Mapping
from typing import Literal

from lantern.widgets.core.forms import Offer
from pyrules.coc.sheet.characteristics import CHARACTERISTICS, from_old_edition

Scale = Literal["ask", "multiply", "keep"]


def on_todays_scale(
    typed: Mapping[str, int], before: Mapping[str, int], scale: Scale
) -> dict[str, int]:
    """Older editions ran from 3 to 18. Ask before taking a new score like that at its word."""
    small = {
        name: value
        for name, value in typed.items()
        if 3 <= value <= 21 and value != before.get(name)
    }
    suspect = len(small) == len(CHARACTERISTICS) or any(value < 15 for value in small.values())
    if suspect and scale == "ask":
        name = min(small, key=small.__getitem__)
        message = f"{name} {small[name]} looks like a score from an older edition, which ran from 3 to 18."
        raise Offer(message, name, "scale", {"Multiply by 5": "multiply", "Keep as typed": "keep"})
    converted = {name: from_old_edition(name, value) for name, value in small.items()}
    return {**typed, **(converted if scale == "multiply" else {})}
