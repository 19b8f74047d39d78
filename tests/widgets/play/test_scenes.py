"""Fights, chases and clues that are written in a page."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from lantern.widgets.coc import records as coc
from lantern.widgets.dark import records as dark
from lantern.widgets.house import records as house
from lantern.widgets.table.seats import ATTENDANCE, Attendance
from pyrules.coc.chase.state import Location, Obstacle
from pyrules.coc.rolls.checks import Difficulty
from pyrules.coc.sheet.ready_made import CULTIST
from pyrules.house.gm.board import GmBoard
from tests.widgets.device import Device, Refused
from tests.widgets.play.pages import Page
from tests.widgets.play.test_cards import HOUND
from tests.widgets.sharing.carrying import held

BEAST = f"\n\n## Marsh hound\n\n{HOUND}"
ROOT = Path(__file__).parents[3]


def scene(kind, *items, title="The boathouse"):
    return f"> [!{kind}] {title}\n> Mind the slipway.\n" + "\n".join(f"> {each}" for each in items)


def names(device, record):
    return [who.name for who in device.get(record, "current").people.values()]


@pytest.fixture
def keeper():
    device = Device()
    for name in ("Ann", "Bert"):
        device.put(coc.INVESTIGATORS, name.lower(), replace(coc.SAMPLE, name=name))
    device.put(ATTENDANCE, "coc", Attendance(("bert",)))
    return device


@pytest.mark.parametrize(
    "item",
    [
        "2 Marsh hounds",
        "two marsh hounds, starving",
        "2 × Marsh hound",
        "2x **Marsh hound**: starving",
        "Marsh hound ×2",
        "Marsh hound (x2) – starving",
        "A pair of Marsh hounds (starving)",
        "2 [[#Marsh hound|dogs]]",
    ],
)
def test_a_fight_starts_with_tonights_party(keeper, item):
    panel = Page(scene("fight", f"- {item}") + BEAST, device=keeper).tap("Start the fight")
    assert names(keeper, coc.FIGHTS) == ["Ann", "Marsh hound 1", "Marsh hound 2"]
    assert (panel.reply["go"], keeper.all(coc.NPCS)) == ("coc/fight/", {})


@pytest.mark.parametrize(
    ("game", "kind", "item", "board"),
    [
        ("coc", "fight", "- Marsh hound", coc.FIGHT_BOARD),
        ("coc", "chase", "- Pursuer: Marsh hound", coc.CHASE_BOARD),
        ("dark", "chase", "- Pursuer: The Long Bride", dark.CHASE_BOARD),
        ("house", "fight", "- 3 Raiders, Tier 1", house.GM_BOARD),
    ],
)
def test_a_scene_that_is_on_its_board_is_gone_back_to_or_begun_afresh(
    device, game, kind, item, board
):
    page, start = Page(scene(kind, item) + BEAST, game, device), f"Start the {kind}"
    page.tap(start)
    before = held(device)
    assert page.tap(start, heard=["back"]).reply["go"] == f"{board.page}/"
    assert held(device) == before
    page.tap(start, heard=["afresh"])
    Page(scene(kind, item, title="The weir") + BEAST, game, device).tap(start)
    put_aside = {each.name for each in device.all(board.kept).values()}
    assert put_aside == {"The boathouse", "The boathouse (2)"}


def test_a_number_may_be_dice(keeper):
    Page(scene("fight", "- 1D4 Marsh hounds") + BEAST, device=keeper).tap("Start the fight", 3)
    assert len(names(keeper, coc.FIGHTS)) == 4


@pytest.mark.parametrize(
    "item", ["[[Bestiary#Marsh hound]]", "[the dog](Bestiary#marsh-hound)", "[[Dog]]", "Dog"]
)
def test_a_creature_may_be_on_another_page(keeper, item):
    others = {"Bestiary": f"## Rat\n\n{HOUND}{BEAST}", "Dog": BEAST}
    Page(scene("fight", f"- {item}"), device=keeper, others=others).tap("Start the fight")
    assert names(keeper, coc.FIGHTS) == ["Ann", "Marsh hound"]


def test_a_stored_npc_comes_in_person_and_a_crowd_of_them_are_copies(keeper):
    keeper.put(coc.NPCS, "silas", replace(CULTIST, name="Silas Crewe", hp=3))
    keeper.put(coc.NPCS, "thug", replace(CULTIST, name="Thug", hp=1))
    Page(scene("fight", "- Silas Crewe", "- 2 thugs"), device=keeper).tap("Start the fight")
    people = keeper.get(coc.FIGHTS, "current").people
    assert people["silas"].hp == 3
    assert [who.hp for who in people.values() if "Thug" in who.name] == [CULTIST.max_hp] * 2
    assert keeper.all(coc.NPCS).keys() == {"silas", "thug"}


def test_a_name_that_nobody_has_is_refused_and_changes_nothing(keeper):
    page, before = Page(scene("fight", "- Nobody Atall"), device=keeper), dict(keeper.records)
    assert "From your NPCs: Nobody Atall." in page.prose
    with pytest.raises(Refused, match="There is no “Nobody Atall”"):
        page.tap("Start the fight")
    assert keeper.records == before


def test_a_chase_has_its_route_and_its_sides(keeper):
    text = scene(
        "chase",
        "- Pursuers: 2 Marsh hounds and a Cultist",
        "1. The boathouse: quiet",
        "2. The dyke: a wet plank (Hard DEX, 1D3 damage)",
        "3. Sluice house: a bolted door (barrier, Locksmith, 10 HP)",
        "4. The bend (Drive Auto, Severe collision)",
        "5. The inn (safe)",
    )
    page = Page(text + BEAST, device=keeper)
    assert "5 places, 2 hazards and 1 barrier." in page.prose
    assert page.tap("Start the chase").reply["go"] == "coc/chase/"
    chase = keeper.get(coc.CHASES, "current")
    assert chase.track == (
        Location(1, "The boathouse"),
        Location(2, "The dyke", Obstacle("A wet plank", "DEX", Difficulty.HARD, "1D3")),
        Location(3, "Sluice house", Obstacle("A bolted door", "Locksmith", barrier=True, hp=10)),
        Location(4, "The bend", Obstacle("Hazard", "Drive Auto", collision="Severe")),
        Location(5, "The inn", refuge=True),
    )
    assert [each.side for each in chase.runners.values()] == ["quarry", *["pursuer"] * 3]


def test_the_party_chases_a_quarry_and_either_may_drive(keeper):
    text = scene(
        "chase", "- Quarry: 2 Cultists in a standard car", "- Party: in a Pickup", "- Quay"
    )
    Page(text, device=keeper).tap("Start the chase")
    ann, driver, passenger = keeper.get(coc.CHASES, "current").runners.values()
    assert (ann.side, ann.vehicle.name) == ("pursuer", "Pickup")
    assert (driver.side, driver.vehicle.name, bool(passenger.rides)) == (
        "quarry",
        "Standard car",
        True,
    )


@pytest.mark.parametrize(
    ("game", "kind", "item", "says"),
    [
        ("coc", "fight", "- 99 Cultists", "from 1 to 23"),
        ("coc", "fight", "- 12", "Begin with a name"),
        ("coc", "fight", "- [[Empty]]", "no stat block on the page “Empty”"),
        ("coc", "fight", "- [[#Wolf]]", "no stat block for “Wolf”"),
        ("coc", "chase", "- Yard: a fence (Clmib)", "“Clmib” is not understood"),
        ("coc", "chase", "- Yard: a fence (Climb, Jump)", "Give one roll"),
        ("coc", "chase", "- Pursuers: Cultist in a zeppelin", "not a listed vehicle"),
        ("house", "fight", "- 3 Raiders", "Give its Tier"),
        ("house", "fight", "- Dragon, Tier 9", "from 0 to 4"),
        ("dark", "clue", "- 7: Too much", "from 1 to 6"),
    ],
)
def test_a_line_that_is_not_understood_says_why_in_place(game, kind, item, says):
    page = Page(scene(kind, item), game, others={"Empty": "Nothing."})
    ((line, message),) = page.faults
    assert (line, says in message, says in page.prose) == (3, True, True)
    assert page.html.select(".scene-foot button") == []


def test_a_callout_that_is_no_scene_is_left_alone():
    for text in ("> [!fight] Later\n> To be written.", f"```\n{scene('fight', '- Cultist')}\n```"):
        assert Page(text, "coc").html.select(".scene-foot") == []
    assert Page(scene("clue", "- Wet boots"), "dark").html.select(".scene-foot") == []


def test_a_scene_may_be_secret_and_a_list_within_its_list_is_remarks(keeper):
    inner = scene("fight", "- Cultist", "  - hides behind the door").replace("> ", "> > ")
    Page(f"> [!keeper]\n{inner}\n>\n> - Not a foe", device=keeper).tap("Start the fight")
    assert names(keeper, coc.FIGHTS) == ["Ann", CULTIST.name]


def test_the_house_games_enemies_come_by_tier_and_fear_is_kept():
    device = Device()
    device.put(house.GM_BOARDS, "current", GmBoard(fear=4))
    Page(scene("fight", "- 2 Raiders, Tier 1", "- Tier 3 Warden"), device=device).tap(
        "Start the fight"
    )
    board = device.get(house.GM_BOARDS, "current")
    enemies = [(each.name, each.tier) for each in board.enemies.values()]
    assert (enemies, board.fear) == ([("Raider 1", 1), ("Raider 2", 1), ("Warden", 3)], 4)


def test_a_dark_chase_names_its_pursuer():
    page = Page(scene("chase", "- Pursuer: The constable (human)"), "dark")
    page.tap("Start the chase")
    chase = page.device.get(dark.CHASES, "current")
    assert (chase.pursuer, chase.monster, len(chase.runners)) == ("The constable", False, 1)


@pytest.mark.parametrize(
    "items",
    [
        ("- Always: An address.", "- 1: Three o'clock.", "- **4:** The Board pays."),
        ("- Always: An address.", "", "1. Three o'clock.", "4. The Board", "   pays."),
    ],
)
def test_a_clue_is_read_out_by_its_best_die(items):
    page = Page(scene("clue", *items))
    assert "An address. Three o'clock." in page.tap("3").result
    panel = page.tap("5")
    assert "An address. The Board pays." in panel.result
    assert "Extra: Legend" in panel.tap("Legend").result


def test_the_manuals_examples_are_understood():
    examples = re.findall(
        r"```markdown\n(.*?)```", (ROOT / "docs/playing.md").read_text(), re.DOTALL
    )
    scenes = [each for each in examples if "[!" in each]
    for text, game in zip(scenes, ("coc", "coc", "house", "dark", "dark"), strict=True):
        page = Page(text, game)
        assert (page.faults, bool(page.html.select(".scene-foot button"))) == ([], True)
