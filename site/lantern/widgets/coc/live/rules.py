"""The names under which orders and calls travel between phones."""

from lantern.widgets.coc.live import views
from lantern.widgets.coc.live.overheard import overheard
from lantern.widgets.live.rules import LiveRules
from pyrules.coc import orders, sheet_calls
from pyrules.coc.options import Options
from pyrules.coc.sheet.character import Character

RULES: LiveRules[Character, Options] = LiveRules(
    orders={
        "damage": orders.TakeDamage,
        "die": orders.Die,
        "first aid": orders.ReceiveFirstAid,
        "sanity": orders.LoseSanity,
        "sanity heard": orders.NoteSanity,
        "prone": orders.SetProne,
        "rounds": orders.SpendRounds,
        "reload": orders.Reload,
        "weapon": orders.SetWeapon,
        "adjust": orders.Adjust,
        "by hand": orders.SetByHand,
    },
    carry_out=lambda dice, who, order, options: order.carry_out(dice, who, options),
    calls={
        "check": sheet_calls.RollCheck,
        "damage": sheet_calls.RollDamage,
        "jam": sheet_calls.RollJam,
        "sanity": sheet_calls.RollSanity,
        "luck": sheet_calls.SayLuck,
        "defence": sheet_calls.ChooseDefence,
    },
    answer_widget="coc-answer",
    views=(views.fight, views.chase),
    overheard=overheard,
)
