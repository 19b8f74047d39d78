from dataclasses import replace

import pytest

from pyrules.coc.sheet.armoury import WEAPONS
from pyrules.importers.found import converted, looks_old
from pyrules.importers.statblock.writing import stat_block
from tests.rules.importers.examples import KEEPER, MONSTER, arms, dholes, imported, one

TOP = "Ida Roe\nSTR 70 CON 60 SIZ 60 DEX 50 INT 60 APP 50 POW 50 EDU 60\n"
ONE_LINE_OR_MANY = pytest.mark.parametrize("end", ["\n", " "], ids=["lines", "one line"])


@ONE_LINE_OR_MANY
def test_a_person(end):
    result = imported(KEEPER.replace("\n", end))
    (who,) = result.characters
    assert (who.name, who.age, who.occupation, who.role) == ("Tobias Wren", 61, "sexton", "npc")
    assert (who.hp, who.sanity, who.luck, who.db, who.build, who.mov) == (
        12,
        44,
        None,
        "+1D4",
        1,
        4,
    )
    assert arms(who) == {
        "Brawl": (40, "1D3+DB"),
        "Spade": (40, "1D8"),
        ".38 revolver": (35, "1D10"),
        "20-g shotgun": (50, "2D6/1D6/1D3"),
    }
    assert who.weapons[3].ranges == (10, 20, 50)
    assert {name: value for name, value in who.skills.items() if name[0] != "F"} == {
        "Dodge": 22,
        "Listen": 55,
        "Electrical Repair": 30,
        "Art/Craft (Bell ringing)": 70,
        "Library Use": 45,
        "Science (Botany)": 35,
        "Science (Geology)": 20,
        "Language (English)": 55,
        "Language (Cornish)": 25,
    }
    assert result.found[0].unread == ""


@ONE_LINE_OR_MANY
def test_a_monster_with_averages_and_dice(end):
    (found,) = imported(MONSTER.replace("\n", end)).found
    who = found.character
    assert (who.name, who.role, who.sanity) == ("BELFRY LODGER", "creature", None)
    assert who.characteristics == {"STR": 90, "CON": 65, "SIZ": 80, "DEX": 70, "POW": 50}
    assert (who.max_hp, who.mov, who.armour, who.sanity_loss) == (14, 5, 2, "1/1D8+1")
    assert arms(who) == {"Fighting": (55, "1D8+DB"), "Carry off (mnvr)": (55, "")}
    assert (who.attacks_per_round, "Dodge" in who.skills) == ("2 (1 in daylight)", False)
    assert (found.dice["SIZ"], found.unread) == ("(3D6+6)×5", "")
    assert "12 flying" in who.notes
    assert "flame goes through it" in who.notes


GROUPS = {
    "numbered": "PORTERS 1 2\nSTR 70 45\nCON 60 55\nSIZ 65 60\nHP 12\nDB +1D4 0\n",
    "named": "PORTERS\nAlf Bert\nSTR 70 45\nCON 60 55\nSIZ 65 60\nHP 12 12\nDB +1D4 none\n",
    "turned": "| Name | STR | CON | SIZ | HP |\n|---|---|---|---|---|\n"
    "| Big Alf | 70 | 60 | 65 | 12 |\n| Bert | 45 | 55 | 60 | 12 |\n",
}


@pytest.mark.parametrize(
    ("layout", "names"),
    [
        ("numbered", ["PORTERS 1", "PORTERS 2"]),
        ("named", ["Alf", "Bert"]),
        ("turned", ["Big Alf", "Bert"]),
    ],
)
def test_a_table_gives_one_character_a_column_and_shares_the_rest(layout, names):
    group = imported(GROUPS[layout] + "Brawl 45% (22/9), damage 1D3 + DB").characters
    assert [who.name for who in group] == names
    assert [(who.value("STR"), who.hp, who.db) for who in group] == [
        (70, 12, "+1D4"),
        (45, 12, "0"),
    ]
    assert [arms(who) for who in group] == [{"Brawl": (45, "1D3+DB")}] * 2


