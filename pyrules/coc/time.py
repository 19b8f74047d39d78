"""Time passing. Whatever takes hours, days or weeks goes through here, and so all that ends, ends."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pyrules.coc.health import healing, wounds
from pyrules.coc.health.healing import NO_CARE, Care
from pyrules.coc.magic.points import regenerate
from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.sanity import bouts, insanity
from pyrules.coc.sheet.character import Character
from pyrules.dice import Dice
from pyrules.dice.questions import Question
from pyrules.dice.replay import in_hands_of
from pyrules.duration import Duration
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome
from pyrules.wording import differences, listed

RULE = "coc/wounds#healing"
HOUR = Duration(1, "hours")
WEEK = Duration(1, "weeks")
MONTH = Duration(30, "days")
# Somebody stabilised rolls for so many hours, and then the Keeper is asked again.
LONGEST_VIGIL = 12
# Luck is offered on so many failed weeks at once. Buying one brings up the next.
MOST_WEEKS_OFFERED = 3


def pass_time(
    dice: Dice,
    who: Character,
    duration: Duration,
    care: Care = NO_CARE,
    options: Options = DEFAULTS,
) -> Outcome[Character]:
    """`care` bears on a major wound's weekly rolls. Time stops for the dying.

    >>> from pyrules.dice import Scripted
    >>> hurt = Character("Ann", {"CON": 50, "SIZ": 60}, hp=5).with_body(prone=True)
    >>> (passed, *_) = pass_time(Scripted([]), hurt, Duration(3, "days")).events
    >>> passed.title, passed.text
    ('3 days pass', 'HP 5 → 8. Over: prone.')
    """
    who.require_alive()
    if who.body.suffocating:
        raise RulesError(f"{who.name} is suffocating, and that goes by the round. Find air first.")
    report, before = EventList(), who
    if who.body.dying:
        if not _keeper_saves(dice, who):
            return _vigil(dice, who, duration, options)
        who = replace(who, hp=max(1, who.hp)).with_body(dying=False, stabilised=False)
        report.append(Event("Saved", "On the Keeper's word.", "coc/wounds#dying", tone="great"))
    who = report.follow(_elapse(dice, who, duration, care, options))
    report.headline(_summary(duration, before, who))
    return report.end(who)


def pass_time_together(
    dice: Dice,
    party: Mapping[str, Character],
    duration: Duration,
    care: Care = NO_CARE,
    options: Options = DEFAULTS,
) -> Outcome[dict[str, Character]]:
    """The same time for everybody who is alive. A stand-in's player rolls on their own sheet."""
    report, after = EventList(), dict(party)
    living = {id: who for id, who in party.items() if not who.body.dead}
    for id, who in living.items():
        if who.stand_in:
            after[id] = _keep_in_step(dice, who, duration, options)
            continue
        after[id], (first, *rest) = pass_time(in_hands_of(dice, id), who, duration, care, options)
        if first.title == _passing(duration):
            # The headline says how long, so each person's line says what came of it.
            news, _, more = first.text.partition(". ")
            first = Event(news.rstrip("."), more) if news else Event("no change", weight="working")
        elif first.weight == "headline":
            first = first.weighing("consequence")
        report += [each.about(who.name, id) for each in (first, *rest)]
    away = [who.name for who in living.values() if who.stand_in]
    told = f"It must pass for {listed(away)} on their own phone." if away else "For everybody."
    report.headline(Event(_passing(duration), told, RULE))
    return report.end(after)


def is_at_rest(who: Character) -> bool:
    """Whether time would change nothing about them."""
    is_whole = who.hp >= who.max_hp and who.mp >= who.max_mp
    return who.body.dead or (is_whole and not who.conditions and not who.mind.lost_today)


def spend_time(
    dice: Dice, who: Character, duration: Duration, options: Options = DEFAULTS
) -> Outcome[Character]:
    """The time that a task takes. Spend it first, so that the task's cost falls on its last day."""
    healing.require_recovering(who)
    after, (passed, *others) = pass_time(dice, who, duration, options=options)
    return Outcome(after, [passed.weighing("consequence" if passed.text else "working"), *others])


def hour_of_medicine(
    dice: Dice,
    who: Character,
    healers: healing.Healers,
    late: bool = False,
    options: Options = DEFAULTS,
) -> Outcome[Character]:
    """Medicine, and the hour that it takes. One whom it has not saved must live through that."""
    who, treatment = healing.medicine(dice, who, healers, late)
    if who.body.dying:
        who, waiting = _vigil(dice, who, HOUR, options)
        return Outcome(who, [*treatment, waiting[0].weighing("consequence"), *waiting[1:]])
    who, waiting = spend_time(dice, who, HOUR, options)
    return Outcome(who, [*treatment, *_as_working(waiting)])


def _keep_in_step(dice: Dice, who: Character, duration: Duration, options: Options) -> Character:
    """A stand-in follows their sheet, as far as that takes no dice."""
    if who.body.major_wound or who.body.dying or who.body.suffocating:
        return _settle_mind(who, duration, duration.nights).state
    return _elapse(dice, who, duration, NO_CARE, options).state


