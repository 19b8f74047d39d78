"""Showing and sending. The shell reads a handout off any page, and taps a widget made for the job."""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, NamedTuple

from lantern.widgets.core.widget import Part, action
from lantern.widgets.handouts.handout import Handout, as_data, from_data, tidy_title
from lantern.widgets.handouts.receiving import kept
from lantern.widgets.sharing import links
from pyrules.events import Event

if TYPE_CHECKING:
    from lantern.widgets.handouts.handouts import Handouts  # noqa: F401

# The recap of a session lists the events that have this rule.
RULE = "handouts#sending"
# A longer link would open, but messengers cut it off.
LONGEST_LINK = 60_000


class Outgoing(NamedTuple):
    """`link` is empty if the handout is too big for one. At a live table it is also a `delivery`."""

    title: str
    link: str
    file: str
    delivery: str = ""

    @property
    def fits_code(self) -> bool:
        return 0 < len(self.link) <= links.QR_LENGTH


class Giving(Part["Handouts"]):
    @action
    def show(self, title: Annotated[str, 10_000] = "") -> None:
        self.context.tell(Event(tidy_title(title), "Shown to the table.", RULE))

    @action
    def send(self) -> None:
        handout = self._handout
        self.context.tell(Event(handout.title, "Handed out.", RULE))
        if post := self.widget.courier:
            post.pack(handout.title, handout.id, as_data(handout))

    @cached_property
    def outgoing(self) -> Outgoing | None:
        """Drawn from the tap's own form: as a memo, its pictures would be stored with every undo."""
        if not {"text", "kept"} & self.context.form.keys() or not self.context.events:
            return None
        handout = self._handout
        contents = {"handout": as_data(handout)}
        link = links.pack(contents) or ""
        fitting = link if len(link) <= LONGEST_LINK else ""
        post = self.widget.courier
        delivery = post.packed(handout.id) if post else ""
        return Outgoing(handout.title, fitting, links.as_file(contents), delivery)

    @property
    def _handout(self) -> Handout:
        """The one that is `kept` under an id, or else the form's `title`, `text` and `pictures`."""
        form = self.context.form
        if "kept" in form:
            return kept(self.store, self.typed(str, "kept"))
        words = {name: "".join(form.get(name, ())) for name in ("title", "text")}
        return from_data({**words, "pictures": list(form.get("pictures", ()))})
