"""Cthulhu Dark, as the rest of the handbook knows it."""

from typing import TYPE_CHECKING

from lantern.widgets.core.lazy import Lazy, widgets_in
from lantern.widgets.table.game import Game, StudyType

if TYPE_CHECKING:
    from pyrules.dark.options import Options

_WIDGETS = {
    "dark-answer": "live.answer:OwnAnswer",
    "dark-ask": "play.ask:Ask",
    "dark-chase": "boards.chase:ChaseTrack",
    "dark-clues": "keeper.clues:Clues",
    "dark-date": "session.date:Date",
    "dark-editor": "sheet.editor:Editor",
    "dark-end-session": "session.ending:EndSession",
    "dark-escape": "boards.escape:Escape",
    "dark-mind": "rolls.mind:Mind",
    "dark-paper": "sheet.paper:Paper",
    "dark-party": "keeper.party:Party",
    "dark-play": "play.widget:Play",
    "dark-replacement": "keeper.replacement:Replacement",
    "dark-request": "play.request:Requested",
    "dark-roll": "rolls.roll:Roll",
    "dark-roster": "sheet.roster:Investigators",
    "dark-skills": "sheet.skills:Skills",
    "dark-story": "keeper.story:InnerStory",
    "dark-switches": "keeper.switches:Switches",
    "dark-three-part": "rolls.three_part:ThreePart",
    "dark-together": "boards.together:Together",
    "dark-vitals": "sheet.vitals:Vitals",
}

GAME: "Game[Options]" = Game(
    id="dark",
    title="Cthulhu Dark",
    pitch="The same horror on three dice. Ready to play in a minute.",
    start_page="dark/start",
    desk_page="dark/party",
    options=Lazy("pyrules.dark.options:Options"),
    records=Lazy(".dark.records:RECORDS"),
    widgets=widgets_in("dark", _WIDGETS),
    tables=Lazy("pyrules.dark.printed:TABLES"),
    sections=Lazy(".dark.sections:SECTIONS"),
    playables=Lazy(".dark.play.playables:PLAYABLES"),
    live=Lazy(".dark.live.rules:LIVE"),
    telltales=(
        r"(?i)\b(?:insanity|insight|investigation|action)\W{1,3}roll"
        r"|failure die|roll to investigate\b|\[!clue"
    ),
    studies={
        "dark-roll": StudyType("Cthulhu Dark: the best die", Lazy(".dark.studies:BestDie")),
        "dark-chase": StudyType("Cthulhu Dark: escaping a chase", Lazy(".dark.studies:Escape")),
    },
)
