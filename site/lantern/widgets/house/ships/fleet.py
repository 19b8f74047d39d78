from dataclasses import dataclass, replace
from typing import Annotated, Literal

from lantern.widgets.core.forms import Skill
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.house.records import BATTLE, SEATS
from lantern.widgets.house.ships.space import SpaceWidget
from pyrules import RulesError
from pyrules.errors import within
from pyrules.events import Event, Outcome
from pyrules.house.sheet.character import Character
from pyrules.house.sheet.skills import PILOT, TARGETING
from pyrules.house.sheet.stand_ins import typed_in
from pyrules.house.ships import crew, fleet
from pyrules.house.ships.battle import Battle, Ship
from pyrules.house.tables import SHIPS, Profile


@memo("launching")
@dataclass(frozen=True)
class Launching:
    """The ship about to be launched. With no `profile`, it is of one's own design."""

    side: Literal["players", "enemy"] = "players"
    profile: str = ""


@dataclass
class Fleet(SpaceWidget):
    """The ships of a battle in words, and the way to launch more, from a profile or one's own."""

    table = SHIPS

    @property
    def launching(self) -> Launching:
        return self.context.memo(Launching) or Launching(profile="Light fighter")

    @property
    def people(self) -> dict[str, Character]:
        """Those who are fit to fly come first."""
        people = {**self.battle.crew, **self.board.party, **self.available}
        return dict(sorted(people.items(), key=lambda each: not each[1].is_awake))

    def manning(self, battle: Battle, ship: Ship) -> str:
        if ship.enemy:
            return f"enemy, Tier {ship.tier}"
        aboard = [battle.crew[id] for id in (ship.pilot, ship.gunner) if id in battle.crew]
        names = [
            who.name if who.is_awake else f"{who.name} ({who.conditions[0].lower()})"
            for who in aboard
        ]
        return ", ".join([*names, "droid"] if ship.droid else names)

    @action
    def preview(self, launching: Launching) -> None:
        self.context.remember(launching)

    @action
    def launch(self, launching: Launching, droid: bool, name: Annotated[str, 30] = "") -> None:
        if launching.profile:
            profile = self.rules.row(SHIPS, launching.profile)
        else:
            cells = {each.key: each.read(self.typed(str, each.key)) for each in SHIPS.columns}
            profile = Profile("Own design", **cells)
        ship = Ship(
            name or profile.name, profile, profile.hp, tier=profile.tier, own=not launching.profile
        )
        battle = self.battle
        if launching.side == "players":
            ids = {post: self.typed(str, post) for post in ("pilot", "gunner")}
            aboard = {id: self._person(id) for id in ids.values() if id}
            if not ids["pilot"]:
                ids["pilot"], typed = self._typed_pilot()
                aboard[ids["pilot"]] = typed
            battle = replace(battle, crew={**battle.crew, **aboard})
            ship = replace(ship, pilot=ids["pilot"], gunner=ids["gunner"], droid=droid)
        elif (tier := self.typed(int | None, "crew")) is not None:
            ship = replace(ship, tier=within(tier, 0, 4, "A Tier", "crew"))
        self.change(fleet.launch(battle, ship))

    @action
    def change_crew(self, id: str, pilot: str, droid: bool, gunner: str = "") -> None:
        aboard = {each: self._person(each) for each in (pilot, gunner) if each}
        battle = self.battle
        battle = replace(battle, crew={**battle.crew, **aboard})
        self.change(crew.assign(battle, id, pilot, gunner, droid=droid))

    @action
    def adjust(self, id: str, by: int) -> None:
        ship = self.battle.ship(id)
        hp = within(ship.hp + by, 0, ship.profile.hp, "Its HP")
        event = Event(f"{ship.name}: {hp} HP", f"Changed by hand from {ship.hp}.")
        self.change(Outcome(self.battle.with_ship(id, replace(ship, hp=hp)), [event]))

    @action
    def remove(self, id: str) -> None:
        battle = self.battle
        event = Event(f"{battle.ship(id).name} leaves the map")
        ships = {each: ship for each, ship in battle.ships.items() if each != id}
        self.change(Outcome(replace(battle, ships=ships), [event]))

    @action
    def share(self) -> None:
        BATTLE.share(self.context)

    def _person(self, id: str) -> Character:
        if id not in self.people:
            raise RulesError("That character is no longer here.")
        return self.people[id]

    def _typed_pilot(self) -> tuple[str, Character]:
        name = self.typed(Annotated[str, 60], "stranger")
        if not name:
            raise RulesError("Choose a pilot, or type a name here.", "stranger")
        fields = {PILOT: "piloting", TARGETING: "targeting"}
        skills = {skill: self.typed(Skill | None, field) for skill, field in fields.items()}
        who = replace(typed_in(name, skills), as_of=self.context.now)
        return SEATS.add_stand_in(self.store, who), who
