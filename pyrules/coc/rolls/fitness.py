"""Whether somebody is in a state to roll at all."""

from pyrules.coc.sheet.character import Character
from pyrules.dice import Dice
from pyrules.dice.questions import Question

# These happen to a person, and need nothing of them.
_PASSIVE = ("CON", "POW", "SIZ", "Luck")


def require_fit(dice: Dice, who: Character, rolling: str = "") -> None:
    """The dead do nothing. The unconscious act only on the Keeper's word."""
    who.require_alive()
    if (who.body.unconscious or who.body.dying) and rolling not in _PASSIVE:
        state = "dying" if who.body.dying else "unconscious"
        overrule(dice, "unfit", f"{who.name} is {state}, and can neither see nor act.")


def overrule(dice: Dice, purpose: str, objection: str) -> None:
    """Put a rule's objection to the Keeper, and go on only if they set it aside."""
    dice.ask(Question(purpose, objection, {"yes": "The Keeper allows it"}, "game master"))
