"""The rules that a table may play more than one way."""

from dataclasses import dataclass
from typing import Literal

from pyrules.options import option
from pyrules.tables import Origin


@dataclass(frozen=True)
class Options:
    stress_check: Literal["below", "above", "off"] = option(
        "Stress checks",
        "house/stress#check",
        {
            "below": "A roll below your Stress costs Stress",
            "above": "A roll above your Stress costs Stress",
            "off": "Stress is not tracked",
        },
    )
    growth_roll: Literal["success", "failure"] = option(
        "Rolling to grow",
        "house/levelling#roll",
        {
            "success": "A success gains 1D6, a failure 1",
            "failure": "A failure gains 1D6, a success 1",
        },
    )
    healing_mode: Literal["standard", "hardcore"] = option(
        "Healing",
        "house/healing#hardcore",
        {
            "standard": "Standard",
            "hardcore": "Hardcore: rests barely heal, and there is no magical healing",
        },
    )
    ship_grid: Literal["hexes", "squares"] = option(
        "The ship map",
        "house/ships#moving",
        {"hexes": "Hexes, with turns of 60°", "squares": "Squares, with turns of 45°"},
        Origin.DEFAULT,
    )
    soak_mode: Literal["store", "endless"] = option(
        "Armour's soak",
        "house/armour#soak",
        {"store": "Soak runs out until the next rest", "endless": "Soak never runs out"},
        Origin.DEFAULT,
    )
    enemy_dodge: Literal["always", "fear", "never"] = option(
        "Enemies' dodges",
        "house/combat#dodge",
        {
            "always": "An enemy tries to dodge every hit",
            "fear": "An enemy dodges only if the GM pays Fear",
            "never": "Enemies never dodge",
        },
    )
