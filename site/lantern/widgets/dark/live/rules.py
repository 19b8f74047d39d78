"""Cthulhu Dark's part in a live table."""

from lantern.widgets.dark.live import views
from lantern.widgets.live.rules import LiveRules
from pyrules.dark.investigator import Investigator
from pyrules.dark.obeying import carry_out
from pyrules.dark.options import Options
from pyrules.dark.sheet_calls import FaceHorror, TellInsanity, ThrowDice
from pyrules.dark.stand_ins import BeCaught, Become, LeaveStory, Shift

LIVE: LiveRules[Investigator, Options] = LiveRules(
    orders={"caught": BeCaught, "become": Become, "shift": Shift, "leave story": LeaveStory},
    carry_out=carry_out,
    calls={"throw dice": ThrowDice, "face horror": FaceHorror, "tell insanity": TellInsanity},
    answer_widget="dark-answer",
    views=(views.chase_view, views.shared_roll_view),
    overheard=views.overheard,
)
