"""What the house game finds to play in a page."""

import re
from typing import NamedTuple

from lantern.widgets.house.play.phrases import phrases
from lantern.widgets.play.callouts import Callout
from lantern.widgets.play.crowds import Crowd, read_crowd
from lantern.widgets.play.playables import Blocks, Button, Foot, Playables
from pyrules import RulesError
from pyrules.dice.rolling import limits
from pyrules.house.gm.fight import MOST_ENEMIES

_TIER = re.compile(r"\(?\b(?:tier ?|(?-i:T))(\d{1,3})\b\)?:? ?", re.IGNORECASE)


class Enemies(NamedTuple):
    crowd: Crowd
    tier: int


def read_fight(callout: Callout) -> list[Enemies]:
    enemies = []
    for item in callout.items:
        with callout.reading(item):
            tier = _TIER.search(item.words)
            if tier is None or int(tier[1]) > 4:
                raise RulesError("Give its Tier, from 0 to 4, as in “3 Raiders, Tier 1”.")
            words = _TIER.sub("", item.words, count=1).rstrip(" ,")
            crowd = read_crowd(words, MOST_ENEMIES)
            if len(crowd.name) > 40:
                raise RulesError("Give it a shorter name, and put any remark after a comma.")
            enemies.append(Enemies(crowd, int(tier[1])))
    if sum(limits(each.crowd.amount).high for each in enemies) > MOST_ENEMIES:
        callout.object(f"The board holds {MOST_ENEMIES} enemies. This is too many.")
    return enemies


def _fight(callout: Callout) -> Foot:
    read_fight(callout)
    return Foot([Button("Start the fight", "start_fight")])


PLAYABLES = Playables(phrases, lambda page: Blocks({"fight": _fight}))
