"""The picks of a rest as a form offers them, and as they are read back."""

from dataclasses import dataclass
from functools import cached_property

from lantern.widgets.core.forms import Form
from lantern.widgets.house.base import SheetWidget
from lantern.widgets.house.records import SEATS
from lantern.widgets.table.characters import SAMPLE_ID
from pyrules.duration import Duration
from pyrules.events import Outcome
from pyrules.house.health import camp, picks, rests
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character
from pyrules.house.tables import TEND

_PATIENT = "patient "


@dataclass
class RestForm:
    """For `id`, who is one of `people`. Their picks are sent as `field`."""

    people: camp.People
    id: str
    duration: Duration
    rules: Rules
    field: str = "picks"

    @property
    def who(self) -> Character:
        return self.people[self.id]

    @property
    def label(self) -> str:
        return rests.name_of(self.duration)

    @property
    def hindrance(self) -> str:
        return rests.hindrance(self.who, self.duration)

    @cached_property
    def menu(self) -> dict[str, str]:
        return rests.menu(self.who, self.duration, self.rules)

    @property
    def can_be_tended(self) -> bool:
        return TEND in self.menu and self.who.hp < self.who.max_hp and not self.hindrance

    @property
    def choices(self) -> dict[str, str]:
        choices = {name: f"{name}: {gives}" for name, gives in self.menu.items()}
        if gives := self.menu.get(picks.TEND_ALLY):
            patients = camp.patients(self.people, self.id, self.duration)
            choices |= {_PATIENT + id: f"Tend {who.name}: {gives}" for id, who in patients.items()}
        return choices

    @property
    def usual(self) -> list[str]:
        """What the form starts on: the first picks that would do them any good."""
        useful = [name for name in self.menu if picks.would_help(self.who, name, self.rules)]
        return [*useful, "", ""][: picks.PICKS[rests.length_of(self.duration)]]

    def read(self, form: Form) -> rests.Rest:
        chosen = [name for name in form.get(self.field, ()) if name]
        return rests.Rest(
            tuple(name for name in chosen if not name.startswith(_PATIENT)),
            tuple(name.removeprefix(_PATIENT) for name in chosen if name.startswith(_PATIENT)),
            tended=bool(form.get("tended")),
        )

    def read_if_resting(self, form: Form) -> rests.Rest | None:
        """Time passes all the same for somebody who does not rest, or cannot."""
        return self.read(form) if form.get("resting") and not self.hindrance else None


def own_form(sheet: SheetWidget, duration: Duration) -> RestForm:
    """The sample has no allies, so that practice changes nobody real."""
    id = sheet.who_id or SAMPLE_ID
    allies = SEATS.party(sheet.store) if sheet.who_id else {}
    return RestForm({**allies, id: sheet.who}, id, duration, sheet.rules)


def spend_own_time(
    sheet: SheetWidget, form: RestForm, plan: rests.Rest | None
) -> Outcome[Character]:
    """Any allies who were tended are written to. The caller keeps the sheet's own character."""
    people, events = camp.spend_time(
        sheet.dice, form.people, {form.id: plan}, form.duration, sheet.rules
    )
    SEATS.write_back(sheet.store, {id: people[id] for id in (plan.patients if plan else ())})
    return Outcome(people[form.id], events)
