"""The Sanity roll, and the insanity that a loss can bring."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.rolls.checks import Check, Level, check_for
from pyrules.coc.rolls.fitness import require_fit
from pyrules.coc.sanity.bouts import begin_bout
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.skills import MYTHOS
from pyrules.dice import Dice
from pyrules.dice.notation import parse
from pyrules.dice.questions import ANY_AMOUNT
from pyrules.dice.replay import roll_for
from pyrules.dice.rolling import maximum
from pyrules.errors import RulesError
from pyrules.events import Die, Event, EventList, Outcome
from pyrules.wording import counted

# Losing this much at once calls for the INT roll.
GREAT_LOSS = 5


class Loss(NamedTuple):
    passed: str
    failed: str

    @property
    def most(self) -> int:
        return max(0, maximum(self.failed))


class Shock(NamedTuple):
    passed: bool
    amount: int
    thrown: tuple[Die, ...] = ()


@dataclass(frozen=True)
class Horror:
    """`name` is the kind of horror that one grows used to. `alone` means that nobody sees a bout."""

    name: str = ""
    mythos: bool = False
    alone: bool = False


UNNAMED = Horror()


def read_loss(text: str) -> Loss:
    """A single amount is lost whether the roll passes or fails.

    >>> read_loss("1/1D6+1")
    Loss(passed='1', failed='1D6+1')
    """
    parts = parse(text).parts
    if len(parts) > 2 or any(part.bonuses for part in parts):
        raise RulesError("Write a Sanity loss as pass/fail, such as 1/1D6.", "loss")
    return Loss(parts[0].text, parts[-1].text)


def sanity_check(dice: Dice, who: Character, bonus: int = 0) -> Outcome[Check]:
    """A bare roll against Sanity. It has no levels but the fumble."""
    result = check_for(
        dice, "Sanity", who.value("Sanity"), bonus=bonus, label=f"{who.name}'s Sanity"
    )
    event = result.event("Sanity", "coc/sanity#roll")
    if result.level is not Level.FUMBLE:
        verdict = "passed" if result.passed else "failed"
        event = replace(
            event, title=f"Sanity roll {verdict}", tone="good" if result.passed else "bad"
        )
    return Outcome(result, [event])


def sanity_roll(
    dice: Dice, who: Character, loss: str, horror: Horror = UNNAMED, options: Options = DEFAULTS
) -> Outcome[Character]:
    """The whole procedure: the roll, the loss, and any insanity and bout."""
    require_fit(dice, who)
    sides = read_loss(loss)
    if who.value("Sanity") == 0:
        raise RulesError(f"{who.name} has no Sanity left to lose.")
    if who.mind.bout:
        return Outcome(who, [SHELTERED])
    report = EventList()
    passed, amount, thrown = report.follow(roll_loss(dice, who, sides))
    who = report.follow(lose_sanity(dice, who, amount, horror, options, thrown, sides.most))
    return report.end(who) if passed else report.end(who, INVOLUNTARY)


def roll_loss(dice: Dice, who: Character, sides: Loss) -> Outcome[Shock]:
    """The roll and what it will cost, with nothing yet taken off."""
    result, events = sanity_check(dice, who)
    if result.level is Level.FUMBLE:
        text = f"A fumble costs all of {sides.failed}."
        worst = Event("The worst of it", text, "coc/sanity#roll", weight="working")
        return Outcome(Shock(False, sides.most), [*events, worst])
    side = sides.passed if result.passed else sides.failed
    lost = roll_for(dice, "Sanity lost", side, span=ANY_AMOUNT)
    return Outcome(Shock(result.passed, max(0, lost.total), lost.dice), events)


INVOLUNTARY = Event(
    "An involuntary act",
    "You cry out, flinch, freeze or drop something. The Keeper chooses.",
    "coc/sanity#roll",
)
SHELTERED = Event(
    "No Sanity is lost",
    "A bout of madness shields you. End the bout once it has passed.",
    "coc/sanity#bouts",
)


def lose_sanity(
    dice: Dice,
    who: Character,
    amount: int,
    horror: Horror = UNNAMED,
    options: Options = DEFAULTS,
    thrown: tuple[Die, ...] = (),
    cap: int | None = None,
) -> Outcome[Character]:
    """Lose `amount`, shown by the dice `thrown`. A named horror never takes more than `cap` in all."""
    if who.mind.bout:
        return Outcome(who, [SHELTERED])
    report, before = EventList(), who.value("Sanity")
    who, amount = report.follow(_soften(who, max(0, amount), horror, options, cap))
    if not amount or not before:
        return report.end(who, Event("No Sanity is lost", rule="coc/sanity#roll", dice=thrown))
    who = _deduct(who, amount)
    report.append(
        Event(f"{amount} Sanity lost", f"{who.sanity} left.", "coc/sanity#roll", thrown, "bad")
    )
    return report.end(report.follow(_go_insane(dice, who, amount, horror)))


def tally_loss(who: Character, amount: int) -> Outcome[Character]:
    """A loss that no shock brought. It counts towards the day, and any madness is left to the Keeper."""
    who, rule = _deduct(who, amount), "coc/sanity#indefinite"
    lost, limit = who.mind.lost_today, daily_limit(who)
    if who.sanity == 0:
        event = Event("No Sanity is left", "The insanity is permanent.", rule, tone="dire")
    elif lost >= limit and not who.mind.indefinite:
        text = "That is enough for indefinite insanity. If the Keeper agrees, tick it under Edit."
        event = Event(f"Lost today: {lost} of {limit}", text, rule, tone="dire")
    else:
        text = "Nothing is rolled for insanity or a bout."
        event = Event(f"Lost today: {lost} of {limit}", text, rule, weight="working")
    return Outcome(who, [event])


def daily_limit(who: Character) -> int:
    """The loss in one day that brings indefinite insanity: a fifth, rounded up."""
    dawn = who.mind.sanity_at_dawn
    return -(-((who.sanity or 0) if dawn is None else dawn) // 5)


def gain_mythos(who: Character, points: int, rule: str = "coc/sanity#mythos") -> Outcome[Character]:
    """Maximum Sanity falls to match. Coming down to it is not a loss."""
    who = who.with_value(MYTHOS, min(99, who.skill(MYTHOS) + points))
    text = f"Maximum Sanity is now {who.max_sanity}."
    if who.sanity is not None and who.sanity > who.max_sanity:
        who = replace(who, sanity=who.max_sanity)
        text += " Your Sanity falls to meet it."
    return Outcome(who, [Event(f"{MYTHOS} rises to {who.skill(MYTHOS)}", text, rule)])


def reality_check(
    dice: Dice, who: Character, alone: bool = False, options: Options = DEFAULTS
) -> Outcome[Character]:
    rule = "coc/sanity#reality"
    if who.mind.bout:
        raise RulesError("During a bout the Keeper plays you. End the bout first.")
    require_fit(dice, who)
    report = EventList()
    if report.follow(sanity_check(dice, who)).passed:
        text = "No delusion troubles you until you next lose Sanity."
        return report.end(
            who.with_mind(clear_headed=True), Event("You see truly", text, rule, tone="good")
        )
    return report.end(report.follow(lose_sanity(dice, who, 1, Horror(alone=alone), options)))


def new_day(who: Character) -> Outcome[Character]:
    """The day's losses start again."""
    who = who.with_mind(lost_today=0, sanity_at_dawn=None)
    text = f"Losing {daily_limit(who)} Sanity today brings indefinite insanity."
    event = Event("A new day", text, "coc/sanity#indefinite")
    return Outcome(who, [] if who.sanity is None else [event])


