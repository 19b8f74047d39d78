"""Writing a page, changing its text, and renaming or moving it."""

import re
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated

from lantern.prose import front_matter
from lantern.widgets.core.memos import memo
from lantern.widgets.core.store import SCRATCH, RecordType
from lantern.widgets.core.widget import Part, action
from lantern.widgets.notebook import paths, places, texts
from lantern.widgets.notebook.records import NOTES, TEXTS, Note, Text
from pyrules import RulesError

if TYPE_CHECKING:
    from lantern.widgets.notebook.notebook import Notebook  # noqa: F401

Path = Annotated[str, paths.LONGEST]
# By a page's id: its text before the latest edit.
EARLIER = RecordType(f"{SCRATCH}note-earlier", Text, "earlier text", expendable=True)
_MOST_FORMER = 10
_NAMED_FROM_TEXT = 60
_NOT_IN_NAMES = re.compile(r"[\s/\\:#|^\[\]*?\"<>]+")


@memo("editor")
@dataclass(frozen=True)
class Editor:
    """The editor is open, on the text that had this digest."""

    digest: str


class Editing(Part["Notebook"]):
    @property
    def is_open(self) -> bool:
        return self.context.memo(Editor) is not None

    @property
    def text(self) -> str:
        text = self.store.get(TEXTS, self.widget.page_id)
        return texts.plain_lines(text.text) if text else ""

    @property
    def has_earlier(self) -> bool:
        return self.store.text(EARLIER.key(self.widget.page_id)) is not None

    @action
    def start(self) -> None:
        self.context.remember(Editor(self._note.digest))
        self.context.effects.focus = "h1"

    @action
    def stop(self) -> None:
        self.context.forget(Editor)
        self.context.effects.focus = "h1"
        if not self.widget.page_id:
            self.context.effects.fragment = places.folder(self.widget.folder)

    @action
    def create(self, name: Path = "", folder: Path = "") -> None:
        typed, notes = self._typed(), self.widget.shelf.notes
        if not (name or typed.strip()):
            raise RulesError("Type or paste something first.", "text")
        self.widget.shelf.check_room(pages=1, characters=len(typed))
        path = _path(folder, name or _name_for(typed), ".md")
        path = self._untaken(path) if name else notes.free_path(path)
        id = notes.new_id(path)
        self.store.put(NOTES, id, texts.described(Note(path, "", 0, edited=True), Text(typed)))
        self.store.put(TEXTS, id, Text(typed))
        self.context.effects.fragment = places.page(id)
        self.context.effects.announce = "Saved."

    @action
    def save(self, name: Path, folder: Path = "") -> None:
        note, typed, editor = self._note, self._typed(), self.context.memo(Editor)
        path = self._untaken(_path(folder, name, paths.suffix_of(note.path)))
        if path != note.path:
            former = [each for each in (*note.former, note.path) if each != path]
            note = replace(note, path=path, former=tuple(former[-_MOST_FORMER:]))
        self.store.put(NOTES, self.widget.page_id, note)
        if typed != self.text:
            if editor and editor.digest != note.digest:
                self.confirm("This page has changed since you began editing it.", "Save mine")
            self.widget.shelf.check_room(characters=len(typed) - note.size)
            old = self.store.get(TEXTS, self.widget.page_id)
            from_windows = old is not None and "\r\n" in old.text
            self._write(note, Text(typed.replace("\n", "\r\n") if from_windows else typed))
        self.stop()
        self.context.effects.announce = "Saved."

    @action
    def revert(self) -> None:
        """Swap the text with the one before it, so that this too can be taken back."""
        self._write(self._note, self.store.need(EARLIER, self.widget.page_id))
        self.context.effects.announce = "The earlier text is back."
        self.context.effects.focus = "h1"

    @property
    def _note(self) -> Note:
        return self.store.need(NOTES, self.widget.page_id)

    def _typed(self) -> str:
        """Read as it stands: a space at either end can matter in Markdown."""
        text = texts.plain_lines(self.context.form.get("text", [""])[-1])
        texts.check_length(text, "text")
        return text

    def _untaken(self, path: str) -> str:
        id = self.widget.page_id
        is_own = id and self._note.path == path
        if not is_own and self.widget.shelf.notes.by_path.get(path.casefold(), id) != id:
            raise RulesError("That folder already has a page of this name.", "name")
        return path

    def _write(self, note: Note, text: Text) -> None:
        id = self.widget.page_id
        self.store.write(EARLIER.key(id), self.store.text(TEXTS.key(id)))
        self.store.put(NOTES, id, texts.described(replace(note, edited=True), text))
        self.store.put(TEXTS, id, text)


def _path(folder: str, name: str, suffix: str) -> str:
    if "/" in name or "\\" in name:
        raise RulesError("A name cannot have a slash in it.", "name")
    path = paths.tidy(f"{folder}/{name.removesuffix(suffix)}{suffix}")
    if any(part.startswith(".") for part in path.split("/")):
        raise RulesError("A name or a folder cannot begin with a full stop.", "name")
    if len(path) > paths.LONGEST:
        raise RulesError(f"Keep the name and folder under {paths.LONGEST} characters.", "name")
    return path


def _name_for(text: str) -> str:
    front = front_matter.split(text)
    words = texts.title_of(front) or front.body.strip().partition("\n")[0]
    return _NOT_IN_NAMES.sub(" ", words).strip(" .-")[:_NAMED_FROM_TEXT].strip() or "Untitled"
