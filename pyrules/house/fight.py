"""A fight on the GM's board: the players act as one side, and then the GM acts with the enemies."""

from dataclasses import replace

from pyrules.dice import Dice, roll
from pyrules.errors import RulesError, within
from pyrules.events import Event, Outcome, Story
from pyrules.house import attacks, fear, wounds
from pyrules.house.attempts import PLAINLY, enemy_roll, named
from pyrules.house.board import Board, Enemy
from pyrules.house.character import Harm
from pyrules.house.rolls import Check, Difficulty, Level
from pyrules.house.rules import Rules
from pyrules.house.tables import DODGE, INTERRUPT, RAISE
from pyrules.house.terms import Terms

MOST_ENEMIES = 30
PAY, DECLINE = "Dodge", "Take the hit"

_TURNS = "house/combat#turns"


def hp(enemy: Enemy, rules: Rules) -> int:
    return max(0, rules.tier(enemy.tier).hp - enemy.lost)


def add_enemies(board: Board, name: str, tier: int, count: int, rules: Rules) -> Outcome[Board]:
    """Enemies that share a name are numbered."""
    name = name or "Enemy"
    if len(board.enemies) + within(count, 1, MOST_ENEMIES, "The number", "count") > MOST_ENEMIES:
        raise RulesError(f"The board holds {MOST_ENEMIES} enemies. Remove some first.", "count")
    taken = {enemy.name for enemy in board.enemies.values()}
    free = [f"{name} {n}" for n in range(1, 2 * MOST_ENEMIES) if f"{name} {n}" not in taken]
    alone = count == 1 and not taken & {name, f"{name} 1"}
    for each in [name] if alone else free[:count]:
        board = board.with_enemy(f"enemy {each}", Enemy(each, tier))
    return Outcome(
        board, [Event(f"{name} × {count}", f"{rules.tier(tier).name}.", "house/tiers#tiers")]
    )


def take_action(board: Board, id: str) -> Board:
    """Use up a player's one action of the round."""
    who = board.member(id)
    who.require_awake()
    if board.side != "players":
        raise RulesError("It is the GM's turn. Start the next round first.")
    if id in board.acted:
        raise RulesError(f"{who.name} has acted this round.")
    return replace(board, acted=(*board.acted, id))


def player_attacks(
    dice: Dice, board: Board, id: str, weapon: str, target: str, terms: Terms, rules: Rules
) -> Outcome[Board]:
    enemy, board, story = _standing(board, target, rules), take_action(board, id), Story()
    board, raised = fear.spend(board, RAISE, rules) if terms.fear else (board, ())
    terms = replace(terms, tier=enemy.tier)
    who, hit = story.follow(
        named(attacks.roll_to_hit(dice, board.member(id), weapon, terms, rules))
    )
    board = board.with_member(id, who)
    story.extend(raised)
    if not hit.passed:
        return story.end(board)
    board, dodged = story.follow(_enemy_dodges(dice, board, enemy, hit, rules))
    if dodged:
        return story.end(board, Event(f"{enemy.name} dodges", "No damage.", "house/combat#dodge"))
    damage, dr = attacks.roll_damage(dice, who, weapon, hit, rules), rules.tier(enemy.tier).dr
    through = max(0, damage.total - dr)
    enemy = replace(enemy, lost=enemy.lost + min(through, hp(enemy, rules)))
    title = f"{enemy.name} takes {through}" + ("" if hp(enemy, rules) else " and is out")
    text = f"{damage.total} damage ({damage.text}), less DR {dr}. {hp(enemy, rules)} HP left."
    event = Event(title, text, "house/combat#attack", damage.dice, "good")
    return story.end(board.with_enemy(target, enemy), event)


def out_of_turn(board: Board, id: str) -> bool:
    return board.side != "gm" or id in board.acted