def _deduct(who: Character, amount: int) -> Character:
    before, mind = who.value("Sanity"), who.mind
    return replace(who, sanity=max(0, before - amount)).with_mind(
        lost_today=mind.lost_today + amount,
        sanity_at_dawn=before if mind.sanity_at_dawn is None else mind.sanity_at_dawn,
        clear_headed=False,
    )


def _soften(
    who: Character, amount: int, horror: Horror, options: Options, cap: int | None
) -> Outcome[tuple[Character, int]]:
    rule, report = "coc/sanity#habituation", EventList()
    if options.hardening and (who.mind.hardened or who.skill(MYTHOS) > who.value("Sanity")):
        report.append(
            Event("Hardened", f"You know too much: {amount} is halved.", rule, weight="working")
        )
        who, amount = who.with_mind(hardened=True), amount // 2
    if horror.name and cap is not None:
        met = who.mind.horrors
        name = next(
            (each for each in met if each.casefold() == horror.name.casefold()), horror.name
        )
        room = max(0, cap - met.get(name, 0))
        if amount > room:
            text = (
                f"It can cost you {cap} in all, and you have already lost {cap - room} to it. "
                f"You lose {room}, not {amount}."
            )
            report.append(Event(f"Getting used to it: {name}", text, rule))
        if amount := min(amount, room):
            who = who.with_mind(horrors={**met, name: met.get(name, 0) + amount})
    return report.end((who, amount))


def _go_insane(dice: Dice, who: Character, lost: int, horror: Horror) -> Outcome[Character]:
    report, mind = EventList(), who.mind
    if who.sanity == 0:
        text = f"{who.name} now belongs to the Keeper."
        return report.end(
            who, Event("Permanently insane", text, "coc/sanity#permanent", tone="dire")
        )
    if mind.lost_today >= daily_limit(who) and not mind.indefinite:
        text = f"{mind.lost_today} lost in a day is a fifth or more of {mind.sanity_at_dawn}."
        report.append(Event("Indefinitely insane", text, "coc/sanity#indefinite", tone="dire"))
        who = who.with_mind(indefinite=True, temporary_hours=0)
    elif mind.insane:
        return begin_bout(dice, who, horror.alone)
    elif lost >= GREAT_LOSS:
        who = report.follow(_comprehend(dice, who))
    if not who.mind.insane:
        return report.end(who)
    who = report.follow(begin_bout(dice, who, horror.alone))
    if horror.mythos:
        who = report.follow(gain_mythos(who, 1 if mind.mythos_insanities else 5))
        who = who.with_mind(mythos_insanities=mind.mythos_insanities + 1)
    return report.end(who)


def _comprehend(dice: Dice, who: Character) -> Outcome[Character]:
    """Five or more at once: here it is passing the INT roll that hurts."""
    rule = "coc/sanity#temporary"
    result = check_for(dice, "INT", who.value("INT"), label="INT: do you understand what you saw?")
    rolled = f"INT {result.skill}: rolled {result.roll}."
    if not result.passed:
        return Outcome(who, [Event("Your mind shuts it out", rolled, rule, result.dice, "good")])
    hours = roll_for(dice, "hours of temporary insanity", "1D10")
    title = f"Temporarily insane, for {counted(hours.total, 'hour')}"
    event = Event(title, f"{rolled} You understand.", rule, result.dice + hours.dice, "dire")
    return Outcome(who.with_mind(temporary_hours=hours.total), [event])
