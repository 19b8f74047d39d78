"""Spells in any scene: casting one over several rounds, and a contest of POW with its victim."""

from dataclasses import replace
from typing import Any

from pyrules.coc.combat import turns
from pyrules.coc.combat.referee import Referee
from pyrules.coc.combat.scene import Casting
from pyrules.coc.magic import spells
from pyrules.coc.rolls.checks import Level
from pyrules.coc.rolls.opposed import winner
from pyrules.coc.sheet.character import Character, Spell, named, swapped
from pyrules.coc.sheet.stand_ins import known
from pyrules.coc.sheet_calls import least
from pyrules.dice.questions import Question
from pyrules.errors import RulesError
from pyrules.events import Event
from pyrules.wording import counted

RULE = "coc/magic#casting"
_CONTEST = "coc/contests#opposed"
_EDGES = {"1": "The caster's", "0": "The same", "-1": "The target's"}


def castable(who: Character) -> list[Spell]:
    """The Keeper's characters know every spell that they have."""
    return [each for each in who.spells if each.stage != "unlearned" or who.role != "investigator"]


def restate(ref: Referee[Any], id: str, spell: Spell) -> None:
    """Write down a spell's costs, which a stat block seldom gives."""
    who = ref.who(id)
    ref.put(id, replace(who, spells=swapped(who.spells, spell)))


def begin(ref: Referee[Any], id: str, name: str, target: str = "", opposed: bool = False) -> None:
    """It takes the whole turn. A spell of several rounds takes one turn in each, and works in the last."""
    turns.require_unspent(ref, id)
    who = ref.who(id)
    spell = named(who.spells, name)
    if spell not in castable(who):
        raise RulesError(f"{who.name} must learn {name} before casting it.")
    if not ref.scene.attacks_left(id):
        raise RulesError(f"{who.name} dived for cover, and cannot cast this turn.")
    if target:
        ref.who(target).require_alive()
    if opposed and target in ("", id):
        raise RulesError("A contest of POW needs somebody else as its target.", "target")
    _work(ref, id, Casting(name, max(1, spell.rounds), target, opposed))


def carry_on(ref: Referee[Any], id: str) -> None:
    turns.require_turn(ref, id)
    _work(ref, id, _under_way(ref, id))


def break_off(ref: Referee[Any], id: str, backlash: bool = False) -> None:
    """The caster is distracted, or gives up. The Keeper may add the `backlash` of a failed push."""
    name = _under_way(ref, id).spell
    ref.interrupt(id, backlash)
    if not ref.events:
        ref.tell(Event(f"{ref.name(id)} stops casting {name}", concerns=id))


def _under_way(ref: Referee[Any], id: str) -> Casting:
    name = ref.name(id)
    casting: Casting | None = ref.scene.stance(id).casting
    if casting is None:
        raise RulesError(f"{name} is not casting a spell.")
    return casting


def _work(ref: Referee[Any], id: str, casting: Casting) -> None:
    ref.stand(id, casting=None, aiming=False)
    if casting.turns > 1:
        ref.stand(id, casting=replace(casting, turns=casting.turns - 1))
        text = (
            f"{counted(casting.turns - 1, 'more round')} to go. Any blow that lands will stop it."
        )
        ref.tell(Event(f"{ref.name(id)} is casting {casting.spell}", text, RULE, concerns=id))
    else:
        _release(ref, id, casting)


def _release(ref: Referee[Any], id: str, casting: Casting) -> None:
    name, target = casting.spell, casting.target if casting.target in ref.scene.people else ""
    who, events = spells.cast(ref.dice_of(id), ref.who(id), name, ref.options, timed=False)
    ref.paid(id, who, events)
    spell = named(who.spells, name)
    title = f"{who.name} casts {name}" + (f" on {ref.name(target)}" if target else "")
    if who.role == "investigator" and spell.stage != "cast":
        ref.headline(Event(f"{who.name} fails to cast {name}", rule=RULE, tone="bad", concerns=id))
    elif casting.opposed and target and not ref.who(target).body.dead:
        ref.headline(_verdict(ref, id, target, spell))
    else:
        ref.headline(Event(title, spell.notes, RULE, tone="great", concerns=target or id))


def _verdict(ref: Referee[Any], id: str, target: str, spell: Spell) -> Event:
    won, caster, victim = _contest(ref, id, target), ref.name(id), ref.name(target)
    if won > 0:
        text = f"{caster} wins the contest of POW. {spell.notes}".strip()
        if ref.who(id).role == "investigator":
            text += " The winner may roll to grow in POW."
        title = f"{spell.name} takes hold of {victim}"
        return Event(title, text, _CONTEST, tone="dire", concerns=target)
    why = f"{victim} wins the contest of POW" if won else "The contest of POW is a stalemate"
    text = f"{why}. The spell is paid for all the same."
    return Event(f"{victim} resists {spell.name}", text, _CONTEST, tone="good", concerns=target)


def _contest(ref: Referee[Any], id: str, target: str) -> int:
    """As `winner` gives it. Either may spend Luck: the caster to win, and the target not to lose."""
    ours = ref.roll(id, "POW", purpose="to overcome")
    our_power, their_power = (known(ref.who(each), "POW") for each in (id, target))
    needs = least(lambda level: winner(ours.level, our_power or 0, level, their_power or 0) <= 0)
    theirs = ref.roll(target, "POW", purpose="to resist", needs=needs)
    if our_power is None or their_power is None:
        # A POW that nobody has said is asked about only if a tie, rolled or bought, turns on it.
        behind = min(ours, theirs, key=lambda each: each.level)
        can_tie = ours.level == theirs.level or (
            behind.own and ref.who(behind.id).role == "investigator"
        )
        our_power = their_power = 0
        if can_tie and max(ours.level, theirs.level) >= Level.REGULAR:
            text = f"{ref.name(id)} casts on {ref.name(target)}. Whose POW is higher?"
            our_power = int(ref.dice.ask(Question("higher POW", text, _EDGES, "game master")))
    ref.settle(ours, lambda level: winner(level, our_power, theirs.level, their_power) > 0)
    ref.settle(theirs, lambda level: winner(ours.level, our_power, level, their_power) <= 0)
    return winner(ours.level, our_power, theirs.level, their_power)
