import pytest

from lantern.widgets.coc.records import PLAYERS
from lantern.widgets.dark.records import PLAYERS as DARK
from lantern.widgets.house.records import PLAYERS as HOUSE
from lantern.widgets.table.options import OPTIONS, Choices

GAMES = pytest.mark.parametrize(
    ("kind", "fields"), [(PLAYERS, {}), (HOUSE, {"starred": ()})], ids=["coc", "house"]
)


def names(screen, group=""):
    selector = f"{group} [data-action=choose]"
    return [button["data-field-name"] for button in screen.html.select(selector)]


def roll(screen, name):
    screen.act("choose", {"name": [name]}).tap("Roll", 60)


@GAMES
def test_trained_skills_come_first_and_one_at_its_base_is_not_trained(device, play, kind, fields):
    play(kind, skills={"Spot Hidden": 60, "Law": 6, "Accounting": 5}, **fields)
    skills = device.open(f"{kind.game.id}-skills")
    assert names(skills)[:6] == ["Law", "Spot Hidden", "Listen", "Dodge", "Psychology", "Stealth"]


@GAMES
def test_a_roll_takes_the_stalest_recent_place_and_moves_nothing_else(device, play, kind, fields):
    play(kind, skills={"Spot Hidden": 60}, **fields)
    skills = device.open(f"{kind.game.id}-skills")
    before = names(skills)
    roll(skills, "Swim")
    assert names(skills) == [*before[:6], "Swim", *before[7:]]
    for name in ("Law", "Jump", "Listen", "Dodge", "Psychology", "Swim", "Spot Hidden", "Ride"):
        roll(skills, name)
    assert names(skills, ".recent") == ["Listen", "Dodge", "Psychology", "Jump", "Ride", "Swim"]


@GAMES
def test_the_roll_panel_says_what_the_skill_is_for(device, play, kind, fields):
    play(kind, **fields)
    skills = device.open(f"{kind.game.id}-skills")
    assert "They see through it" in skills.tap("Fast Talk").result
    assert "they stay convinced" in skills.tap("Persuade").result


def test_dark_says_what_the_chosen_skills_are_for(device, play):
    play(DARK)
    device.put(OPTIONS, "dark", Choices({"skills": "true"}))
    panel = device.open("dark-roll")
    assert "Research. Dig a fact" in panel.type(skill=3).text
