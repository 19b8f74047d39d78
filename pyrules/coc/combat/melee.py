"""Hand to hand: an attack against a defence, manoeuvres, surprise, and the odds of it all."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any, Literal, NamedTuple

from pyrules.coc.combat.attacks import require_in_hand
from pyrules.coc.combat.in_hand import can_drop
from pyrules.coc.combat.referee import Referee, Rolled
from pyrules.coc.combat.scene import Scene, arms, attacks_per_round, is_up
from pyrules.coc.options import Options
from pyrules.coc.orders import SetWeapon
from pyrules.coc.rolls.checks import Level, level_odds, net_dice
from pyrules.coc.rolls.contests import difficulty_against
from pyrules.coc.sheet.armoury import WEAPONS, Weapon
from pyrules.coc.sheet.character import Character, named
from pyrules.coc.sheet.stand_ins import known
from pyrules.coc.sheet_calls import least
from pyrules.dice.questions import Question, named_choices
from pyrules.dice.rolling import maximum
from pyrules.errors import RulesError
from pyrules.events import Event
from pyrules.tables import Origin, Table
from pyrules.wording import counted

Defence = Literal["dodge", "fight back", "manoeuvre", "none"]
Manoeuvre = Literal["trip", "disarm", "hold", "shove", "break free"]
Surprise = Literal["no", "bonus", "automatic"]
Modifiers = dict[str, int]
# One side's roll, which is still to be told what it needs.
Roller = Callable[..., Rolled]

SENSES = ("Listen", "Spot Hidden", "Psychology")


class Tie(NamedTuple):
    defence: str
    tie: str
    defender_wins: str


DEFENCES = Table(
    "coc/defences",
    "Defences",
    Origin.HANDBOOK,
    {"Defence": "defence", "Equal levels": "tie", "Defender does better": "defender_wins"},
    (
        Tie("Dodge", "a miss", "a miss"),
        Tie("Fight back", "a hit", "the attacker takes damage"),
        Tie("Manoeuvre", "a hit", "the defender's manoeuvre works"),
    ),
)


class Mismatch(NamedTuple):
    larger_by: str
    effect: str


MISMATCHES = Table(
    "coc/manoeuvres",
    "Manoeuvres and Build",
    Origin.BASE_GAME,
    {"Their Build is": "larger_by", "Your manoeuvre takes": "effect"},
    (
        Mismatch("yours or less", "no penalty"),
        Mismatch("1 more", "1 penalty die"),
        Mismatch("2 more", "2 penalty dice"),
        Mismatch("3 or more above", "a miracle: it cannot be done"),
    ),
)


@dataclass(frozen=True)
class Blow:
    """An attack and its defence, both chosen before any dice. An empty weapon means their best.

    With a `manoeuvre`, the weapon only lends its skill. `reply` is what the defender strikes back
    with, and `counter` their manoeuvre. `bonus` and `defender_bonus` are the Keeper's own dice.
    """

    target: str
    weapon: str = ""
    defence: Defence = "dodge"
    manoeuvre: Manoeuvre | None = None
    reply: str = ""
    counter: Manoeuvre = "trip"
    surprise: Surprise = "no"
    bonus: int = 0
    defender_bonus: int = 0


class Odds(NamedTuple):
    """The chances that the attack lands, that nothing does, and that the defender's reply does."""

    hit: Fraction
    neither: Fraction
    countered: Fraction


def judge(attack: Level, defence: Defence, reply: Level = Level.FAILURE) -> int:
    """1 if the attack lands, −1 if the defender does better, and 0 if both fail."""
    if max(attack, reply) < Level.REGULAR:
        return 0
    return 1 if attack > reply or (attack == reply and defence != "dodge") else -1


def exchange_odds(
    skill: int, defence: Defence, defender_skill: int = 0, bonus: int = 0, defender_bonus: int = 0
) -> Odds:
    """The exact odds of one exchange. `defender_skill` is whatever that defence rolls.

    >>> [float(chance) for chance in exchange_odds(50, "fight back", 50)]
    [0.4216, 0.25, 0.3284]
    """
    replies = {Level.FAILURE: Fraction(1)}
    if defence != "none":
        replies = level_odds(defender_skill, bonus=defender_bonus)
    chances = dict.fromkeys((1, 0, -1), Fraction())
    for attack, chance in level_odds(skill, bonus=bonus).items():
        for reply, other in replies.items():
            verdict = judge(attack, defence, reply)
            chances[max(verdict, 0) if defence == "dodge" else verdict] += chance * other
    return Odds(*chances.values())


def hand_weapon(who: Character, name: str = "") -> Weapon:
    """The weapon named, or else the one that promises most: skill times greatest damage."""
    weapons = tuple(each for each in arms(who) if not each.is_ranged)
    if name:
        require_in_hand(named((*weapons, *who.weapons), name))
        return named(weapons, name)
    return max(weapons, key=lambda each: who.skill(each.skill) * _most_damage(each))


