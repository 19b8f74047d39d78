"""A player who taps at random, through the HTML that the widgets draw."""

import re
from copy import copy

from bs4 import BeautifulSoup

from tests.widgets.device import button_values, form_values

BUTTONS = "button[data-action], form button:not([type])"
TYPED = ("1", "2", "5", "12", "50", "99", "0", "-3", "999", "1D6", "1/1D6", "Ann", "<b>", "")
CALLED_OUT = ("1", "2", "3", "4", "6", "50", "96", "100")


OUT_OF_RANGE = re.compile(r"Give a number from (\d+) to (\d+)")


class Monkey:
    def __init__(self, chance, device, game):
        self.chance = chance
        self.device = device
        self.game = game

    def aside(self):
        """The same player at a copy of the device, to try something out."""
        return Monkey(self.chance, copy(self.device), self.game)

    def look(self, widget):
        reply = self.device.send(widget, self._options(widget))
        assert "html" in reply, reply
        return reply

    def send(self, widget, action, form):
        """Act, and answer whatever is asked."""
        options = self._options(widget)
        reply = self.device.send(widget, options, action, form)
        while "prompt" in reply:
            answer = self._answer(reply["prompt"])
            reply = self.device.send(widget, options, action, form, answer)
            if span := OUT_OF_RANGE.match(reply.get("refusal", {}).get("text", "")):
                answer["heard"] = [self.chance.choice(span.groups())]
                reply = self.device.send(widget, options, action, form, answer)
        return reply

    def some_tap(self, html):
        """The action and the fields of a button or a live form, or None if there are none."""
        by_action = {}
        for each in html.select(f"{BUTTONS}, form[data-live]"):
            name = each.get("data-live") or each.get("data-action")
            by_action.setdefault(name or each.find_parent("form")["data-action"], []).append(each)
        if not by_action:
            return None
        action = self.chance.choice(sorted(by_action))
        control = self.chance.choice(by_action[action])
        if control.name == "form":
            self._meddle(control)
            return action, form_values(control, None, {})
        if not control.has_attr("data-action"):
            self._meddle(control.find_parent("form"))
        return press(control)

    def _options(self, widget):
        return {"game": self.game} if widget == "options" else {}

    def _meddle(self, form):
        """Change a few of a form's fields, as far as its controls allow."""
        for field in form.select("input[name]:not([type=hidden]), textarea, select:has(option)"):
            blank = field.name == "input" and not (field.get("value") or field.get("placeholder"))
            if self.chance.random() > (0.7 if blank else 0.15):
                continue
            if field.name == "select":
                self._choose_one(field.select("option"), "selected")
            elif field.name == "textarea":
                field.string = self.chance.choice(TYPED)
            elif field.get("type") == "radio":
                self._choose_one(form.find_all("input", attrs={"name": field["name"]}), "checked")
            elif field.get("type") != "checkbox":
                field["value"] = self.chance.choice(TYPED)
            elif field.attrs.pop("checked", None) is None:
                field["checked"] = ""

    def _choose_one(self, choices, mark):
        for choice in choices:
            del choice[mark]
        self.chance.choice(choices)[mark] = ""

    def _answer(self, prompt):
        asked = parsed(prompt)
        answer = form_values(asked, None, {})
        if "count" in answer:
            count, sides = int(answer["count"][0]), int(answer["sides"][0])
            low = 0 if "tens" in answer else 1
            faces = [self.chance.randrange(low, low + sides) for _ in range(count)]
            return answer | {"faces": list(map(str, faces))}
        spoken = [button["value"] for button in asked.select("button[name=heard]")]
        return answer | {"heard": [self.chance.choice(spoken or CALLED_OUT)]}


def press(button):
    """The action and the fields that a button sends."""
    if button.has_attr("data-action"):
        return button["data-action"], button_values(button)
    form = button.find_parent("form")
    return form["data-action"], form_values(form, button, {})


def parsed(html):
    return BeautifulSoup(html, "html.parser")
