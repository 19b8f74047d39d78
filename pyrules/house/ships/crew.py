"""Who is aboard, who does a job, and their roll for it."""

from dataclasses import replace

from pyrules.dice import Dice
from pyrules.dice.replay import in_hands_of
from pyrules.errors import RulesError
from pyrules.events import Event, Outcome
from pyrules.house.checks import Check
from pyrules.house.rolls.attempts import PLAINLY, attempt, enemy_roll, named
from pyrules.house.rolls.terms import RANGES, Terms
from pyrules.house.rules import Rules
from pyrules.house.ships.battle import Battle, Hand, Job, Ship

_REASONS = {"piloting": "for Power", "firing": "to fire", "repairing": "to repair the ship"}


def free_hands(battle: Battle, ship: Ship, job: Job) -> list[Hand]:
    """Each who is awake has one job a round."""
    awake = [hand for hand in ship.hands if battle.can_work(ship, hand)]
    return [hand for hand in awake if ship.turn.jobs.get(hand, job) == job]


def terms_of(hand: Hand, terms: Terms) -> Terms:
    return replace(terms, linked=hand == "droid")


def assign(battle: Battle, id: str, pilot: str, gunner: str, *, droid: bool) -> Outcome[Battle]:
    """Change who is aboard, by their ids in the crew. Whoever has had a job this round keeps it."""
    ship = battle.ship(id)
    if ship.enemy:
        raise RulesError(f"{ship.name} is an enemy, whose crew is only a Tier.")
    if pilot not in battle.crew or (gunner and gunner not in battle.crew):
        raise RulesError("That character is not in this battle.", "pilot")
    require_two(pilot, gunner)
    was = {ship.pilot: "pilot", ship.gunner: "gunner"}
    posts = {"pilot": was.get(pilot), "gunner": was.get(gunner), "droid": "droid"}
    jobs = {
        hand: ship.turn.jobs[old] for hand, old in posts.items() if old and old in ship.turn.jobs
    }
    ship = replace(ship, pilot=pilot, gunner=gunner, droid=droid).with_turn(jobs=jobs)
    text = f"{battle.crew[gunner].name} is the gunner." if gunner else "There is no gunner."
    event = Event(f"{battle.crew[pilot].name} flies {ship.name}", text, "house/ships#crew")
    return Outcome(battle.with_ship(id, ship), [event])


def require_two(pilot: str, gunner: str) -> None:
    if gunner and gunner == pilot:
        raise RulesError("The gunner must be somebody other than the pilot.", "gunner")


def crew_roll(
    dice: Dice,
    battle: Battle,
    id: str,
    hand: Hand,
    job: Job,
    skill: str,
    rules: Rules,
    terms: Terms = PLAINLY,
) -> Outcome[tuple[Battle, Check]]:
    """An enemy crew rolls its Tier's Attack for everything. Flying does not use the pilot's action."""
    ship = battle.ship(id)
    if hand not in ship.hands:
        raise RulesError(f"{ship.name} has no {hand}.", "hand")
    crew_id, who = battle.roller(ship, hand)
    who.require_awake()
    if hand not in free_hands(battle, ship, job):
        raise RulesError(f"The {hand} of {ship.name} is {ship.turn.jobs[hand]} this round.", "hand")
    if job != "piloting" or hand == "droid":
        battle = battle.with_ship(id, ship.with_turn(jobs={**ship.turn.jobs, hand: job}))
    if ship.enemy:
        tier = rules.tier(ship.tier)
        value = max(0, tier.attack + RANGES.row(terms.band).modifier)
        result, events = enemy_roll(in_hands_of(dice, id), ship.name, skill, value, tier.mark)
        return Outcome((battle, result), events)
    rolled = attempt(
        in_hands_of(dice, crew_id), who, skill, rules, terms_of(hand, terms), reason=_REASONS[job]
    )
    (who, result), events = named(rolled, crew_id)
    return Outcome((replace(battle, crew={**battle.crew, crew_id: who}), result), events)
