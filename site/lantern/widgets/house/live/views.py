"""What the players may see of a fight and of a ship battle: never an enemy's Tier, HP or Power."""

from lantern.widgets.core.context import TapContext
from lantern.widgets.house.base import house_rules
from lantern.widgets.house.records import BATTLE, GM_BOARD
from lantern.widgets.live.rules import BoardView, Row
from pyrules.house.gm import fight
from pyrules.house.gm.board import GmBoard
from pyrules.house.ships.battle import Battle, Ship
from pyrules.wording import counted


def fight_view(context: TapContext) -> BoardView | None:
    board = GM_BOARD.load(context.store)
    if board is None:
        return None
    rules = house_rules(context)
    standing = [id for id, enemy in board.enemies.items() if fight.hp(enemy, rules)]
    if not (board.party and (standing or board.dying)):
        return None
    enemies = [
        Row(enemy.name, has_turn=not fight.out_of_turn(board, id))
        if id in standing
        else Row(enemy.name, note="out", out=True)
        for id, enemy in board.enemies.items()
    ]
    side = "the players act" if board.side == "players" else "the GM acts"
    rows = (*(_fighter(board, id) for id in board.party), *enemies)
    return BoardView("Fight", f"Round {board.round}: {side}", rows)


def battle_view(context: TapContext) -> BoardView | None:
    battle = BATTLE.load(context.store)
    if battle is None or not battle.joined:
        return None
    due = [battle.active] if battle.active else battle.unready[:1]
    order = dict.fromkeys([*(battle.order if battle.active else battle.unready), *battle.ships])
    rows = tuple(_ship(battle, battle.ships[id], has_turn=id in due) for id in order)
    phase = f"Round {battle.round}" + (": pilots roll for Power" if battle.unready else "")
    return BoardView("Ship battle", phase, rows)


def _fighter(board: GmBoard, id: str) -> Row:
    who = board.party[id]
    notes = [each.lower() for each in who.conditions] + (["has acted"] if id in board.acted else [])
    return Row(who.name, id, ", ".join(notes), None, fight.can_act(board, id), not who.is_awake)


def _ship(battle: Battle, ship: Ship, has_turn: bool) -> Row:
    if not ship.hp:
        return Row(ship.name, ship.pilot, "adrift", out=True)
    notes = [] if ship.enemy else [f"HP {ship.hp} of {ship.profile.hp}"]
    notes += [_whereabouts(battle, ship), f"facing {battle.grid.bearings[ship.facing]}"]
    if not ship.enemy and (left := ship.turn.left) and (left.front or left.rear):
        notes.append(f"Shields {left.front} front and {left.rear} rear")
    return Row(ship.name, ship.pilot, ", ".join(filter(None, notes)), has_turn=has_turn)


def _whereabouts(battle: Battle, ship: Ship) -> str:
    """Every ship is placed from the first of the players' own."""
    first, grid = next(each for each in battle.flying.values() if not each.enemy), battle.grid
    if ship is first:
        return ""
    distance = counted(grid.distance(first.at, ship.at), *grid.unit)
    return f"{distance} {grid.bearing(first.at, ship.at)} of {first.name}"
