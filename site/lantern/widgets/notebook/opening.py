"""Opening files, in several taps, so that none is long: `begin`, the files by the batch, `finish`.

The shell makes these taps on a widget of its own, at `places.DOOR`, while the reader reads on.
"""

import base64
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Annotated

from lantern.widgets.core.memos import memo
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import Part, action
from lantern.widgets.notebook import contents, paths, places, sorting, texts
from lantern.widgets.notebook.intake import Intake
from lantern.widgets.notebook.records import NOTES, TEXTS, Note
from lantern.widgets.notebook.report import HELD, REPORT, Report
from lantern.widgets.notebook.shelf import Shelf
from pyrules import RulesError

if TYPE_CHECKING:
    from lantern.widgets.notebook.notebook import Notebook  # noqa: F401

Texts = tuple[Annotated[str, 2**26], ...]


@memo("wanted")
@dataclass(frozen=True)
class Wanted:
    """The files that the shell is to send, by number. `front` is the path of a page to show then."""

    pages: str
    pictures: str
    folder: str
    front: str


class Opening(Part["Notebook"]):
    @cached_property
    def report(self) -> Report | None:
        """The latest report, if this is where it is shown."""
        report = self.store.readable(REPORT, CURRENT)
        if not report or report.state == "closed":
            return None
        at_a_list = self.widget.view == "folder"
        return report if at_a_list or report.place == self.widget.at else None

    @property
    def kept(self) -> dict[str, Note]:
        live = self.widget.shelf.notes.live
        return {id: live[id] for id in (self.report.kept if self.report else ()) if id in live}

    @property
    def wanted(self) -> Wanted | None:
        return self.context.memo(Wanted)

    @action
    def begin(self, path: Texts, size: tuple[int, ...], to_front: bool) -> None:
        intake = Intake(self.store)
        named = enumerate(zip(map(paths.tidy, path), size, strict=True))
        files = sorting.sort([sorting.Chosen(number, *each) for number, each in named])
        if not (files.pages or files.pictures):
            raise RulesError(_nothing_among(files))
        _check_room(intake, files)
        intake.let_go()
        intake.report = Report()
        for name, reason in files.left_out.items():
            intake.report.leave_out(name, reason)
        intake.save()
        self.context.remember(_wanted(files, to_front))

    @action
    def pages(self, path: Texts, data: Texts) -> None:
        intake = Intake(self.store)
        intake.take_pages(
            dict(zip(map(paths.tidy, path), map(base64.b64decode, data), strict=True))
        )
        intake.save()

    @action
    def pictures(self, path: Texts, data: Texts) -> None:
        intake = Intake(self.store)
        intake.take_pictures(dict(zip(map(paths.tidy, path), data, strict=True)))
        intake.save()

    @action
    def finish(self, unread: Texts) -> None:
        """`unread` are the paths of files that the shell could not open."""
        intake, wanted = Intake(self.store), self.wanted or Wanted("", "", "", "")
        for path in unread:
            intake.report.leave_out(paths.tidy(path), "It could not be read. It may be damaged.")
        id = (wanted.front and intake.page_for(wanted.front)) or ""
        place = places.page(id) if id in intake.shelf.notes.live else places.folder(wanted.folder)
        intake.report.place, intake.report.state = place, "done"
        intake.save()
        self.context.forget(Wanted)
        self.context.effects.fragment = place
        self.context.effects.announce = intake.report.summary

    @action
    def undo(self) -> None:
        intake = Intake(self.store)
        if not intake.report.undoable:
            raise RulesError("That is already undone.")
        intake.undo()
        intake.report.place = ""
        intake.save()
        self.context.effects.announce = intake.report.summary
        # What was on show may have gone, and only a list shows this report now.
        is_left = Shelf(self.store).notes.under(self.widget.folder)
        self.context.effects.fragment = places.folder(self.widget.folder if is_left else "")

    @action
    def close(self) -> None:
        intake = Intake(self.store)
        if intake.report.state != "under way":
            intake.let_go()
        intake.report.state = "closed"
        intake.save()

    @action
    def use_file(self, id: str) -> None:
        """The page as it was edited goes among the deleted, from where it can be taken back."""
        store = self.store
        store.fetch([HELD.key(id), TEXTS.key(id)])
        held, note = store.need(HELD, id), store.need(NOTES, id)
        mine = store.new_id()
        store.put(NOTES, mine, replace(note, deleted=self.context.now, source="", former=()))
        store.write(TEXTS.key(mine), store.text(TEXTS.key(id)))
        store.put(
            NOTES, id, texts.described(replace(note, edited=False, source=held.path), held.text)
        )
        store.put(TEXTS, id, held.text)
        store.delete(HELD, id)
        report = store.need(REPORT, CURRENT)
        report.kept = tuple(each for each in report.kept if each != id)
        report.count("page", "replaced")
        store.put(REPORT, CURRENT, report)
        self.context.effects.announce = "Replaced. Your own version is among the deleted pages."


def _check_room(intake: Intake, files: sorting.Sorted) -> None:
    shelf = intake.shelf
    old = [shelf.notes.live.get(intake.page_for(file.path) or "") for file in files.pages]
    shelf.check_room(
        pages=old.count(None),
        pictures=sum(each.path.casefold() not in shelf.pictures.by_path for each in files.pictures),
        characters=sum(file.size for file in files.pages) - sum(note.size for note in old if note),
    )


def _wanted(files: sorting.Sorted, to_front: bool) -> Wanted:
    chosen = [file.path for file in files.pages or files.pictures]
    folder = paths.common_folder(chosen)
    fronts = (
        path for path in chosen if paths.folder_of(path) == folder and contents.is_front(path)
    )
    front = chosen[0] if len(files.pages) == 1 else next(fronts, "") if to_front else ""
    pages, pictures = (
        " ".join(str(file.number) for file in each) for each in (files.pages, files.pictures)
    )
    return Wanted(pages, pictures, folder, front)


def _nothing_among(files: sorting.Sorted) -> str:
    if not files.left_out:
        return "There are no files in that, so nothing was added."
    name, reason = next(iter(files.left_out.items()))
    return f"Nothing there can be added. {name}: {reason}"
