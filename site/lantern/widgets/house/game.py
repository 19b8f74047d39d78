"""The house game, as the rest of the handbook knows it."""

from typing import TYPE_CHECKING

from lantern.widgets.core.lazy import Lazy, widgets_in
from lantern.widgets.table.game import Game, LuckButton, StudyType

if TYPE_CHECKING:
    from pyrules.house.options import Options

_WIDGETS = {
    "house-answer": "live.answer:OwnAnswer",
    "house-armour": "sheet.armour:Armour",
    "house-ask": "play.ask:Ask",
    "house-battle": "ships.battle:ShipBattle",
    "house-belongings": "sheet.belongings:Belongings",
    "house-clocks": "gm.clocks:Clocks",
    "house-create": "sheet.create:Create",
    "house-date": "session.date:Date",
    "house-editor": "sheet.editor:Editor",
    "house-end-session": "session.ending:EndSession",
    "house-fear": "gm.fear:Fear",
    "house-fight": "gm.fight:Fight",
    "house-fleet": "ships.fleet:Fleet",
    "house-healing": "health.healing:Healing",
    "house-herbs": "health.herbs:Herbs",
    "house-hope": "rolls.hope:Hope",
    "house-levelling": "sheet.levelling:Levelling",
    "house-paper": "sheet.paper:Paper",
    "house-party": "gm.party:Party",
    "house-party-rest": "session.date:Date",
    "house-play": "play.widget:Play",
    "house-powers": "sheet.powers:Powers",
    "house-request": "play.request:Requested",
    "house-rest": "health.rest:Rest",
    "house-roll": "rolls.roll:HouseRoll",
    "house-roster": "sheet.roster:Characters",
    "house-skills": "rolls.skills:Skills",
    "house-stress": "health.stress:Stress",
    "house-table": "gm.table:EditableTable",
    "house-vitals": "sheet.vitals:Vitals",
    "house-walk": "rolls.walk:Walk",
    "house-weapons": "rolls.weapons:Weapons",
    "house-workshop": "gm.workshop:Workshop",
    "house-wounds": "health.wounds:Wounds",
}

GAME: "Game[Options]" = Game(
    id="house",
    title="The house game",
    pitch="Adventure with Hope and Fear, on foot and in ships.",
    start_page="house/start",
    desk_page="house/gm",
    options=Lazy("pyrules.house.options:Options"),
    records=Lazy(".house.records:RECORDS"),
    widgets=widgets_in("house", _WIDGETS),
    tables=Lazy("pyrules.house.printed:TABLES"),
    sections=Lazy(".house.sections:SECTIONS"),
    playables=Lazy(".house.play.playables:PLAYABLES"),
    live=Lazy(".house.live.rules:LIVE"),
    telltales=r"\bTier \d|\bStress\W{1,3}(?:check|roll)|\bwith (?:Disa|A)dvantage",
    studies={
        "house-roll": StudyType("House game: a roll", Lazy(".house.studies:OneRoll")),
        "house-tiers": StudyType("House game: hitting each Tier", Lazy(".house.studies:Tiers")),
    },
    editable_tables=Lazy("pyrules.house.tables:EDITABLE"),
    damage_bonus=lambda who: who.damage_bonus.dice,
    luck_button=LuckButton("Reroll", "for {price} Luck", "{label}, for {price} Luck"),
)
