"""Call of Cthulhu, as the rest of the handbook knows it."""

from typing import TYPE_CHECKING

from lantern.widgets.core.lazy import Lazy, widgets_in
from lantern.widgets.table.game import Game, StudyType

if TYPE_CHECKING:
    from pyrules.coc.options import Options

_WIDGETS = {
    "coc-answer": "live.answer:CallAnswer",
    "coc-armoury": "sheet.armoury:Armoury",
    "coc-ask": "keeper.ask:Ask",
    "coc-card": "boards.card:Card",
    "coc-chase": "boards.chase:ChaseBoard",
    "coc-check": "checks.check:SkillCheck",
    "coc-combined": "checks.combined:Combined",
    "coc-create": "creation.create:Create",
    "coc-date": "session.date:Date",
    "coc-defend": "combat.defend:Defend",
    "coc-derived": "creation.derived:Derived",
    "coc-development": "sheet.development:Development",
    "coc-dossier": "keeper.dossier:Dossier",
    "coc-editor": "sheet.editor:Editor",
    "coc-end-session": "session.ending:EndSession",
    "coc-exchange": "combat.exchange:Exchange",
    "coc-fight": "boards.fight:FightTracker",
    "coc-gear": "sheet.gear:Gear",
    "coc-group": "checks.group:Group",
    "coc-harm": "health.harm:Harm",
    "coc-healing": "health.healing:Healing",
    "coc-horror": "keeper.horror:GroupSanity",
    "coc-magic": "magic.spells:Magic",
    "coc-npcs": "keeper.npcs:Npcs",
    "coc-opposed": "checks.opposed:Opposed",
    "coc-opposition": "checks.opposition:Opposition",
    "coc-paper": "sheet.paper:Paper",
    "coc-party": "keeper.party:Party",
    "coc-play": "play.widget:Play",
    "coc-recovery": "health.recovery:Recovery",
    "coc-reference": "keeper.reference:Reference",
    "coc-request": "checks.requested:Requested",
    "coc-roster": "sheet.roster:Investigators",
    "coc-sanity": "health.sanity:Sanity",
    "coc-secret": "keeper.secret:Secret",
    "coc-skills": "sheet.skills:Skills",
    "coc-story": "sheet.story:Backstory",
    "coc-strength": "checks.strength:Strength",
    "coc-tomes": "magic.tomes:Tomes",
    "coc-type-in": "creation.type_in:TypeIn",
    "coc-vitals": "sheet.vitals:Vitals",
    "coc-weapons": "combat.weapons:Weapons",
    "coc-wounds": "health.wounds:Wounds",
}

GAME: "Game[Options]" = Game(
    id="coc",
    title="Call of Cthulhu",
    pitch="Ordinary people look into what they should not. Skills, Luck and Sanity.",
    start_page="coc/start",
    desk_page="coc/screen",
    options=Lazy("pyrules.coc.options:Options"),
    records=Lazy(".coc.records:RECORDS"),
    widgets=widgets_in("coc", _WIDGETS),
    tables=Lazy("pyrules.coc.printed:TABLES"),
    sections=Lazy(".coc.sections:SECTIONS"),
    playables=Lazy(".coc.play.playables:PLAYABLES"),
    studies={
        "coc-check": StudyType("Call of Cthulhu: a check", Lazy(".coc.studies:OneCheck")),
        "coc-push": StudyType("Call of Cthulhu: push, or Luck?", Lazy(".coc.studies:SecondChance")),
        "coc-defence": StudyType(
            "Call of Cthulhu: dodge, or fight back?", Lazy(".coc.studies:Defence")
        ),
        "coc-sanity": StudyType("Call of Cthulhu: going insane", Lazy(".coc.studies:Insanity")),
    },
    damage_bonus=lambda who: who.db,
    takes_bare_requests=True,
    telltales=r"\bS(?:AN\b|IZ\b|anity\b|ize\W{1,6}\d)|\bPOW\W{1,6}\d|\b(?:bonus|penalty) di",
    foreign_review=Lazy(".coc.importing.review:Review"),
    stat_block=Lazy("pyrules.importers.statblock.writing:stat_block"),
    live=Lazy(".coc.live.rules:RULES"),
)
