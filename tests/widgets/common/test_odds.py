from fractions import Fraction
from itertools import product
from urllib.parse import parse_qs

import pytest

from lantern.widgets.studies.listing import study_types
from pyrules.coc.sanity.insanity import sanity_roll
from pyrules.coc.sanity.odds import insanity_odds
from pyrules.dice import Scripted
from tests.rules.coc.people import ann
from tests.widgets.device import Refused


def asked(device, link):
    return device.open("odds").act("ask", parse_qs(link))


def table(screen):
    rows = screen.html.select("tbody tr")
    return {row.th.text: [next(cell.stripped_strings, "") for cell in row("td")] for row in rows}


@pytest.mark.parametrize(
    ("view", "three", "eleven"),
    [
        ("exactly", ["5.56%", "16.67%"], ["5.56%", "0%"]),
        ("at least", ["97.22%", "66.67%"], ["8.33%", "0%"]),
        ("at most", ["8.33%", "50%"], ["97.22%", "100%"]),
    ],
)
def test_two_sums_side_by_side(device, view, three, eleven):
    rows = table(asked(device, f"a=dice&a.dice=2d6&b=dice&b.dice=d6&view={view}"))
    assert (rows["3"], rows["11"]) == (three, eleven)


def test_the_link_asks_the_same_question(device):
    first = asked(device, "a=dice&a.dice=1d4%2BDB&a.damage_bonus=%2B1D4&b=dark-roll&view=at+most")
    shown, link = table(first), first.html.select_one("[data-shell=copy]")["data-link"]
    assert link == "odds/#" + first.reply["fragment"]
    device.records.clear()
    assert table(asked(device, link.partition("#")[2])) == shown


def test_push_against_luck(device):
    assert table(asked(device, "a=coc-push&b=coc-push&b.choice=spend+Luck")) == {
        "You succeed": ["50%", "100%"],
        "It goes badly": ["50%", "0%"],
        "Next Luck roll passes": ["55%", "43%"],
    }


def test_a_dodge_never_hurts_the_attacker_and_wins_the_ties(device):
    rows = table(
        asked(
            device,
            "a=coc-defence&a.your_skill=50&b=coc-defence&b.defence=fight+back&b.your_skill=50",
        )
    )
    # Each level's chance at 50 is 1, 9, 15 and 25 in 100, so both succeed equally 9.32% of the time.
    assert (rows["You are hit"], rows["They are hit"]) == (["32.84%", "42.16%"], ["0%", "32.84%"])


@pytest.mark.parametrize(("sanity", "today"), [(60, 0), (40, 3), (6, 0)])
def test_the_odds_of_insanity_are_those_of_playing_every_roll(sanity, today):
    who = (
        ann(sanity=sanity)
        .with_value("INT", 50)
        .with_mind(lost_today=today, sanity_at_dawn=sanity + today)
    )
    ends = []
    for roll, loss, insight in product(range(1, 101), range(1, 9), (1, 99)):

        class Dice(Scripted):
            def throw(self, count, sides, label="", faces=(roll, loss, insight)):
                return (
                    {8: faces[1], 100: faces[2 if "INT" in label else 0]}.get(sides, 1),
                ) * count

        ends.append([*sanity_roll(Dice([]), who, "1/1D8").state.conditions, "Sane"][0][:4])
    odds = insanity_odds(sanity, 50, "1/1D8", today)
    assert odds == {name: Fraction(ends.count(name[:4]), len(ends)) for name in odds}


@pytest.mark.parametrize("name", study_types())
def test_every_study_draws_beside_plain_dice(device, name):
    screen = device.open("odds").type(b=name)
    assert all(len(cells) == 2 and any(cells) for cells in table(screen).values())
    assert screen.html.select("td.series-2 rect")


@pytest.mark.parametrize(
    ("link", "says"),
    [
        ("a.dice=900d9000", "too many outcomes"),
        ("a.dice=2d", "how many sides"),
        ("a=poker", "Choose dice"),
        ("a=coc-push&a.rolled=20", "a roll that failed"),
    ],
)
def test_a_question_that_cannot_be_answered_is_refused_and_the_last_one_stays(device, link, says):
    before = table(asked(device, "a.dice=1d4"))
    with pytest.raises(Refused, match=says):
        asked(device, link)
    assert table(device.open("odds")) == before