def test_a_short_row_of_a_table_is_not_guessed_at():
    result = imported("MOB 1 2 3\nSTR 70 45 50\nCON 60 55 50\nSIZ 65 60 50\nDEX 40 80")
    assert "MOB 1: DEX has 2 values for 3 columns." in result.warnings
    assert "DEX" not in result.characters[0].characteristics


@pytest.mark.parametrize("dice", ["(2D6+6) ×5", "2D6+6 x5", "(2D6+6 x 5)", "5×(2D6+6)"])
def test_the_whole_of_a_characteristics_dice_is_multiplied(dice):
    assert one(f"Thing STR {dice} CON 50 SIZ 50").value("STR") == 65


def test_halves_and_fifths_are_not_columns():
    assert one("Ida\nSTR 50 25 10\nCON 65 32 13\nSIZ 60 30 12").max_hp == 12


def test_a_web_page_with_a_field_to_a_line():
    who = one(
        "Marsh hound\nSTR: 55\nCON: 50\nSIZ: 40\nDEX: 80\nHitpoints: 9\nMagicpoints: 7\n"
        "Move: Walk 9/Swim 6\nFighting: 45% damage: 1d6 + damage bonus\nDodge: 35\nSAN loss: 0/1d3"
    )
    assert (who.hp, who.mp, who.mov, who.sanity, who.sanity_loss) == (9, 7, 9, None, "0/1D3")
    assert (arms(who), who.skills["Dodge"]) == ({"Fighting": (45, "1D6+DB")}, 35)


def test_markdown_notes():
    result = imported(
        "# Session four\n\n## Nan Pascoe\n*Keeps the ferry.*\n"
        "- **STR:** 55 | **CON:** 60 | **SIZ:** 50\n- **HP:** 11\n"
        "- **Attacks:** Pole 45% (1d6+1d4), Grapple 30%\n- Combat: Signal pistol (25%)\n"
        "- **Skills:** Swim 70, Th row 40% Fast Talk 35%"
    )
    (who,) = result.characters
    assert (who.name, who.hp) == ("Nan Pascoe", 11)
    assert arms(who) == {"Pole": (45, "1D6+1D4"), "Grapple": (30, ""), "Signal pistol": (25, "")}
    assert [who.skills[name] for name in ("Swim", "Throw", "Fast Talk")] == [70, 40, 35]
    assert result.found[0].unread == "Session four\nKeeps the ferry."


def test_an_older_edition_is_offered_for_conversion_and_not_converted():
    who = one("Don\nSTR 2D6+6 (9) CON 12 SIZ 13 EDU 21 POW 3D6\nDamage Bonus: −1D4")
    assert looks_old(who)
    assert who.characteristics == {"STR": 9, "CON": 12, "SIZ": 13, "POW": 10, "EDU": 21}
    new = converted(who)
    assert new.characteristics == {"STR": 45, "CON": 60, "SIZ": 65, "POW": 50, "EDU": 93}
    assert (new.hp, new.db, looks_old(new)) == (12, "-1", False)


@ONE_LINE_OR_MANY
def test_a_second_run_of_characteristics_starts_a_new_block(end):
    texts = [KEEPER, MONSTER, TOP.replace("Roe", "Roe, 41, nurse")]
    together = imported("\n".join(texts).replace("\n", end)).characters
    assert together == [one(text) for text in texts]


def test_a_section_goes_to_the_form_that_it_names():
    man, hare = imported(
        "Gil, human form\nSTR 50 CON 50 SIZ 60\nGil, hare form\nSTR 35 CON 50 SIZ 15\n"
        "Skills (human): Listen 30%\nSkills (hare): Listen 90%"
    ).characters
    assert (man.skills, hare.skills) == ({"Listen": 30}, {"Listen": 90})


def test_pulp_sections_do_not_overwrite_the_ordinary_values():
    who = one(TOP + "Brawl 30% (15/6), damage 1D3\nPulp Combat\nBrawl 70% (35/14), damage 1D3")
    assert arms(who) == {"Brawl": (30, "1D3")}
    assert "Pulp Combat: Brawl 70%" in who.notes


