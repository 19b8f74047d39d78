from dataclasses import dataclass, replace
from typing import Annotated

from lantern.widgets.coc.records import PLAYERS
from lantern.widgets.coc.sheet.scores import Scale, on_todays_scale
from lantern.widgets.core.forms import Skill
from lantern.widgets.core.widget import Widget, action
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.coc.sheet.skills import Era
from pyrules.tables import Span


@dataclass
class TypeIn(Widget):
    """Starts an investigator from the numbers on a paper sheet."""

    characteristics = CHARACTERISTICS

    @action
    def start(
        self,
        name: str,
        age: Annotated[int, Span(1, 999)] | None,
        occupation: str = "",
        era: Era = "1920s",
        scale: Scale = "ask",
    ) -> None:
        typed = {each: self.typed(Skill, each) for each in CHARACTERISTICS}
        luck, sanity = self.typed(Skill, "Luck"), self.typed(Skill | None, "Sanity")
        scores = on_todays_scale(typed, {}, scale)
        who = Character(name, scores, age=age, occupation=occupation, era=era, luck=luck)
        sanity = min(scores["POW"], who.max_sanity) if sanity is None else sanity
        who = replace(who, hp=who.max_hp, mp=who.max_mp, sanity=sanity)
        PLAYERS.meet(self.context, who, tab="edit")
