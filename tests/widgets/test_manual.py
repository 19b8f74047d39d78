"""The example of a widget in `docs/architecture.md` works as it is printed."""

import re
import sys
from pathlib import Path
from types import ModuleType

import pytest
from jinja2 import ChoiceLoader, DictLoader

from lantern.widgets import catalog
from lantern.widgets.core.drawing import environment
from lantern.widgets.core.lazy import widgets_in
from tests.widgets.device import Refused

MANUAL = Path(__file__).parents[2] / "docs/architecture.md"


def test_the_coin(device, monkeypatch):
    blocks = dict(re.findall(r"(?s)```(python|jinja)\n(.*?)```", MANUAL.read_text("utf-8")))
    module = ModuleType("lantern.widgets.common.coin")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(blocks["python"], vars(module))
    loader = ChoiceLoader([DictLoader({"common/coin.html": blocks["jinja"]}), environment().loader])
    monkeypatch.setattr(environment(), "loader", loader)
    monkeypatch.setitem(
        catalog.WIDGETS, "coin", widgets_in("common", {"coin": "coin:Coin"})["coin"]
    )

    coin = device.open("coin", heads="Crowns")
    assert "Crowns: 2" in coin.tap("Toss", 1, 2, 1, times=3).result
    with pytest.raises(Refused, match="from 1 to 10"):
        coin.tap("Toss", times=11)
