"""The house game's part in a live table."""

from lantern.widgets.house.base import house_rules
from lantern.widgets.house.live import fear, views
from lantern.widgets.house.live.overheard import overheard
from lantern.widgets.live.rules import LiveRules
from pyrules.house import orders
from pyrules.house.obeying import carry_out
from pyrules.house.rolls.sheet_calls import RollAmount, RollDamage, RollSkill
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character

LIVE: LiveRules[Character, Rules] = LiveRules(
    orders={
        "damage": orders.TakeDamage,
        "spend": orders.Spend,
        "take heart": orders.TakeHeart,
        "add armour": orders.AddArmour,
        "refit": orders.Refit,
        "become": orders.Become,
        "adjust": orders.Adjust,
        "check stress": orders.CheckStress,
        "lose stress": orders.LoseStress,
    },
    carry_out=carry_out,
    calls={"skill": RollSkill, "damage": RollDamage, "amount": RollAmount},
    answer_widget="house-answer",
    views=(views.fight_view, views.battle_view),
    upward={"fear": orders.GiveFear},
    carry_up=fear.receive,
    overheard=overheard,
    rules_of=house_rules,
)
