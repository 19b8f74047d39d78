from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any

from lantern.widgets.dark.game import GAME
from lantern.widgets.dark.records import SEATS
from lantern.widgets.desk.party import PartyWidget, Pool
from pyrules.dark import by_hand, skills
from pyrules.dark.investigator import LOST, Investigator
from pyrules.dark.options import Options
from pyrules.events import Outcome
from pyrules.tables import Span

_Track = Annotated[int, Span(1, LOST)] | None


@dataclass
class Party(PartyWidget[Investigator, Options]):
    """The party at a glance: the sheets on this device, and stand-ins for those on other phones."""

    game = GAME
    seats = SEATS
    usual = dict.fromkeys(("Insanity", "Insight", "Exhaustion"), 1)

    @property
    def numbers(self) -> Mapping[str, Any]:  # type: ignore[override]
        """Only the tracks that this table plays, by its edition's names."""
        return {self.rules.track: _Track} | (
            {"Exhaustion": _Track} if self.rules.exhaustion else {}
        )

    @property
    def glance(self) -> tuple[str, ...]:  # type: ignore[override]
        return tuple(self.numbers)

    def pools(self, who: Investigator) -> dict[str, Pool]:
        return {name: Pool(self.value(who, name), LOST) for name in self.numbers}

    def adjusted(self, who: Investigator, pool: str, by: int) -> Outcome[Investigator]:
        return by_hand.adjust(
            who, "exhaustion" if pool == "Exhaustion" else "insanity", by, self.rules
        )

    def value(self, who: Investigator, name: str) -> int:
        return who.exhaustion if name == "Exhaustion" else who.insanity

    def conditions(self, who: Investigator) -> list[str]:
        return [] if who.active else [who.status.title()]

    def skills(self, who: Investigator) -> Mapping[str, int]:
        rated = skills.ratings(who).items() if self.rules.skills else ()
        return {name: dice for dice, names in rated for name in names}

    def typed_in(self, name: str, numbers: Mapping[str, int]) -> Investigator:
        return self.changed(Investigator(name, stand_in=True), numbers, False)

    def changed(
        self, who: Investigator, numbers: Mapping[str, int], recovered: bool
    ) -> Investigator:
        who = who.with_insanity(numbers.get(self.rules.track, who.insanity))
        exhaustion = numbers.get("Exhaustion", who.exhaustion)
        if not recovered:
            return replace(who, exhaustion=exhaustion)
        insanity, exhaustion = min(who.insanity, LOST - 1), min(exhaustion, LOST - 1)
        return replace(who, insanity=insanity, exhaustion=exhaustion, killed=False)
