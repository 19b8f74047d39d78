"""One or two studies, laid out for `figure.html`."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from typing import Any, Literal

from lantern.widgets.table.study import Study

View = Literal["exactly", "at least", "at most"]

WIDTH, HEIGHT = 320, 110
MOST_ROWS = 120


class Series:
    def __init__(self, study: Study, view: View) -> None:
        self.caption = study.caption
        self.exact = dict(study.chances())
        self.is_numeric = all(isinstance(outcome, int) for outcome in self.exact)
        self.view = view if study.ordered else "exactly"

    @property
    def mean(self) -> float:
        return sum(total * float(chance) for total, chance in self.exact.items())

    def over(self, outcomes: Sequence[Any], numeric: bool) -> list[Fraction | None]:
        """The chance to show against each of `outcomes`. None where this study has no such thing."""
        own = outcomes if numeric else list(self.exact)
        chances = [self.exact.get(outcome, Fraction()) for outcome in own]
        if self.view == "at most":
            chances = list(accumulate(chances))
        elif self.view == "at least":
            chances = list(accumulate(chances[::-1]))[::-1]
        shown = dict(zip(own, chances, strict=True))
        return [shown.get(outcome) for outcome in outcomes]


class Figure:
    def __init__(self, studies: Sequence[Study], view: View) -> None:
        self.series = [Series(study, view) for study in studies]
        self.numeric = all(each.is_numeric for each in self.series)
        outcomes = list(dict.fromkeys(outcome for each in self.series for outcome in each.exact))
        self.outcomes = sorted(outcomes) if self.numeric else outcomes
        self.columns = [each.over(self.outcomes, self.numeric) for each in self.series]
        self.tallest = max(chance or Fraction() for column in self.columns for chance in column)
        self.heading = (
            view.capitalize() if any(each.view == view for each in self.series) else "Exactly"
        )

    @property
    def step(self) -> int:
        """A long table shows only every so many rows."""
        return -(-len(self.outcomes) // MOST_ROWS)

    @property
    def rows(self) -> list[tuple[Any, ...]]:
        return list(zip(self.outcomes, *self.columns, strict=True))[:: self.step]

    def bar(self, chance: Fraction) -> float:
        """A bar's length, out of 100. Named outcomes are drawn against certainty."""
        return round(100 * float(chance / (self.tallest if self.numeric else 1)), 1)

    def path(self, index: int) -> str:
        """One series as columns on a number line. Outcomes that share a pixel share a column."""
        low, count = self.outcomes[0], len(self.series)
        slots = min(self.outcomes[-1] - low + 1, WIDTH // count)
        heights: dict[int, float] = {}
        for outcome, chance in zip(self.outcomes, self.columns[index], strict=True):
            slot = (outcome - low) * slots // (self.outcomes[-1] - low + 1)
            heights[slot] = max(heights.get(slot, 0), self.bar(chance or Fraction()) * HEIGHT / 100)
        pitch = WIDTH / slots
        width = pitch * (0.85 if pitch > 4 else 1) / count
        return "".join(
            f"M{slot * pitch + index * width:.1f} {HEIGHT}v-{height:.1f}h{width:.1f}V{HEIGHT}z"
            for slot, height in heights.items()
            if height
        )
