"""Each chance that is shown is the share of all throws in which the rule brings that about."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from pyrules.dark import discovery, mind, rolls
from pyrules.dark.investigator import Investigator
from pyrules.dark.options import Options
from pyrules.dark.pools import Pool
from pyrules.dark.prospects import prospect
from pyrules.dice import NeedsDice, Scripted

ANN = Investigator("Ann", insanity=3, can_suppress=True, fair=("Sanity",))
TELLER = Investigator("Ann", exhaustion=5, fate="survives")


def throws(count):
    return list(product(range(1, 7), repeat=count))


@pytest.mark.parametrize(
    ("who", "pool", "task", "count", "rules"),
    [
        (ANN, Pool(insanity=True, exhaustion=True), "act", 4, Options()),
        (ANN, Pool(insanity=True), "clue", 3, Options(skills=True)),
        (ANN, Pool(occupation=True), "investigate", 3, Options(drawback_trigger="best")),
        (ANN, Pool(exhaustion=True), "investigate", 1, Options(edition=2017, exhaustion=False)),
        (TELLER, Pool(exhaustion=True), "flee", 2, Options()),
    ],
)
def test_a_rolls_prospect(who, pool, task, count, rules):
    opposed, seen = not rolls.failure_barred(task, rules), Counter()
    for faces in throws(count):
        dice = Scripted([*faces, 1, 1])
        after, throw = rolls.attempt(dice, who, pool, task, opposed, rules).state
        seen.update({throw.best: 1, "success": not throw.failed})
        seen[f"an {rules.track} roll"] += dice.used > count
        seen["more Exhaustion"] += after.exhaustion > who.exhaustion
        seen["a drawback"] += discovery.has_drawback([throw], rules)
    shown = prospect(who, pool, task, opposed, rules)
    counted = {what: Fraction(ways, 6**count) for what, ways in seen.items() if ways}
    assert shown.best | shown.risks | {"success": shown.success} == counted


@pytest.mark.parametrize("reading", ["highest", "actions", "lowest"])
def test_the_chances_of_a_rise_and_of_relief(reading):
    rules, every = Options(skills=True, sanity_skill=reading), throws(2)
    rises = sum(mind.insanity_roll(Scripted(f), ANN, rules).state.insanity == 4 for f in every)
    falls = sum(mind.suppress(Scripted(f), ANN, rules).state.insanity == 2 for f in every)
    assert mind.rise_chance(ANN, rules) == Fraction(rises, 36)
    assert mind.relief_chance(ANN, rules) == Fraction(falls, 36)


@pytest.mark.parametrize(
    ("table", "count", "ways"), [(discovery.DRAWBACKS, 1, 1), (discovery.COSMIC_EXTRAS, 2, 5)]
)
def test_a_row_is_drawn_evenly_with_six_sided_dice(table, count, ways):
    *fair, sixes = throws(count)
    drawn = Counter(discovery.pick(Scripted(faces), table) for faces in fair)
    assert drawn == dict.fromkeys(table.rows, ways)
    with pytest.raises(NeedsDice) as again:
        discovery.pick(Scripted(sixes), table)
    assert (again.value.count, again.value.sides) == (count, 6)
