"""Stat blocks in the many ways that books and Keepers' notes write the same thing."""

from dataclasses import replace

import pytest

from pyrules.coc.combat.attacks import roll_damage
from pyrules.coc.sheet.armoury import WEAPONS
from pyrules.dice import Scripted
from pyrules.importers.statblock.writing import stat_block
from tests.rules.importers.examples import arms, imported, one

SCORES = "STR 70 CON 60 SIZ 60 DEX 50 INT 60 APP 50 POW 50 EDU 60\n"
TOP = f"Ida Roe\n{SCORES}"
NOTE = f"## Overview\n**Age:** 50\n**Home:** the weir\n## What she wants\nQuiet\n## Stats\n{SCORES}"


@pytest.mark.parametrize(
    "top",
    [
        "# Ida Roe\n",
        "---\ntype: npc\ntags:\n  - village\n---\n\n# Ida Roe\n",
        "---\nage: 50\ntitle: Notes for Friday\n---\n# Ida Roe\n",
        '---\nage: 50\nname: "Ida Roe"\n---\n',
        "---\r\ntitle: Ida Roe\r\n---\r\n",
        "# [[People/Ida|Ida Roe]]\n![[ida.png]]\n[[The Weir]] is her home.\n",
    ],
)
def test_a_whole_note_is_named_for_its_subject(top):
    who = one(top + NOTE)
    assert (who.name, who.age) == ("Ida Roe", 50)
    assert "the weir" in who.notes


def test_each_subject_of_a_long_note_keeps_its_own_parts():
    ida, ned = imported(f"# Ida\n{NOTE}# Ned\n{NOTE.replace(':** 50', ':** 19')}").characters
    assert (ida.name, ida.age, ned.name, ned.age) == ("Ida", 50, "Ned", 19)


@pytest.mark.parametrize(
    "table",
    [
        "| Skill | Base | Value |\n|---|--:|--:|\n| Climb | 20 | 30 |\n| **Spot Hidden** | 25% | 45% |",
        "## Skills\n\nSkill | Regular | Hard | Extreme\n-|-|-|-\nClimb|30|15|6\nSpot Hidden|45|22|9",
        "| Skill | % | Skill | % |\n|-|-|-|-|\n| Climb | 30 | Spot Hidden | 45 (22/9) |",
        "Name\tTotal\tBase\nClimb\t30\t20\nSpot Hidden\t45\t25",
        "Skill Base Value\rClimb 20 30\rSpot Hidden 25 45",
        "<table><tr><th>Skill</th>\n<th>Base</th><th>Value</th></tr><tr><td>Climb</td><td>20</td>"
        "<td>30</td></tr>\n<tr><td>Spot Hidden</td><td>25</td><td>45</td></tr></table>",
        "Skills Climb 30% Spot Hidden45%",
        "Skills: Climb30%Spot Hidden45%",
        "Skills: Climb30, Spot Hidden-45",
        "Skills\nClimb.....30%\nSpot Hidden=45%",
        "Skills: Climb 30/15/6, Spot Hidden 45% (Hard 22%, Extreme 9%)",
    ],
)
def test_skills_in_tables_and_run_together(table):
    (found,) = imported(TOP + table).found
    assert (found.character.skills, found.unread) == ({"Climb": 30, "Spot Hidden": 45}, "")


def test_weapons_in_a_table():
    who = one(
        f"{TOP}| Weapon | Skill | Damage | Range | Attacks | Ammo |\n|-|-|-|-|-|-|\n"
        "| Cosh | 45% | 1D8+DB | - | 1 | - |\n| Old pistol | 30 | 1D8 | 10 yards | 1 (2) | 5 |"
    )
    assert arms(who) == {"Cosh": (45, "1D8+DB"), "Old pistol": (30, "1D8")}
    assert (who.weapons[1].ranges, who.weapons[1].shots, who.weapons[1].capacity) == ((10,), 2, 5)


@pytest.mark.parametrize(
    "written",
    [
        *("1D4+2+1D4", "1D4 + 1D4 + 2", "1d4+2+d4", "1D4+2+1D4 (DB)", "1D4+2 + 1D4 damage bonus"),
        *("1D4+2+1D4 (includes DB)", "1D4+2 plus damage bonus", "1D4+2 (+DB)", "1D4+2+(db)"),
        *("1D4+2 + D.B.", "1D4+2 + dmg bonus", "1D4+2 + her damage bonus (+1D4)", "1W4+2+Sb"),
    ],
)
def test_an_impale_does_not_roll_the_bonus_again(written):
    who = one(f"{TOP}DB: +1D4\nDagger 50% (25/10), damage {written}")
    (dagger,) = who.weapons
    assert (dagger.damage, dagger.notes) == ("1D4+2+DB", "")
    assert roll_damage(Scripted([3]), dagger.damage, who.db, extreme=True, impales=True).state == 15


@pytest.mark.parametrize(
    ("db", "attack", "dice"),
    [
        ("-1", "Brawl 40%, damage 1D3-1", "1D3+DB"),
        ("+2D6", "Claw 40%, damage 2D6+2D6", "2D6+DB"),
        ("+1D4", "Thrown knife 40%, damage 1D4+1D2", "1D4+½DB"),
        ("+1D4", "Bite 40%, damage 1D4", "1D4"),
        ("+1D4", "Bite 40%, damage 1D6+1D4 acid", "1D6+1D4"),
        ("+1D6", "Bite 40%, damage 1D6+1D4", "1D6+1D4"),
        ("+1D4", "Magnum revolver 40%, damage 1D8+1D4", "1D8+1D4"),
    ],
)
def test_only_the_bonus_is_taken_for_the_bonus(db, attack, dice):
    assert one(f"{TOP}DB: {db}\n{attack}").weapons[0].damage == dice


