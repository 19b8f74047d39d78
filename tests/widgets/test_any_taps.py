"""Whatever is tapped, in whatever order, the answer is a drawing or a refusal, and never a crash."""

import random

import pytest
from bs4 import BeautifulSoup

from lantern.generator.pages import catalog
from lantern.widgets.catalog import GAMES
from tests.widgets.device import Device, button_values, form_values

TYPED = ("1", "2", "5", "12", "50", "99", "0", "-3", "999", "1D6", "1/1D6", "Ann", "<b>", "")
FACES = ("1", "2", "3", "4", "6", "50", "96", "100")


def meddle(chance, form):
    """Change a few of a form's fields, as far as its controls allow."""
    for field in form.select("input[name]:not([type=hidden]), textarea, select:has(option)"):
        blank = field.name == "input" and not field.get("value") and not field.get("placeholder")
        if chance.random() > (0.7 if blank else 0.15):
            continue
        if field.name == "select":
            choose_one(chance, field.select("option"), "selected")
        elif field.name == "textarea":
            field.string = chance.choice(TYPED)
        elif field.get("type") == "radio":
            choose_one(chance, form.find_all("input", attrs={"name": field["name"]}), "checked")
        elif field.get("type") != "checkbox":
            field["value"] = chance.choice(TYPED)
        elif field.attrs.pop("checked", None) is None:
            field["checked"] = ""


def choose_one(chance, choices, mark):
    for choice in choices:
        del choice[mark]
    chance.choice(choices)[mark] = ""


def some_tap(chance, html):
    """The action and the fields of one of the buttons or live forms, or None if there are none."""
    controls = html.select("button[data-action], form button:not([type]), form[data-live]")
    by_action = {}
    for each in controls:
        name = each.get("data-live") or (
            each.get("data-action") or each.find_parent("form")["data-action"]
        )
        by_action.setdefault(name, []).append(each)
    if not by_action:
        return None
    action = chance.choice(sorted(by_action))
    control = chance.choice(by_action[action])
    if control.name == "button" and control.has_attr("data-action"):
        return action, button_values(control)
    form = control if control.name == "form" else control.find_parent("form")
    meddle(chance, form)
    return action, form_values(form, None if control is form else control, {})


def some_answer(chance, asked):
    answer = form_values(asked, None, {})
    if "count" in answer:
        sides = int(answer["sides"][0])
        return answer | {
            "faces": [str(chance.randint(1, sides)) for _ in range(int(answer["count"][0]))]
        }
    spoken = [button["value"] for button in asked.select("button[name=heard]")]
    return answer | {"heard": [chance.choice(spoken or FACES)]}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAMES)
def test_random_taps_never_crash_or_spoil_a_record(game, seed):
    chance, device, accepted = random.Random(seed), Device(), 0
    names = [name for name in catalog.widgets() if name.startswith(game)] + [
        "log",
        "options",
        "share",
    ]
    for name in chance.sample(names, len(names)) * 2:
        options = {"game": game} if name == "options" else {}
        html = device.send(name, options)["html"]
        for _ in range(12):
            assert "cannot be read" not in html
            tap = some_tap(chance, BeautifulSoup(html, "html.parser"))
            if tap is None:
                break
            reply = device.send(name, options, *tap)
            while "prompt" in reply:
                answer = some_answer(chance, BeautifulSoup(reply["prompt"], "html.parser"))
                reply = device.send(name, options, *tap, answer)
            html, accepted = reply.get("html", html), accepted + ("html" in reply)
    assert accepted > 5 * len(names)
