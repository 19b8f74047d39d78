"""One horror for the whole party."""

from dataclasses import replace

from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.orders import STAND_INS_RULE, LoseSanity, NoteSanity
from pyrules.coc.rolls.contests import Party, require_company
from pyrules.coc.sanity import insanity
from pyrules.coc.sheet.character import Character, Mind
from pyrules.coc.sheet_calls import ANY_LOSS, RollSanity, ask_sheet
from pyrules.dice import Dice
from pyrules.dice.questions import Question
from pyrules.dice.replay import hear_amount, in_hands_of, open_roll
from pyrules.events import Event, EventList, Outcome, in_secret
from pyrules.tables import Span
from pyrules.wording import counted

_MADNESS = {"no": "No", "temporary": "For some hours", "indefinite": "Indefinitely"}


def group_sanity_roll(
    dice: Dice,
    party: Party,
    loss: str,
    horror: insanity.Horror = insanity.UNNAMED,
    secretly: bool = False,
    options: Options = DEFAULTS,
) -> Outcome[Party]:
    """Everybody rolls Sanity. A stand-in is asked what it cost, unless it is rolled `secretly`."""
    require_company(party)
    report, after, losses = EventList(), {}, []
    for id, who in party.items():
        theirs = in_hands_of(dice, id)
        if who.sanity == 0 or (who.sanity is None and not who.stand_in):
            outcome = Outcome(who, [Event("No Sanity to lose")])
        elif not who.stand_in:
            outcome = insanity.sanity_roll(theirs, who, loss, horror, options)
        elif secretly and who.sanity is not None:
            outcome = _roll_for_stand_in(theirs, who, insanity.read_loss(loss), horror)
        else:
            outcome = _hear_loss(theirs, who, insanity.read_loss(loss), horror)
        named = [each if each.order else each.about(who.name) for each in outcome.events]
        after[id] = report.follow(Outcome(outcome.state, named), id)
        if who.sanity is not None:
            losses.append(f"{who.name} {who.sanity} → {after[id].sanity}")
    report.headline(Event(f"Sanity, {loss}", "; ".join(losses), "coc/sanity#roll"))
    return Outcome(after, in_secret(report) if secretly else report)


def pass_on_loss(who: Character, order: LoseSanity) -> Outcome[Character]:
    """A loss that a stand-in's own sheet has still to take."""
    if not order.amount or who.mind.bout:
        return Outcome(who, [Event("0 Sanity lost")])
    return Outcome(_less(who, order.amount), [order.event(who.name, STAND_INS_RULE)])


def _roll_for_stand_in(
    dice: Dice, who: Character, loss: insanity.Loss, horror: insanity.Horror
) -> Outcome[Character]:
    """The roll is secret, so its order says neither what they saw nor the most that it can cost."""
    report = EventList()
    lost = report.follow(insanity.roll_loss(dice, who, loss)).amount
    return report.end(report.follow(pass_on_loss(who, LoseSanity(lost, replace(horror, name="")))))


def _hear_loss(
    dice: Dice, who: Character, loss: insanity.Loss, horror: insanity.Horror
) -> Outcome[Character]:
    """A loss that is sent has only been rolled. One that is called out has had all its effects."""
    terms = f"{loss.passed}/{loss.failed}"
    text = f"{who.name} rolls Sanity, {terms}. How much did they lose?"
    question = Question("Sanity lost", text, ANY_LOSS, call=RollSanity(terms))
    this = open_roll(dice, question.purpose, f"{who.name}'s loss")
    said, sent = ask_sheet(this, question)
    lost = int(this.stands_as(said, question.choices))
    if sent:
        return pass_on_loss(who, LoseSanity(lost, horror, loss.most))
    after, events = heard_loss(dice, who, lost)
    if not lost:
        return Outcome(after, events)
    mind = after.mind if after.mind != who.mind else Mind()
    order = NoteSanity(lost, mind.indefinite, mind.temporary_hours, heard=True)
    return Outcome(after, [*events, order.event(who.name, STAND_INS_RULE).weighing("working")])


def heard_loss(dice: Dice, who: Character, lost: int) -> Outcome[Character]:
    """A stand-in's loss. After a great one the player is asked what came of it on their own sheet."""
    report, who = EventList([Event(f"{lost} Sanity lost", "As heard.")]), _less(who, lost)
    if lost and who.sanity == 0:
        return report.end(
            who, Event("Permanently insane", rule="coc/sanity#permanent", tone="dire")
        )
    if lost < insanity.GREAT_LOSS or who.mind.indefinite:
        return report.end(who)
    text = f"{who.name} lost {lost} at once, and rolls INT. Did they go insane?"
    madness = dice.ask(Question("insane", text, _MADNESS))
    if madness == "indefinite":
        event = Event("Indefinitely insane", "As heard.", "coc/sanity#indefinite", tone="dire")
        return report.end(who.with_mind(indefinite=True, temporary_hours=0), event)
    if madness == "temporary":
        question = Question(
            "hours insane", f"For how many hours is {who.name} insane?", Span(1, 10)
        )
        hours = hear_amount(dice, question, "hours of temporary insanity")
        title = f"Temporarily insane, for {counted(hours, 'hour')}"
        event = Event(title, "As heard.", "coc/sanity#temporary", tone="dire")
        return report.end(who.with_mind(temporary_hours=hours), event)
    return report.end(who)


def _less(who: Character, lost: int) -> Character:
    return replace(who, sanity=None if who.sanity is None else max(0, who.sanity - lost))