@pytest.mark.parametrize(
    "chance",
    [
        *("50% (Hard 25%/Extreme 10%)", "50% (Hard 25%/\nExtreme 10%)", "50% (H: 25, E: 10)"),
        *("50% [25/10]", "50% (25%, 10%)", "50/25/10", "50%/25%/10%", "(50/25/10)"),
        *("50% (50/25/10)", "50% (half 25, fifth 10)", "50%, Hard 25%, Extreme 10%"),
        "50% (½ 25 / ⅕ 10)",
    ],
)
def test_halves_and_fifths_are_not_attacks(chance):
    (found,) = imported(f"{TOP}Fighting {chance}, damage 2D6 + damage bonus").found
    assert (arms(found.character), found.unread) == ({"Fighting": (50, "2D6+DB")}, "")


@pytest.mark.parametrize(
    ("name", "listed"),
    [
        *((name, "Thompson") for name in ("Thompson SMG", "Tommy gun", ".45 Thompson")),
        *((name, ".45 automatic") for name in (".45 auto", "Colt M1911", ".45 ACP pistol")),
        *((name, ".38 revolver") for name in (".38 Special revolver", "Revolver (.38)")),
        ("9mm Luger", "Luger P08"),
        (".30-06 rifle", ".30-06 bolt-action rifle"),
        (".22 rifle", ".22 bolt-action rifle"),
    ],
)
def test_a_gun_is_the_armourys_with_the_stated_figures_on_top(name, listed):
    who = one(f"{TOP}{name} 30%, damage 1D12, ammo 50")
    expected = replace(WEAPONS[listed], name=name, damage="1D12", capacity=50, loaded=50)
    assert (who.weapons, who.skill(expected.skill)) == ((expected,), 30)


def test_a_gun_with_no_damage_takes_the_armourys_and_says_so():
    result = imported(f"{TOP}Combat: Sawed-off shotgun 40%, Revolver butt 30%, damage 1D6")
    sawn, butt = result.characters[0].weapons
    assert (sawn.damage, sawn.ranges, butt.is_ranged) == ("4D6/1D6", (5, 10), False)
    assert "taken from “12-gauge, sawn off”" in result.warnings[0]


@pytest.mark.parametrize(
    "others",
    [
        ", cosh 1D8, or hook 1D6",
        "; cosh (1D8); hook (1D6)",
        " or cosh, damage 1D8 or hook, damage 1D6",
        ", with a cosh 1D8,\nand hook 1D6.",
        ", or 1D8 with a cosh, or 1D6 (hook)",
        " / cosh 1D8 / hook 1D6",
    ],
)
def test_several_weapons_on_a_line(others):
    who = one(f"{TOP}Brawl 50% (25/10), damage 1D3{others}\nDodge 25%")
    assert arms(who) == {"Brawl": (50, "1D3"), "Cosh": (50, "1D8"), "Hook": (50, "1D6")}


@pytest.mark.parametrize("effect", ["poison 1D6", "then 1D4 a round", "victim loses 1D6 STR"])
def test_an_effect_is_not_another_weapon(effect):
    result = imported(f"{TOP}Bite 50%, damage 1D3, {effect}")
    assert [weapon.notes for weapon in result.characters[0].weapons] == [effect]
    assert any(effect in warning for warning in result.warnings)


@pytest.mark.parametrize(
    "spells",
    [
        "Spells: Toll the Deep, Wither",
        "Spells known: Toll the Deep; wither.",
        "**Spells:** Toll the Deep and Wither*",
        "Spells: Toll the\nDeep, Wither.",
        "Spells: Toll the Deep, Wither, and any others that the Keeper likes.",
        "Spells: she knows two: Toll the Deep, Wither",
        "## Spells\n- [[Toll the Deep]]\n- Wither: an arm dries up, slowly.\n## Background\nPoor",
        "Spells\nToll the Deep\nWither\nShe hums off key.",
    ],
)
def test_spells_are_known(spells):
    who = one(f"{TOP}{spells}\nSanity loss: 0/1D2")
    known = [(spell.name, spell.stage) for spell in who.spells]
    assert (known, who.sanity_loss) == (
        [("Toll the Deep", "learned"), ("Wither", "learned")],
        "0/1D2",
    )


@pytest.mark.parametrize("text", ["none.", "any 1D4, as the Keeper likes", "20% chance of one"])
def test_talk_about_spells_is_not_a_spell(text):
    assert one(f"{TOP}Spells: {text}").spells == ()


@pytest.mark.parametrize(
    "costs",
    [" (5 MP, 1D4 SAN, 2 rounds)", ": costs 5 magic points and 1D4 Sanity points; 2 rounds"],
)
def test_a_spells_costs_are_read_and_read_back(costs):
    who = one(f"{TOP}Spells: Wither{costs}")
    for (spell,) in (who.spells, one(stat_block(who)).spells):
        assert (spell.name, spell.mp, spell.sanity, spell.rounds) == ("Wither", "5", "1D4", 2)
