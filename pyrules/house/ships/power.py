"""The piloting roll, and sharing out the Power that it gives."""

from dataclasses import astuple, replace
from typing import NamedTuple

from pyrules.dice import Dice
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome
from pyrules.house.checks import Level
from pyrules.house.rolls.attempts import PLAINLY
from pyrules.house.rolls.terms import Terms
from pyrules.house.rules import Rules
from pyrules.house.sheet.skills import PILOT
from pyrules.house.ships.battle import MOST_BONUS, Allotment, Battle, Hand, Ship, Turn
from pyrules.house.ships.crew import crew_roll
from pyrules.wording import counted

FAILURE_COST = 3
_BONUS = {Level.HARD: 2, Level.EXTREME: MOST_BONUS, Level.CRITICAL: MOST_BONUS}
_RULE = "house/ships#power"


class Budget(NamedTuple):
    """`bonus` is for Speed and Shields alone, and may take them past their limits."""

    power: int
    bonus: int
    speed: int
    shields: int
    cannons: int

    @property
    def total(self) -> int:
        return self.power + self.bonus

    def fault(self, plan: Allotment) -> RulesError | None:
        fast, shielded = (
            max(0, plan.speed - self.speed),
            max(0, plan.front + plan.rear - self.shields),
        )
        if min(astuple(plan)) < 0:
            return RulesError("No system takes less than 0 Power.")
        if plan.cannons > self.cannons:
            return RulesError(f"This ship has {counted(self.cannons, 'cannon')}.", "cannons")
        if plan.cannons > self.power:
            return RulesError("Bonus Power cannot go to cannons.", "cannons")
        if fast + shielded > self.bonus:
            beyond = f", and {self.bonus} more between them" if self.bonus else ""
            limits = f"The limits are Speed {self.speed} and Shields {self.shields}{beyond}."
            return RulesError(limits, "speed" if fast else "front")
        if plan.total > self.total:
            return RulesError(f"That is {plan.total} Power, and the ship has {self.total}.")
        return None

    def suggestion(self) -> Allotment:
        """Cannons first, and then Speed and the front Shield in turn."""
        plan = Allotment(cannons=min(self.cannons, self.power))
        for _ in range(self.total):
            for system in ("speed", "front"):
                more = replace(plan, **{system: getattr(plan, system) + 1})
                plan = plan if self.fault(more) else more
        return plan


def budget(ship: Ship) -> Budget:
    if ship.turn.level is None:
        raise RulesError(f"{ship.name} must make its piloting roll first.")
    failed, profile = ship.turn.level < Level.REGULAR, ship.profile
    return Budget(
        max(0, ship.turn.hull - FAILURE_COST) if failed else ship.turn.hull,
        _BONUS.get(ship.turn.level, 0),
        0 if ship.turn.pilotless else max(0, profile.speed - failed),
        max(0, profile.shields - failed),
        profile.cannons,
    )


def pilot(
    dice: Dice, battle: Battle, id: str, rules: Rules, hand: Hand = "pilot", terms: Terms = PLAINLY
) -> Outcome[Battle]:
    _require_unrolled(battle, id)
    (battle, result), events = crew_roll(dice, battle, id, hand, "piloting", PILOT, rules, terms)
    battle, powered = _power_up(battle, id, result.level)
    return Outcome(battle, [*events, *(each.weighing("working") for each in powered)])


def coast(battle: Battle, id: str) -> Outcome[Battle]:
    """With nobody awake at the helm, the roll counts as a failure, and the ship does not move."""
    _require_unrolled(battle, id)
    ship = battle.ship(id)
    if battle.can_work(ship, "pilot"):
        raise RulesError(f"{ship.name} has a pilot who can roll for Power.")
    return _power_up(battle.with_ship(id, ship.with_turn(pilotless=True)), id, Level.FAILURE)


def ready_enemies(dice: Dice, battle: Battle, rules: Rules) -> Outcome[Battle]:
    """Each enemy that is not ready rolls, and allots its Power as is suggested."""
    report, ids = EventList(), [id for id in battle.unready if battle.ship(id).enemy]
    for id in ids:
        if battle.ship(id).turn.level is None:
            battle = report.follow(pilot(dice, battle, id, rules), id)
        battle = report.follow(allot(battle, id, budget(battle.ship(id)).suggestion()), id)
    text = f"{battle.ship(battle.active).name} acts first." if battle.active else ""
    ready = Event("The enemy is ready", text, _RULE, weight="headline")
    return Outcome(battle, [ready, *(event.weighing("working") for event in report)])


def allot(battle: Battle, id: str, plan: Allotment) -> Outcome[Battle]:
    ship = battle.ship(id)
    if id not in battle.unready:
        raise RulesError(f"{ship.name} has no Power to share out this round.")
    if fault := budget(ship).fault(plan):
        raise fault
    shields = f"Shields {plan.front} front and {plan.rear} rear"
    text = f"Speed {plan.speed}, {shields}, {counted(plan.cannons, 'cannon')}."
    return Outcome(
        battle.with_ship(id, ship.with_turn(left=plan)),
        [Event(f"{ship.name} is ready", text, _RULE)],
    )


def end_turn(battle: Battle, id: str) -> Outcome[Battle]:
    ship, _ = battle.acting(id)
    battle = battle.with_ship(id, ship.with_turn(done=True))
    if not battle.order:
        return new_round(battle)
    event = Event(
        f"{battle.ship(battle.active).name} acts", "Move, and then fire.", "house/ships#round"
    )
    return Outcome(battle, [event])


def new_round(battle: Battle) -> Outcome[Battle]:
    """Nothing is saved from one round for the next."""
    ships = {id: replace(each, turn=Turn()) for id, each in battle.ships.items()}
    battle = replace(battle, ships=ships, round=battle.round + 1)
    return Outcome(battle, [Event(f"Round {battle.round}", "Every pilot rolls for Power.", _RULE)])


def _require_unrolled(battle: Battle, id: str) -> None:
    if id not in battle.unready or battle.ship(id).turn.level is not None:
        raise RulesError(f"{battle.ship(id).name} has no piloting roll to make this round.")


def _power_up(battle: Battle, id: str, level: Level) -> Outcome[Battle]:
    ship = battle.ship(id).with_turn(level=level, hull=battle.ship(id).hp)
    has = budget(ship)
    text = f"Speed limit {has.speed}, Shield limit {has.shields}."
    text += f" {has.bonus} more for Speed or Shields." if has.bonus else ""
    event = Event(f"{ship.name} has {has.power} Power", text, _RULE, concerns=id)
    return Outcome(battle.with_ship(id, ship), [event])