def enemy_attacks(
    dice: Dice,
    board: Board,
    id: str,
    target: str,
    harm: Harm,
    rules: Rules,
    *,
    dodging: bool = True,
) -> Outcome[Board]:
    """An attack in the players' turn, or a second one, costs Fear and is not the enemy's own action."""
    enemy, who, story = _standing(board, id, rules), board.member(target), Story()
    who.require_alive()
    if out_of_turn(board, id):
        board = story.follow(fear.spend(board, INTERRUPT, rules))
    else:
        board = replace(board, acted=(*board.acted, id))
    tier = rules.tier(enemy.tier)
    hit = story.follow(enemy_roll(dice, enemy.name, "Attack", tier.attack, tier.mark))
    if not hit.passed:
        return story.end(board)
    if dodging and (who.stand_in or not who.body.unconscious):
        who, dodge = story.follow(
            named(attacks.dodge(dice, who, Difficulty(hit.level), PLAINLY, rules))
        )
        if dodge.passed:
            event = Event(f"{who.name} dodges", "No damage.", "house/combat#dodge", tone="good")
            return story.end(board.with_member(target, who), event)
    damage = roll(dice, tier.damage, label="damage")
    total = max(0, damage.total)
    title = f"Tell {who.name}: {total} damage" if who.stand_in else f"{who.name} is hit for {total}"
    story.append(
        Event(title, f"{harm.title()}, before armour.", "house/combat#enemies", damage.dice, "bad")
    )
    if not who.stand_in:
        who = story.follow(wounds.hurt(dice, who, total, harm, rules))
    return story.end(board.with_member(target, who))


def next_side(dice: Dice, board: Board, rules: Rules) -> Outcome[Board]:
    """Hand over to the GM, or end the round. Whoever was dying all through it rolls CON."""
    if board.side == "players":
        return Outcome(
            replace(board, side="gm"), [Event("The GM's turn", "Each enemy acts once.", _TURNS)]
        )
    story = Story()
    for id in _dying(board):
        if id in board.dying:
            board = board.with_member(
                id, story.follow(wounds.cling_on(dice, board.member(id), rules))
            )
    text = "The players act, in any order."
    if any(who.stand_in for who in board.party.values()):
        text += " First, anybody who was dying all last round rolls CON."
    board = replace(board, round=board.round + 1, side="players", acted=(), dying=_dying(board))
    return story.end(board, Event(f"Round {board.round}", text, _TURNS))


def end_fight(board: Board, rules: Rules) -> Outcome[Board]:
    """Only the beaten who have something left to salvage stay on the board."""
    story = Story(
        [Event("The fight is over", "The beaten can be salvaged.", "house/armour#salvage")]
    )
    party = {
        id: who if who.stand_in else story.follow(wounds.come_round(who))
        for id, who in board.party.items()
    }
    return story.end(Board(board.fear, party, spoils(board, rules), dying=_dying(board)))


def spoils(board: Board, rules: Rules) -> dict[str, Enemy]:
    return {
        id: e for id, e in board.enemies.items() if e.tier and not e.salvaged and not hp(e, rules)
    }


def _dying(board: Board) -> tuple[str, ...]:
    party = board.party.items()
    return tuple(id for id, who in party if who.body.dying and not (who.body.dead or who.stand_in))


def _standing(board: Board, id: str, rules: Rules) -> Enemy:
    enemy = board.enemy(id)
    if not hp(enemy, rules):
        raise RulesError(f"{enemy.name} is out of the fight.")
    return enemy


def _enemy_dodges(
    dice: Dice, board: Board, enemy: Enemy, hit: Check, rules: Rules
) -> Outcome[tuple[Board, bool]]:
    story, mode, price = Story(), rules.options.enemy_dodge, rules.price(DODGE)
    if hit.level is Level.CRITICAL or mode == "never":
        return story.end((board, False))
    if mode == "fear":
        question = f"A hit. Pay {price.label} for {enemy.name} to dodge?"
        if board.fear < price.cost or dice.hear(question, [PAY, DECLINE]) == DECLINE:
            return story.end((board, False))
        board = story.follow(fear.spend(board, DODGE, rules))
    tier = rules.tier(enemy.tier)
    return story.end(
        (board, story.follow(enemy_roll(dice, enemy.name, "Dodge", tier.dodge, tier.mark)).passed)
    )
