from dataclasses import dataclass

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from pyrules.coc.health import harm
from pyrules.tables import Table


@memo("airless")
@dataclass(frozen=True)
class Airless:
    """The last round without air, since the next is much the same."""

    grade: str = "Moderate"
    exerting: bool = False


@dataclass
class Harm(InvestigatorWidget):
    """Falls, fire, suffocation and poison."""

    numbers = ("HP", "Max HP", "CON")

    @property
    def grades(self) -> dict[str, str]:
        return _labelled(harm.OTHER_DAMAGE)

    @property
    def poisons(self) -> dict[str, str]:
        return _labelled(harm.POISONS)

    @property
    def airless(self) -> Airless:
        return self.context.memo(Airless) or Airless()

    @action
    def suffer(self, grade: str, pierces: bool) -> None:
        damage = harm.OTHER_DAMAGE.row(grade).damage
        self.change(harm.suffer(self.dice, self.who, damage, self.rules, armour=not pierces))

    @action
    def poison(self, grade: str, waive: bool) -> None:
        self.change(harm.poison(self.dice, self.who, grade, self.rules, waive_critical=waive))

    @action
    def suffocate(self, grade: str, exerting: bool) -> None:
        self.context.remember(Airless(grade, exerting))
        self.change(harm.suffocate(self.dice, self.who, grade, exerting, self.rules))

    @action
    def breathe(self) -> None:
        self.change(harm.breathe(self.who))


def _labelled(table: Table[harm.Harm]) -> dict[str, str]:
    return {row.grade: f"{row.grade}: {row.damage}" for row in table}