def _keeper_saves(dice: Dice, who: Character) -> bool:
    if who.body.stabilised:
        text = f"{who.name} is stabilised, but dying until Medicine succeeds. What happens?"
        choices = {"roll": "Roll CON each hour", "saved": "Medicine comes in time"}
    else:
        text = f"{who.name} is dying, and cannot wait an hour. What happens?"
        choices = {
            "roll": "Roll CON for this round",
            "saved": "Help comes in time",
        }
    return dice.ask(Question("dying", text, choices, "game master")) == "saved"


def _vigil(dice: Dice, who: Character, duration: Duration, options: Options) -> Outcome[Character]:
    """Time passes for the stabilised hour by hour, until a roll fails. For the dying, none does."""
    if not who.body.stabilised:
        return wounds.dying_roll(dice, who, options)
    report, hours = EventList(), 0
    while who.body.stabilised and hours < min(duration.hours, LONGEST_VIGIL):
        who, events = wounds.dying_roll(dice, who, options)
        report += _as_working(events)
        hours += 1
    waited = (
        duration if hours == duration.hours and who.body.stabilised else Duration(hours, "hours")
    )
    who = report.follow(_elapse(dice, who, waited, NO_CARE, options))
    if who.body.stabilised:
        text = f"{who.name} has passed CON each hour, and still needs Medicine."
        report.headline(Event(f"Still alive after {waited}", text, "coc/wounds#dying"))
    else:
        text = f"{who.name} fails CON, and needs First Aid at once."
        report.headline(Event(f"Time stops after {waited}", text, "coc/wounds#dying", tone="dire"))
    return report.end(who)


def _elapse(
    dice: Dice, who: Character, duration: Duration, care: Care, options: Options
) -> Outcome[Character]:
    days, hour = duration.nights, 0
    if duration.unit == "hours":
        days, hour = divmod(max(0, who.mind.hours_since_dawn) + duration.hours, 24)
    report = EventList()
    who = report.follow(_settle_mind(who, duration, days)).with_mind(hours_since_dawn=hour)
    if who.mp < who.max_mp:
        who = report.follow(regenerate(who, duration.hours, options))
    if not who.body.dying:
        who = report.follow(_mend_body(dice, who, days, care, options))
    return Outcome(_age_injury(who, days), _as_working(report))


def _settle_mind(who: Character, duration: Duration, days: int) -> Outcome[Character]:
    """Sleep ends a bout and a temporary insanity, however long they had to run."""
    report, slept = EventList(), duration.nights > 0
    if who.mind.bout:
        who = report.follow(bouts.end_bout(who) if slept else bouts.wear_off(who, duration.hours))
    if lasts := who.mind.temporary_hours:
        who = who.with_mind(temporary_hours=0 if slept else max(0, lasts - duration.hours))
    return report.end(report.follow(insanity.new_day(who)) if days else who)


def _mend_body(
    dice: Dice, who: Character, days: int, care: Care, options: Options
) -> Outcome[Character]:
    """A roll as each week ends while there is a major wound, and then a point for each day left."""
    report, week, failures = EventList(), 0, 0
    while who.body.major_wound and days >= (to_go := max(1, 7 - who.body.days_mending)):
        days, week = days - to_go, week + 1
        before = who.with_body(days_mending=0)
        rules = options if failures < MOST_WEEKS_OFFERED else replace(options, spend_luck=False)
        who = report.follow(healing.convalesce(dice, before, care.bonus, rules, week))
        failures += who == before
    if who.body.major_wound:
        who = who.with_body(days_mending=who.body.days_mending + days)
    elif days and who.hp < who.max_hp:
        who = report.follow(healing.heal(who, days, RULE))
    return report.end(report.follow(wounds.get_up(who)) if wounds.can_get_up(who) else who)


def _age_injury(who: Character, days: int) -> Character:
    if who.hp >= who.max_hp:
        return who.with_body(injured="this hour", tried=(), treated=())
    return who.with_body(injured="earlier" if days or who.body.injured == "earlier" else "today")


def _summary(duration: Duration, before: Character, after: Character) -> Event:
    numbers = differences(_numbers(before), _numbers(after))
    over = [name for name in before.conditions if name not in after.conditions]
    sentences = [numbers, f"Over: {listed(over).lower()}" if over else ""]
    if after.body.major_wound and after.body.days_mending:
        sentences.append(f"Day {after.body.days_mending} of 7 towards the weekly CON roll")
    return Event(_passing(duration), " ".join(f"{each}." for each in sentences if each), RULE)


def _passing(duration: Duration) -> str:
    return f"{str(duration).capitalize()} {'passes' if duration.count == 1 else 'pass'}"


def _numbers(who: Character) -> dict[str, int]:
    return {"HP": who.hp, "MP": who.mp, "Sanity lost today": who.mind.lost_today}


def _as_working(events: Sequence[Event]) -> list[Event]:
    """The summary speaks for all but the dire."""
    return [each if each.tone == "dire" else each.weighing("working") for each in events]
