"""A fight on the GM's board: the players act as one side, and then the GM acts with the enemies."""

from dataclasses import replace

from pyrules.dice import Dice, Roll
from pyrules.dice.questions import ANY_AMOUNT, Question
from pyrules.dice.replay import in_hands_of, roll_for
from pyrules.errors import RulesError, within
from pyrules.events import Event, EventList, Outcome, Tone
from pyrules.house.checks import Check, Difficulty, Level
from pyrules.house.gm import fear
from pyrules.house.gm.board import Enemy, GmBoard
from pyrules.house.health import wounds
from pyrules.house.orders import TakeDamage
from pyrules.house.rolls import attacks
from pyrules.house.rolls.attempts import PLAINLY, enemy_roll, named
from pyrules.house.rolls.terms import Terms
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character, Harm
from pyrules.house.tables import DODGE, INTERRUPT

MOST_ENEMIES = 30

_TURNS, _ENEMIES = "house/combat#turns", "house/combat#enemies"


def hp(enemy: Enemy, rules: Rules) -> int:
    return 0 if enemy.beaten else max(0, rules.tier(enemy.tier).hp - enemy.lost)


def with_hp(enemy: Enemy, left: int, rules: Rules) -> Enemy:
    most = rules.tier(enemy.tier).hp
    return replace(enemy, lost=most - within(left, 0, most, "Its HP"), beaten=not left)


def with_beaten_marked(board: GmBoard, rules: Rules) -> GmBoard:
    """Whoever is out under these rules stays out under any others."""
    marked = {id: replace(each, beaten=not hp(each, rules)) for id, each in board.enemies.items()}
    return replace(board, enemies=marked)


def targets(board: GmBoard) -> dict[str, Character]:
    """Whom an enemy can attack: the living, and those on their feet first."""
    alive = [(id, who) for id, who in board.party.items() if not who.body.dead]
    return dict(sorted(alive, key=lambda each: not each[1].is_awake))


def add_enemies(board: GmBoard, name: str, tier: int, count: int, rules: Rules) -> Outcome[GmBoard]:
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


def can_act(board: GmBoard, id: str) -> bool:
    return board.side == "players" and id not in board.acted and board.member(id).is_awake


def take_action(board: GmBoard, id: str) -> GmBoard:
    """Use up a player's one action of the round."""
    who = board.member(id)
    who.require_awake()
    if board.side != "players":
        raise RulesError("It is the GM's turn. Start the next round first.")
    if id in board.acted:
        raise RulesError(f"{who.name} has acted this round.")
    return replace(board, acted=(*board.acted, id))


def player_attacks(
    dice: Dice, board: GmBoard, id: str, weapon: str, target: str, terms: Terms, rules: Rules
) -> Outcome[GmBoard]:
    enemy, board, report = _standing(board, target, rules), take_action(board, id), EventList()
    board, raised = fear.pay_for(board, terms, rules)
    ours, theirs = in_hands_of(dice, id), in_hands_of(dice, target)
    terms = replace(terms, tier=enemy.tier)
    who, hit = report.follow(
        named(attacks.roll_to_hit(ours, board.member(id), weapon, terms, rules)), id
    )
    board = board.with_member(id, who)
    report.extend(raised)
    if not hit.passed:
        return report.end(board)
    board, dodged = report.follow(_enemy_dodges(theirs, board, enemy, hit, rules), target)
    if dodged:
        report.headline(_dodges(enemy.name, target, "plain"))
        return report.end(board)
    damage, dr = attacks.roll_damage(ours, who, weapon, hit, rules), rules.tier(enemy.tier).dr
    through = max(0, damage.total - dr)
    enemy = with_hp(enemy, max(0, hp(enemy, rules) - through), rules)
    title = f"{enemy.name} takes {through}" + ("" if hp(enemy, rules) else " and is out")
    text = f"{damage.total} damage ({damage.text}), less DR {dr}. {hp(enemy, rules)} HP left."
    report.headline(Event(title, text, "house/combat#attack", damage.dice, "good", concerns=target))
    return report.end(board.with_enemy(target, enemy))


def other_action(board: GmBoard, id: str, reloading: str = "") -> Outcome[GmBoard]:
    """A player's action that is no attack."""
    board, report = take_action(board, id), EventList()
    who = board.member(id)
    if reloading:
        return report.end(board.with_member(id, report.follow(attacks.reload(who, reloading), id)))
    return Outcome(board, [Event(f"{who.name} acts", "They aim, help or do something else.")])


def out_of_turn(board: GmBoard, id: str) -> bool:
    return board.side != "gm" or id in board.acted


