"""What is a call for a roll, and what only sounds like one."""

import subprocess
import sys

import pytest

from lantern.widgets.catalog import GAMES
from lantern.widgets.coc.checks.request_text import read_request as read_coc
from lantern.widgets.dark.play.phrases import read_request as read_dark
from lantern.widgets.house.play.phrases import read_request as read_house
from lantern.widgets.play.pages import PagePlay

READERS = {"coc": read_coc, "dark": read_dark, "house": read_house}

# The button's words are in braces. After the bar is the roll, if that is not the same words.
CALLS = {
    "coc": """
A {Hard Spot Hidden} finds the key.
With a {hard Spot Hidden roll}, they see it. | Hard Spot Hidden
Ask for an {INT roll}. | INT
Ask for a {Dexterity check}. | DEX
An {Extreme POW} resists it.
A {Regular Listen} will do. | Listen
They make a {Listen check with a penalty die}. | Listen, 1 penalty die
A {Stealth roll (two bonus dice)} gets them in. | Stealth, 2 bonus dice
A {Spot Hidden or Listen roll} warns them. | Spot Hidden or Listen
A {Spot Hidden/Listen roll} warns them. | Spot Hidden or Listen
A {Hard Charm, Fast Talk, or Persuade roll} opens it. | Hard Charm or Fast Talk or Persuade
Call for {Spot Hidden} and {Listen rolls}. | Spot Hidden; Listen
It takes a {combined STR and DEX roll}. | combined STR and DEX
Call for a {group Luck roll}. | group Luck
An {Idea roll}, or a {Know roll}. | Idea; Know
Everybody must roll {Library Use}.
Roll for {Psychology}.
A successful {Spot Hidden} shows a seam.
{Locksmith (Hard)} opens it. | Hard Locksmith
A {Climb roll (Extreme)} reaches it. | Extreme Climb
A {Jump roll at Hard difficulty}. | Hard Jump
A {Language (Latin) roll} reads it. | Language (Latin)
A {Latin roll} reads it. | Language (Latin)
A {Science (Biology) check}. | Science (Biology)
An {Art/Craft (Forgery) roll}. | Art/Craft (Forgery)
A {Handgun roll} hits it. | Firearms (Handgun)
A {Sleight of Hand skill check}. | Sleight of Hand
They make a {listen check}. | Listen
Allow a {spot hidden roll}. | Spot Hidden
A {Listen roll} with a bonus die if they are quiet. | Listen
It is dead. {SAN 0/1D4}. | Sanity 0/1D4
Make a {Sanity roll (1/1D6)}. | Sanity 1/1D6
It is dead ({SAN 1d3/1d10+1}). | Sanity 1D3/1D10+1
{Sanity loss: 0/1} | Sanity 0/1
They lose {1/1D6 Sanity}. | Sanity 1/1D6
It costs {1D4+1/2D6 SAN}. | Sanity 1D4+1/2D6
A {SAN check for 0/d3}. | Sanity 0/D3
{SAN 1/1D8 (Mythos)}, and they run. | Sanity 1/1D8, Mythos
""",
    "dark": """
Everybody makes an {Insanity roll}.
Call for {insight rolls}. | Insanity roll
Now {roll your Insanity die}. | Insanity roll
They {roll to investigate} the well. | Investigation roll
An {action roll} crosses the roof. | Action roll
An {action roll against the Failure die}. | Action roll, against the Failure die
""",
    "house": """
A {Climb roll} reaches it. | Climb
It takes {Hard Stealth}.
A {DEX check with Advantage}. | DEX, with Advantage
An {Extreme Nature roll (Disadvantage)}. | Extreme Nature, with Disadvantage
A {Tier 2 Sword roll}. | Tier 2 Sword
A {Bow roll against Tier 3}. | Tier 3 Bow
A {Pilot (Starship) check}. | Pilot (Starship)
A {Potion Making or Medicine roll}. | Potion Making or Medicine
Everybody makes a {Stress check}.
""",
}

