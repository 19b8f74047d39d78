"""What Cthulhu Dark finds to play in a page."""

from lantern.widgets.dark.play.phrases import KINDS, phrases
from lantern.widgets.dark.play.scenes import is_graded, read_chase, read_clue
from lantern.widgets.play.callouts import Callout
from lantern.widgets.play.playables import Blocks, Button, Foot, Playables
from pyrules.dark.investigator import FACES


def _clue(callout: Callout) -> Foot | None:
    if not is_graded(callout):
        return None
    clue = read_clue(callout)
    call = {"text": KINDS["clue" if clue.needed else "investigate"], "about": callout.title}
    faces = [Button(str(face), "reveal", {"best": str(face)}) for face in FACES]
    return Foot([*faces, Button("Roll for it", "call", call)], "Tap the best die to read it out.")


def _chase(callout: Callout) -> Foot:
    read_chase(callout)
    return Foot([Button("Start the chase", "start_chase")])


PLAYABLES = Playables(phrases, lambda page: Blocks({"clue": _clue, "chase": _chase}))
