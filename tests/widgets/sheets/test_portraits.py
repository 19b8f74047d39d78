import pytest

from lantern.widgets.coc.records import NPC_KIND, PLAYERS
from lantern.widgets.core.names import initial
from lantern.widgets.dark.records import PLAYERS as DARK
from lantern.widgets.house.records import PLAYERS as HOUSE
from lantern.widgets.table.pictures import PORTRAITS, Picture
from tests.widgets.device import Refused

FIRST, SECOND = (Picture(f"data:image/webp;base64,{data}") for data in ("AAAA", "BBBB"))


@pytest.mark.parametrize(
    ("kind", "options"), [(PLAYERS, {}), (NPC_KIND, {"npc": True}), (DARK, {}), (HOUSE, {})]
)
def test_a_portrait_is_chosen_changed_and_removed_with_undo(device, play, kind, options):
    play(kind)
    head = device.open(f"{kind.game.id}-vitals", **options).tap("Portrait")
    assert "Remove the portrait" not in head.buttons
    head.act("portrait.choose", {"url": [FIRST.url]}).act("portrait.choose", {"url": [SECOND.url]})
    assert device.all(PORTRAITS) == {"ann": SECOND}
    head.tap("Undo").tap("Remove the portrait")
    assert device.all(PORTRAITS) == {}
    head.tap("Undo")
    assert device.all(PORTRAITS) == {"ann": FIRST}
    assert device.open(f"{kind.game.id}-paper", **options).html.select("[data-key='portrait/ann']")


def test_only_a_picture_is_taken_and_it_replaces_one_that_is_damaged(device, play):
    play(DARK)
    device.records["portrait/ann"] = "{cut off"
    head = device.open("dark-vitals").tap("Portrait")
    with pytest.raises(Refused, match="not a PNG"):
        head.act("portrait.choose", {"url": ["a few words"]})
    head.act("portrait.choose", {"url": [FIRST.url]})
    assert device.all(PORTRAITS) == {"ann": FIRST}


def test_a_portrait_follows_a_copy_and_lasts_until_its_owner_is_erased(device, play):
    play(HOUSE)
    device.put(PORTRAITS, "ann", FIRST)
    roster = device.open("house-roster").tap("Duplicate").tap("Delete").tap("Restore")
    both = dict.fromkeys(device.all(HOUSE.record), FIRST)
    assert len(both) == 2
    assert device.all(PORTRAITS) == both
    roster.tap("Delete").tap("Erase")
    assert list(device.all(PORTRAITS)) == list(device.all(HOUSE.record)) != ["ann"]
    roster.tap("Undo")
    assert device.all(PORTRAITS) == both


@pytest.mark.parametrize(
    ("name", "letter"), [("Dr Miriam Okafor", "M"), ("Constable 2", "C"), ("Ann", "A"), ("", "")]
)
def test_without_a_portrait_the_letter_is_the_names_and_not_the_titles(name, letter):
    assert initial(name) == letter