NOT_CALLS = """
They listen to the rain.
Listen to the rain, and roll over.
It is a hard climb, and a harder swim.
Hard luck, he says.
They drink at the Hard Luck Saloon.
She wrote The Extreme Survival Guide.
The charm rolls under the bed.
The medicine rolls off the table.
History checks out, for once.
She failed a history test.
He eats a French roll.
The thunder rolls. Listen!
A roll of Accounting ledgers.
Spot Hidden 60%, Listen 45%
He runs a successful Law firm.
Skills: Hard Listen 45%
They roll Track's barrel away.
He is on the electoral roll, a con roll of sorts.
The power rolls back across the town.
He has SAN 45/99.
Sanity 50/50
They lose 1/5 Sanity in a day.
A Sanity roll is called for.
They sail to San Juan on 1/12.
They investigate the cellar.
The insanity of it rolls over them.
The action rolls on.
The stress checks his stride.
They gain an insight check by check.
""".strip().splitlines()


def found(text, game):
    play = PagePlay(GAMES, game, text)
    return [
        (text[start:end], html.partition('data-field-text="')[2].partition('"')[0])
        for start, end, html in play.phrases(text)
    ]


@pytest.mark.parametrize(
    ("game", "case"),
    [(game, case) for game, cases in CALLS.items() for case in cases.strip().splitlines()],
)
def test_a_call_for_a_roll_is_a_button(game, case):
    marked, _, rolls = case.partition(" | ")
    labels = [each.partition("}")[0] for each in marked.split("{")[1:]]
    calls = rolls.split("; ") if rolls else labels
    assert found(marked.replace("{", "").replace("}", ""), game) == list(
        zip(labels, calls, strict=True)
    )
    assert [str(READERS[game](call)) for call in calls] == calls


@pytest.mark.parametrize("game", GAMES)
def test_prose_stays_prose(game):
    page = PagePlay(GAMES, game, "[!fight]")
    assert [text for text in NOT_CALLS if list(page.phrases(text))] == []


def test_a_call_may_be_wrapped_across_lines():
    assert found("a Hard\nSpot\u00a0Hidden roll", "coc")[0][1] == "Hard Spot Hidden"


@pytest.mark.parametrize(
    ("games", "named", "text", "game"),
    [
        (GAMES, "", "A Climb roll.", "coc"),
        (["house"], "", "A Climb roll.", "house"),
        (GAMES, "", "A Climb roll, and a Stress check.", "house"),
        (GAMES, "", "An Insanity roll.", "dark"),
        (GAMES, "", "> [!clue] Boots\n> - wet\n\nSAN 0/1, then SAN 1/1D4.", "coc"),
        (GAMES, "Cthulhu Dark", "A Climb roll.", "dark"),
        (GAMES, "house", "It rains.", "house"),
        (GAMES, "places", "It rains.", ""),
    ],
)
def test_a_page_belongs_to_the_game_that_it_names_or_whose_words_it_uses(games, named, text, game):
    assert PagePlay(games, named, text).game == game


def test_a_page_with_nothing_of_a_game_imports_none():
    script = (
        "import sys; from lantern.widgets.play.pages import PagePlay\n"
        "text = 'Listen to the rain. Buy a bread roll, and 2D6 eggs.'\n"
        "play = PagePlay(['coc', 'dark', 'house'], 'coc', text)\n"
        "print([*play.blocks([text]), *play.phrases(text)], [name for name in sys.modules"
        " if name.startswith(('pyrules.coc', 'pyrules.dark', 'pyrules.house', 'pyrules.importers'))])"
    )
    paths = f"import sys; sys.path[:] = {sys.path!r}\n"
    ran = subprocess.run(
        [sys.executable, "-c", paths + script], capture_output=True, text=True, check=True
    )
    assert ran.stdout == "[] []\n"
