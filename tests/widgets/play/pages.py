"""A page as the shell plays it: a tap sends its card's fields to the game's panel."""

from bs4 import BeautifulSoup

from lantern.prose.host import Host
from lantern.prose.rendering import render
from lantern.widgets.catalog import GAMES
from lantern.widgets.play.pages import PagePlay
from tests.widgets.device import Device, button_values


class Page:
    """`others` holds the text of other pages, by name."""

    def __init__(self, text, game="", device=None, title="Notes", others=None):
        self.device = device or Device()
        self.play = PagePlay(GAMES, game, text, title, lambda link: (others or {}).get(link.path))
        host = Host()
        host.blocks, host.phrases, host.shows_secrets = self.play.blocks, self.play.phrases, True
        self.html = BeautifulSoup(render(text, host).html, "html.parser")

    @property
    def faults(self):
        return self.play.faults

    @property
    def names(self):
        return [each["aria-label"] for each in self.html.select(".stat-card > [role=group]")]

    @property
    def prose(self):
        """The words that are in no card."""
        words = (each for each in self.html.strings if not each.find_parent(class_="stat-card"))
        return " ".join("".join(words).split())

    def tap(self, label, /, *faces, heard=(), nth=0):
        buttons = [
            each for each in self.html.select("[data-does]") if _words(each).startswith(label)
        ]
        assert buttons, [_words(each) for each in self.html.select("[data-does]")]
        button, form = buttons[nth], {}
        playable = (
            button
            if button.has_attr("data-play")
            else button.find_parent(attrs={"data-play": True})
        )
        for field in playable.select("input"):
            form.setdefault(field["name"], []).append(field["value"])
        for holder in filter(None, [button.find_parent(role="group"), button]):
            form |= button_values(holder)
        panel = self.device.open(f"{playable['data-play']}-play")
        return panel.act(button["data-does"], form, faces, heard)


def _words(node):
    return " ".join(node.get_text().split())