def _most_damage(weapon: Weapon) -> int:
    try:
        return maximum(weapon.bands[0]) if weapon.bands else 0
    except RulesError:
        return 0


def build_penalty(ours: int, theirs: int, name: str) -> int:
    """Penalty dice, as a negative number, for a manoeuvre on `name`."""
    if theirs - ours >= 3:
        raise RulesError(f"{name} is {theirs - ours} Build larger: no manoeuvre can work.")
    return min(0, ours - theirs)


def attack_modifiers(scene: Scene, id: str, blow: Blow) -> Modifiers:
    target = scene.people[blow.target]
    dice = {
        "Outnumbered": int(scene.stance(blow.target).defences >= attacks_per_round(target)),
        "Prone target": int(target.body.prone),
        "Surprise": int(blow.surprise == "bonus"),
        "Build": _mismatch(scene.people[id], target) if blow.manoeuvre else 0,
        "The Keeper's dice": blow.bonus,
    }
    return {name: count for name, count in dice.items() if count}


def require_defence(scene: Scene, id: str, defence: str, options: Options) -> None:
    who = scene.people[id]
    if defence == "none":
        return
    if not is_up(who):
        raise RulesError(f"{who.name} is in no state to defend.")
    most = attacks_per_round(who)
    capped = who.role == "creature" and options.creature_defences == "capped"
    if capped and defence != "dive" and scene.stance(id).defences >= most:
        raise RulesError(f"{who.name} has had its {counted(most, 'defence')} for this round.")


def prospect(scene: Scene, id: str, blow: Blow, options: Options) -> Odds | None:
    """The odds of a blow, if both skills are known. One that cannot be struck is refused."""
    ours, theirs = _sides(scene, id, blow, options)
    skill = known(scene.people[id], ours.skill)
    defender_skill = known(scene.people[blow.target], theirs.skill) if theirs.skill else 0
    if skill is None or defender_skill is None:
        return None
    if blow.surprise == "automatic":
        fumble = level_odds(skill, bonus=ours.bonus)[Level.FUMBLE]
        return Odds(1 - fumble, fumble, Fraction())
    return exchange_odds(skill, blow.defence, defender_skill, ours.bonus, theirs.bonus)


def exchange(ref: Referee[Any], id: str, blow: Blow) -> str:
    """Roll both sides and deal with the result. Gives whoever a manoeuvre has worked on, if anybody."""
    target = blow.target
    if target == id or target not in ref.scene.people:
        raise RulesError("Choose somebody else to attack.", "target")
    ours, theirs = _sides(ref.scene, id, blow, ref.options)
    strike = partial(ref.roll, id, ours.skill, bonus=ours.bonus)
    if blow.surprise == "automatic":
        attack = strike(needs=None)
        verdict = int(attack.level is not Level.FUMBLE)
    elif blow.defence == "none":
        attack = strike()
        verdict = int(ref.settle(attack, lambda level: level >= Level.REGULAR))
    else:
        guard = partial(ref.roll, target, theirs.skill, bonus=theirs.bonus)
        attack, reply = roll_both(ref, id, strike, target, guard, blow.defence)
        verdict = oppose(ref, attack, blow.defence, reply)
    ref.headline(_headline(ref, id, blow, verdict))
    if verdict > 0:
        return _land(
            ref, attack, target, blow.weapon, blow.manoeuvre, attack.level >= Level.EXTREME
        )
    if verdict < 0 and blow.defence != "dodge":
        counter = blow.counter if blow.defence == "manoeuvre" else None
        return _land(ref, reply, id, blow.reply, counter, extreme=False)
    return ""


def roll_both(
    ref: Referee[Any], id: str, strike: Roller, target: str, guard: Roller, defence: Defence
) -> tuple[Rolled, Rolled]:
    """The attack and its defence. A stand-in rolls last, so that their Luck knows what to beat."""
    if ref.who(id).stand_in and not ref.who(target).stand_in:
        reply = guard()
        return strike(needs=least(lambda level: judge(level, defence, reply.level) > 0)), reply
    attack = strike()
    return attack, roll_reply(ref, attack, target, guard, defence)


def roll_reply(
    ref: Referee[Any], attack: Rolled, id: str, guard: Roller, defence: Defence
) -> Rolled:
    needs = least(lambda level: judge(attack.level, defence, level) < 0)
    return guard(needs=needs, wasted=_is_needless(ref.scene, attack, id, defence))


def oppose(ref: Referee[Any], attack: Rolled, defence: Defence, reply: Rolled) -> int:
    """Judge an attack against a defence, which is counted. One that works brings the prone to their feet."""
    ref.stand(reply.id, defences=ref.scene.stance(reply.id).defences + 1)
    ref.settle(attack, lambda level: judge(level, defence, reply.level) > 0)
    verdict = judge(attack.level, defence, reply.level)
    if verdict or not _is_needless(ref.scene, attack, reply.id, defence):
        ref.settle(reply, lambda level: judge(attack.level, defence, level) < 0)
    if verdict < 0 and _may_rise(ref.scene, reply.id):
        ref.set_prone(reply.id, False)
        title, text = f"{ref.name(reply.id)} gets up", "A successful defence lets them stand."
        ref.tell(Event(title, text, "coc/combat#prone", concerns=reply.id))
    return verdict


