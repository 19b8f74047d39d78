"""Keeping a handout that has arrived, and taking one out again."""

from dataclasses import replace

from lantern.widgets.core.context import TapContext
from lantern.widgets.core.store import Store
from lantern.widgets.handouts.handout import MB, Handout, from_data
from lantern.widgets.handouts.records import (
    CARDS,
    PICTURES,
    TEXTS,
    Card,
    Text,
    content_keys,
    picture_ids,
)
from lantern.widgets.table.pictures import Picture
from pyrules import RulesError
from pyrules.events import Event

MOST_KEPT = 500
ALL_KEPT = 200 * MB
INCOMPLETE = "Part of this handout is missing. Restore the rest of the backup, or ask for it again."


def receive(context: TapContext, data: object) -> None:
    """Keep what a link, a code or a file holds, and turn to it."""
    context.effects.go = f"handouts/#id={keep(context, from_data(data))}"


def keep(context: TapContext, handout: Handout) -> str:
    """Gives its id. One that is here already is not doubled, but is mended or taken back."""
    store, id, count = context.store, handout.id, len(handout.pictures)
    cards = store.all(CARDS)
    old = cards.get(id)
    if old is None:
        _check_room(len(cards) + 1, sum(each.size for each in cards.values()) + handout.size)
    card = old or Card(handout.title, context.now, count, handout.size)
    store.fetch(content_keys(id, count))
    # Written over whatever is there: the id says what these records must hold.
    store.write(CARDS.key(id), CARDS.encode(replace(card, deleted=False)))
    store.write(TEXTS.key(id), TEXTS.encode(Text(handout.text)))
    for picture, url in zip(picture_ids(id, count), handout.pictures, strict=True):
        store.write(PICTURES.key(picture), PICTURES.encode(Picture(url)))
    if old is None or old.deleted:
        context.tell(Event(handout.title, "Kept among your handouts.", "handouts#keeping"))
    else:
        context.effects.announce = f"You have {handout.title} already."
    return id


def kept(store: Store, id: str) -> Handout:
    card = store.need(CARDS, id)
    store.fetch(content_keys(id, card.pictures))
    text = store.readable(TEXTS, id)
    pictures = [store.readable(PICTURES, each) for each in picture_ids(id, card.pictures)]
    if text is None or not all(pictures):
        raise RulesError(INCOMPLETE)
    return Handout(card.name, text.text, tuple(each.url for each in pictures if each))


def _check_room(count: int, size: int) -> None:
    if count > MOST_KEPT or size > ALL_KEPT:
        raise RulesError(
            f"There is room for {MOST_KEPT} handouts, or {ALL_KEPT // MB} MB of them. "
            "Delete some on the Handouts page, erase them for good, and open this one again."
        )
