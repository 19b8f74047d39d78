"""Time passing for several people at once, who may rest and tend one another."""

from collections.abc import Mapping
from dataclasses import replace

from pyrules.dice import Dice
from pyrules.dice.replay import in_hands_of
from pyrules.duration import Duration
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome
from pyrules.house.health import picks, rests, time
from pyrules.house.health.healing import MEDICINE, POTION
from pyrules.house.health.rests import Rest
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character
from pyrules.house.tables import TEND
from pyrules.wording import counted, differences

People = Mapping[str, Character]
# By id, those for whom the time passes, each with their rest if they take one.
Plans = Mapping[str, Rest | None]

_ENDINGS = {"Dying": "stable", "Unconscious": "awake", "Major wound": "the wound closes"}
_RULE = "house/rests#time"


def spend_time(
    dice: Dice, people: People, plans: Plans, duration: Duration, rules: Rules
) -> Outcome[People]:
    """Every refusal, and every question about the dying, comes before any die is thrown.

    Those of `people` who have no plan are there only to be tended.
    """
    for id, plan in plans.items():
        people[id].require_alive()
        if plan:
            rests.require_allowed(people[id], duration, plan, rules)
            _require_patients(people, plans, id, duration, rules)
    after, told = dict(people), {id: EventList() for id in people}
    for id in plans:
        attended = time.attend(in_hands_of(dice, id), after[id], may_wait=len(plans) > 1)
        after[id] = told[id].follow(attended)
    going_on = {id: plans[id] for id in plans if not (after[id].body.dead or after[id].body.dying)}
    for id, plan in going_on.items():
        theirs = in_hands_of(dice, id)
        if plan:
            after[id] = told[id].follow(rests.rest(theirs, after[id], duration, plan, rules))
        else:
            after[id] = told[id].follow(time.pass_time(theirs, after[id], duration, rules))
    for id in (id for plan in going_on.values() if plan for id in plan.patients):
        length = rests.length_of(duration)
        after[id] = told[id].follow(
            picks.take(in_hands_of(dice, id), after[id], TEND, length, rules)
        )
    report = EventList()
    for id in (id for id in people if id in plans or told[id]):
        events = _account(people[id], after[id], told[id])
        report.extend(replace(event, concerns=id) for event in events)
    text = f"{rests.name_of(duration)}." if any(going_on.values()) else ""
    report.headline(Event(f"Time passes: {duration}", text, _RULE))
    return report.end(after)


def patients(people: People, id: str, duration: Duration) -> dict[str, Character]:
    """The allies whom somebody could tend by name. In downtime everybody tends themselves."""
    if rests.is_downtime(duration):
        return {}
    return {
        other: who
        for other, who in people.items()
        if other != id and who.hp < who.max_hp
        if not (who.stand_in or who.body.dead or who.body.major_wound)
    }


def _require_patients(
    people: People, plans: Plans, id: str, duration: Duration, rules: Rules
) -> None:
    for other in (plans[id] or Rest()).patients:
        if other not in patients(people, id, duration):
            raise RulesError(f"{people[id].name} cannot tend that ally. Pick again.")
        # Otherwise their own rest, taken afterwards, would let them be tended twice in one night.
        if rules.hardcore and other not in plans and rests.LONG_REST not in people[other].today:
            raise RulesError(f"{people[other].name} must rest first, and then be tended.")


def _account(before: Character, after: Character, events: EventList) -> list[Event]:
    """One line for what became of somebody, whatever they must still act on, and the working."""
    pools = ("HP", "Hope", "Stress", "MP")
    numbers = ({pool: who.value(pool) for pool in pools} for who in (before, after))
    lifted = set(before.today) - set(after.today)
    changes = [differences(*numbers)]
    changes += [
        _ENDINGS.get(name, "") for name in before.conditions if name not in after.conditions
    ]
    changes += [f"{each} allowed again" for each in (POTION, MEDICINE) if each in lifted]
    if any(each.spent for each in before.abilities) and before.abilities != after.abilities:
        changes.append("daily abilities refilled")
    account = [_filed(each, after.name) for each in events]
    if not after.body.dead and (upshot := "; ".join(filter(None, changes))):
        account.insert(0, Event(f"{after.name}: {upshot}", tone="good"))
    return account + _outlook(after)


def _filed(event: Event, name: str) -> Event:
    """What went well is in the line that sums it up, so it is folded away."""
    event = event if event.title.startswith(name) else event.about(name)
    return event.weighing("working") if event.tone in ("good", "great") else event


def _outlook(who: Character) -> list[Event]:
    if who.stand_in or who.body.dead or who.body.dying or not who.body.major_wound:
        return []
    if not time.is_mending(who):
        text = "The weekly rolls begin a week after a Medicine success."
        return [Event(f"{who.name} needs Medicine", text, "house/healing#medicine", tone="bad")]
    title = f"{who.name}'s next healing roll is in {counted(time.days_to_roll(who), 'day')}"
    return [Event(title, rule="house/healing#weekly")]
