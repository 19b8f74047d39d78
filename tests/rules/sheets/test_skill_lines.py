import pytest

from pyrules.coc.sheet import skill_lines as coc
from pyrules.coc.sheet.skills import group_of, known_skills
from pyrules.dark import skill_lines as dark
from pyrules.dark.skills import SKILLS, sample_names
from pyrules.house.sheet import skill_lines as house
from pyrules.house.sheet.skills import skill_names


@pytest.mark.parametrize(
    ("game", "names"),
    [(coc, known_skills("modern")), (house, skill_names()), (dark, sample_names(SKILLS))],
)
def test_every_skill_has_a_short_line_of_its_own(game, names):
    lines = {game.line_of(name) for name in names}
    assert len(lines) == len(names)
    assert all(0 < len(line) <= 80 for line in lines)


def test_the_chapter_has_every_skill_but_the_languages():
    printed = {row.name for row in (*coc.COMMON_LINES, *coc.SPECIAL_LINES)}
    assert set(map(group_of, set(known_skills("modern")) - printed)) == {"Language"}


def test_an_invented_specialisation_takes_its_familys_line():
    assert coc.line_of("Survival (Desert)") == coc.line_of("Survival") != ""
    assert dark.line_of("breaking & entering") == dark.line_of("Breaking & Entering") != ""
