"""Arcs, range, shields and hull; and patching the hull afterwards."""

from dataclasses import replace

from pyrules.dice import Dice
from pyrules.dice.replay import in_hands_of
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome, Tone
from pyrules.house.checks import Level
from pyrules.house.gm import fear
from pyrules.house.gm.board import GmBoard
from pyrules.house.rolls.attempts import PLAINLY, amount
from pyrules.house.rolls.terms import RANGES, Band, Terms
from pyrules.house.rules import Rules
from pyrules.house.sheet.skills import REPAIRS, TARGETING
from pyrules.house.ships.battle import Allotment, Battle, Hand, Ship
from pyrules.house.ships.crew import crew_roll
from pyrules.house.ships.grid import Grid


def band(grid: Grid, ship: Ship, target: Ship) -> Band | None:
    """The range of a shot, or None if the target is too far away or outside the arc."""
    if ship.profile.mount == "forward" and not grid.in_arc(ship.at, ship.facing, target.at):
        return None
    distance = grid.distance(ship.at, target.at)
    return next((row.band for row in RANGES if distance <= row.hexes), None)


def targets(battle: Battle, ship: Ship) -> dict[str, Band]:
    bands = {id: band(battle.grid, ship, foe) for id, foe in battle.foes(ship).items()}
    return {id: found for id, found in bands.items() if found}


def shot_terms(battle: Battle, id: str, target_id: str, terms: Terms) -> Terms:
    """`terms`, with the Tier and the range that the map gives. Refuses a shot that is not on."""
    ship, target = battle.ship(id), battle.ship(target_id)
    if target_id not in battle.foes(ship):
        raise RulesError(f"{target.name} is not an enemy of {ship.name} that is still flying.")
    if battle.grid.distance(ship.at, target.at) > RANGES.rows[-1].hexes:
        raise RulesError(f"{target.name} is out of range. Cannons reach {RANGES.rows[-1].hexes}.")
    found = band(battle.grid, ship, target)
    if found is None:
        raise RulesError(f"{target.name} is outside the forward arc. Steer towards it first.")
    return replace(terms, tier=target.tier, band=found)


def fire(
    dice: Dice,
    battle: Battle,
    id: str,
    target_id: str,
    rules: Rules,
    hand: Hand = "pilot",
    terms: Terms = PLAINLY,
) -> Outcome[Battle]:
    """One cannon. Each that has Power fires once a round."""
    ship, left = battle.acting(id)
    if not left.cannons:
        raise RulesError(f"{ship.name} has no powered cannon left to fire this round.")
    terms, report = shot_terms(battle, id, target_id, terms), EventList()
    battle = battle.with_ship(
        id, ship.with_turn(fired=True, left=replace(left, cannons=left.cannons - 1))
    )
    battle, hit = report.follow(
        crew_roll(dice, battle, id, hand, "firing", TARGETING, rules, terms)
    )
    target = battle.ship(target_id)
    if not hit.passed:
        report.headline(Event(f"{ship.name} misses {target.name}", concerns=target_id))
        return report.end(battle)
    theirs = in_hands_of(dice, battle.roller(ship, hand)[0])
    damage = amount(theirs, hit, ship.profile.damage, "damage")
    side = "front" if battle.grid.in_front(target.at, target.facing, ship.at) else "rear"
    shields, total = target.turn.left or Allotment(), max(0, damage.total)
    stopped = min(total, getattr(shields, side))
    target = target.with_turn(left=replace(shields, **{side: getattr(shields, side) - stopped}))
    target = replace(target, hp=max(0, target.hp - (total - stopped)))
    shield = f"The {side} Shield stops {stopped} of {total}" if stopped else f"No {side} Shield"
    text = f"{shield}. It has {target.hp} HP left."
    title = f"{target.name} takes {total - stopped}" + ("" if target.hp else " and is adrift")
    tone: Tone = "bad" if ship.enemy else "good"
    report.headline(
        Event(title, text, "house/ships#shields", damage.dice, tone, concerns=target_id)
    )
    battle = battle.with_ship(target_id, target)
    if not battle.joined:
        report.append(
            Event(
                "The enemy wins" if ship.enemy else "The players win",
                tone="dire" if ship.enemy else "great",
            )
        )
    return report.end(battle)


def fire_and_pay(
    dice: Dice,
    battle: Battle,
    board: GmBoard,
    id: str,
    target_id: str,
    rules: Rules,
    hand: Hand,
    terms: Terms,
) -> Outcome[tuple[Battle, GmBoard]]:
    """A shot, and the Fear that it costs the GM if they have raised its Tier."""
    board, paid = fear.pay_for(board, terms, rules)
    battle, events = fire(dice, battle, id, target_id, rules, hand, terms)
    return Outcome((battle, board), [*events, *paid])


def repair(
    dice: Dice, battle: Battle, id: str, rules: Rules, hand: Hand = "pilot", skill: str = REPAIRS[0]
) -> Outcome[Battle]:
    """One try a round. Whoever makes it does not fire."""
    ship, _ = battle.acting(id)
    if skill not in REPAIRS:
        raise RulesError(f"A repair takes {' or '.join(REPAIRS)}.", "skill")
    if "repairing" in ship.turn.jobs.values():
        raise RulesError(f"{ship.name} has had this round's try at a repair.")
    if ship.hp >= ship.profile.hp:
        raise RulesError(f"{ship.name} is undamaged.")
    report = EventList()
    battle, result = report.follow(crew_roll(dice, battle, id, hand, "repairing", skill, rules))
    if not result.passed:
        return report.end(battle)
    theirs = in_hands_of(dice, battle.roller(ship, hand)[0])
    gain = amount(theirs, result, "2D4" if result.level >= Level.EXTREME else "1D4", "HP repaired")
    ship = replace(battle.ship(id), hp=min(ship.hp + gain.total, ship.profile.hp))
    event = Event(
        f"{ship.name} is back to {ship.hp} HP", "", "house/ships#repair", gain.dice, "good"
    )
    return report.end(battle.with_ship(id, ship), event)
