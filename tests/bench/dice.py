"""Rolling against d20, and exact odds against icepool."""

import multiprocessing
from fractions import Fraction
from statistics import median

import d20
import icepool

from pyrules import dark
from pyrules.dice import Seeded, distribution, roll
from tests.bench.common import interleaved, medians, timed
from tests.rules.dark.test_odds import icepool_escape

EXPRESSIONS = ("1d100", "1d6+2", "3d6*5", "(2d6+6)*5", "4d6kh3", "2d6+1d4+3")


def uncached(work, warm_up):
    """Time `work` in a process that has never done it, so that no cache anywhere can answer."""
    context = multiprocessing.get_context("fork")
    answer, child = context.Pipe()
    process = context.Process(
        target=lambda: ([warm_up(n) for n in range(30)], child.send(timed(work)))
    )
    process.start()
    result = answer.recv()
    process.join()
    return result


def chances(die):
    denominator = die.denominator()
    return {total: Fraction(ways, denominator) for total, ways in die.items()}


def warm_up(number):
    """Run both sides' code, on sums that share nothing with those that are timed."""
    sides = 11 + number
    distribution(f"2d{sides}"), distribution(f"3d{sides}kh2")
    chances(2 @ icepool.d(sides)), chances(icepool.d(sides).highest(3, 2))


def plain_sum(count, sides, rounds):
    """icepool keeps a sum on its die, so each go gets a new die, made before the clock starts."""
    text, goes = f"{count}d{sides}", max(1, 300 // count)
    assert distribution(text) == chances(count @ icepool.d(sides)), f"The odds of {text} differ."

    def theirs():
        dice = [icepool.Die(range(1, sides + 1)) for _ in range(goes)]
        return timed(lambda: [chances(count @ die) for die in dice])[0] / goes

    return text, *medians(
        rounds, lambda: timed(lambda: [distribution(text) for _ in range(goes)])[0] / goes, theirs
    )


def row(name, mine, peer, target):
    times = f"{mine * 1e3:.3f} ms", f"icepool {peer * 1e3:.3f} ms", f"{peer / mine:.1f} × as fast"
    return f"Exact odds of {name}", *times, f"at least {target} ×"


ODDS = {
    "10d10kh3": (lambda: distribution("10d10kh3"), lambda: chances(icepool.d10.highest(10, 3)), 3),
    "the Dark chase": (lambda: dark.escape_chance(2), lambda: icepool_escape(2, 11), 3),
}


def measure(folder, rounds):
    dice, roller, texts = Seeded(1), d20.Roller(), EXPRESSIONS * 500

    def ours():
        return timed(lambda: [roll(dice, text).total for text in texts])[0] / len(texts)

    def theirs():
        # Its parser is called directly, since `d20.roll` keeps what it has parsed.
        parse = d20.diceast.parser.parse
        return timed(lambda: [roller.roll(parse(text, start="expr")).total for text in texts])[
            0
        ] / len(texts)

    mine, peer = medians(rounds, ours, theirs)
    yield (
        "Parse and roll",
        f"{mine * 1e6:.1f} µs",
        f"d20 {peer * 1e6:.1f} µs",
        f"{peer / mine:.1f} × as fast",
        "at least 3 ×",
    )

    for count, sides in ((3, 6), (20, 10), (100, 6)):
        yield row(*plain_sum(count, sides, rounds), 10)
    for name, (ours, theirs, target) in ODDS.items():
        runs = interleaved(
            rounds, lambda w=ours: uncached(w, warm_up), lambda w=theirs: uncached(w, warm_up)
        )
        assert runs[0][0][1] == runs[1][0][1], f"The odds of {name} differ."
        yield row(name, *(median(seconds for seconds, _ in each) for each in runs), target)
