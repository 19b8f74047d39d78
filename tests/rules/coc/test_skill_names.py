import pytest

from pyrules.coc.sheet.skill_names import proper_name, skill_name


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Handgun", "Firearms (Handgun)"),
        ("brawl", "Fighting (Brawl)"),
        ("Own Language", "Language (Own)"),
        ("Firearms (Rifle)", "Firearms (Rifle/Shotgun)"),
        ("spot  hidden", "Spot Hidden"),
        ("latin", "Language (Latin)"),
        ("sword", "Fighting (Sword)"),
        ("language(Welsh)", "Language (Welsh)"),
        ("Dowsing", "Dowsing"),
    ],
)
def test_a_name_means_the_same_typed_called_for_or_imported(typed, meant):
    assert [proper_name(typed), proper_name(f"{typed} roll"), skill_name(typed)] == [meant] * 3


def test_a_sheets_own_skills_keep_their_spelling():
    own = ("Lore (Eels)", "Handgun", "Drum Roll")
    assert [proper_name(typed, own) for typed in ("eels", "lore (eels)", *own[1:])] == [
        "Lore (Eels)",
        "Lore (Eels)",
        "Handgun",
        "Drum Roll",
    ]