def enemy_attacks(
    dice: Dice,
    board: GmBoard,
    id: str,
    target: str,
    harm: Harm,
    rules: Rules,
    *,
    dodging: bool = True,
) -> Outcome[GmBoard]:
    """An attack in the players' turn, or a second one, costs Fear and is not the enemy's own action."""
    enemy, who, report = _standing(board, id, rules), board.member(target), EventList()
    who.require_alive()
    if out_of_turn(board, id):
        board = report.follow(fear.spend(board, INTERRUPT, rules))
    else:
        board = replace(board, acted=(*board.acted, id))
    tier = rules.tier(enemy.tier)
    ours, theirs = in_hands_of(dice, id), in_hands_of(dice, target)
    hit = report.follow(enemy_roll(ours, enemy.name, "Attack", tier.attack, tier.mark), id)
    if not hit.passed:
        report.headline(Event(f"{enemy.name} misses {who.name}", rule=_ENEMIES, concerns=target))
        return report.end(board)
    if dodging and not who.body.unconscious:
        who, dodge = report.follow(
            named(attacks.dodge(theirs, who, Difficulty(hit.level), PLAINLY, rules)), target
        )
        if dodge.passed:
            report.headline(_dodges(who.name, target, "good"))
            return report.end(board.with_member(target, who))
    damage = roll_for(ours, "damage", tier.damage, label=f"{enemy.name}'s damage", span=ANY_AMOUNT)
    who = report.follow(_struck(theirs, who, damage, harm, rules), target)
    return report.end(board.with_member(target, who))


def _struck(
    dice: Dice, who: Character, damage: Roll, harm: Harm, rules: Rules
) -> Outcome[Character]:
    """A stand-in's player is told what to write down, and the board keeps count if it can."""
    total = max(0, damage.total)
    after, events = wounds.hurt(dice, who, total, harm, rules) if who.hp_is_known else (who, ())
    if not who.stand_in:
        text = f"{harm.title()}, before armour."
        blow = Event(f"{who.name} is hit for {total}", text, _ENEMIES, damage.dice, "bad")
        return Outcome(after, [blow.weighing("working"), *events])
    rolled_con = who.hp_is_known and wounds.calls_for_con(who, total, harm, rules)
    order = TakeDamage(total, harm, not after.body.unconscious if rolled_con else None)
    told = replace(order.event(who.name, _ENEMIES, damage.dice), tone="bad", weight="headline")
    counted = [each.weighing("working") if each.weight == "headline" else each for each in events]
    return Outcome(after, [told, *counted])


def _dodges(name: str, id: str, tone: Tone) -> Event:
    return Event(f"{name} dodges", "No damage.", "house/combat#dodge", tone=tone, concerns=id)


def next_side(dice: Dice, board: GmBoard, rules: Rules) -> Outcome[GmBoard]:
    """Hand over to the GM, or end the round. Whoever was dying all through it rolls CON."""
    if board.side == "players":
        return Outcome(
            replace(board, side="gm"), [Event("The GM's turn", "Each enemy acts once.", _TURNS)]
        )
    report = EventList()
    for id in _dying(board):
        if id in board.dying:
            board = board.with_member(
                id,
                report.follow(
                    wounds.dying_roll(in_hands_of(dice, id), board.member(id), rules), id
                ),
            )
    text = "The players act, in any order."
    if not all(who.hp_is_known for who in board.party.values()):
        text += " First, anybody who was dying all last round rolls CON."
    board = replace(board, round=board.round + 1, side="players", acted=(), dying=_dying(board))
    report.headline(Event(f"Round {board.round}", text, _TURNS))
    return report.end(board)


def end_fight(board: GmBoard, rules: Rules) -> Outcome[GmBoard]:
    """Only the beaten who have something left to salvage stay on the board."""
    beaten = spoils(board, rules)
    salvage = ("The beaten can be salvaged.", "house/armour#salvage") if beaten else ("", "")
    report = EventList([Event("The fight is over", *salvage)])
    party = {id: report.follow(wounds.come_round(who), id) for id, who in board.party.items()}
    return report.end(GmBoard(board.fear, party, beaten, dying=_dying(board)))


def spoils(board: GmBoard, rules: Rules) -> dict[str, Enemy]:
    return {
        id: e for id, e in board.enemies.items() if e.tier and not e.salvaged and not hp(e, rules)
    }


def _dying(board: GmBoard) -> tuple[str, ...]:
    return tuple(id for id, who in board.party.items() if who.is_dying)


def _standing(board: GmBoard, id: str, rules: Rules) -> Enemy:
    enemy = board.enemy(id)
    if not hp(enemy, rules):
        raise RulesError(f"{enemy.name} is out of the fight.")
    return enemy


def _enemy_dodges(
    dice: Dice, board: GmBoard, enemy: Enemy, hit: Check, rules: Rules
) -> Outcome[tuple[GmBoard, bool]]:
    report, mode, price = EventList(), rules.options.enemy_dodge, rules.price(DODGE)
    if hit.level is Level.CRITICAL or mode == "never":
        return report.end((board, False))
    if mode == "fear":
        text = f"A hit. Pay {price.label} for {enemy.name} to dodge?"
        question = Question(
            "pay to dodge", text, {"pay": "Dodge", "no": "Take the hit"}, "game master"
        )
        if board.fear < price.cost or dice.ask(question) == "no":
            return report.end((board, False))
        board = report.follow(fear.spend(board, DODGE, rules))
    tier = rules.tier(enemy.tier)
    return report.end(
        (board, report.follow(enemy_roll(dice, enemy.name, "Dodge", tier.dodge, tier.mark)).passed)
    )
