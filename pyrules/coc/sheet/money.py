"""What a Credit Rating is worth, in US dollars."""

from fractions import Fraction
from typing import NamedTuple

from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.skills import CREDIT_RATING, Era
from pyrules.tables import Origin, Span, Table

_MODERN_PRICES = 20


def dollars(amount: Fraction | int) -> str:
    return f"${int(amount):,}" if amount == int(amount) else f"${float(amount):,.2f}"


class Standard(NamedTuple):
    """Cash and assets are for each point of Credit Rating, except in a row of just one rating."""

    ratings: Span
    name: str
    cash: Fraction | int
    assets: int
    spending: Fraction | int

    @property
    def is_flat(self) -> bool:
        return self.ratings.low == self.ratings.high

    @property
    def cash_rule(self) -> str:
        return self._rate(self.cash)

    @property
    def assets_rule(self) -> str:
        return self._rate(self.assets)

    @property
    def spending_rule(self) -> str:
        return dollars(self.spending)

    def _rate(self, amount: Fraction | int) -> str:
        return dollars(amount) if self.is_flat else f"{dollars(amount)}\u00a0each"


_COLUMNS = {
    "Rating": "ratings",
    "Living": "name",
    "Cash": "cash_rule",
    "Assets": "assets_rule",
    "A day": "spending_rule",
}
MONEY = Table(
    "coc/money",
    "Money in the 1920s",
    Origin.BASE_GAME,
    _COLUMNS,
    (
        Standard(Span(0, 0), "Penniless", Fraction(1, 2), 0, Fraction(1, 2)),
        Standard(Span(1, 9), "Poor", 1, 10, 2),
        Standard(Span(10, 49), "Average", 2, 50, 10),
        Standard(Span(50, 89), "Wealthy", 5, 500, 50),
        Standard(Span(90, 98), "Rich", 20, 2_000, 250),
        Standard(Span(99, 99), "Super rich", 50_000, 5_000_000, 5_000),
    ),
)
MODERN_MONEY = Table(
    "coc/modern-money",
    "Money today",
    Origin.BASE_GAME,
    _COLUMNS,
    tuple(
        Standard(
            ratings, name, cash * _MODERN_PRICES, assets * _MODERN_PRICES, spending * _MODERN_PRICES
        )
        for ratings, name, cash, assets, spending in MONEY
    ),
)


class Wealth(NamedTuple):
    standard: str
    cash: Fraction | int
    assets: int
    spending: Fraction | int

    def in_words(self) -> dict[str, str]:
        amounts = {"Cash": self.cash, "Assets": self.assets, "Spending a day": self.spending}
        return {"Living": self.standard} | {name: dollars(each) for name, each in amounts.items()}


def wealth(credit_rating: int, era: Era = "1920s") -> Wealth:
    """
    >>> wealth(30)
    Wealth(standard='Average', cash=60, assets=1500, spending=10)
    """
    row = (MODERN_MONEY if era == "modern" else MONEY).row(max(0, min(credit_rating, 99)))
    points = 1 if row.is_flat else credit_rating
    return Wealth(row.name, row.cash * points, row.assets * points, row.spending)


def wealth_of(who: Character) -> Wealth:
    return wealth(who.skill(CREDIT_RATING), who.era)


def starting_cash(who: Character) -> str:
    """For a sheet that names no sum. A stat block without a Credit Rating has empty pockets."""
    has_means = who.role == "investigator" or CREDIT_RATING in who.skills
    return dollars(wealth_of(who).cash if has_means else 0)
