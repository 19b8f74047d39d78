from lantern.widgets.session.records import Standing
from pyrules.dark.investigator import LOST, Investigator


def standing(who: Investigator) -> Standing:
    """A rising Insanity is the whole game, so every step of it is told."""
    mind = "lost for good" if who.insanity == LOST else f"{who.insanity} of {LOST}"
    hurts = f"Exhaustion {who.exhaustion}"
    return Standing(who.name, who.exhaustion - 1, hurts, who.insanity - 1, mind, who.dead)
