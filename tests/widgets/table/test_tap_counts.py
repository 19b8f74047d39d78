"""What an attack by a player with their own dice costs the game master: four taps, and no typing."""

import pytest
from bs4 import BeautifulSoup

from lantern.widgets.coc.records import FIGHTS
from lantern.widgets.house.records import GM_BOARDS
from tests.widgets.device import button_values, form_values


class Thumb:
    """It can only press a button that is in sight: none in a closed fold, and no list or box."""

    def __init__(self, screen):
        self.screen, self.taps, self.asking = screen, 0, None

    def press(self, label, beside=""):
        html = self.asking or self.screen.html
        for closed in html.select("details:not([open]) button"):
            closed.decompose()
        scope = html.select_one(f"[aria-label='{beside}']") if beside else html
        button = next(each for each in scope.select("button") if _label(each) == label)
        form, answer = button.find_parent("form"), None
        if self.asking:
            answer = form_values(form, button, {})
        elif button.has_attr("data-action"):
            self.sent = button["data-action"], button_values(button)
        else:
            self.sent = form["data-action"], form_values(form, button, {})
        reply = self.screen.device.send(self.screen.widget, {}, *self.sent, answer)
        assert "refusal" not in reply, reply
        self.asking = BeautifulSoup(reply["prompt"], "html.parser") if "prompt" in reply else None
        self.taps += 1
        return self


def _label(button):
    return button.get("aria-label") or (button.find(string=True) or "").strip()


@pytest.mark.parametrize(
    ("weapon", "attack", "level", "damage"),
    [
        (".38 revolver", "Fire", "Regular", 7),
        (".38 revolver", "Fire", "Extreme", 20),
        ("Unarmed", "No defence", "Hard", 3),
    ],
)
def test_a_shot_or_a_blow_at_any_foe(device, weapon, attack, level, damage):
    board = device.open("coc-fight").tap("Add", name="Ghoul", count=3, HP=50)
    board.tap("Add", name="Bert", DEX=80, player=True, weapon=".38 revolver").tap("Start the fight")
    thumb = Thumb(board).press(weapon).press(attack, "At Ghoul 3").press(level).press(str(damage))
    people = device.get(FIGHTS, "current").people.values()
    assert (thumb.taps, thumb.asking) == (4, None)
    assert [who.hp for who in people] == [50, 50, 50 - damage, 12]


def test_the_button_beside_a_foe_carries_their_defence(device):
    board = device.open("coc-fight").tap("Add", name="Ghoul", count=2)
    board.tap("Add", name="Bert", DEX=80, player=True, weapon=".38 revolver").tap("Start the fight")
    board.tap("Unarmed").tap("Dodge", 1, heard=["Hard"], within="[aria-label='At Ghoul 2']")
    assert "Ghoul 2 dodges" in board.result
    board.tap("Undo").tap("Back").tap(".38 revolver").tap("They dive", heard=["Failure"])
    assert "Ghoul 2 dives for cover" in board.result


def test_a_house_attack_on_any_enemy_with_the_weapon_last_used(device):
    board = device.open("house-fight").tap("Add enemies", name="Bandit", count=3, tier=2)
    board.tap("Add a stand-in", name="Bert").tap("Attack with Bert")
    board.tap("Ask for the roll", heard=["Failure"], weapon="Bow")
    board.tap("GM's turn").tap("Next round")
    assert board.tap("Attack with Bert").html.select_one("[name=weapon] [selected]").text == "Bow"
    thumb = Thumb(board.tap("Cancel"))
    thumb.press("Attack with Bert").press("Bandit 3", "Other targets").press("Critical").press("9")
    hurt = [each.name for each in device.get(GM_BOARDS, "current").enemies.values() if each.lost]
    assert (thumb.taps, thumb.asking, hurt) == (4, None, ["Bandit 3"])
