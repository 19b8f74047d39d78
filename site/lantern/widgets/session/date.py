"""The campaign's date. The game master moves it, and each player's phone follows by a link."""

import json
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, ClassVar

from lantern.widgets.core.memos import memo
from lantern.widgets.core.seated import is_live
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import action, part
from lantern.widgets.session.base import SessionWidget
from lantern.widgets.session.moments import DAYS, Hour, Moment, hour_words
from lantern.widgets.session.records import DATE, PASSAGES, RECEIVED, SENT, Passage
from lantern.widgets.session.standings import note_worst
from lantern.widgets.sharing import links
from lantern.widgets.table.characters import Who
from lantern.widgets.table.retakes import Rules
from lantern.widgets.table.sending import courier
from lantern.widgets.table.time import Clock, Lapse
from pyrules import RulesError, plain
from pyrules.duration import Duration
from pyrules.events import Event

if TYPE_CHECKING:
    from lantern.widgets.live.courier import Courier


@memo("ticked")
@dataclass(frozen=True)
class Ticked:
    names: tuple[str, ...] = ()


@memo("setting")
@dataclass(frozen=True)
class Setting:
    """The form that sets the date is open."""

    is_open: bool = True


@dataclass
class DateWidget(SessionWidget[Who, Rules]):
    """`for_player` shows the time that the game master has sent, in place of the date."""

    for_player: bool = False

    panels = (Lapse, Setting)
    hours: ClassVar = {hour: hour_words(hour) for hour in range(24)}
    # The boxes that start ticked.
    usual: ClassVar[tuple[str, ...]] = ()

    def settle(self, duration: Duration, ticked: tuple[str, ...]) -> None:
        """Put everybody on this device through the game's rule for time, and tell what came of it."""
        raise NotImplementedError

    @part
    def time(self) -> "Time[Who, Rules]":
        return Time(self)

    @property
    def ticked(self) -> tuple[str, ...]:
        return (self.context.memo(Ticked) or Ticked(self.usual)).names

    @property
    def is_setting(self) -> bool:
        return self.context.memo(Setting) is not None

    @property
    def sent(self) -> Passage | None:
        """The last passage that was made here, for as long as it is still that time."""
        sent = self.store.get(SENT, self.game.id)
        return sent if sent and sent.until == self.moment else None

    @property
    def link(self) -> str | None:
        return links.pack({"time": plain.dump(self.sent)})

    @property
    def courier(self) -> "Courier | None":
        return courier(self.context, self.game.id)

    @property
    def received(self) -> Passage | None:
        """The first that has yet to pass, from a live table or a link, or else the last of them."""
        passages = []
        if is_live(self.store):
            from lantern.widgets.live import taking

            passages = taking.passages(self.store, self.game.id)
        if linked := self.store.get(RECEIVED, self.game.id):
            passages.append(linked)
        waiting = (each for each in passages if not self.has_passed(each))
        return next(waiting, passages[-1] if passages else None)

    def has_passed(self, passage: Passage) -> bool:
        return self.store.text(PASSAGES.key(passage.id)) is not None

    @action
    def open_setting(self) -> None:
        self.dismiss()
        self.context.remember(Setting())

    @action
    def set_date(self, day: Annotated[int, DAYS], hour: Hour, on: str = "") -> None:
        self.store.put(DATE, CURRENT, moment := Moment(day, hour, on))
        self.context.forget(Setting)
        self.context.tell(
            Event(f"It is {moment}", "Only the calendar has changed. Nobody has rested or healed.")
        )

    @action
    def follow(self) -> None:
        passage = self._waiting()
        self.settle(passage.lapse.duration, passage.ticked)
        self.arrive(passage)

    @action
    def skip(self) -> None:
        self.arrive(self._waiting())
        self.context.tell(Event("Only the date has changed"))

    def arrive(self, passage: Passage) -> None:
        self.store.put(PASSAGES, passage.id, passage)
        # Links may be opened out of order, and the date does not go back for that.
        until, here = passage.until, self.store.get(DATE, CURRENT)
        if here is None or (until.on, until.day, until.hour) > (here.on, here.day, here.hour):
            self.store.put(DATE, CURRENT, until)

    def _waiting(self) -> Passage:
        passage = self.received
        if passage is None or self.has_passed(passage):
            raise RulesError("That time has already passed here.")
        return passage


class Time(Clock[DateWidget[Who, Rules]]):
    @action
    def open(self) -> None:
        self.widget.dismiss()
        self.context.remember(Lapse())
        self.context.effects.focus = ".dock .primary"

    @action
    def preview(self, lapse: Lapse, ticked: tuple[str, ...] = ()) -> None:
        super().preview(lapse)
        self.context.remember(Ticked(ticked))

    @action
    def let_pass(self, lapse: Lapse, ticked: tuple[str, ...]) -> None:
        widget, game = self.widget, self.widget.game.id
        until = widget.moment.after(lapse.duration)
        passage = Passage(self.store.new_id(), game, lapse, until, ticked)
        note_worst(self.store, game, widget.standings, widget.last_standings)
        widget.settle(lapse.duration, ticked)
        widget.arrive(passage)
        self.store.put(SENT, game, passage)
        if post := widget.courier:
            title, contents = str(lapse.duration), json.dumps(plain.dump(passage))
            post.send("time", title, contents, post.names, passage.id, PASSAGES.key(passage.id))
        self.context.forget(Lapse, Ticked)