def _may_rise(scene: Scene, id: str) -> bool:
    return scene.people[id].body.prone and not scene.stance(id).held


def _is_needless(scene: Scene, attack: Rolled, id: str, defence: Defence) -> bool:
    """Luck would be wasted on dodging a blow that misses anyway."""
    return defence == "dodge" and not (attack.passed or _may_rise(scene, id))


def notice(ref: Referee[Any], id: str, target: str) -> bool:
    """Whether `target` sees an attack coming. They roll their keenest sense against its Stealth."""
    who = ref.who(target)
    sense = max(SENSES, key=who.skill)
    noticed = ref.passes(target, sense, difficulty_against(ref.who(id).skill("Stealth")))
    title = f"{who.name} sees it coming" if noticed else f"{who.name} is taken by surprise"
    text = "They defend as usual." if noticed else "They get no defence."
    ref.headline(Event(title, text, "coc/combat#surprise"))
    return noticed


class _Side(NamedTuple):
    skill: str
    bonus: int


def _sides(scene: Scene, id: str, blow: Blow, options: Options) -> tuple[_Side, _Side]:
    who, target = scene.people[id], scene.people[blow.target]
    target.require_alive()
    require_defence(scene, blow.target, blow.defence, options)
    if blow.surprise != "no" and blow.defence != "none":
        raise RulesError(f"{target.name} is taken by surprise, and gets no defence.")
    bonus = sum(attack_modifiers(scene, id, blow).values())
    skills = {"none": "", "dodge": "Dodge"}
    skill = skills.get(blow.defence, hand_weapon(target, blow.reply).skill)
    theirs = blow.defender_bonus + (_mismatch(target, who) if blow.defence == "manoeuvre" else 0)
    return _Side(hand_weapon(who, blow.weapon).skill, net_dice(bonus)), _Side(
        skill, net_dice(theirs)
    )


def _mismatch(who: Character, target: Character) -> int:
    return build_penalty(who.build, target.build, target.name)


def _headline(ref: Referee[Any], id: str, blow: Blow, verdict: int) -> Event:
    ours, theirs, rule = ref.name(id), ref.name(blow.target), "coc/combat#exchange"
    if verdict > 0:
        verb = "outmanoeuvres" if blow.manoeuvre else "hits"
        return Event(f"{ours} {verb} {theirs}", rule=rule, tone="good")
    if verdict == 0:
        return Event(f"{ours} misses {theirs}", rule=rule)
    verbs = {"dodge": "dodges", "fight back": "strikes back at", "manoeuvre": "outmanoeuvres"}
    return Event(f"{theirs} {verbs[blow.defence]} {ours}", rule=rule, tone="bad")


def _land(
    ref: Referee[Any],
    rolled: Rolled,
    victim: str,
    weapon: str,
    manoeuvre: Manoeuvre | None,
    extreme: bool,
) -> str:
    if manoeuvre is None:
        held = hand_weapon(ref.who(rolled.id), weapon)
        ref.wound_with(rolled.id, victim, held, extreme=extreme, heard=rolled.heard)
        return ""
    name, text = ref.name(victim), ""
    ref.stand(victim, aiming=False)
    if manoeuvre == "trip":
        ref.set_prone(victim, True)
    elif manoeuvre == "disarm":
        text = _disarm(ref, victim)
    elif manoeuvre == "hold":
        ref.stand(victim, held=True, holder=rolled.id)
    elif manoeuvre == "break free":
        ref.stand(rolled.id, held=False)
    effects = {
        "trip": "is knocked prone",
        "disarm": "is disarmed",
        "hold": "is held fast",
        "shove": "is shoved aside",
        "break free": "loses their grip",
    }
    ref.tell(Event(f"{name} {effects[manoeuvre]}", text, "coc/combat#manoeuvres", concerns=victim))
    return victim


def _disarm(ref: Referee[Any], id: str) -> str:
    """Says what falls. The Keeper is asked if there is a choice, or if it might be a claw."""
    who = ref.who(id)
    ref.stand(id, readied=False)
    held = {each.name: each for each in arms(who) if can_drop(each)}
    name = next(iter(held), "")
    if len(held) > 1 or (held and not (name in WEAPONS or held[name].is_ranged)):
        choices = named_choices(held) | {"-": "Nothing"}
        name = ref.dice.ask(
            Question("dropped", f"What does {who.name} drop?", choices, "game master")
        )
    if name not in held:
        return ""
    ref.order(id, SetWeapon(name, "dropped"))
    return f"The {name} is on the ground until they pick it up."
