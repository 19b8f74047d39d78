"""Refusals."""


class RulesError(Exception):
    """The rules refuse something. The message says what was wrong and what would work.

    `field` names the argument at fault, so that a form can show the message beside it.
    """

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


def within(value: int, low: int, high: int, name: str, field: str = "") -> int:
    """Return `value`, or refuse it if it is not from `low` to `high`."""
    if not low <= value <= high:
        raise RulesError(f"{name} must be from {low:,} to {high:,}, not {value:,}.", field)
    return value