@pytest.mark.parametrize(
    ("written", "dice", "note"),
    [
        ("1D4+2", "1D4+2", ""),
        ("1d6 + db", "1D6+DB", ""),
        ("1D6+dm", "1D6+DB", ""),
        ("1D3 + damage bonus (1D4)", "1D3+DB", ""),
        ("1D6 +\ndamage bonus", "1D6+DB", ""),
        ("1D6–1", "1D6-1", ""),
        *((f"1D4{half}", "1D4+½DB", "") for half in ("+½DB", " + 1/2 DB", " + half DB", "+DB/2")),
        ("1D4 + poison", "1D4", "+ poison"),
        ("1D3−1 (minimum 1)", "1D3-1", "(minimum 1)"),
        ("1D3, or weapon", "1D3", ""),
    ],
)
def test_damage_is_what_is_written_with_the_bonus_once(written, dice, note):
    (weapon,) = one(f"{TOP}Dart 40%, (20/8), damage {written}\nDodge 25%").weapons
    assert (weapon.damage, weapon.notes) == (dice, note)


def test_a_stated_value_beats_the_sums_and_says_so():
    result = imported("Ida Roe, 41, nurse\nSTR 50 CON 50 SIZ 50 HP 20\nShe hums off key.")
    (who,) = result.characters
    assert (who.name, who.age, who.occupation, who.max_hp) == ("Ida Roe", 41, "nurse", 20)
    assert any("Max HP 20 (not 10)" in warning for warning in result.warnings)
    assert result.found[0].unread == who.notes == "She hums off key."


def test_a_mention_in_running_text_is_not_a_field():
    prose = "Her song has a 50% chance of costing Sanity loss of 1/1D4 and armour will not help."
    who = one(f"{TOP}Skills: Listen 40%.\n{prose}")
    assert (who.sanity_loss, who.armour, who.skills) == ("", 0, {"Listen": 40})
    assert who.notes == prose


@pytest.mark.parametrize(
    ("language", "labels", "die"),
    [
        ("French", "FOR,CON,TAI,DEX,APP,INT,POU,ÉDU,SAN,PV", "D"),
        ("Spanish", "FUE,CON,TAM,DES,APA,INT,POD,EDU,COR,PV", "D"),
        ("German", "ST,KO,GR,GE,ER,IN,MA,BI,Geistige Stabilität,Trefferpunkte", "W"),
        ("Polish", "S,KON,BC,ZR,WYG,INT,MOC,WYK,P,PW", "K"),
    ],
)
def test_another_language_is_read_and_says_what_was_not_found(language, labels, die):
    numbers = [41, 42, 43, 44, 45, 46, 47, 48, 49, 8]
    fields = " ".join(f"{label} {n}" for label, n in zip(labels.split(","), numbers, strict=True))
    result = imported(f"Léa\n{fields}\nKris 30% (15/6), 1{die}4")
    (who,) = result.characters
    assert [*who.characteristics.values(), who.sanity, who.hp] == numbers
    assert arms(who) == {"Kris": (30, "1D4")}
    assert f"in {language}" in result.warnings[0]
    assert "no MP, MOV, Build or damage bonus was found" in result.warnings[0]


@pytest.mark.parametrize("source", [KEEPER, MONSTER, dholes()], ids=["npc", "monster", "hurt"])
def test_our_own_stat_block_reads_back(source):
    def numbers(who):
        pools = who.hp, who.max_hp, who.mp, who.sanity, who.luck, who.armour, who.sanity_loss
        guns = [
            (each.ranges, each.capacity, each.malfunction, each.impales) for each in who.weapons
        ]
        return who.name, who.age, who.characteristics, pools, who.db, who.mov, arms(who), guns

    who = replace(one(source), secret_notes="the heir")
    who = replace(who, weapons=(*who.weapons, WEAPONS["Sabre"], WEAPONS["Luger P08"]))
    text = stat_block(who)
    back = one(text)
    assert numbers(back) == numbers(who)
    assert {name: back.skill(name) for name in who.skills} == who.skills
    assert "the heir" not in text
