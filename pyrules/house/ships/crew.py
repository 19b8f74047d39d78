"""Who aboard does a job, and their roll for it."""

from dataclasses import replace

from pyrules.dice import Dice
from pyrules.dice.replay import in_hands_of
from pyrules.errors import RulesError
from pyrules.events import Outcome
from pyrules.house.checks import Check
from pyrules.house.rolls.attempts import PLAINLY, attempt, enemy_roll, named
from pyrules.house.rolls.terms import RANGES, Terms
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character
from pyrules.house.ships.battle import Battle, Hand, Job, Ship


def free_hands(ship: Ship, job: Job) -> list[Hand]:
    """Each has one job a round."""
    return [hand for hand in ship.hands if ship.turn.jobs.get(hand, job) == job]


def roller(battle: Battle, ship: Ship, hand: Hand) -> tuple[str, Character]:
    """The id and the character whose skill is rolled. A droid works with the pilot's."""
    id = ship.gunner if hand == "gunner" else ship.pilot
    return id, battle.crew.get(id) or Character(f"The {hand}", stand_in=True)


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
    if hand not in free_hands(ship, job):
        raise RulesError(f"The {hand} of {ship.name} is {ship.turn.jobs[hand]} this round.", "hand")
    if job != "piloting" or hand == "droid":
        battle = battle.with_ship(id, ship.with_turn(jobs={**ship.turn.jobs, hand: job}))
    if ship.enemy:
        tier = rules.tier(ship.tier)
        value = max(0, tier.attack + RANGES.row(terms.band).modifier)
        result, events = enemy_roll(in_hands_of(dice, id), ship.name, skill, value, tier.mark)
        return Outcome((battle, result), events)
    crew_id, who = roller(battle, ship, hand)
    (who, result), events = named(
        attempt(
            in_hands_of(dice, crew_id), who, skill, rules, replace(terms, linked=hand == "droid")
        )
    )
    return Outcome((replace(battle, crew={**battle.crew, crew_id: who}), result), events)
