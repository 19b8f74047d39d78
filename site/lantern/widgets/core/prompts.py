"""Real dice and results as heard: stop an action to ask, then run it again with the answer."""

import json
from dataclasses import dataclass
from functools import partial

from lantern.widgets.core.forms import Form
from lantern.widgets.core.store import RecordType, Store
from pyrules import RulesError
from pyrules.dice import Fair, NeedsAnswer, Scripted
from pyrules.dice.questions import Question


@dataclass(frozen=True)
class Preferences:
    """How this device plays."""

    real_dice: bool = False


PREFERENCES = RecordType("preferences", Preferences, "set of preferences", expendable=True)


def preferences(store: Store) -> Preferences:
    return store.readable(PREFERENCES, "device") or Preferences()


class Answers:
    """The faces and answers that one action has gathered, which its prompt carries in a field."""

    def __init__(self, prompt: Form, real_dice: bool) -> None:
        so_far = json.loads(prompt.get("so_far", ["{}"])[-1])
        faces: list[int] = so_far.get("faces", [])
        # A prompt may send an empty box as well as the button that was pressed, which comes last.
        answer = map(str.strip, prompt.get("heard", [])[-1:])
        self.heard: list[str] = [*so_far.get("heard", []), *answer]
        self.typed: bool = so_far.get("typed", False)
        self.rest: bool = so_far.get("rest", False) or "rest" in prompt
        if "sides" in prompt:
            typed, sides = _read_faces(prompt), int(prompt["sides"][-1])
            faces += [face or Fair().throw(1, sides)[0] for face in typed]
            self.typed |= any(typed)
        # What a player's phone answered in advance holds until the next answer of any kind.
        ahead = prompt.get("ahead", ["{}"])[-1] if "heard" in prompt else None
        self.ahead: dict[str, str] = json.loads(ahead) if ahead else so_far.get("ahead", {})
        self.dice = _Gathered(self, faces, Fair() if self.rest or not real_dice else None)

    def so_far(self) -> str:
        """Fair faces are kept too: what was announced before a question must not change."""
        gathered = {"faces": self.dice.faces, "heard": self.heard, "ahead": self.ahead}
        return json.dumps(gathered | {"typed": self.typed, "rest": self.rest})


class _Gathered(Scripted):
    def __init__(self, answers: Answers, faces: list[int], rest: Fair | None) -> None:
        super().__init__(faces, answers.heard, rest)
        self._answers = answers

    def ask(self, question: Question) -> str:
        try:
            return super().ask(question)
        except NeedsAnswer:
            said = self._answers.ahead.pop(f"{question.who}/{question.purpose}", "")
            if question.asked_of != "player" or not question.accepts(said):
                raise
            self._answers.heard.append(said)
            return said


def _read_faces(prompt: Form) -> list[int | None]:
    """A face for each die, or None where the reader has asked for the rest to be rolled."""
    count, sides = int(prompt["count"][-1]), int(prompt["sides"][-1])
    fields = [text.replace(",", " ").split() for text in prompt.get("faces", [])]
    words = [word for field in fields for word in field]
    if len(words) > count or (len(words) < count and "rest" not in prompt):
        raise RulesError(f"Type a face for every die: {count} in all, not {len(words)}.", "faces")
    if len(fields) == count and all(len(field) <= 1 for field in fields):
        words = ["".join(field) for field in fields]  # A gap stays where it was left.
    read = _read_tens if "tens" in prompt else partial(_read_face, sides=sides)
    return [read(word) if word else None for word in words + [""] * (count - len(words))]


def _read_face(word: str, sides: int) -> int:
    if word.isdecimal() and len(word) <= 5:
        # A D10 is printed 0 to 9, and percentile dice show 100 as 00.
        face = int(word) or (sides if sides in (10, 100) else 0)
        if 1 <= face <= sides:
            return face
    raise RulesError(f"A D{sides} shows 1 to {sides}, not “{word:.20}”.", "faces")


def _read_tens(word: str) -> int:
    if word[0] in "0123456789" and word[1:] in ("", "0"):
        return int(word[0]) or 10
    raise RulesError(f"A tens die shows 00, 10, 20 and so on to 90, not “{word:.20}”.", "faces")
