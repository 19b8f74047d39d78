"""Rolling a turn's shooting: the target's response, malfunctions, hits and ammunition."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pyrules.coc.combat import melee
from pyrules.coc.combat.attacks import is_extreme, malfunction
from pyrules.coc.combat.firearms import (
    Fire,
    Shot,
    band_of,
    needs_no_loading,
    plan,
    ranged_weapon,
    skill_for,
)
from pyrules.coc.combat.referee import Referee, Rolled
from pyrules.coc.combat.scene import Scene
from pyrules.coc.options import Options
from pyrules.coc.orders import SetWeapon, SpendRounds
from pyrules.coc.rolls.checks import Level
from pyrules.coc.rolls.fitness import require_fit
from pyrules.coc.sheet.character import named
from pyrules.coc.sheet_calls import RollJam
from pyrules.dice import Scripted
from pyrules.dice.questions import Question, named_choices
from pyrules.errors import RulesError
from pyrules.events import Event
from pyrules.wording import counted, listed

# Takes the damage of each bullet to a target that is no person.
Landing = Callable[[list[int]], None]


class _Hit(NamedTuple):
    """`nth` says which it was, in a turn of several shots."""

    shot: Shot
    rolled: Rolled
    nth: str


class _Shots(NamedTuple):
    """The rolls that hit, the level of every roll, and the number of bullets spent."""

    hits: list[_Hit]
    levels: list[Level]
    fired: int


def require_response(scene: Scene, id: str, fire: Fire, options: Options) -> None:
    """Refuse a response that this attack does not allow."""
    thrown = ranged_weapon(scene.people[id], fire.weapon).thrown
    if fire.response == "none":
        return
    if fire.sprays[0].target not in scene.people:
        raise RulesError("Only a person can answer a shot.")
    melee.require_defence(scene, fire.sprays[0].target, fire.response, options)
    if fire.response == "dodge" and not thrown:
        raise RulesError("Nobody dodges a bullet or an arrow. Dive for cover instead.")
    if fire.response == "fight back" and not thrown and options.fighting_back == "thrown":
        raise RulesError("At this table, nobody fights back against gunfire.")
    if fire.response == "fight back" and fire.band:
        raise RulesError("Fighting back needs the attacker within a fifth of your DEX, in feet.")


def dive(ref: Referee[Any], id: str, bonus: int = 0) -> None:
    """It costs the next attack, whether or not it works. One dive lasts the round."""
    if ref.scene.stance(id).covered:
        return
    is_free = ref.options.diving == "free"
    covered = is_free or ref.passes(id, "Dodge", bonus=bonus, purpose="to dive for cover")
    ref.stand(id, dived=True, covered=covered, aiming=False)
    title = f"{ref.name(id)} dives {'for cover' if covered else 'too late'}"
    text = "The diver's next attack is lost."
    if covered:
        text = f"The shooter takes a penalty die. {text}"
    ref.headline(Event(title, text, "coc/firearms#dive", concerns=id))


def shoot(ref: Referee[Any], id: str, fire: Fire, land: Landing | None = None) -> None:
    """Roll every shot, and then the damage of each bullet that hit."""
    targets = list(dict.fromkeys(each.target for each in fire.sprays if each.target))
    for target in targets:
        ref.who(target).require_alive()
    if id in targets:
        raise RulesError("Choose somebody else to shoot at.", "target")
    plan(ref.scene, id, fire, ref.options)
    require_response(ref.scene, id, fire, ref.options)
    require_fit(ref.dice, ref.who(id))
    for target in targets if fire.response == "dive" else ():
        if ref.scene.can_act(target):
            dive(ref, target)
    shots = _pull_trigger(ref, id, fire)
    ref.stand(id, aiming=False)
    bullets = [
        (hit, extreme) for hit in shots.hits for extreme in _bullets(hit.shot, hit.rolled.level)
    ]
    _strike_home(ref, id, fire, bullets, land)
    _let_go(ref, id, fire.weapon)
    # With nobody on a board to hit, the levels are what the player has to call out.
    called = [] if targets or land else shots.levels
    ref.headline(_headline(ref, id, fire, len(bullets), shots.fired, called))


def _strike_home(
    ref: Referee[Any],
    id: str,
    fire: Fire,
    bullets: list[tuple[_Hit, bool]],
    land: Landing | None,
) -> None:
    """Each bullet is the hit that it is part of, and whether its damage is extreme."""
    weapon, damage = ranged_weapon(ref.who(id), fire.weapon), band_of(ref.who(id), fire).damage
    totals = []
    for (shot, rolled, nth), extreme in bullets:
        heard = rolled.heard
        if not shot.target:
            with ref.as_working(len(bullets) > 1):
                total = ref.damage(
                    id, weapon, text=damage, extreme=extreme, heard=heard, occasion=nth
                )
            totals.append(total)
        elif not ref.who(shot.target).body.dead:
            ref.wound_with(
                id, shot.target, weapon, text=damage, extreme=extreme, heard=heard, occasion=nth
            )
    if totals and land:
        land(totals)
    elif totals and len(bullets) > 1:
        text = "Armour counts against each."
        ref.tell(Event(f"{listed(totals)} damage", text, "coc/weapons#damage", tone="good"))


def _let_go(ref: Referee[Any], id: str, name: str) -> None:
    """A hand weapon that has been thrown lies where it fell."""
    if not named(ref.who(id).weapons, name).is_ranged:
        ref.order(id, SetWeapon(name, "dropped"))


def _pull_trigger(ref: Referee[Any], id: str, fire: Fire) -> _Shots:
    shots = plan(ref.scene, id, fire, ref.options)
    weapon = ranged_weapon(ref.who(id), fire.weapon)
    hits, levels, fired = [], [], 0
    # By whether the shot was only called out, when its player may have kept count themselves.
    spent: Counter[bool] = Counter()
    for number, shot in enumerate(shots, 1):
        kind = "shot" if fire.mode == "single" else "volley"
        nth = f"{kind} {number}" if len(shots) > 1 else ""
        skill = skill_for(weapon, fire.mode)
        rolled = ref.roll(
            id,
            skill,
            shot.difficulty,
            shot.bonus,
            purpose=nth and f"for {nth}",
            called=nth,
            malfunction=weapon.malfunction,
            needs=shot.needed,
        )
        if "Load and fire" in fire.modifiers and weapon.loaded != weapon.capacity:
            spent[rolled.called_out] -= 1
        if weapon.malfunction and (rolled.number or 0) >= weapon.malfunction:
            _misfire(ref, rolled, fire)
            spent[rolled.called_out] += 0 if weapon.jams else 1
            break
        levels.append(rolled.level)
        fired += shot.bullets + shot.wasted
        spent[rolled.called_out] += shot.bullets + shot.wasted
        if number == 1 and fire.response in ("dodge", "fight back"):
            verdict = _answer(ref, fire, shot, rolled)
        else:
            verdict = ref.settle(rolled, shot.needed.__le__)
        if verdict < 0:
            break
        if verdict:
            hits.append(_Hit(shot, rolled, nth))
        elif rolled.level is Level.FUMBLE and "Into a melee" in fire.modifiers:
            hits += _stray(ref, shot, rolled, nth)
    for heard, rounds in spent.items():
        if rounds and not needs_no_loading(weapon):
            ref.order(id, SpendRounds(weapon.name, rounds, heard=heard))
    return _Shots(hits, levels, fired)


def _answer(ref: Referee[Any], fire: Fire, shot: Shot, rolled: Rolled) -> int:
    """An opposed shot. As in a melee, −1 means that the target has had the better of it."""
    target, dodging = ref.who(shot.target), fire.response == "dodge"
    weapon = melee.hand_weapon(target)
    if rolled.level < shot.needed and rolled.passed:
        rolled = rolled._replace(level=Level.FAILURE, own=None)
    defence: melee.Defence = "dodge" if dodging else "fight back"
    guard = partial(ref.roll, shot.target, "Dodge" if dodging else weapon.skill)
    reply = melee.roll_reply(ref, rolled, shot.target, guard, defence)
    verdict = melee.oppose(ref, rolled, defence, reply)
    if verdict < 0:
        title = f"{target.name} {'dodges' if dodging else 'strikes first'}"
        ref.tell(Event(title, rule="coc/firearms#close", concerns=shot.target))
        if not dodging:
            ref.wound_with(shot.target, rolled.id, weapon, extreme=False, heard=reply.heard)
    return verdict


def _bullets(shot: Shot, level: Level) -> list[bool]:
    """For each bullet that hits, whether it does extreme damage."""
    half = max(1, shot.bullets // 2)
    if level < Level.EXTREME:
        return [False] * half
    extreme = half if is_extreme(level, shot.difficulty) else 0
    return [index < extreme for index in range(shot.bullets)]


def _stray(ref: Referee[Any], shot: Shot, rolled: Rolled, nth: str) -> list[_Hit]:
    """A fumble into a melee finds the friend there who has the least Luck."""
    others = {
        id: who.name + ("" if who.luck is None else f", Luck {who.luck}")
        for id, who in ref.scene.people.items()
        if id not in (rolled.id, shot.target) and not who.body.dead
    }
    text = "It hits the friend in that melee who has the least Luck."
    ref.tell(Event("A stray shot", text, "coc/firearms#modifiers", tone="dire"))
    if not others:
        return []
    choices = others | {"nobody": "Nobody here"}
    answer = ref.dice.ask(
        Question("stray", f"A fumble. {text} Who is that?", choices, "game master")
    )
    if answer not in others:
        return []
    return [_Hit(shot._replace(target=answer, bullets=1), rolled, nth)]


def _misfire(ref: Referee[Any], rolled: Rolled, fire: Fire) -> None:
    """A player who calls out a jam rolls how long it takes to clear."""
    id, dice = rolled.id, ref.dice_of(rolled.id)
    weapon = ranged_weapon(ref.who(id), fire.weapon)
    if rolled.heard and weapon.jams:
        text = f"How many rounds will {ref.name(id)}'s jam take to clear?"
        rounds = dice.ask(Question("jam", text, named_choices(range(1, 7)), call=RollJam()))
        dice = Scripted([int(rounds)])
    (_, labour), events = malfunction(dice, weapon)
    ref.stand(id, labour=labour)
    ref.tell(*events)
    if weapon.jams:
        ref.order(id, SetWeapon(weapon.name, "jammed", heard=rolled.called_out))


def _headline(
    ref: Referee[Any], id: str, fire: Fire, hits: int, fired: int, called: list[Level]
) -> Event:
    who = ref.who(id)
    weapon = ranged_weapon(who, fire.weapon)
    title = f"{who.name}: {counted(hits, 'hit') if hits else 'no hits' if fired else 'no shot'}"
    left = "" if needs_no_loading(weapon) or who.stand_in else f", {weapon.loaded} left"
    text = f"{weapon.name}: {fired} {'thrown' if weapon.thrown else 'fired'}{left}."
    if called:
        text = f"{', '.join(level.label for level in called)}. {text}"
    rule = "coc/firearms#range" if fire.mode == "single" else "coc/firearms#automatic"
    return Event(title, text, rule, tone="good" if hits else "bad", concerns=id)
