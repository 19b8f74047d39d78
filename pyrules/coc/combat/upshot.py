"""Summing up a step: its headline, a line for each person who was hit, and then the rest."""

from collections.abc import Mapping, Sequence

from pyrules.coc.combat.scene import is_up
from pyrules.coc.orders import STAND_INS_RULE, TakeDamage
from pyrules.coc.sheet.character import Character
from pyrules.events import Event, Tone
from pyrules.wording import listed


def summed_up(
    events: Sequence[Event], people: Mapping[str, Character], damage: Mapping[str, int]
) -> tuple[Event, ...]:
    """`damage` is all that got through to each person who was hit. What is to be passed on leads."""
    first = next(each for each in events if not each.order)
    others = [each for each in events if each is not first]
    rest = [each.weighing("consequence") if each.weight == "headline" else each for each in others]
    upshot = []
    for id, total in damage.items():
        blows = [each for each in rest if each.concerns == id and _is_damage(each)]
        if len(blows) > 1:
            upshot.append(_tell_all(id, people[id], blows))
            rest = [each.weighing("working") if each in blows else each for each in rest]
        upshot.append(_state(id, people[id], total))
    orders = [each for each in rest if each.order]
    return (
        first.weighing("headline"),
        *orders,
        *upshot,
        *(each for each in rest if not each.order),
    )


def _is_damage(event: Event) -> bool:
    return isinstance(event.order, TakeDamage)


def _tell_all(id: str, who: Character, blows: Sequence[Event]) -> Event:
    """They are not added up, since armour and major wounds go blow by blow."""
    amounts = listed(each.order.amount for each in blows if isinstance(each.order, TakeDamage))
    title = f"Tell {who.name}: {amounts} damage"
    return Event(title, "Each is a blow of its own.", STAND_INS_RULE, tone="dire", concerns=id)


def _state(id: str, who: Character, damage: int) -> Event:
    if not damage:
        return Event(f"{who.name} is not harmed", concerns=id)
    # Whoever is out of the fight is also on the ground, and it needs no saying.
    conditions = [each.lower() for each in who.conditions if is_up(who) or each != "Prone"]
    title = ", ".join([f"{damage} damage: {who.name} has {who.hp} HP", *conditions])
    tone: Tone = "bad" if is_up(who) and not who.body.major_wound else "dire"
    return Event(title, tone=tone, concerns=id)
